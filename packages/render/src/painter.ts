import type { ImageLayer, TileLayer } from '@tileprism/core';
import type { GpuPainter } from './gpu/gpu-painter.js';
import type { Lens } from './optics/lens.js';
import type { ParallelLens } from './optics/parallel-lens.js';
import type { Picker } from './picker.js';
import type { FoundFigures } from './scene/figure-list.js';
import type { Figure } from './scene/figure.js';
import type { TileRole } from './scene/tile-roles.js';

export interface Fog {
  /** `0xRRGGBB`. */
  readonly colour: number;
  /** The distances, in world pixels, at which the fog begins and at which it hides everything. */
  readonly from: number;
  readonly to: number;
}

/** Drawing that not every program needs, and that is no method so that bundlers can drop it. */
export interface Stroke<Result> {
  draw(painter: GpuPainter): Result;
  pick(picker: Picker): Result;
}

/**
 * What a projection draws with. Each call covers the ones before it, so draw the backdrop, then the ground, then
 * figures from far to near. `drawRaisedWorld` and its kin add faces, which hide whatever is behind them and comes later.
 * An `opacity` is 1 by default, and picking sees through whatever is given less than a half.
 *
 * A view runs the same calls through one painter to draw and through another to pick, so the two always agree.
 * Views supply the painter. It gains methods from release to release, so it is not for programs to implement.
 */
export interface Painter {
  /** @internal */
  stroke<Result>(stroke: Stroke<Result>): Result;
  /** Fills the screen between two heights with a gradient of `0xRRGGBB` colours. */
  band(top: number, bottom: number, topColour: number, bottomColour: number, opacity?: number): void;
  /** Layers' tiles as the editor lays them out, whatever their size and the map's orientation: those with the `role`, or all. With no layers it is bare ground, which can be picked. */
  tiles(lens: ParallelLens, layers: readonly TileLayer[], role?: TileRole, opacity?: number): void;
  /** An image layer, with its top-left at the origin of the lens's picture. */
  image(lens: ParallelLens, layer: ImageLayer): void;
  /** A figure that was gathered for this lens. */
  figure(lens: Lens, figure: Figure, opacity?: number): void;
  /**
   * Calls `draw` once for each figure, and shows what it draws in the figures' order. The calls may come in any order,
   * and may draw only figures and ghosts. By default each draws its figure.
   */
  figures(lens: Lens, found: FoundFigures, draw?: (figure: Figure, index: number) => void): void;
  /** The shadow of an actor's figure, on the ground or the block below it. It cannot be picked. */
  shadow(lens: Lens, figure: Figure): void;
  /** The parts of a figure that blocks hide, faintly. It cannot be picked. */
  ghost(lens: Lens, figure: Figure): void;
}
