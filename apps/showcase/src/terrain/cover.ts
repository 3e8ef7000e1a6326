import type { CellRect, Tile, TileLayer, TileMap } from '@tileprism/core';
import { hash, pick } from '../../art/drawing/noise.js';
import { WATER, swell } from './landscape.js';

/** The ground at a corner of the grid, or `undefined` to leave it as it is. */
export type GroundAt = (column: number, row: number) => string | undefined;

/** A cell's corners, in the order of a Wang tile's odd numbers. */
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
  readonly #cornersOf = new Map<number, readonly string[]>();
  readonly #tilesFor = new Map<string, number[]>();
  readonly #species: readonly Tile[];

  constructor(map: TileMap) {
    this.#map = map;
    this.#ground = map.layer('Ground');
    this.#plants = map.layer('Plants');
    for (const { tiles, colours } of map.tilesets.flatMap(({ wangSets = [] }) => wangSets)) {
      for (const [id, numbers] of tiles) {
        this.#cornersOf.set(
          id,
          CORNERS.map((_, corner) => colours[numbers[corner * 2 + 1]! - 1]!.name),
        );
      }
    }
    this.#species = map.tilesets.flatMap(({ listedIds = [] }) => [...listedIds].flatMap((id) => map.tile(id) ?? []));
  }

  /** The name of the ground at a cell's north-west corner. */
  groundAt(column: number, row: number): string | undefined {
    return this.#cornersOf.get(this.#ground.get(column, row))?.[3];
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

  lay(groundAt: GroundAt, cells: CellRect = this.#map.bounds): void {
    this.#eachCell(cells, (column, row) => {
      const wanted = CORNERS.map(([across, down]) => groundAt(column + across, row + down));
      const painted = wanted.find((ground) => ground !== undefined);
      if (!painted) return;
      const present = this.#cornersOf.get(this.#ground.get(column, row));
      const corners = wanted.map((ground, corner) => ground ?? present?.[corner] ?? painted);
      this.#ground.set(column, row, pick(this.#closestTiles(corners), column, row));
      const isPlain = corners.every((ground) => ground === painted);
      this.#plants.set(column, row, isPlain ? this.#plantFor(painted, column, row) : 0);
    });
  }

  /** Clears the plants that are under water. */
  drown(cells: CellRect): void {
    this.#eachCell(cells, (column, row) => this.#isWet(column, row) && this.#plants.set(column, row, 0));
  }

  #isWet(column: number, row: number): boolean {
    return this.#map.elevationAt(column, row) <= WATER;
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

  /** No tile holds three grounds, so where three meet, one corner gives way. */
  #closestTiles(corners: readonly string[]): number[] {
    const key = corners.join();
    let closest = this.#tilesFor.get(key);
    if (!closest) {
      const scored = Array.from(this.#cornersOf, ([id, own]) => {
        return { id, score: own.filter((ground, corner) => ground === corners[corner]).length };
      });
      const best = Math.max(...scored.map(({ score }) => score));
      closest = scored.filter(({ score }) => score === best).map(({ id }) => id);
      this.#tilesFor.set(key, closest);
    }
    return closest;
  }

  #eachCell({ column, row, columns, rows }: CellRect, visit: (column: number, row: number) => void): void {
    const [right, bottom] = [Math.min(column + columns, this.#map.columns), Math.min(row + rows, this.#map.rows)];
    for (let down = Math.max(row, 0); down < bottom; down++) {
      for (let across = Math.max(column, 0); across < right; across++) visit(across, down);
    }
  }
}
