import type { Point, Rect } from '@tileprism/core';
import { type SolidEdge, actorGridCell, measureHeights, solidEdges } from '@tileprism/core/internal';
import { Graphics } from 'pixi.js';
import { drawnZ, interpolate } from '../camera/pose.js';
import type { RenderCamera } from '../camera/render-camera.js';
import { numberBetween, optionCheck, refuse } from '../checks/arguments.js';
import { provideGraphicsPipe } from '../gpu/pixi-internals.js';
import { requireWebGL2 } from '../gpu/webgl2.js';
import { markOutlines } from '../layers/mark-outlines.js';
import { Quad } from '../maths/quad.js';
import { cornersOf, widen } from '../maths/rect.js';
import type { WorldView } from './world-view.js';

/** What a {@link DebugOverlay} shows at first. */
export interface DebugOverlayOptions {
  /** The map's solids, one-way platforms, ladders and sensors, and the world's edges if they are solid. True by default. */
  readonly solids?: boolean;
  /** What views leave out: a cross on each tile that is a mark, and the outline of each unseen object. True by default. */
  readonly marks?: boolean;
  /** Actors' boxes. True by default. */
  readonly actors?: boolean;
  /** The cells of the actor grid that hold an actor. True by default. */
  readonly grid?: boolean;
  /** How far from the camera it draws, in cells. By default 64, or 12 in perspective, where far lines crowd. */
  readonly range?: number;
}

const checkOptions = /* @__PURE__ */ optionCheck<DebugOverlayOptions>({
  solids: true,
  marks: true,
  actors: true,
  grid: true,
  range: true,
});

const TRAIT_COLOURS = { solid: 0xff0000, oneWay: 0xffff00, ladder: 0xff8000, sensor: 0x00ffff };
const ACTOR_COLOUR = 0x00ff00;
const MARK_COLOUR = 0xff00ff;
const GRID_COLOUR = 0x0000ff;
/** In world pixels. */
const NUDGE = 0.01;

type Line = Pick<SolidEdge, 'from' | 'to'> & { readonly z?: number };

/**
 * Draws what collisions see over a view, in any projection: `view.addChild(new DebugOverlay(view))`. The lines lie on
 * the ground, and nothing hides them.
 *
 * A bundle that does not import it does not hold it, and it may be imported on demand while the game runs.
 */
export class DebugOverlay extends Graphics {
  /**
   * Whether it draws the map's collision shapes. Red is solid: cells by their common outline, other shapes by their
   * convex parts, and the world's edges. One-way platforms and the tops of ladders are yellow, ladders orange and
   * sensors cyan.
   */
  solids: boolean;
  /** Whether it draws, in magenta, a cross on each tile that is a mark and the outline of each unseen object. */
  marks: boolean;
  /** Whether it draws actors' boxes: in green, or in cyan for sensors. */
  actors: boolean;
  /**
   * Whether it draws, in blue, the cells of the actor grid that hold an actor. An actor is filed under its top-left
   * corner, in a grid whose cells are twice the power of two that holds its longer side.
   */
  grid: boolean;
  readonly #view: WorldView;
  readonly #range: number | undefined;
  readonly #quad = new Quad();

  constructor(view: WorldView, options: DebugOverlayOptions = {}) {
    checkOptions("A debug overlay's options", options);
    const { solids = true, marks = true, actors = true, grid = true, range } = options;
    if (typeof view?.attach !== 'function') refuse("A debug overlay's view", 'a WorldView', view);
    if (range !== undefined) numberBetween('range', range, 0, 1024);
    super({ label: 'DebugOverlay', eventMode: 'none' });
    this.solids = solids;
    this.marks = marks;
    this.actors = actors;
    this.grid = grid;
    this.#view = view;
    this.#range = range;
    this.onRender = (renderer) => {
      provideGraphicsPipe(requireWebGL2(renderer));
      this.#redraw();
    };
  }

