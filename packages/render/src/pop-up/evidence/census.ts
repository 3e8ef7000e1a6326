import { type CellRect, Flip, type Layer, type TileLayer, type TileMap } from '@tileprism/core';
import { intersect, isSameRect } from '@tileprism/core/internal';
import { plainIdOf } from '../../layers/plain-id.js';
import { obstaclesIn } from './obstacles.js';
import type { PatchArt } from './patch-art.js';
import type { PatchArts } from './patch-arts.js';
import { isOnGround } from './placed-tiles.js';
import { Place, placesIn } from './places.js';
import { isPlainDark } from './texture.js';

/** How many of a tile's uses are of each sort. */
export class TileUse {
  total = 0;
  overhead = 0;
  /** Where actors can walk, and among those where they can also walk on both sides, as they cannot in a doorway. */
  walked = 0;
  walkedPast = 0;
  solid = 0;
  /** Solid, and beside a cell where actors can walk. Deep within solid ground, collisions say nothing of the art. */
  blocking = 0;
  /** With nothing opaque under it, and with something opaque over it. */
  base = 0;
  covered = 0;
  /** With itself to its east, to its south, and both. */
  goesEast = 0;
  goesSouth = 0;
  fills = 0;
  /** As the corner of a square of four. */
  squares = 0;
  /** Mirrored top to bottom, or turned. */
  turned = 0;
  /** Where it is the topmost opaque tile of a solid cell: how often each id is that of the cell to the north, or 0. */
  readonly behind = new Map<number, number>();

  /** @param place The `Place` bits of its cell. */
  count(place: number, goesEast: boolean, goesSouth: boolean, isOverhead: boolean): void {
    this.total++;
    if (goesEast) this.goesEast++;
    if (goesSouth) this.goesSouth++;
    if (goesEast && goesSouth) this.fills++;
    if (place & Place.solid) this.solid++;
    if (isOverhead) {
      this.overhead++;
      return;
    }
    if (place & Place.blocking) this.blocking++;
    else if (place & Place.walked) this.walked++;
    if (place & Place.walkedPast) this.walkedPast++;
  }
}

/** A map with more cells than this is judged by samples. */
const MOST_CELLS = 160 * 160;
const [SAMPLES, SAMPLE_CELLS] = [9, 48];
/** A level is news if it uses a tile this many times as often as all those before it. */
const NEWS = 2;
const UNUSED: Readonly<TileUse> = /* @__PURE__ */ new TileUse();

/** How a map uses each of its tiles. An edit does not change what a tile is, but a level that streams in may. */
export class Census {
  /** The cells that it began with. Their border stands for the map's. */
  readonly area: CellRect;
  /** By their plain ids. */
  readonly uses = new Map<number, TileUse>();
  /** The layers that are painted far more thickly in solid cells than in open ones. */
  readonly solidLayers = new Set<Layer>();
  /** Those that are painted thickly in open cells. */
  readonly backdropLayers = new Set<Layer>();
  cells = 0;
  solidCells = 0;
  /** Open cells with no opaque tile. */
  bareCells = 0;
  /** Sides of solid cells that face an open one. */
  readonly exposed = { up: 0, down: 0, sideways: 0 };
  /** Small things in open cells that have solid ground just below them, and just above. */
  resting = 0;
  hanging = 0;

  /** For each layer: how many cells' worth of art it has in solid cells, in others, and on tiles that are solid themselves. */
  readonly #painted = new Map<Layer, { solid: number; open: number; own: number }>();
  readonly #border = { all: 0, blank: 0 };
  readonly #map: TileMap;
  readonly #counted: CellRect[];
  #paintedFloor = 0;

  constructor(arts: PatchArts, layers: readonly TileLayer[], area = arts.art.map.bounds) {
    this.area = area;
    this.#counted = [area];
    this.#map = arts.art.map;
    for (const cells of samplesOf(area, layers)) this.#count(arts, layers, cells);
    this.#sortLayers(layers);
  }

