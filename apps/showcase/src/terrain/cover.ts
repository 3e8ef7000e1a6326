import { type CellRect, type Tile, type TileLayer, type TileMap, fillTerrain } from '@tileprism/core';
import { hash, pick } from '../../art/drawing/noise.js';
import { WATER, swell } from './landscape.js';

/** The ground at a corner of the grid, or `undefined` to leave it as it is. */
export type GroundAt = (column: number, row: number) => string | undefined;

/** From a cell to each of its corners. */
const CORNERS = [
  [1, 0],
  [1, 1],
  [0, 1],
  [0, 0],
] as const;

/** The share of a ground's cells in which something grows. */
const GROWTH: Readonly<Record<string, number>> = { sand: 0.03, grass: 0.018, woodland: 0.2, rock: 0.02 };

/** Lays the map's ground by the corners of its Wang set, and sows the plants whose class is that ground's name. */
export class Cover {
  readonly #map: TileMap;
  readonly #ground: TileLayer;
  readonly #plants: TileLayer;
  /** For each tile of the ground, the different grounds in it. */
  readonly #groundsOf = new Map<number, readonly string[]>();
  readonly #species: readonly Tile[];

  constructor(map: TileMap) {
    this.#map = map;
    this.#ground = map.layer('Ground');
    this.#plants = map.layer('Plants');
    for (const { tiles, colours } of map.tilesets.flatMap(({ wangSets = [] }) => wangSets)) {
      for (const [id, numbers] of tiles) {
        this.#groundsOf.set(id, [
          ...new Set(numbers.toReversed().flatMap((number) => colours[number - 1]?.name ?? [])),
        ]);
      }
    }
    this.#species = map.tilesets.flatMap(({ listedIds = [] }) => [...listedIds].flatMap((id) => map.tile(id) ?? []));
  }

  /** The name of the ground at a cell's north-west corner. */
  groundAt(column: number, row: number): string | undefined {
    return this.#groundsOf.get(this.#ground.get(column, row))?.[0];
  }

  /** What would lie at each corner if nobody had painted it: beaches, woods, crags and snow. */
  natural(seed: number): GroundAt {
    return (column, row) => {
      const heights = CORNERS.map(([across, down]) => this.#map.elevationAt(column - across, row - down));
      const [lowest, highest] = [Math.min(...heights), Math.max(...heights)];
      if (lowest < WATER + 4) return 'sand';
      const altitude = lowest + 30 * swell(column, row, 7, seed + 30, 2);
      if (altitude > 305) return 'snow';
      if (altitude + 3 * (highest - lowest) > 250) return 'rock';
      return lowest > WATER + 10 && swell(column, row, 15, seed + 40) > -0.02 ? 'woodland' : 'grass';
    };
  }

  /** Lays the ground at the corners of some cells, and sows those cells anew. */
  lay(groundAt: GroundAt, cells: CellRect = this.#map.bounds): void {
    const { columns, rows } = this.#map;
    const toSow = new Set<number>();
    const noteCell = (column: number, row: number): unknown => toSow.add(row * columns + column);
    const paintCorner: GroundAt = (column, row) => {
      const ground = groundAt(column, row);
      if (ground && column >= 0 && row >= 0 && column < columns && row < rows) noteCell(column, row);
      return ground;
    };
    const stopListening = this.#map.onEdit((_layer, column, row) => noteCell(column, row));
    const corners = { ...cells, columns: cells.columns + 1, rows: cells.rows + 1 };
    fillTerrain(this.#ground, corners, paintCorner, { part: 'top-left' });
    stopListening();
    for (const cell of toSow) this.#sow(cell % columns, Math.floor(cell / columns));
  }

  /** Clears the plants that are under water. */
  drown(cells: CellRect): void {
    this.#eachCell(cells, (column, row) => this.#isWet(column, row) && this.#plants.set(column, row, 0));
  }

  #isWet(column: number, row: number): boolean {
    return this.#map.elevationAt(column, row) <= WATER;
  }

  #sow(column: number, row: number): void {
    const [ground, another] = this.#groundsOf.get(this.#ground.get(column, row)) ?? [];
    this.#plants.set(column, row, ground && !another ? this.#plantFor(ground, column, row) : 0);
  }

  #plantFor(ground: string, column: number, row: number): number {
    if (this.#isWet(column, row) || hash(column, row, 1) >= (GROWTH[ground] ?? 0)) return 0;
    return pick(
      this.#species.filter((tile) => tile.class === ground),
      column,
      row,
      2,
    ).id;
  }

  #eachCell({ column, row, columns, rows }: CellRect, visit: (column: number, row: number) => void): void {
    const [right, bottom] = [Math.min(column + columns, this.#map.columns), Math.min(row + rows, this.#map.rows)];
    for (let down = Math.max(row, 0); down < bottom; down++) {
      for (let across = Math.max(column, 0); across < right; across++) visit(across, down);
    }
  }
}