  #redraw(): void {
    this.clear();
    if (!this.visible || this.#view.destroyed) return;
    const { world, renderCamera: camera } = this.#view;
    const { map } = world;
    const area = this.#areaSeenBy(camera);
    const actors = world.actors.filter((actor) => meets(actorGridCell(actor), area) || meets(actor, area));
    const hasSteps = !camera.flattens && !map.elevation.isLevel;
    const onGround = (lines: Line[]): Line[] =>
      hasSteps ? lines.flatMap((line) => this.#inSteps(camera, line, area)) : lines;
    if (this.grid) this.#stroke(camera, GRID_COLOUR, onGround(actors.map(actorGridCell).flatMap(sidesOf)));
    if (this.marks) this.#stroke(camera, MARK_COLOUR, onGround(markOutlines(map, area)));
    if (this.solids) {
      const edges = solidEdges(world, area);
      for (const [name, colour] of Object.entries(TRAIT_COLOURS)) {
        const lines = edges.filter(({ trait }) => trait === name);
        this.#stroke(camera, colour, onGround(lines));
      }
      const border = world.edges === 'solid' ? sidesOf(map.grid.cellsToWorld(map.bounds)) : [];
      this.#stroke(camera, TRAIT_COLOURS.solid, onGround(border));
    }
    if (!this.actors) return;
    const pose = { x: 0, y: 0, z: 0, heading: 0 };
    for (const sensors of [true, false]) {
      const lines = actors.flatMap((actor) => {
        if (actor.sensor !== sensors) return [];
        const { width, height } = actor;
        interpolate(actor, world, pose);
        const sides = sidesOf({ x: pose.x - width / 2, y: pose.y - height / 2, width, height });
        return sides.map(({ from, to }) => ({ from, to, z: camera.flattens ? 0 : measureHeights(actor).floor }));
      });
      this.#stroke(camera, sensors ? TRAIT_COLOURS.sensor : ACTOR_COLOUR, lines);
    }
  }

  #areaSeenBy(camera: RenderCamera): Rect {
    const { x: cameraX, y: cameraY } = this.#view.camera;
    const range = this.#range ?? (camera.perspective ? 12 : 64);
    const reach = range * this.#view.world.map.grid.cellHeight;
    const seen = camera.footprint();
    const x = Math.max(seen.x, cameraX - reach);
    const y = Math.max(seen.y, cameraY - reach);
    const width = Math.max(Math.min(seen.x + seen.width, cameraX + reach) - x, 0);
    return { x, y, width, height: Math.max(Math.min(seen.y + seen.height, cameraY + reach) - y, 0) };
  }

  /** Cuts a line where it crosses from cell to cell within an area, and lays each piece on its own ground. */
  #inSteps(camera: RenderCamera, { from, to }: Line, area: Rect): Line[] {
    const { cellWidth, cellHeight } = this.#view.world.map.grid;
    const at = (share: number): Point => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    const shares = [
      0,
      ...crossings(from.x, to.x, cellWidth, area.x, area.x + area.width),
      ...crossings(from.y, to.y, cellHeight, area.y, area.y + area.height),
      1,
    ].toSorted((a, b) => a - b);
    return shares.slice(1).flatMap((end, index) => {
      const start = shares[index]!;
      const middle = at((start + end) / 2);
      if (!meets({ ...middle, width: 0, height: 0 }, widen(area, Math.max(cellWidth, cellHeight)))) return [];
      return { from: at(start), to: at(end), z: this.#groundAt(camera, middle) };
    });
  }

  /** A line on the border between two heights lies on the higher. */
  #groundAt(camera: RenderCamera, { x, y }: Point): number {
    const around = cornersOf({ x: x - NUDGE, y: y - NUDGE, width: 2 * NUDGE, height: 2 * NUDGE });
    return Math.max(...around.map((point) => drawnZ(camera, this.#view.world, point)));
  }

  #stroke(camera: RenderCamera, color: number, lines: readonly Line[]): void {
    let isEmpty = true;
    for (const { from, to, z = 0 } of lines) {
      this.#quad.set(0, from.x, from.y, z, 1);
      this.#quad.set(1, to.x, to.y, z, 1);
      camera.project(this.#quad, 2);
      const ends = clipLine(this.#quad, camera);
      if (!ends) continue;
      this.moveTo(ends[0].x, ends[0].y).lineTo(ends[1].x, ends[1].y);
      isEmpty = false;
    }
    // Stroking nothing would stroke the previous path again.
    if (!isEmpty) this.stroke({ color, pixelLine: true });
  }
}

/** The part of the line between a quad's first two corners that is on screen and beyond the near plane. */
function clipLine(quad: Quad, { screen }: RenderCamera): [Point, Point] | undefined {
  // Each is linear along the line until the division by w, and negative where the line does not show.
  const marginsAt = (share: number): number[] => {
    const [x = 0, y = 0, depth = 0, w = 0] = [0, 1, 2, 3].map((part) => quad.blend(part, share, 0));
    return [x, y, screen.width * w - x, screen.height * w - y, depth + w];
  };
  const last = marginsAt(1);
  let [start, end] = [0, 1];
  for (const [side, before] of marginsAt(0).entries()) {
    const after = last[side]!;
    if (before < 0 && after < 0) return undefined;
    if (before < 0) start = Math.max(start, before / (before - after));
    if (after < 0) end = Math.min(end, before / (before - after));
  }
  const pointAt = (share: number): Point => {
    const w = quad.blend(3, share, 0);
    return { x: quad.blend(0, share, 0) / w, y: quad.blend(1, share, 0) / w };
  };
  return start < end ? [pointAt(start), pointAt(end)] : undefined;
}

/** The shares of the way from one number to another at which it passes a multiple of `size` around a range. */
function crossings(from: number, to: number, size: number, least: number, most: number): number[] {
  const first = Math.max(Math.floor(Math.min(from, to) / size) + 1, Math.floor(least / size));
  const last = Math.min(Math.ceil(Math.max(from, to) / size) - 1, Math.ceil(most / size));
  return Array.from(
    { length: Math.max(last - first + 1, 0) },
    (_, index) => ((first + index) * size - from) / (to - from),
  );
}

function sidesOf(rect: Rect): Line[] {
  return cornersOf(rect).map((from, index, corners) => ({ from, to: corners[(index + 1) % 4]! }));
}

function meets(a: Rect, b: Rect): boolean {
  return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;
}
