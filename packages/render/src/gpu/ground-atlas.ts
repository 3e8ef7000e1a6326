import { TileprismError } from '@tileprism/core';
import { type Piece, cellPictureSize, drawCell } from '../art/cell-picture.js';
import type { TileArt } from '../art/tile-art.js';
import { Animations } from './animations.js';
import { PixelTexture } from './pixel-texture.js';

/** Cells name their slot in 16 bits: its column in the low six, its row above. `ground.glsl` takes them apart. */
const COLUMN_BITS = 6;
const MAX_ROWS = 1 << (16 - COLUMN_BITS);
const MIN_SLOTS_ACROSS = 4;
export const EMPTY_SLOT = 0;

/**
 * A slot for each thing that a cell of the ground can look like, flips included, filled when first used. Slots are
 * squares whose side is a power of two, so no level of the mipmap mixes two of them.
 */
export class GroundAtlas {
  readonly animations: Animations;
  readonly pictureSize: { readonly width: number; readonly height: number };
  readonly slotSize: number;
  /** Whether a slot has been refused for want of room. */
  overflowed = false;
  texture: PixelTexture;
  readonly #art: TileArt;
  readonly #columns: number;
  readonly #maxRows: number;
  readonly #slots = new Map<number | string, number>();
  #lastIndex = EMPTY_SLOT;

  constructor(art: TileArt, maxSize: number) {
    this.animations = new Animations(art);
    this.pictureSize = cellPictureSize(art.map);
    this.slotSize = 2 ** Math.ceil(Math.log2(Math.max(this.pictureSize.width, this.pictureSize.height)));
    if (this.slotSize > maxSize / MIN_SLOTS_ACROSS) {
      const { tileWidth, tileHeight } = art.map;
      const problem = `Cells of ${tileWidth} × ${tileHeight} pixels are too large for this GPU.`;
      throw new TileprismError('limit-exceeded', `${problem} Keep them within ${maxSize / MIN_SLOTS_ACROSS} a side.`);
    }
    this.#art = art;
    this.#columns = Math.min(1 << COLUMN_BITS, maxSize / this.slotSize);
    this.#maxRows = Math.min(MAX_ROWS, maxSize / this.slotSize);
    this.texture = this.#createTexture(1);
  }

  /** How many pictures it can hold. */
  get capacity(): number {
    return this.#columns * this.#maxRows - 1;
  }

  /** The slot of a tile on its own cell, or of the part of it that falls on one of the eight neighbours. */
  tile(id: number, flips: number, columnsAway = 0, rowsAway = 0): number {
    const key = (id * 16 + flips) * 9 + (rowsAway + 1) * 3 + columnsAway + 1;
    return this.#slots.get(key) ?? this.#add(key, [{ id, flips, columnsAway, rowsAway }]);
  }

  /** The slot of a cell that parts of several tiles cover. */
  collage(pieces: readonly Piece[]): number {
    const key = pieces
      .map(({ id, flips, columnsAway, rowsAway, stacked }) => [
        id,
        flips,
        columnsAway,
        rowsAway,
        stacked?.offset.x,
        stacked?.offset.y,
        stacked?.opacity,
      ])
      .join();
    return this.#slots.get(key) ?? this.#add(key, pieces);
  }

  #add(key: number | string, pieces: readonly Piece[]): number {
    const picture = drawCell(this.#art, pieces);
    if (picture.data.every((pixel) => pixel === 0) && !pieces.some(({ id }) => this.#art.isAnimated(id))) {
      this.#slots.set(key, EMPTY_SLOT);
      return EMPTY_SLOT;
    }
    const index = ++this.#lastIndex;
    const column = index % this.#columns;
    const row = Math.floor(index / this.#columns);
    const size = this.slotSize;
    if (row >= this.#maxRows) {
      this.overflowed = true;
      return EMPTY_SLOT;
    }
    if (row * size >= this.texture.pixels.height) this.#grow(2 * row);

    const area = { x: column * size, y: row * size, width: size, height: size };
    const repaint = (): void => this.texture.paste(drawCell(this.#art, pieces), area.x, area.y, area);
    this.texture.paste(picture, area.x, area.y, area);
    for (const { id } of pieces) this.animations.watch(id, repaint);
    const slot = (row << COLUMN_BITS) | column;
    this.#slots.set(key, slot);
    return slot;
  }

  #grow(rows: number): void {
    const smaller = this.texture;
    this.texture = this.#createTexture(rows);
    this.texture.pixels.data.set(smaller.pixels.data);
    smaller.destroy();
  }

  #createTexture(rows: number): PixelTexture {
    return new PixelTexture(this.#columns * this.slotSize, rows * this.slotSize);
  }
}
