import type { Material } from '../gpu/draw-list.js';
import { Finish } from '../gpu/finish.js';
import type { GpuPainter } from '../gpu/gpu-painter.js';
import type { GroundPage } from '../gpu/ground-page.js';
import { type Skin, packCells } from '../gpu/skin.js';
import { GUTTER, type Run, SWATCH_TEXELS, type Swatch } from '../gpu/swatches/swatch.js';
import type { Swatches } from '../gpu/swatches/swatches.js';
import type { Face } from '../optics/faces.js';
import type { Quad } from '../optics/quad.js';
import type { Column } from '../scene/columns.js';
import { pageStart } from '../scene/occupancy.js';
import type { TileRole } from '../scene/tile-roles.js';

/** In cells. A face nearer than this is before the default fog, and among the swatches that the ground has too. */
const NEAR = 16;

/**
 * Chooses what a face reads its cell's art from: a swatch at the right level, which takes one read, or else a page,
 * which takes one for each layer.
 */
export class CellDresser {
  /** What the latest face is drawn with, and the `Finish` bits for what its shader can leave out. */
  material: Material = 'plain';
  finish = 0;
  readonly #painter: GpuPainter;
  readonly #run: Run & { readonly role: TileRole };
  readonly #near: number;
  readonly #nearFinish: number;
  /** Texels of art to a device pixel, for each world pixel to a CSS pixel. */
  readonly #density: number;
  readonly #hasNearSwatches: boolean;
  readonly #hasFarSwatches: boolean;
  readonly #swatches = new Map<number, Swatch | undefined>();
  readonly #squareAt: ReturnType<Swatches['finder']>;
  #page: GroundPage | undefined;

  constructor(painter: GpuPainter, run: Run & { readonly role: TileRole }) {
    const { scene, textures, list } = painter;
    const { cellHeight, orientation } = scene.map.grid;
    this.#painter = painter;
    this.#run = run;
    this.#squareAt = textures.swatches.finder(run);
    this.#near = NEAR * cellHeight;
    this.#nearFinish = list.fog && list.fog.from < this.#near ? 0 : Finish.fogless;
    this.#density = textures.ground.pictureSize.height / (scene.screen.resolution * cellHeight);
    this.#hasNearSwatches =
      orientation === 'orthogonal' && run.layers.length > 0 && textures.swatches.finestLevelOf(run) === 0;
    // Far faces cover too few pixels to repay swatches that are slow to compose, or are composed again and again.
    this.#hasFarSwatches = this.#hasNearSwatches && textures.swatches.isCheap(run);
  }

  /** Maps a skin to one storey of a projected face: to the `side` tile, or to the cell's own layers if that is 0. */
  dress(skin: Skin, quad: Quad, cell: Column, face: Face, side: number): void {
    const { corners } = quad;
    const distance = Math.max(corners[3]!, corners[7]!, corners[11]!, corners[15]!);
    const level = this.#levelOf(quad, cell, face);
    const isNear = level === 0 && distance <= this.#near;
    this.finish = isNear ? this.#nearFinish : 0;
    const mayUseSwatch = side === 0 && (isNear ? this.#hasNearSwatches : this.#hasFarSwatches);
    if (mayUseSwatch && this.#dressInSwatch(skin, cell, level)) return;
    const left = cell.column - pageStart(cell.column);
    const top = cell.row - pageStart(cell.row);
    const slot = side === 0 ? 0 : this.#painter.textures.ground.tile(side, 0);
    skin.map(left, top, left + 1, top + 1);
    skin.cells = side === 0 ? packCells(left, top, left, top) : packCells(left, top, slot & 255, slot >> 8);
    this.material = side === 0 ? this.#pageAt(cell.column - left, cell.row - top) : 'tile';
    if (isNear) this.finish |= Finish.enlarged;
  }

  /** The level that `ground.glsl` would choose at the face's top-left. */
  #levelOf({ corners: c }: Quad, cell: Column, face: Face): number {
    // A face that reaches behind the eye is as near as one can be.
    if (Math.min(c[3]!, c[7]!, c[15]!) <= 0) return 0;
    const acrossX = c[4]! / c[7]! - c[0]! / c[3]!;
    const acrossY = c[5]! / c[7]! - c[1]! / c[3]!;
    const downX = c[12]! / c[15]! - c[0]! / c[3]!;
    const downY = c[13]! / c[15]! - c[1]! / c[3]!;
    // The area over one edge is how thick the face looks along the other.
    const area = Math.abs(acrossX * downY - acrossY * downX) / this.#density;
    const tall = face === 'top' ? cell.height : cell.top - cell.bottom;
    const down = (Math.sqrt(acrossX * acrossX + acrossY * acrossY) * tall) / area;
    const across = (Math.sqrt(downX * downX + downY * downY) * cell.width) / area;
    const texels = 0.4757 * Math.min(across, down) + 0.7135 * Math.max(across, down);
    return 31 - Math.clz32(Math.min(Math.max(texels, 1), cell.height) || 1);
  }

  /** False if the cell has no art, or is not whole texels of one swatch. */
  #dressInSwatch(skin: Skin, { x, y, width, height }: Column, level: number): boolean {
    const texel = 1 << level;
    const across = Math.floor(x / texel / SWATCH_TEXELS);
    const down = Math.floor(y / texel / SWATCH_TEXELS);
    const left = x / texel - across * SWATCH_TEXELS;
    const top = y / texel - down * SWATCH_TEXELS;
    const right = left + width / texel;
    const bottom = top + height / texel;
    if (right > SWATCH_TEXELS || bottom > SWATCH_TEXELS || width % texel !== 0 || height % texel !== 0) return false;
    // Faces at one level are never so far apart that two swatches share a key.
    const key = (level << 24) | ((down & 0xfff) << 12) | (across & 0xfff);
    if (!this.#swatches.has(key)) {
      const found = this.#squareAt(level, across, down);
      this.#swatches.set(key, found.isShown ? found.swatch : undefined);
    }
    const swatch = this.#swatches.get(key);
    if (!swatch) return false;
    skin.map(GUTTER + left, GUTTER + top, GUTTER + right, GUTTER + bottom);
    skin.cells = packCells(left, top, right - 1, bottom - 1);
    this.material = swatch;
    this.finish |= Finish.oneCell;
    return true;
  }

  /** Faces come by the thousand, mostly on the page of the one before. */
  #pageAt(column: number, row: number): GroundPage {
    if (this.#page?.cells.column === column && this.#page.cells.row === row) return this.#page;
    return (this.#page = this.#painter.textures.page({ ...this.#run, column, row }));
  }
}
