import type { Rect, World } from '@tileprism/core';
import { geometryOf } from '@tileprism/core/internal';
import type { Lens } from '../optics/lens.js';
import type { PerspectiveLens } from '../optics/perspective-lens.js';
import { clip, widen } from '../optics/rect.js';
import { PATCH } from './patch.js';

/** Which light map a lens needs, and where. */
export interface Coverage {
  /** Texels along a cell. */
  readonly density: number;
  /** The texture's, in texels. */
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
/** In cells: how far off screen the feet of something visible may be. */
const MARGIN = 8;

/** The density and the side depend on the zoom and the range alone. If moving or turning changed them, light would shimmer. */
export function coverageOf({ map, edges }: World, lens: Lens): Coverage {
  const { cellWidth, cellHeight } = map.grid;
  if (hasEye(lens)) {
    const range = lens.far / Math.min(cellWidth, cellHeight);
    const density = range > FINEST_RANGE ? FINEST / 2 : FINEST;
    const side = sideFor(3 * range * density);
    const cells = (side - 2 * PATCH) / density;
    const [width, height] = [cells * cellWidth, cells * cellHeight];
    // The repeats of a map take the light of its own cells, which may be behind the eye.
    const whole = widen(map.grid.cellsToWorld(map.bounds), cellHeight);
    if (edges === 'wrap' && whole.width <= width && whole.height <= height) return { density, side, area: whole };
    const most = { x: lens.eye.x - width / 2, y: lens.eye.y - height / 2, width, height };
    return { density, side, area: clip(widen(lens.footprint(), 2 * cellHeight), most) };
  }

  const { lowest, highest } = map.elevation;
  // Heights count only so far, or one mountain would coarsen the light everywhere.
  const rise = Math.min(Math.max(highest + geometryOf(map).tallestBlock, -lowest), 4 * MARGIN * cellHeight);
  const area = widen(lens.footprint(), MARGIN * cellHeight + rise);
  // The footprint's size wavers in its last digits as it moves.
  const [columns, rows] = [Math.ceil(area.width / cellWidth - 0.001), Math.ceil(area.height / cellHeight - 0.001)];
  const fitting = Math.min(
    Math.sqrt(MOST_TEXELS / (columns * rows)),
    (LARGEST_SIDE - 2 * PATCH) / Math.max(columns, rows),
  );
  const density = Math.min(2 ** Math.floor(Math.log2(fitting)), FINEST);
  return { density, side: sideFor(Math.max(columns, rows) * density + 2 * PATCH), area };
}

function hasEye(lens: Lens): lens is PerspectiveLens {
  return 'eye' in lens && 'far' in lens;
}

function sideFor(texels: number): number {
  return Math.min(Math.max(2 ** Math.ceil(Math.log2(texels)), SMALLEST_SIDE), LARGEST_SIDE);
}