  /**
   * Counts a level too, unless enough are counted and it is no news, and returns whether it did. So however many levels
   * there are, few are counted.
   */
  extend(arts: PatchArts, layers: readonly TileLayer[], level: CellRect): boolean {
    if (this.#counted.some((other) => isSameRect(other, level))) return false;
    const samples = samplesOf(level, layers);
    if (this.cells >= MOST_CELLS && !layers.some((layer) => this.#isNews(layer, samples))) return false;
    this.#counted.push(level);
    for (const cells of samples) this.#count(arts, layers, cells);
    this.#sortLayers(layers);
    return true;
  }

  /** False if so little is solid that the game must keep its collisions elsewhere. */
  get hasCollisions(): boolean {
    return this.solidCells > 0.004 * this.cells;
  }

  /** Whether a painted floor lies in the midst of bare or black cells, which are then no floor even if a door opens on them. */
  get isInTheDark(): boolean {
    return this.#border.blank > 0.8 * this.#border.all && this.#paintedFloor > 0.04 * this.cells;
  }

  useOf(id: number): Readonly<TileUse> {
    return this.uses.get(id) ?? this.uses.get(plainIdOf(this.#map, id)) ?? UNUSED;
  }

  #isNews(layer: TileLayer, samples: readonly CellRect[]): boolean {
    const totals = new Map<number, number>();
    for (const cells of samples)
      layer.forEachTile(cells, (_, __, id) => void totals.set(id, (totals.get(id) ?? 0) + 1));
    return [...totals].some(
      ([id, total]) => total > NEWS * this.useOf(id).total && isOnGround(this.#map.traitsOfTile(layer, id)),
    );
  }

  #sortLayers(layers: readonly TileLayer[]): void {
    this.solidLayers.clear();
    this.backdropLayers.clear();
    // Under a layer whose own tiles are nearly all the solid ground, any other is the wall behind that.
    const rock = layers.findIndex((layer) => (this.#painted.get(layer)?.own ?? 0) > 0.8 * this.solidCells);
    for (const [layer, { solid, open }] of this.#painted) {
      const isBackWall = layers.findIndex((other) => other === layer) < rock;
      const density = solid / this.solidCells;
      const openDensity = open / (this.cells - this.solidCells + 1);
      if (!isBackWall && density > 0.1 && density > 2 * openDensity) this.solidLayers.add(layer);
      if (openDensity > 0.3 || (isBackWall && density > 0.8)) this.backdropLayers.add(layer);
    }
    // One layer may hold both the ground and the sky behind it.
    const mixed = layers.findLast((layer) => (this.#painted.get(layer)?.solid ?? 0) > this.solidCells / 2);
    if (this.solidLayers.size === 0 && mixed) this.solidLayers.add(mixed);
  }

  #count(arts: PatchArts, layers: readonly TileLayer[], cells: CellRect): void {
    const ids = layers.map((layer) => idsIn(layer, cells));
    const isPainted = paintedIn(arts, layers, ids, cells);
    const places = placesIn(obstaclesIn(arts.art.map, cells), isPainted, cells.columns);
    this.#countBorder(cells, isPainted, places);
    /** For each cell, the id of the topmost opaque tile so far. */
    const topmost = new Int32Array(places.length);
    for (const [index, layer] of layers.entries()) this.#countLayer(arts, layer, ids[index]!, cells, places, topmost);
    this.cells += places.length;
    for (let at = 0; at < places.length; at++) {
      const place = places[at]!;
      if (!(place & Place.solid)) {
        if (!topmost[at]) this.bareCells++;
        if (place & Place.overSolid) this.exposed.up++;
        if (place & Place.underSolid) this.exposed.down++;
        continue;
      }
      const x = at % cells.columns;
      const north = at < cells.columns ? 0 : topmost[at - cells.columns]!;
      const behind = this.uses.get(topmost[at]!)?.behind;
      behind?.set(north, (behind.get(north) ?? 0) + 1);
      this.solidCells++;
      if (x > 0 && !(places[at - 1]! & Place.solid)) this.exposed.sideways++;
      if (x < cells.columns - 1 && !(places[at + 1]! & Place.solid)) this.exposed.sideways++;
    }
  }

  #countBorder({ columns, rows }: CellRect, isPainted: Uint8Array, places: Uint8Array): void {
    for (let at = 0; at < places.length; at++) {
      if (isPainted[at] && places[at]! & Place.walked) this.#paintedFloor++;
      const x = at % columns;
      if (x > 0 && x < columns - 1 && at >= columns && at < columns * (rows - 1)) continue;
      this.#border.all++;
      if (!isPainted[at]) this.#border.blank++;
    }
  }

  #countLayer(
    arts: PatchArts,
    layer: TileLayer,
    ids: Int32Array,
    cells: CellRect,
    places: Uint8Array,
    topmost: Int32Array,
  ): void {
    const { map } = arts.art;
    const { columns } = cells;
    const painted = this.#painted.get(layer) ?? this.#painted.set(layer, { solid: 0, open: 0, own: 0 }).get(layer)!;
    const known = new Map<
      number,
      { plain: number; use: TileUse; art: PatchArt | undefined; solid: boolean } | undefined
    >();
    for (let at = 0; at < places.length; at++) {
      const id = Math.abs(ids[at]!);
      if (id === 0) continue;
      let tile = known.get(id);
      if (!tile && !known.has(id)) {
        const traits = map.traitsOfTile(layer, id);
        if (isOnGround(traits)) {
          const plain = plainIdOf(map, id);
          if (!this.uses.has(plain)) this.uses.set(plain, new TileUse());
          const art = traits.overhead ? undefined : arts.ofTile(id, 0);
          tile = { plain, use: this.uses.get(plain)!, art, solid: traits.solid };
        }
        known.set(id, tile);
      }
      if (!tile) continue;
      const { use, art } = tile;
      const place = places[at]!;
      const under = topmost[at]!;
      use.count(place, Math.abs(ids[at + 1]!) === id, Math.abs(ids[at + columns]!) === id, !art);
      const goesEast = (at + 1) % columns > 0 && ids[at + 1] === id;
      if (goesEast && ids[at + columns] === id && ids[at + columns + 1] === id) use.squares++;
      if (!under) use.base++;
      if (ids[at]! < 0) use.turned++;
      if (!art) continue;
      if (place & Place.solid) painted.solid += art.coverage;
      else painted.open += art.coverage;
      if (tile.solid) painted.own += art.coverage;
      if (art.isOpaque) {
        if (under) this.uses.get(under)!.covered++;
        topmost[at] = tile.plain;
      } else if (!(place & Place.solid)) {
        if (place & Place.overSolid) this.resting++;
        if (place & Place.underSolid) this.hanging++;
      }
    }
  }
}

/** Row by row, with a spare row at the end. The id of a tile that is turned or upside down is negative. */
function idsIn(layer: TileLayer, cells: CellRect): Int32Array {
  const { columns, rows } = cells;
  const ids = new Int32Array(columns * (rows + 1));
  layer.forEachTile(cells, (column, row, id, flips) => {
    ids[(row - cells.row) * columns + column - cells.column] = flips & (Flip.vertical | Flip.diagonal) ? -id : id;
  });
  return ids;
}

/** 1 for each cell whose topmost opaque tile is not plain and dark. */
function paintedIn(
  arts: PatchArts,
  layers: readonly TileLayer[],
  ids: readonly Int32Array[],
  cells: CellRect,
): Uint8Array {
  const isPainted = new Uint8Array(cells.columns * cells.rows);
  for (const [index, layer] of layers.entries()) {
    /** For each id: 1 or 0, or -1 if it shows what is under it. */
    const known = new Map([[0, -1]]);
    const layerIds = ids[index]!;
    for (let at = 0, last = 0, paint = -1; at < isPainted.length; at++) {
      const id = Math.abs(layerIds[at]!);
      if (id !== last && !known.has(id)) {
        const { mark, overhead } = arts.art.map.traitsOfTile(layer, id);
        const art = mark || overhead ? undefined : arts.ofTile(id, 0);
        known.set(id, art?.isOpaque ? Number(!isPlainDark(art)) : -1);
      }
      if (id !== last) paint = known.get((last = id))!;
      if (paint >= 0) isPainted[at] = paint;
    }
  }
  return isPainted;
}

function samplesOf(bounds: CellRect, layers: readonly TileLayer[]): CellRect[] {
  if (bounds.columns * bounds.rows <= MOST_CELLS) return [bounds];
  const areas = layers
    .map((layer) => layer.areasInUse().filter((area) => intersect(area, bounds).columns > 0))
    .reduce((a, b) => (a.length >= b.length ? a : b), []);
  const places = new Map<string, CellRect>();
  for (let index = 0; index < SAMPLES && areas.length > 0; index++) {
    const area = areas[Math.floor(((index + 0.5) / SAMPLES) * areas.length)]!;
    // The golden ratio spreads the samples over a large area.
    const column = area.column + ((index * 0.618) % 1) * area.columns;
    const row = area.row + ((index + 0.5) / SAMPLES) * area.rows;
    const [x, y] = [Math.floor(column / SAMPLE_CELLS), Math.floor(row / SAMPLE_CELLS)];
    const square = { column: x * SAMPLE_CELLS, row: y * SAMPLE_CELLS, columns: SAMPLE_CELLS, rows: SAMPLE_CELLS };
    places.set(`${x},${y}`, intersect(bounds, square));
  }
  return [...places.values()];
}
