import type { CellRect, Rect, TileLayer, TileMap } from '@tileprism/core';
import { type SolidObject, geometryOf } from '@tileprism/core/internal';
import { isOfSolidObject, isOfTiles } from '../layers/changes.js';
import { isSlab, risingPartsOf } from '../layers/rising-objects.js';
import { storeysOf } from '../layers/storeys.js';
import { surveyOf } from '../layers/survey.js';

/** In cells: how far beyond a storey anything takes its light. */
const MARGIN = 2;

const byMap = new WeakMap<TileMap, StoreyArea>();

export function storeyAreaOf(map: TileMap): StoreyArea {
  let area = byMap.get(map);
  if (!area) byMap.set(map, (area = new StoreyArea(map)));
  return area;
}

/** The part of the world that holds all that a map has had above its ground. A flat view draws a storey's light only there. */
export class StoreyArea {
  readonly #map: TileMap;
  #left = Infinity;
  #top = Infinity;
  #right = -Infinity;
  #bottom = -Infinity;

  constructor(map: TileMap) {
    this.#map = map;
    this.#addSolids(storeysOf(map).objects);
    for (const layer of map.tileLayers) for (const cells of layer.areasInUse()) this.#addTiles(layer, cells);
    geometryOf(map).changes.subscribe((change) => {
      if (isOfTiles(change)) this.#addTiles(change.layer, change.cells);
      if (isOfSolidObject(change) && change.isIn) this.#addSolids(risingPartsOf(map, change).filter(isSlab));
    });
  }

  /** Sets `out` to the part of a rectangle that lies in it, and says whether there is any. */
  clip({ x, y, width, height }: Rect, out: { -readonly [Key in keyof Rect]: number }): boolean {
    out.x = Math.max(x, this.#left);
    out.y = Math.max(y, this.#top);
    out.width = Math.min(x + width, this.#right) - out.x;
    out.height = Math.min(y + height, this.#bottom) - out.y;
    return out.width > 0 && out.height > 0;
  }

  #addSolids(solids: readonly SolidObject[]): void {
    for (const { left, top, right, bottom } of solids)
      this.#add({ x: left, y: top, width: right - left, height: bottom - top }, 0);
  }

  #addTiles(layer: TileLayer, cells: CellRect): void {
    const map = this.#map;
    if (!map.tileLayers.includes(layer) || geometryOf(map).contentsOf(layer).bases.size === 0) return;
    const { x, y } = layer.effective.offset;
    // A pixel of slanted art spans up to two of the world.
    const reach = 2 * (surveyOf(map, layer).overhang + Math.abs(x) + Math.abs(y));
    layer.forEachTile(cells, (column, row, id) => {
      if (map.traitsOfTile(layer, id).base > 0)
        this.#add(map.grid.cellsToWorld({ column, row, columns: 1, rows: 1 }), reach);
    });
  }

  #add({ x, y, width, height }: Rect, reach: number): void {
    const { cellWidth, cellHeight } = this.#map.grid;
    const margin = reach + MARGIN * Math.max(cellWidth, cellHeight);
    this.#left = Math.min(this.#left, x - margin);
    this.#top = Math.min(this.#top, y - margin);
    this.#right = Math.max(this.#right, x + width + margin);
    this.#bottom = Math.max(this.#bottom, y + height + margin);
  }
}
