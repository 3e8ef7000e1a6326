import { type Actor, Flip, type Point, type TileLayer } from '@tileprism/core';
import { intersect } from '@tileprism/core/internal';
import type { TileArt } from './art/tile-art.js';
import { cutFrame } from './art/frame-picture.js';
import type { Images } from './art/images.js';
import { alphaOf, pixelAt } from './art/pixels.js';
import { FACES, type Face, createBox, pointOnFace, projectFace } from './optics/faces.js';
import { type Lens, type Ray, type WorldPoint, pointAlong, projectLevel } from './optics/lens.js';
import { Quad, type QuadHit } from './optics/quad.js';
import type { Painter, Stroke } from './painter.js';
import type { Scene } from './projection.js';
import type { Curtain } from './scene/curtain.js';
import type { FoundFigures } from './scene/figure-list.js';
import { projectFigure } from './scene/figure-quad.js';
import { type Figure, actorBox } from './scene/figure.js';
import { seesCorners } from './scene/footprint.js';
import { type TileRole, hasParallax } from './scene/tile-roles.js';

/** What is drawn at a point of a view. `x`, `y` and `z` are the point of the world that shows there. */
export interface Picked extends WorldPoint {
  /** The cell that holds the tile or block, wherever its layer's offset shows it, or in which a figure stands. */
  readonly column: number;
  readonly row: number;
  /** Set on a block, a panel, a door and a ceiling, and on the ground of a map with elevation where that shows. */
  readonly face?: Face | 'ceiling';
  readonly actor?: Actor;
  /** Set on the surface of the voxel view's water. The cell is the one under that point. */
  readonly water?: true;
}

/** What is faded further than this is seen through. */
export const LEAST_OPACITY = 0.5;

/** A painter that paints one point, and remembers what it painted last instead of a colour. */
export class Picker implements Painter {
  picked: Picked | null = null;
  /** Set by views with blocks. */
  curtain: Curtain | undefined;
  readonly scene: Scene;
  /** The view's own. A layer with an offset may be drawn through another. */
  readonly lens: Lens;
  readonly art: TileArt;
  readonly #images: Images;
  readonly at: Point;
  readonly #quad = new Quad();
  readonly #box = createBox();
  /** The depth, as a `Quad` has it, of the nearest thing here that hides what comes later. */
  nearestFace = Infinity;

  constructor(scene: Scene, lens: Lens, { art, images }: { art: TileArt; images: Images }, at: Point) {
    this.scene = scene;
    this.lens = lens;
    this.art = art;
    this.#images = images;
    this.at = at;
  }

  stroke<Result>(stroke: Stroke<Result>): Result {
    return stroke.pick(this);
  }

  // Backdrops, layers with parallax, ghosts and shadows are not part of the world, so they pick nothing.
  band(): void {}
  image(): void {}
  ghost(): void {}
  shadow(): void {}

