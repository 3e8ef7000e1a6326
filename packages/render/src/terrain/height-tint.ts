import { intersect, optionCheck } from '@tileprism/core/internal';
import { numberFrom } from '../arguments.js';
import { Finish } from '../gpu/finish.js';
import type { GpuPainter } from '../gpu/gpu-painter.js';
import { Skin } from '../gpu/skin.js';
import { projectLevel } from '../optics/lens.js';
import type { ParallelLens } from '../optics/parallel-lens.js';
import { Quad } from '../optics/quad.js';
import type { Painter } from '../painter.js';
import type { Scene } from '../projection.js';
import { cellsUnder, requireRectangularCells } from '../scene/cells.js';
import { type LandscapeOptions, landscapeOf } from './landscape.js';
import { TINT_TEXELS, type TintLook } from './tint-colours.js';
import { TintPatches } from './tint-patches.js';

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
  /** Refuses a map whose cells are not rectangles. Returns what draws the tint, to call after the ground is drawn. */
  look(scene: Scene, lens: ParallelLens): (painter: Painter) => void;
}

/** In device pixels. Cells that are smaller share a texel, so the cost follows the screen and not the map. */
const SMALLEST_TEXEL = 1.5;

/** Colours the ground by its height, shades its slopes and floods it, as `voxel` does. */
export function heightTint(options: HeightTintOptions = {}): HeightTint {
  const { opacity = 0.25 } = checkOptions("heightTint's options", options);
  const look = { ...landscapeOf(options), opacity: numberFrom('opacity', opacity, 0, 1) };
  return {
    look(scene, lens) {
      requireRectangularCells(scene.map, 'heightTint');
      return (painter) => painter.stroke({ draw: (gpu) => paintTint(gpu, lens, look), pick() {} });
    },
  };
}

function paintTint({ scene, textures, list }: GpuPainter, lens: ParallelLens, look: TintLook): void {
  const { map } = scene;
  const cells = cellsUnder(map, lens.footprint());
  if (cells.columns === 0) return;
  const pixels = Math.min(map.grid.cellWidth, map.grid.cellHeight) * lens.zoom * lens.screen.resolution;
  const step = 2 ** Math.max(Math.ceil(Math.log2(SMALLEST_TEXEL / pixels)), 0);
  const side = TINT_TEXELS * step;
  const patchAt = textures.extra(TintPatches).of(look, scene.scenery.groundLayers(), step);
  const [quad, skin] = [new Quad(), new Skin().tint(0xffffffff)];
  for (let row = Math.floor(cells.row / side) * side; row < cells.row + cells.rows; row += side) {
    for (let column = Math.floor(cells.column / side) * side; column < cells.column + cells.columns; column += side) {
      const whole = { column, row, columns: side, rows: side };
      const part = intersect(whole, map.bounds);
      const area = map.grid.cellsToWorld(part);
      projectLevel(lens, quad, area, 0);
      if (quad.isOffScreen(lens.screen.width, lens.screen.height)) continue;
      const [left, top] = [1 + (part.column - column) / step, 1 + (part.row - row) / step];
      skin.map(left, top, left + part.columns / step, top + part.rows / step).lightOver(area);
      list.addQuad(patchAt(whole), Finish.untinted | Finish.enlarged, quad, skin);
    }
  }
}
