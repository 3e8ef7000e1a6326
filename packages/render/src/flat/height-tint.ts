import { checkWater, checkSun, type SunOptions, type WaterOptions } from '../scene/atmosphere.js';
import { numberFrom, optionCheck } from '../checks/arguments.js';
import { PICTURE } from '../gpu/basic-materials.js';
import { DrawState } from '../gpu/draw-state.js';
import { QuadStyle } from '../gpu/quad-style.js';
import { areaOf, cellsUnder } from '../layers/cells.js';
import { ChunkList } from '../layers/occupancy.js';
import { Quad } from '../maths/quad.js';
import { clip, createCellRect, createRect } from '../maths/rect.js';
import type { Frame } from '../scene/frame.js';
import { type RampStop, checkRamp } from '../terrain/ramp.js';
import { TINT_BITS, TINT_TEXELS, type TintLook } from './tint-colours.js';
import { TintPatches } from './tint-patches.js';

/** How heights look. One such object can serve `voxel` and `heightTint`, so that the two agree. */
export interface LandscapeOptions {
  /** From 1 to 16 stops, each higher than the last. By default from a beach at the water's edge up to snow 20 cells above. */
  readonly ramp?: readonly RampStop[];
  /** The sun that shades the slopes. */
  readonly sun?: SunOptions;
  /** Water covers all ground that lies below it. A number is its `z`. By default there is none. */
  readonly water?: number | WaterOptions;
}

/** What {@link heightTint} takes. */
export interface HeightTintOptions extends LandscapeOptions {
  /** How much the ramp covers tiles, from 0 to 1. 0.25 by default. It always covers empty cells. */
  readonly opacity?: number;
}

const checkOptions = /* @__PURE__ */ optionCheck<HeightTintOptions>({
  ramp: true,
  sun: true,
  water: true,
  opacity: true,
});

/** Shows the heights of the ground in a plan of the map. It is the `tint` of `flat`. */
export interface HeightTint {
  /** How much the ramp covers tiles. */
  readonly opacity: number;
  /** @internal */
  record(frame: Frame): void;
}

/** In device pixels. Cells that are smaller share a texel, so the cost follows the screen and not the map. */
const SMALLEST_TEXEL = 1.5;

const quad = new Quad();
const style = new QuadStyle();
const state = new DrawState(PICTURE);
const patches = new ChunkList();
const cells = createCellRect();
const area = createRect();

/**
 * Colours the ground by its height, shades its slopes and floods it, as `voxel` does.
 *
 * It lies over the ground layers and under whatever stands. It goes by its own `sun` and `water`, and does not read the
 * view's. Staggered and hexagonal maps are refused.
 */
export function heightTint(options: HeightTintOptions = {}): HeightTint {
  const { ramp, sun = {}, water, opacity = 0.25 } = checkOptions("heightTint's options", options);
  const look = {
    ramp: ramp === undefined ? undefined : checkRamp(ramp),
    sun: checkSun(sun),
    water: water === undefined ? undefined : checkWater(water),
    opacity: numberFrom('opacity', opacity, 0, 1),
  };
  const key = JSON.stringify(look);
  return { opacity, record: (frame) => addTint(frame, look, key) };
}

function addTint({ map, camera, textures, list }: Frame, look: TintLook, key: string): void {
  const { cellWidth, cellHeight } = map.grid;
  const pixels = Math.min(cellWidth, cellHeight) * camera.zoom * camera.screen.resolution;
  const level = Math.max(Math.ceil(Math.log2(SMALLEST_TEXEL / pixels)), 0) | 0;
  const { places, count } = patches.cover(cellsUnder(map, camera.area, cells), TINT_BITS + level);
  const width = (TINT_TEXELS << level) * cellWidth;
  const height = (TINT_TEXELS << level) * cellHeight;
  list.precompile(state.set(PICTURE));
  for (let at = 0; at < 2 * count; at += 2) {
    const x = (area.x = places[at]! * width);
    const y = (area.y = places[at + 1]! * height);
    area.width = width;
    area.height = height;
    quad.setLevel(clip(area, areaOf(map), area), 0);
    style.lightUnder(quad.corners);
    camera.project(quad);
    if (!camera.shows(quad)) continue;
    // A patch has a border of one texel.
    style.left = 1 + ((area.x - x) * TINT_TEXELS) / width;
    style.top = 1 + ((area.y - y) * TINT_TEXELS) / height;
    style.right = style.left + (area.width * TINT_TEXELS) / width;
    style.bottom = style.top + (area.height * TINT_TEXELS) / height;
    list.addQuad(
      state.set(PICTURE, textures.resource(TintPatches).at(look, key, level, places[at]!, places[at + 1]!)),
      quad,
      style,
    );
  }
}