  tiles(lens: Lens, layers: readonly TileLayer[], role: TileRole = 'ground'): void {
    if (layers.some(hasParallax)) return;
    const { grid, bounds: cells } = this.scene.map;
    const area = grid.cellsToWorld(cells);
    projectLevel(lens, this.#quad, area, 0);
    lens.rank(this.#quad);
    const hit = this.#hit();
    if (!hit || role !== 'ground') return;
    const point = { x: area.x + hit.u * area.width, y: area.y + hit.v * area.height, z: 0 };
    const { column, row } = grid.worldToCell(point.x, point.y);
    // Staggered cells do not fill their rectangle.
    if (intersect(cells, { column, row, columns: 1, rows: 1 }).columns === 0) return;
    const hasTile = layers.some((layer) => layer.get(column, row) !== 0);
    if (lens !== this.lens && layers.some(hasOffset)) {
      // The tile keeps its cell, but shows over another point of the world.
      if (hasTile) this.picked = { ...pointAtLevel(this.lens.ray(this.at.x, this.at.y), 0), column, row };
    } else if (hasTile || !this.picked) {
      this.picked = { ...point, column, row };
    }
  }

  figures(lens: Lens, { figures, order }: FoundFigures, draw?: (figure: Figure, index: number) => void): void {
    for (const index of order.subarray(0, figures.length)) {
      if (draw) draw(figures[index]!, index);
      else this.figure(lens, figures[index]!);
    }
  }

  figure(lens: Lens, figure: Figure, opacity = 1): void {
    if (opacity < LEAST_OPACITY || (figure.layer && hasParallax(figure.layer))) return;
    const { frame } = figure;
    if (figure.actor && !frame) {
      const box = actorBox(figure, lens, this.#box);
      for (const face of FACES) {
        const hit = projectFace(lens, this.#quad, box, face) && this.#hit(figure.revealed);
        if (hit) this.#pickFigure(figure, pointOnFace(box, face, hit.u, hit.v));
      }
      return;
    }

    const hit = !figure.lying && this.#hitPicture(lens, figure);
    const image = hit && frame && this.#images.ofFrame(frame, figure.actor!.sprite!.sheet);
    const pixels = hit && (frame ? image && cutFrame(image, frame) : this.art.pixels(figure.id, figure.flips));
    if (!hit || !pixels) return;
    const u = frame && figure.flips & Flip.horizontal ? 1 - hit.u : hit.u;
    const v = frame && figure.flips & Flip.vertical ? 1 - hit.v : hit.v;
    const { left, top, right, bottom } = figure.crop;
    const [across, down] = [left + u * (right - left), top + v * (bottom - top)];
    const isDrawn = alphaOf(pixelAt(pixels, across * pixels.width, down * pixels.height)) > 0;
    if (isDrawn) this.#pickFigure(figure, this.#pointOnBillboard(lens, figure));
  }

  #hitPicture(lens: Lens, figure: Figure): QuadHit | undefined {
    const { map } = this.scene;
    const hit = projectFigure(lens, this.#quad, figure, map) ? this.#hit(true) : undefined;
    if (!hit || this.nearestFace === Infinity) return hit;
    const { curtain } = this;
    if (!curtain || !seesCorners(lens) || !curtain.hang(lens, figure, this.#quad)) return this.#hit(figure.revealed);
    const depths = curtain.pieces.slice(0, curtain.count).map((piece) => piece.hit(this.at.x, this.at.y)?.depth);
    return depths.some((depth) => depth !== undefined && depth <= this.nearestFace) ? hit : undefined;
  }

  #hit(throughBlocks = false): QuadHit | undefined {
    const hit = this.#quad.hit(this.at.x, this.at.y);
    return hit && (throughBlocks || hit.depth <= this.nearestFace) ? hit : undefined;
  }

  /** Where the ray passes the figure's footing; from overhead, where it meets the figure's level. */
  #pointOnBillboard(lens: Lens, { x, y, z, billboard }: Figure): WorldPoint {
    const ray = lens.ray(this.at.x, this.at.y);
    const { origin, direction } = ray;
    if (lens.overhead) return pointAtLevel(ray, z);
    const towards = (x - origin.x) * direction.x + (y - origin.y) * direction.y;
    const across = direction.x ** 2 + direction.y ** 2;
    const nearest = pointAlong(ray, across > 0 ? towards / across : 0);
    if (direction.z ** 2 <= across) return nearest;
    // A steep ray passes the footing far above the figure, or far under it.
    return pointAtLevel(ray, Math.min(Math.max(nearest.z, z), z + billboard.height * billboard.worldScale));
  }

  #pickFigure({ x, y, actor }: Figure, point: WorldPoint): void {
    this.picked = { ...point, ...this.scene.map.grid.worldToCell(x, y), ...(actor && { actor }) };
  }
}

function hasOffset({ effective: { offset } }: TileLayer): boolean {
  return offset.x !== 0 || offset.y !== 0;
}

function pointAtLevel(ray: Ray, z: number): WorldPoint {
  return { ...pointAlong(ray, (z - ray.origin.z) / ray.direction.z), z };
}
