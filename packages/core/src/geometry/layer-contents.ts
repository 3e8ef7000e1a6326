import type { CellRect } from '../map/cell-rect.js';
import { packCell } from '../map/flips.js';
import type { TileLayer } from '../map/tile-layer.js';
import type { TileMap } from '../map/tile-map.js';
import type { Point } from '../maths/rect.js';
import type { Structure } from './structure.js';

/** A way in which a layer uses a tile. */
export interface TileVariant {
  readonly id: number;
  readonly flips: number;
  /** Only a stacked tile has one: see `StackedTile`. */
  readonly offset?: Point;
}

/** What a tile layer holds, so that readers can skip the work it does not need. Removing a tile takes nothing back. */
export class LayerContents {
  readonly ids = new Set<number>();
  /** Each distinct variant, in the order found. It only grows, so a reader can go on from where it stopped. */
  readonly variants: TileVariant[] = [];
  /** The top of the tallest span, above its ground. */
  tallestBlock = 0;
  /** The same with panels, ceilings, floors, ramps and ladders. */
  tallest = 0;
  /** The bases above 0 that its tiles have. */
  readonly bases = new Set<number>();
  /** Those of them at which it has floors, blocks or ramps. */
  readonly floorBases = new Set<number>();
  hasRamps = false;
  hasCeilings = false;
  hasLamps = false;
  /** The largest radius of a tile's lamp. */
  lampRadius = 0;
  readonly #map: TileMap;
  readonly #layer: TileLayer;
  readonly #structureOf: (id: number) => Structure;
  readonly #variantKeys = new Set<number | string>();

  /** It reads the whole layer. */
  constructor(map: TileMap, layer: TileLayer, structureOf: (id: number) => Structure) {
    this.#map = map;
    this.#layer = layer;
    this.#structureOf = structureOf;
    for (const { id, flips } of layer.tilesInUse()) this.#add(id, flips);
    for (const { id, flips, offset } of layer.stackedTiles()) this.#add(id, flips, offset);
  }

  /** Takes in what an edited cell holds now. A restore can put a whole stack back. */
  addCell(column: number, row: number): void {
    const layer = this.#layer;
    const top = layer.get(column, row);
    if (top !== 0) this.#add(top, layer.flipsAt(column, row));
    for (const { id, flips, offset } of layer.stackAt(column, row)) this.#add(id, flips, offset);
  }

  addArea(cells: CellRect): void {
    this.#layer.forEachTile(cells, (column, row) => this.addCell(column, row));
  }

  #add(id: number, flips: number, offset?: Point): void {
    const key = offset ? `${id} ${flips} ${offset.x} ${offset.y}` : packCell(id, flips);
    if (this.#variantKeys.has(key)) return;
    this.#variantKeys.add(key);
    this.variants.push({ id, flips, offset });
    this.ids.add(id);

    const { base, blockHeight, panel, ceilings, floor, ramp, ladder } = this.#structureOf(id);
    const { light } = this.#map.traitsOfTile(this.#layer, id);
    this.tallestBlock = Math.max(this.tallestBlock, blockHeight);
    const top = (panel ?? ramp ?? ladder)?.top ?? ceilings.at(-1)?.height ?? base;
    this.tallest = Math.max(this.tallest, blockHeight, top);
    if (base > 0) this.bases.add(base);
    if (base > 0 && (floor ?? ramp ?? blockHeight > 0)) this.floorBases.add(base);
    this.hasRamps ||= ramp !== undefined;
    this.hasCeilings ||= ceilings.length > 0;
    this.hasLamps ||= light !== undefined;
    this.lampRadius = Math.max(this.lampRadius, light?.radius ?? 0);
  }
}
