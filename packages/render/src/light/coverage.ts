import type { Rect, World } from '@tileprism/core';
import { geometryOf } from '@tileprism/core/internal';
import type { RenderCamera } from '../camera/render-camera.js';
import { areaOf } from '../layers/cells.js';
import { clip, createRect, widen } from '../maths/rect.js';
import { PATCH } from './patch.js';

/** Which light map a camera needs, and where. */
export interface Coverage {
  /** Texels along a cell. */
  readonly density: number;
  /** In texels: how much of one level the atlas must have room for. */
  readonly side: number;
  /** In world pixels. */
  readonly area: Rect;
}

const FINEST = 8;
/** Every WebGL2 device has textures this large. */
const LARGEST_SIDE = 2048;
const SMALLEST_SIDE = 512;
/** Without perspective, the density is halved until no more texels than this are in sight. */
const MOST_TEXELS = 800_000;
/** In cells. An eye that sees further gets half the density, the least that tells a wall's two sides apart. */
const FINEST_RANGE = 96;
/** In cells. A morph's own range changes in every frame, and its light map must not. */
const MORPH_RANGE = 64;
/** In cells: how far off screen the feet of something visible may be. */
const MARGIN = 8;

const coverage = { density: FINEST, side: SMALLEST_SIDE, area: createRect() };
const aroundEye = createRect();

/**
 * The density and the side depend on the zoom and the range alone: if moving or turning changed them, light would
 * shimmer. The result is reused.
 *
 * @param room The greatest side that the atlas can have.
 */
export function coverageOf(world: World, camera: RenderCamera, room = LARGEST_SIDE): Coverage {
  const largest = Math.min(room, LARGEST_SIDE);
  if (camera.perspective) coverInPerspective(world, camera, largest);
  else coverInParallel(world, camera, largest);
  return coverage;
}

function coverInPerspective({ map, edges }: World, camera: RenderCamera, largest: number): void {
  const { cellWidth, cellHeight } = map.grid;
  const range = camera.warp ? MORPH_RANGE : camera.far / Math.min(cellWidth, cellHeight);
  const middle = camera.warp ?? camera.eye;
  coverage.density = range > FINEST_RANGE ? FINEST / 2 : FINEST;
  coverage.side = sideFor(3 * range * coverage.density, largest);
  const cells = (coverage.side - 2 * PATCH) / coverage.density;
  aroundEye.width = cells * cellWidth;
  aroundEye.height = cells * cellHeight;
  aroundEye.x = middle.x - aroundEye.width / 2;
  aroundEye.y = middle.y - aroundEye.height / 2;
  // The copies of a map take the light of its own cells, which may be behind the eye.
  const whole = widen(areaOf(map), cellHeight, coverage.area);
  if (edges === 'wrap' && whole.width <= aroundEye.width && whole.height <= aroundEye.height) return;
  clip(widen(camera.area, 2 * cellHeight, coverage.area), aroundEye, coverage.area);
}

function coverInParallel({ map }: World, camera: RenderCamera, largest: number): void {
  const { cellWidth, cellHeight } = map.grid;
  const { lowest, highest } = map.elevation;
  // Heights count only so far, or one mountain would coarsen the light everywhere.
  const rise = Math.min(Math.max(highest + geometryOf(map).tallestBlock, -lowest), 4 * MARGIN * cellHeight);
  const area = widen(camera.area, MARGIN * cellHeight + rise, coverage.area);
  // The area's size wavers in its last digits as it moves.
  const columns = Math.ceil(area.width / cellWidth - 0.001);
  const rows = Math.ceil(area.height / cellHeight - 0.001);
  const longest = Math.max(columns, rows);
  const fitting = Math.min(Math.sqrt(MOST_TEXELS / (columns * rows)), (largest - 2 * PATCH) / longest);
  coverage.density = Math.min(2 ** Math.floor(Math.log2(fitting)), FINEST);
  coverage.side = sideFor(longest * coverage.density + 2 * PATCH, largest);
}

function sideFor(texels: number, largest: number): number {
  return Math.min(Math.max(2 ** Math.ceil(Math.log2(texels)), SMALLEST_SIDE), largest);
}
