import { type TileMap, TileprismError } from '@tileprism/core';
import type { ParallelView } from '../camera/parallel.js';
import { optionCheck, refuse } from '../checks/arguments.js';
import { flatPipeline } from '../flat/flat-pipeline.js';
import { Layout, editorLayout } from '../maths/layout.js';
import { raisedPipeline } from '../passes/raised-pipeline.js';
import { FADE_NAMES, type FadeOptions, readFadeOptions } from '../sprites/fading.js';
import type { Projection } from '../view/projection.js';
import { RAISED_NAMES, type RaisedOptions, readRaisedOptions } from './options.js';
import { perMap } from './per-map.js';
import { withSideOn } from './side-on.js';

/** What {@link isometric} takes. Those of {@link RaisedOptions} count only where it builds blocks. */
export interface IsometricOptions extends FadeOptions, RaisedOptions {
  /**
   * How many quarter turns clockwise the eye faces from its usual north-west: 1 looks north-east, 2 south-east and 3
   * south-west. Any whole number; 0 by default. Steering, picking and sprites' directions follow, and each side of a
   * block keeps its own shade. `camera.heading` has no effect in this view.
   *
   * Only an orthogonal map can turn. Any other throws `unsupported`, since its art is drawn from one side.
   */
  readonly turn?: number;
}

const checkOptions = /* @__PURE__ */ optionCheck<IsometricOptions>({ ...RAISED_NAMES, ...FADE_NAMES, turn: true });

/** In heights of the screen. From so far, lines of sight are parallel to within a pixel. */
const FAR_AWAY = 100;

/**
 * Diamonds, blocks and steps built from an orthogonal map's square tiles, which makes it a raised view. Any other map
 * keeps its own art, but an isometric one with elevation is built as an orthogonal one is.
 *
 * For depth sorting, each thing stands on a footprint: an actor on its box, a block or an upright on its cell, and a
 * tile object on its feet. Footprints may be long, wide or larger than a cell. The order is the one that a line of
 * sight gives, on generated and on native art.
 *
 * - Where two actors' boxes overlap, the one with the greater `z` is in front, so a rider stays on its raft. An actor
 *   is over a block from that block's `height` on.
 * - A sprite that is wider than its box stays whole along a wall behind it, and stays hidden along a wall in front. It
 *   has no right order against a thing diagonally beside it, so the overhanging part can change sides as the actor
 *   passes the end of a wall or another actor. A box as wide as the art avoids that.
 * - On a staggered or hexagonal map, things sort by their feet, as in {@link flat}.
 */
export function isometric(options: IsometricOptions = {}): Projection {
  const { turn = 0 } = checkOptions("isometric's options", options);
  if (!Number.isInteger(turn)) refuse('turn', 'a whole number of quarter turns', turn);
  const quarter = ((turn % 4) + 4) % 4;
  const fading = readFadeOptions(options);
  const asDrawn = flatPipeline(fading);
  // The ground does not fade, so the hero shows through it instead.
  const settings = { ...readRaisedOptions(options), ...fading, ghost: fading.fadeTo < 1 };
  const raised = raisedPipeline(settings);
  const viewOf = perMap(({ grid }: TileMap): ParallelView => {
    const { orientation } = grid;
    if (quarter !== 0 && orientation !== 'orthogonal') {
      const problem = `isometric() cannot turn a map that is ${orientation}: its art is drawn from one side.`;
      throw new TileprismError('unsupported', `${problem} Leave turn at 0, or use an orthogonal map.`);
    }
    const overhead = orientation !== 'orthogonal' && orientation !== 'isometric';
    const layout = orientation === 'orthogonal' ? diamonds(quarter) : editorLayout(grid);
    return { layout, overhead, flattens: overhead, bounded: false };
  });
  const flattenedViewOf = perMap((map: TileMap): ParallelView => ({ ...viewOf(map), flattens: true }));
  const projection: Projection = {
    name: 'isometric',
    isProjection: true,
    scene: settings,
    aim({ world: { map, gravityZ }, camera }, out) {
      // The editor's picture shows a bridge where it is painted, and the actors on it must keep to that.
      camera.aimParallel(gravityZ > 0 && !isBuilt(map) ? flattenedViewOf(map) : viewOf(map), out);
    },
    pipelineFor: (map) => (isBuilt(map) ? raised : asDrawn),
  };
  return withSideOn(projection, { distance: FAR_AWAY, right: quarter % 2 === 0 ? 0.4 : -0.4, up: 0.3 }, settings);
}

/** The editor's picture has no elevation, so an isometric map that has some is built as an orthogonal one is. */
function isBuilt({ grid: { orientation }, elevation }: TileMap): boolean {
  return orientation === 'orthogonal' || (orientation === 'isometric' && !elevation.isLevel);
}

/** A square cell becomes a diamond twice as wide as the cell and just as tall. */
function diamonds(quarter: number): Layout {
  // Whether east and south each run down the screen, as 1, or up it, as -1.
  const east = quarter === 0 || quarter === 3 ? 1 : -1;
  const south = quarter < 2 ? 1 : -1;
  return new Layout({ x: south, y: east / 2 }, { x: -east, y: south / 2 });
}
