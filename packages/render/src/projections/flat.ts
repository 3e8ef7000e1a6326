import type { TileMap } from '@tileprism/core';
import type { ParallelView } from '../camera/parallel.js';
import { flag, optionCheck, refuse } from '../checks/arguments.js';
import { flatPipeline } from '../flat/flat-pipeline.js';
import type { HeightTint } from '../flat/height-tint.js';
import { requireRectangularCells } from '../layers/cells.js';
import { editorLayout } from '../maths/layout.js';
import { FADE_NAMES, type FadeOptions, readFadeOptions } from '../sprites/fading.js';
import type { Projection } from '../view/projection.js';
import { perMap } from './per-map.js';

/** What {@link flat} takes. */
export interface FlatOptions extends FadeOptions {
  /** Whether scrolling stops at the map's edges while the camera has no `bounds`. True by default. */
  readonly bounded?: boolean;
  /** Shows the heights of the ground. Make it with `heightTint()`. */
  readonly tint?: HeightTint | undefined;
}

const checkOptions = /* @__PURE__ */ optionCheck<FlatOptions>({ ...FADE_NAMES, bounded: true, tint: true });

/**
 * The map as its editor draws it, without marks, in any orientation and with parallax, tints and blend modes. It serves
 * side views and views from above alike. Elevation does not move the picture.
 *
 * **Forms.** Floors and blocks lie under the actors, but on an isometric or staggered map blocks are sorted with them.
 * Uprights, panels and doors are sorted with the actors by their feet, and a door slides out of its cell. Ceilings and
 * `overhead` layers are drawn over the actors.
 *
 * **Order.** An actor is drawn after the one that it stands on. Of two things whose feet are level, an actor is in
 * front of a tile or an object, and the later spawned actor is in front of the earlier.
 *
 * **Tile objects** overlap one another as in the editor. They also sort with the actors, each by its own feet or by
 * those of the nearest object that it covers, so a sign stays on its house and an actor passes behind both. An object
 * layer stays under the actors instead if:
 *
 * - It, or a later layer of tile objects, has parallax or a manual draw order.
 * - A later tile or image layer is drawn under the actors. Collision marks do not count.
 * - The world has gravity, and so is seen from the side.
 *
 * **Storeys** stay where they are painted. Layers are drawn in the order of their `base`, and then in their own, so
 * each storey is over the actors that are under it and under those that are on it. An actor in the air is lifted above
 * its shadow, by an amount that eases when the floor under it changes. Each `base` takes draws of its own, and in a lit
 * frame so do the sprites of each storey.
 *
 * **Blend modes.** A layer's `blendMode` is any of Tiled's thirteen. It blends with the layers under it and the map's
 * background colour, not with what Pixi has drawn behind the view. A tile layer blends as one picture, so its own tiles
 * cover each other normally. While such a layer is visible the view is drawn through a texture, which costs a pass;
 * modes other than `add` and `screen` cost a copy besides.
 *
 * On an isometric map whose tile width is odd, a tile may be a pixel from where Tiled has it, as there it depends on
 * the scroll position. Layers that do not fit the grid take more draws while they are baked far zoomed out.
 */
export function flat(options: FlatOptions = {}): Projection {
  const { bounded = true, tint } = checkOptions("flat's options", options);
  flag('bounded', bounded);
  if (tint !== undefined && typeof tint?.record !== 'function')
    refuse('tint', 'a value that heightTint() returns', tint);
  const pipeline = flatPipeline(readFadeOptions(options), tint);
  const viewOf = perMap((map: TileMap): ParallelView => {
    if (tint) requireRectangularCells(map, 'heightTint');
    return { layout: editorLayout(map.grid), overhead: map.grid.orientation !== 'isometric', flattens: true, bounded };
  });
  return {
    name: 'flat',
    isProjection: true,
    aim: ({ world, camera }, out) => camera.aimParallel(viewOf(world.map), out),
    pipelineFor: () => pipeline,
  };
}
