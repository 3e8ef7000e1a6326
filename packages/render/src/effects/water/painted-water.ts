import type { CellRect, TileLayer, TileMap } from '@tileprism/core';
import { containsCell, intersect } from '@tileprism/core/internal';
import type { TilePart } from '../../art/cell-picture.js';
import type { Heights } from '../../layers/heights.js';
import { CHUNK_CELLS } from '../../layers/occupancy.js';
import type { Popped } from '../../layers/popped.js';
import { partsAt, partsOn, spills } from '../../layers/tile-parts.js';
import { isShade } from '../../pop-up/evidence/placed-tiles.js';
import { DRY, OPEN, ShoreAtlas } from './shore-atlas.js';
import type { WaterPalette } from './water-palette.js';
import { type WetMask, WetMasks, maskSizeOf } from './wet-masks.js';

/** A chunk and the cells around it. */
const SIDE = CHUNK_CELLS + 2;

/** Reads the water that is painted on a map's ground into entries of a `ShoreAtlas`. */
export class PaintedWater {
  readonly atlas: ShoreAtlas;
  readonly #map: TileMap;
  readonly #masks: WetMasks;

  constructor(palette: WaterPalette) {
    this.#map = palette.evidence.arts.art.map;
    this.#masks = new WetMasks(palette);
    this.atlas = new ShoreAtlas(maskSizeOf(this.#map));
  }

  /**
   * The entry of each of a chunk's cells, row by row, or `undefined` if it is all dry.
   * @param deadline By `performance.now`. Past it, the chunk is left `'unfinished'`. What has been found is kept, and each
   * call finds something more, so calling again finishes it in the end.
   */
  read(
    cells: CellRect,
    layers: readonly TileLayer[],
    heights: Heights,
    popped: Popped | undefined,
    deadline: number,
  ): number[] | 'unfinished' | undefined {
    const { dry, open } = this.#masks;
    const own = intersect(cells, this.#map.bounds);
    if (!this.#mayBeWet(own, layers)) return undefined;
    const around = { column: cells.column - 1, row: cells.row - 1, columns: SIDE, rows: SIDE };
    const foundBefore = this.#found;
    const isLate = (): boolean => this.#found > foundBefore && performance.now() > deadline;
    const maskAt = this.#masksOver(around, layers, heights, popped);
    const masks: WetMask[] = [];
    for (let at = 0; at < SIDE * SIDE; at++) {
      if (at % SIDE === 0 && isLate()) return 'unfinished';
      masks.push(maskAt(at));
    }
    const near: WetMask[] = [];
    const entries: number[] = [];
    for (let at = 0; at < CHUNK_CELLS ** 2; at++) {
      if (at % CHUNK_CELLS === 0 && isLate()) return 'unfinished';
      const corner = Math.floor(at / CHUNK_CELLS) * SIDE + (at % CHUNK_CELLS);
      for (let cell = 0; cell < 9; cell++) near[cell] = masks[corner + Math.floor(cell / 3) * SIDE + (cell % 3)]!;
      entries.push(near[4] === dry ? DRY : near.every((mask) => mask === open) ? OPEN : this.atlas.entryOf(near));
    }
    return entries;
  }

  /** How many masks and shores are kept. */
  get #found(): number {
    return this.#masks.stackCount + this.atlas.entryCount;
  }

  #mayBeWet({ column: left, row: top, columns, rows }: CellRect, layers: readonly TileLayer[]): boolean {
    return layers.some((layer) => {
      for (let row = top, last = 0; row < top + rows; row++) {
        for (let column = left; column < left + columns; column++) {
          const id = layer.get(column, row);
          if (id !== 0 && id !== last && this.#masks.mayShowWater((last = id))) return true;
        }
      }
      return false;
    });
  }

  /** Gives the mask of each of some cells by its index. The edge of a map is no bank: beyond it lies a copy of the map, or else more water. */
  #masksOver(
    cells: CellRect,
    layers: readonly TileLayer[],
    heights: Heights,
    popped?: Popped,
  ): (at: number) => WetMask {
    const map = this.#map;
    const indexOf = (column: number, row: number): number => (row - cells.row) * SIDE + column - cells.column;
    const spilt = layers.map((layer) => {
      const covered = spills(map, layer) ? partsOn(map, layer, 'surface', cells) : undefined;
      return covered && new Map(covered.map(({ column, row, parts }) => [indexOf(column, row), parts]));
    });
    return (at) => {
      const [anyColumn, anyRow] = [cells.column + (at % SIDE), cells.row + Math.floor(at / SIDE)];
      const [column, row] = [heights.ownColumn(anyColumn), heights.ownRow(anyRow)];
      if (!containsCell(map.bounds, column, row)) return this.#masks.open;
      const stack: TilePart[] = [];
      layers.forEach((layer, index) => {
        const known = column === anyColumn && row === anyRow ? spilt[index] : undefined;
        const painted = known ? (known.get(at) ?? []) : partsAt(map, layer, 'surface', column, row);
        for (const part of popped?.groundOf(layer, column, row, painted) ?? painted) {
          if (this.#counts(layer, part)) stack.push(part);
        }
      });
      return this.#masks.of(stack);
    };
  }

  /** A translucent layer hides no water, and what is drawn over the actors is none. */
  #counts(layer: TileLayer, { id, isOnlyShadow }: TilePart): boolean {
    if (isOnlyShadow) return false;
    return this.#masks.mayShowWater(id) ? !this.#map.traitsOfTile(layer, id).overhead : !isShade(layer);
  }
}
