import type { CellRect } from '../../map/cell-chunks.js';
import type { TileMap } from '../../map/tile-map.js';
import { type Piece, WALL } from './piece.js';

const solidsByMap = new WeakMap<TileMap, Solids>();

/**
 * What a map means to collisions, filed in a lattice of `grid.cellWidth` by `grid.cellHeight` squares from the world's
 * origin. Unless the map is staggered or hexagonal, the squares are its cells. Edits to the map count at once.
 */
export class Solids {
  readonly #map: TileMap;

  static of(map: TileMap): Solids {
    let solids = solidsByMap.get(map);
    if (!solids) solidsByMap.set(map, (solids = new Solids(map)));
    return solids;
  }

  private constructor(map: TileMap) {
    this.#map = map;
  }

  /** Every square that holds anything is in here. It is a new object whenever it or `map.bounds` has changed. */
  get reach(): CellRect {
    return this.#map.bounds;
  }

  flagsAt(column: number, row: number): number {
    return this.#map.traitsAt(column, row).solid ? WALL : 0;
  }

  /** The pieces that overlap or touch a square. A `WALL` fills its square and is not among them. */
  piecesAt(_column: number, _row: number): readonly Piece[] {
    return [];
  }
}
