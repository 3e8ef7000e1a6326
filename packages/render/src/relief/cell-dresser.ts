import type { Material } from '../gpu/draw-list.js';
import { Finish } from '../gpu/finish.js';
import type { GpuPainter } from '../gpu/gpu-painter.js';
import type { GroundPage } from '../gpu/ground-page.js';
import { type Skin, packCells } from '../gpu/skin.js';
import { GUTTER, type Run, SWATCH_TEXELS, type Swatch } from '../gpu/swatches/swatch.js';
import type { Face } from '../optics/faces.js';
import type { Quad } from '../optics/quad.js';
import type { Column } from '../scene/columns.js';
import { pageStart } from '../scene/occupancy.js';
import type { TileRole } from '../scene/tile-roles.js';

/** In cells. Beyond this, faces cover too few pixels to be worth a swatch. */
const NEAR = 16;
/** Art shown at this share of its size or more needs no mipmap. */
const LEAST_SCALE = 0.7;

/**
 * Chooses what a face reads its cell's art from. The few that are near fill most of the screen, and take one read of
 * a swatch. The many that are far look their layers up in a page, which has mipmaps.
 */
export class CellDresser {
  /** What the latest face is drawn with, and the `Finish` bits for what its shader can leave out. */
  material: Material = 'plain';
  finish = 0;
  readonly #painter: GpuPainter;
  readonly #run: Run & { readonly role: TileRole };
  readonly #near: number;
  readonly #nearFinish: number;
  /** Device pixels to a texel of art, for each CSS pixel to a world pixel. */
  readonly #density: number;
  readonly #hasSwatches: boolean;
  readonly #swatches = new Map<number, Swatch | undefined>();
  #page: GroundPage | undefined;

  constructor(painter: GpuPainter, run: Run & { readonly role: TileRole }) {
    const { scene, textures, list } = painter;
    const { cellHeight, orientation } = scene.map.grid;
    this.#painter = painter;
    this.#run = run;
    this.#near = NEAR * cellHeight;
    this.#nearFinish = Finish.enlarged | (list.fog && list.fog.from < this.#near ? 0 : Finish.fogless);
    this.#density = (scene.screen.resolution * cellHeight) / textures.ground.pictureSize.height;
    this.#hasSwatches =
      orientation === 'orthogonal' && run.layers.length > 0 && textures.swatches.finestLevelOf(run) === 0;
  }

  /** Maps a skin to one storey of a projected face: to the `side` tile, or to the cell's own layers if that is 0. */
  dress(skin: Skin, quad: Quad, cell: Column, face: Face, side: number): void {
    const isNear = this.#isNearAndEnlarged(quad, cell, face);
    if (isNear && side === 0 && this.#hasSwatches && this.#dressInSwatch(skin, cell)) return;
    const left = cell.column - pageStart(cell.column);
    const top = cell.row - pageStart(cell.row);
    const slot = side === 0 ? 0 : this.#painter.textures.ground.tile(side, 0);
    skin.map(left, top, left + 1, top + 1);
    skin.cells = side === 0 ? packCells(left, top, left, top) : packCells(left, top, slot & 255, slot >> 8);
    this.material = side === 0 ? this.#pageAt(cell.column - left, cell.row - top) : 'tile';
    this.finish = isNear ? this.#nearFinish : 0;
  }

  #isNearAndEnlarged({ corners: c }: Quad, cell: Column, face: Face): boolean {
    if (Math.max(c[3]!, c[7]!, c[11]!, c[15]!) > this.#near) return false;
    // A face that reaches behind the eye is as near as one can be.
    if (Math.min(c[3]!, c[7]!, c[15]!) <= 0) return true;
    const acrossX = c[4]! / c[7]! - c[0]! / c[3]!;
    const acrossY = c[5]! / c[7]! - c[1]! / c[3]!;
    const downX = c[12]! / c[15]! - c[0]! / c[3]!;
    const downY = c[13]! / c[15]! - c[1]! / c[3]!;
    // The area over one edge is how thick the face looks along the other.
    const area = ((acrossX * downY - acrossY * downX) * this.#density) / LEAST_SCALE;
    const tall = face === 'top' ? cell.height : cell.top - cell.bottom;
    return (
      area * area >= (acrossX * acrossX + acrossY * acrossY) * tall * tall &&
      area * area >= (downX * downX + downY * downY) * cell.width * cell.width
    );
  }

  /** False if the cell has no art, or lies in two swatches. */
  #dressInSwatch(skin: Skin, { x, y, width, height }: Column): boolean {
    const across = Math.floor(x / SWATCH_TEXELS);
    const down = Math.floor(y / SWATCH_TEXELS);
    const left = x - across * SWATCH_TEXELS;
    const top = y - down * SWATCH_TEXELS;
    if (left + width > SWATCH_TEXELS || top + height > SWATCH_TEXELS) return false;
    // Near faces are never so far apart that two swatches share a key.
    const key = ((down & 0x3fff) << 14) | (across & 0x3fff);
    if (!this.#swatches.has(key)) {
      const [found] = this.#painter.textures.swatches.atLevel(this.#run, { x, y, width, height }, 0);
      this.#swatches.set(key, found?.isShown ? found.swatch : undefined);
    }
    const swatch = this.#swatches.get(key);
    if (!swatch) return false;
    skin.map(GUTTER + left, GUTTER + top, GUTTER + left + width, GUTTER + top + height);
    skin.cells = packCells(left, top, left + width - 1, top + height - 1);
    this.material = swatch;
    this.finish = this.#nearFinish;
    return true;
  }

  /** Faces come by the thousand, mostly on the page of the one before. */
  #pageAt(column: number, row: number): GroundPage {
    if (this.#page?.cells.column === column && this.#page.cells.row === row) return this.#page;
    return (this.#page = this.#painter.textures.page({ ...this.#run, column, row }));
  }
}
