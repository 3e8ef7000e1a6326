import type { CellRect, Point, Rect } from '@tileprism/core';
import { pageStart } from '../scene/occupancy.js';

/** How a quad is coloured. Painters reuse one, so it is writable. */
export class Skin {
  /** Texture coordinates of the quad's edges. */
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  /** Packed as `packColour` does. */
  topColour = 0;
  bottomColour = 0;
  /** Four bytes for the shader: see `vCells` in `ground.glsl`, `swatch.glsl` and `sprite.glsl`. */
  cells = 0;
  /** Where in the world it takes its light: x and y at its top-left, then what crossing it adds, then going down. */
  readonly lit = new Float64Array(6);

  map(left: number, top: number, right: number, bottom: number): this {
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
    return this;
  }

  /** Shows some cells of one page. */
  mapCells({ column, row, columns, rows }: CellRect): this {
    const left = column - pageStart(column);
    const top = row - pageStart(row);
    this.cells = packCells(left, top, left + columns - 1, top + rows - 1);
    return this.map(left, top, left + columns, top + rows);
  }

  tint(topColour: number, bottomColour = topColour): this {
    this.topColour = topColour;
    this.bottomColour = bottomColour;
    return this;
  }

  /** Takes the light of one point all over. */
  lightAt({ x, y }: Point): this {
    this.lit.fill(0);
    this.lit[0] = x;
    this.lit[1] = y;
    return this;
  }

  /** Takes the light of the level rectangle that it covers. */
  lightOver(area: Rect): this {
    this.lightAt(area);
    this.lit[2] = area.width;
    this.lit[5] = area.height;
    return this;
  }

  /** Takes the light of three points at its top-left, top-right and bottom-left. */
  lightBetween(corner: Point, across: Point, down: Point): this {
    const { lit } = this.lightAt(corner);
    lit[2] = across.x - corner.x;
    lit[3] = across.y - corner.y;
    lit[4] = down.x - corner.x;
    lit[5] = down.y - corner.y;
    return this;
  }
}

/** As `vCells` in the shaders has them. */
export function packCells(x: number, y: number, z: number, w: number): number {
  return x | (y << 8) | (z << 16) | (w << 24);
}
