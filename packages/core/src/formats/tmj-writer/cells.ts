import { zlibSync } from 'fflate';
import { CHUNK_SIZE, cellsTakenBy } from '../../map/cell-chunks.js';
import { type CellRect, enclose, intersect } from '../../map/cell-rect.js';
import type { TileLayer } from '../../map/tile-layer.js';
import type { TileMap } from '../../map/tile-map.js';
import type { Rect } from '../../maths/rect.js';
import { encodeBase64 } from '../input/base64.js';
import { checkLimit } from '../input/limits.js';
import type { Fields } from '../input/parse-file.js';
import type { Place } from '../input/place.js';
import { NumberRows } from './json-text.js';

/** The size that Tiled writes, and that other programs have come to expect. It divides that of a layer's own chunks. */
const TILED_CHUNK_SIZE = 16;
/** Up to here, plain numbers take a few megabytes. */
const MOST_PLAIN_CELLS = 1 << 20;

/** Writes the cells of one map's layers, and refuses more of them than the loader would take. */
export class CellWriter {
  readonly #map: TileMap;
  readonly #compress: boolean;
  #cellCount = 0;
  #hasCorners = false;

  /** @param compress By default, whether the map is large. */
  constructor(map: TileMap, compress?: boolean) {
    this.#map = map;
    this.#compress =
      compress ?? map.tileLayers.reduce((sum, layer) => sum + this.#cellsIn(layer), 0) > MOST_PLAIN_CELLS;
  }

  write(layer: TileLayer, place: Place): Fields {
    const encoding = this.#compress ? { encoding: 'base64', compression: 'zlib' } : {};
    checkLimit('totalCells', (this.#cellCount += this.#cellsIn(layer)), place);
    if (!this.#map.infinite) {
      const area = this.#areaOf(layer);
      checkLimit('layerCells', area.columns * area.rows, place);
      return { ...rectFields(area), ...encoding, data: this.#data(layer, area) };
    }

    const squares = this.#squaresOf(layer);
    checkLimit('layerCells', squares.length * TILED_CHUNK_SIZE ** 2, place);
    const { x, y, ...size } = rectFields(squares.reduce(enclose, { column: 0, row: 0, columns: 0, rows: 0 }));
    const chunks = squares.map((square) => ({ ...rectFields(square), data: this.#data(layer, square) }));
    return { x: 0, y: 0, startx: x, starty: y, ...size, ...encoding, chunks };
  }

  /** An infinite map's bounds are those of its chunks, so none passes them, and the first layer marks two corners. */
  #squaresOf(layer: TileLayer): CellRect[] {
    const { bounds } = this.#map;
    const filled = layer
      .areasInUse()
      .flatMap(tiledChunksOf)
      .filter((square) => layer.copyPatch(square).cells.some((cell) => cell !== 0));
    const corners = this.#hasCorners ? [] : cornersOf(bounds).flatMap(tiledChunksOf);
    this.#hasCorners = true;
    const distinct = new Map([...filled, ...corners].map((square) => [`${square.column} ${square.row}`, square]));
    return Array.from(distinct.values(), (square) => intersect(bounds, square)).toSorted(
      (a, b) => a.row - b.row || a.column - b.column,
    );
  }

  /** As the loader counts them: in whole chunks. */
  #cellsIn(layer: TileLayer): number {
    if (this.#map.infinite) return layer.areasInUse().length * CHUNK_SIZE ** 2;
    return cellsTakenBy(this.#areaOf(layer));
  }

  /** A layer of a finite map may reach beyond the map. */
  #areaOf(layer: TileLayer): CellRect {
    return enclose(this.#map.bounds, layer.extent);
  }

  #data(layer: TileLayer, area: CellRect): string | NumberRows {
    if (!this.#compress) return new NumberRows(rowsOf(layer, area));
    return encodeBase64(zlibSync(new Uint8Array(layer.copyPatch(area).cells.buffer), { level: 1 }));
  }
}

function rectFields({ column, row, columns, rows }: CellRect): Rect {
  return { x: column, y: row, width: columns, height: rows };
}

function tiledChunksOf(area: CellRect): CellRect[] {
  const squares: CellRect[] = [];
  for (let row = area.row & -TILED_CHUNK_SIZE; row < area.row + area.rows; row += TILED_CHUNK_SIZE) {
    for (
      let column = area.column & -TILED_CHUNK_SIZE;
      column < area.column + area.columns;
      column += TILED_CHUNK_SIZE
    ) {
      squares.push({ column, row, columns: TILED_CHUNK_SIZE, rows: TILED_CHUNK_SIZE });
    }
  }
  return squares;
}

function cornersOf({ column, row, columns, rows }: CellRect): CellRect[] {
  if (columns === 0 || rows === 0) return [];
  return [
    { column, row, columns: 1, rows: 1 },
    { column: column + columns - 1, row: row + rows - 1, columns: 1, rows: 1 },
  ];
}

function* rowsOf(layer: TileLayer, area: CellRect): Generator<Uint32Array> {
  for (let row = area.row; row < area.row + area.rows; row++) yield layer.copyPatch({ ...area, row, rows: 1 }).cells;
}
