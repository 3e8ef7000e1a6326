import type { Cell, Layer } from '@tileprism/core';
import { geometryOf } from '@tileprism/core/internal';
import type { Lens } from '../optics/lens.js';
import { ParallelLens } from '../optics/parallel-lens.js';
import { boundsOf, cornersOf, widen } from '../optics/rect.js';
import type { Scene } from '../projection.js';
import { cellsUnder, editorToWorld } from '../scene/cells.js';
import { skylineOf } from '../scene/columns.js';
import { tilesInDrawOrder } from '../scene/draw-order.js';
import type { FoundFigures } from '../scene/figure-list.js';
import { Figure, poseActor } from '../scene/figure.js';
import { Footprint, TOUCHING, seesCorners } from '../scene/footprint.js';
import { ScreenArea } from '../scene/screen-area.js';
import { surveyOf } from '../scene/survey.js';
import { hasParallax, hasRole } from '../scene/tile-roles.js';

export interface FadeOptions {
  /**
   * The opacity, from 0 to 1, of whatever hides the followed actor in a view without perspective: blocks, uprights, tile
   * objects and ceiling layers. 1 by default, so nothing fades.
   */
  readonly fadeTo?: number;
}

/** A fade is complete once this share of the smaller picture is overlapped. */
const FULL_OVERLAP = 0.4;
/** It also needs the thing to be this far in front, in world pixels, so that it does not jump as the actor passes. */
const FULL_LEAD = 4;

/** How opaque things are in one frame. It goes by positions alone, so it is as smooth as the actor's movement. */
export class Fading {
  readonly #scene: Scene;
  readonly #lens: ParallelLens;
  readonly #fadeTo: number;
  readonly #hero = new Figure();
  readonly #heroArea = new ScreenArea();
  readonly #heroGround = new Footprint();
  readonly #area = new ScreenArea();
  readonly #ground = new Footprint();

  /** `undefined` if nothing can fade. */
  static of(scene: Scene, lens: Lens, { fadeTo = 1 }: FadeOptions): Fading | undefined {
    return fadeTo < 1 && scene.camera.target && lens instanceof ParallelLens
      ? new Fading(scene, lens, fadeTo)
      : undefined;
  }

  private constructor(scene: Scene, lens: ParallelLens, fadeTo: number) {
    this.#scene = scene;
    this.#lens = lens;
    this.#fadeTo = fadeTo;
    poseActor(this.#hero, scene.camera.target!, scene.world, lens);
    this.#heroArea.set(this.#hero, lens, scene.map);
    this.#heroGround.set(this.#hero, lens.towardsEye);
  }

  /** The indexes of the figures that fade, with their opacities. */
  ofFigures({ figures, order }: FoundFigures): Map<number, number> {
    const opacities = new Map<number, number>();
    const hero = figures.findIndex(({ actor }) => actor === this.#hero.actor);
    if (hero < 0) return opacities;
    for (let place = order.indexOf(hero) + 1; place < figures.length; place++) {
      const figure = figures[order[place]!]!;
      const opacity = figure.actor ? 1 : this.#ofFigure(figure);
      if (opacity < 1) opacities.set(order[place]!, opacity);
    }
    return opacities;
  }

  #ofFigure(figure: Figure): number {
    const overlap = this.#overlapOf(figure, this.#lens);
    return overlap > 0 ? this.#opacity(overlap * Math.min(Math.max(this.#leadOf(figure) / FULL_LEAD, 0), 1)) : 1;
  }

  /** For a tile object on a ceiling layer. */
  ofOverhead(figure: Figure, lens: Lens): number {
    return this.#opacity(this.#overlapOf(figure, lens));
  }

  /** For all the ceiling tiles of a layer, which `lens` puts in its place. */
  ofLayer(layer: Layer, { origin, zoom }: ParallelLens): number {
    if (layer.kind !== 'tiles' || hasParallax(layer)) return 1;
    const { map } = this.#scene;
    const { left, top, right, bottom, size } = this.#heroArea;
    const hero = {
      x: (left - origin.x) / zoom,
      y: (top - origin.y) / zoom,
      width: (right - left) / zoom,
      height: (bottom - top) / zoom,
    };
    const cells = cellsUnder(map, editorToWorld(map.grid, widen(hero, surveyOf(map, layer).overhang + map.tileHeight)));
    let covered = 0;
    for (const { id, x, y, width, height } of tilesInDrawOrder(map, layer, cells)) {
      if (!hasRole(map, layer, id, 'overhead')) continue;
      this.#area.left = origin.x + x * zoom;
      this.#area.top = origin.y + y * zoom;
      this.#area.right = this.#area.left + width * zoom;
      this.#area.bottom = this.#area.top + height * zoom;
      covered += this.#area.shared(this.#heroArea);
    }
    return this.#opacity(Math.min(covered / size / FULL_OVERLAP, 1));
  }

  /** The blocks that fade, where the view builds them. Each is a figure with its opacity. */
  blocks(): (Figure & Cell)[] {
    const { map } = this.#scene;
    const lens = this.#lens;
    if (!seesCorners(lens)) return [];
    const { left, top, right, bottom } = this.#heroArea;
    // A block can rise over the actor from as far down the screen as it is high.
    const [low, high] = [map.elevation.lowest * lens.zoom, skylineOf(map) * lens.zoom];
    const swept = { x: left, y: top + low, width: right - left, height: bottom - top + high - low };
    const cells = cellsUnder(map, boundsOf(cornersOf(swept).map(({ x, y }) => lens.ray(x, y).origin)));
    const { cellWidth: width, cellHeight: height } = map.grid;
    const blocks = [];
    for (let row = cells.row; row < cells.row + cells.rows; row++) {
      for (let column = cells.column; column < cells.column + cells.columns; column++) {
        const z = map.elevationAt(column, row);
        if (z + geometryOf(map).structureAt(column, row).blockHeight <= Math.max(this.#hero.z, z)) continue;
        const place = { column, row, ...map.grid.cellToWorld(column, row), z, width, height };
        const block = Object.assign(new Figure(), place, { isBlock: true });
        block.opacity = this.#ofFigure(block);
        if (block.opacity < 1) blocks.push(block);
      }
    }
    return blocks;
  }

  #overlapOf(figure: Figure, lens: Lens): number {
    const area = this.#area.set(figure, lens, this.#scene.map);
    const shared = area.shared(this.#heroArea);
    return shared > 0 ? Math.min(shared / Math.min(area.size, this.#heroArea.size) / FULL_OVERLAP, 1) : 0;
  }

  #leadOf(figure: Figure): number {
    const lens = this.#lens;
    const lead = lens.distanceTo(this.#hero) - (figure.layer ? figure.distance : lens.distanceTo(figure));
    if (!figure.isBlock || !seesCorners(lens)) return lead;
    // A block is in front only as far as it reaches past the actor's far side on both axes.
    const hero = this.#heroGround;
    const block = this.#ground.set(figure, lens.towardsEye);
    const isClear = block.farX >= hero.nearX - TOUCHING || block.farY >= hero.nearY - TOUCHING;
    return Math.min(block.nearX - hero.farX, block.nearY - hero.farY, isClear ? Infinity : lead);
  }

  #opacity(strength: number): number {
    return 1 + (this.#fadeTo - 1) * strength;
  }
}
