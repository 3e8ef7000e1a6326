import { TileprismError } from '@tileprism/core';
import type { TextureSource, WebGLRenderer } from 'pixi.js';
import { type TilePart, cellPictureSize, drawCell } from '../art/cell-picture.js';
import { Flipbook } from '../art/flipbook.js';
import type { TileArt } from '../art/tile-art.js';
import type { Picture } from '../gpu/draw-state.js';
import { PixelTexture } from '../gpu/pixel-texture.js';
import { keyOfPart } from '../layers/tile-parts.js';
import { Animations } from './animations.js';

/** An entry is named in 16 bits: its column in the low six, and its row above. `tile-index.glsl` takes them apart. */
const COLUMN_BITS = 6;
const MAX_ROWS = 1 << (16 - COLUMN_BITS);
const MIN_ENTRIES_ACROSS = 4;
export const EMPTY_ENTRY = 0;

/**
 * The pictures that tile-index textures name: one for each thing that a layer can put on a cell, flips included, filled
 * when first used. Entries are squares whose side is a power of two, so no level of the mipmap mixes two of them.
 *
 * Isometric diamonds are unskewed into squares. An animated tile repaints its entry, not the cells that show it. The
 * GPU's anisotropic filter would bleed across entries, so atlases do without it, and the ground reads twice along the
 * slant instead.
 */
export class TileAtlas implements Picture {
  readonly animations: Animations;
  readonly pictureSize: { readonly width: number; readonly height: number };
  readonly entrySize: number;
  /** Whether an entry has been refused for want of room. */
  overflowed = false;
  #texture: PixelTexture;
  readonly #art: TileArt;
  readonly #columns: number;
  readonly #maxRows: number;
  readonly #entries = new Map<number | string, number>();
  readonly #probe = { id: 0, flips: 0, columnsAway: 0, rowsAway: 0 };
  #lastIndex = EMPTY_ENTRY;

  constructor(art: TileArt, maxSize: number) {
    this.animations = new Animations(art);
    this.pictureSize = cellPictureSize(art.map);
    this.entrySize = 2 ** Math.ceil(Math.log2(Math.max(this.pictureSize.width, this.pictureSize.height)));
    if (this.entrySize > maxSize / MIN_ENTRIES_ACROSS) {
      const { tileWidth, tileHeight } = art.map;
      const problem = `Cells of ${tileWidth} × ${tileHeight} pixels are too large for this GPU.`;
      throw new TileprismError('limit-exceeded', `${problem} Keep them within ${maxSize / MIN_ENTRIES_ACROSS} a side.`);
    }
    this.#art = art;
    this.#columns = Math.min(1 << COLUMN_BITS, maxSize / this.entrySize);
    this.#maxRows = Math.min(MAX_ROWS, maxSize / this.entrySize);
    this.#texture = this.#createTexture(1);
  }

  /** How many pictures it can hold. */
  get capacity(): number {
    return this.#columns * this.#maxRows - 1;
  }

  /** The entry of a tile on its own cell, or of the part of it that falls on one of the eight neighbours. */
  tile(id: number, flips: number, columnsAway = 0, rowsAway = 0): number {
    const part = this.#probe;
    part.id = id;
    part.flips = flips;
    part.columnsAway = columnsAway;
    part.rowsAway = rowsAway;
    return this.#entries.get(keyOfPart(part)) ?? this.#add(keyOfPart(part), [{ ...part }]);
  }

  /** The entry of a cell that parts of several tiles cover. */
  composite(parts: readonly TilePart[]): number {
    const key = parts.map(keyOfPart).join(' ');
    return this.#entries.get(key) ?? this.#add(key, parts);
  }

  current(renderer: WebGLRenderer): TextureSource {
    return this.#texture.current(renderer);
  }

  destroy(): void {
    this.#texture.destroy();
  }

  #add(key: number | string, parts: readonly TilePart[]): number {
    const ids = parts.map(({ id }) => id);
    const flipbook = new Flipbook(this.#art, ids, () => drawCell(this.#art, parts));
    const picture = flipbook.current;
    if (picture.data.every((pixel) => pixel === 0) && !ids.some((id) => this.#art.isAnimated(id))) {
      this.#entries.set(key, EMPTY_ENTRY);
      return EMPTY_ENTRY;
    }
    const index = ++this.#lastIndex;
    const column = index % this.#columns;
    const row = Math.floor(index / this.#columns);
    const size = this.entrySize;
    if (row >= this.#maxRows) {
      this.overflowed = true;
      return EMPTY_ENTRY;
    }
    if (row * size >= this.#texture.pixels.height) this.#grow(2 * row);

    const area = { x: column * size, y: row * size, width: size, height: size };
    const repaint = (): void => this.#texture.paste(flipbook.current, area.x, area.y, area);
    this.#texture.paste(picture, area.x, area.y, area);
    for (const id of ids) this.animations.watch(id, repaint);
    const entry = (row << COLUMN_BITS) | column;
    this.#entries.set(key, entry);
    return entry;
  }

  #grow(rows: number): void {
    const smaller = this.#texture;
    this.#texture = this.#createTexture(rows);
    this.#texture.pixels.data.set(smaller.pixels.data);
    smaller.destroy();
  }

  #createTexture(rows: number): PixelTexture {
    return new PixelTexture(this.#columns * this.entrySize, rows * this.entrySize, { mipmapFilter: 'nearest' });
  }
}
