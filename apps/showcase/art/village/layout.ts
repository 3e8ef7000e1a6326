import { type Corners, hash, noise, pick, roll } from '../drawing/noise.js';
import { Picture } from '../drawing/picture.js';
import { CELL, type Tile, still } from '../tiles/tile.js';
import { type Terrain, groundTile } from './ground.js';
import { HOUSES } from './houses.js';
import { AMBER, BLOSSOM, CLAY, LIME, LIMEWASH, OAK, PLUM, SLATE, STRAW, VERDIGRIS } from './palette.js';
import type { Plan, Sites, Spot } from './plan.js';
import { PLANTS, flowerPatch, lilies } from './plants.js';
import { PROPS } from './props.js';
import { TREES } from './trees.js';
import { deck, fence, rail, stall, waterWheel } from './woodwork.js';

/** A picture of whole cells on a tile layer. */
export interface Stamp {
  readonly picture: Picture;
  readonly layer: 'Details' | 'Bridge' | 'Buildings';
  readonly column: number;
  readonly row: number;
  /** How many of its rows, from the top, are drawn over the actors. */
  readonly overhead: number;
}

/** A tile object, by the middle of its foot in pixels. */
export interface Standing {
  readonly tile: Tile;
  readonly class: 'tree' | 'plant' | 'lamp' | 'prop';
  readonly x: number;
  readonly y: number;
}

export interface Layout {
  readonly plan: Plan;
  /** For each cell, row by row. */
  readonly ground: readonly Tile[];
  readonly blocked: readonly boolean[];
  readonly stamps: readonly Stamp[];
  readonly scenery: readonly Standing[];
}

/** In cells: how deep a house is. Actors pass behind the rest of its picture. */
const HOUSE_DEPTH = 3;

const LAWNS = new Set<Terrain>(['grass', 'meadow', 'shade', 'forest']);

/** Each picture of a table, with each of its sites. */
function sited<Table extends Record<string, Picture>>(pictures: Table, sites: Sites<Table> = {}): [Picture, Spot][] {
  return Object.entries(pictures).flatMap(([name, picture]) =>
    (sites[name] ?? []).map((spot): [Picture, Spot] => [picture, spot]),
  );
}

class Village implements Layout {
  readonly plan: Plan;
  readonly cells: readonly Spot[];
  readonly ground: Tile[];
  readonly blocked: boolean[];
  readonly stamps: Stamp[] = [];
  readonly scenery: Standing[] = [];
  /** The cells that something has been put on. */
  readonly #taken = new Set<string>();

  constructor(plan: Plan) {
    const { columns, rows, forestDepth } = (this.plan = plan);
    this.cells = Array.from({ length: columns * rows }, (_, at) => [at % columns, Math.floor(at / columns)]);
    this.blocked = this.cells.map(([x, y]) => this.wetCorners([x, y]) >= 2 || forestDepth(x + 0.5, y + 0.5) > 0);
    const drawn = new Map<string, Tile>();
    this.ground = this.cells.map((cell) => {
      const corners = this.#cornersOf(cell);
      const variant = roll(new Set(corners).size === 1 ? 6 : 2, ...cell);
      const key = [corners, variant].join();
      return drawn.get(key) ?? drawn.set(key, groundTile(corners, variant)).get(key)!;
    });
  }

  isLawn(cell: Spot): boolean {
    return this.#cornersOf(cell).every((corner) => LAWNS.has(corner));
  }

  wetCorners(cell: Spot): number {
    return this.#cornersOf(cell).filter((corner) => corner === 'water').length;
  }

  block(column: number, row: number, columns = 1, rows = 1, isBlocked = true): void {
    for (let y = row; y < row + rows; y++) {
      const first = y * this.plan.columns + column;
      this.blocked.fill(isBlocked, first, first + columns);
    }
  }

  isFree(cell: Spot): boolean {
    return !this.#taken.has(cell.join());
  }

  stamp(layer: Stamp['layer'], picture: Picture, column: number, row: number, overhead = 0): void {
    this.stamps.push({ layer, picture, column, row, overhead });
    for (let y = 0; y < picture.height / CELL; y++)
      for (let x = 0; x < picture.width / CELL; x++) this.#taken.add([column + x, row + y].join());
  }

  /** Puts up something that blocks so many rows north of `front`. */
  build(picture: Picture, [column, front]: Spot, depth: number): void {
    const rows = picture.height / CELL;
    this.stamp('Buildings', picture, column, front - rows, rows - depth);
    this.block(column, front - depth, picture.width / CELL, depth);
  }

  stand(kind: Standing['class'], art: Picture | Tile, [x, y]: Spot): void {
    const tile = art instanceof Picture ? still(art) : art;
    this.scenery.push({ tile, class: kind, x: Math.round(x * CELL), y: Math.round(y * CELL) });
    this.#taken.add([Math.floor(x), Math.floor(y - 0.1)].join());
  }

  /** Stands something in a cell, which it blocks. Between two cells it blocks both. */
  occupy(kind: Standing['class'], picture: Picture, [column, row]: Spot): void {
    this.stand(kind, picture, [column + 0.5, row + 0.875]);
    this.block(Math.floor(column), row, Number.isInteger(column) ? 1 : 2);
  }

  #cornersOf([x, y]: Spot): Corners<Terrain> {
    const { terrainAt } = this.plan;
    return [terrainAt(x, y), terrainAt(x + 1, y), terrainAt(x, y + 1), terrainAt(x + 1, y + 1)];
  }
}

function buildVillage(village: Village): void {
  const { houses, stalls = [], fences = [], bridges = [], waterWheels = [], props, trees, plants } = village.plan;
  for (const [picture, plot] of sited(HOUSES, houses)) village.build(picture, plot, HOUSE_DEPTH);
  const booths = [stall(VERDIGRIS, [CLAY, LIME, AMBER]), stall(CLAY, [STRAW, PLUM, OAK])];
  for (const [index, plot] of stalls.entries()) village.build(booths[index % 2]!, plot, 1);
  const pickets = [fence(false, true), fence(true, true), fence(true, false)] as const;
  for (const [column, row, length] of fences) {
    for (let at = 0; at < length; at++)
      village.build(pickets[at === 0 ? 0 : at === length - 1 ? 2 : 1], [column + at, row + 1], 1);
  }
  for (const [column, row, columns, rows] of bridges) {
    village.stamp('Bridge', deck(columns, rows), column, row);
    village.block(column, row, columns, rows, false);
    const handrail = rail(columns);
    for (const front of [row, row + rows + 1]) village.build(handrail, [column, front], 1);
  }
  for (const foot of waterWheels) village.stand('prop', waterWheel(), foot);
  for (const [picture, cell] of sited(PROPS, props))
    village.occupy(picture === PROPS.lamp ? 'lamp' : 'prop', picture, cell);
  for (const [picture, cell] of sited(TREES, trees)) village.occupy('tree', picture, cell);
  for (const [picture, foot] of sited(PLANTS, plants)) village.stand('plant', picture, foot);
}

/** Trees in staggered rows. Firs keep together, and the young ones grow at the edge. */
function growForest(village: Village): void {
  const { columns, rows, forestDepth } = village.plan;
  for (let row = 0; row * 2 < rows + 2; row++) {
    for (let column = 0; column * 2.7 < columns; column++) {
      const x = Math.min((column + (row % 2) / 2) * 2.7 + hash(column, row, 1), columns - 0.1);
      const y = row * 2 + 1 + hash(column, row, 2);
      const depth = forestDepth(x, y);
      if (depth < 0.4 || !village.isLawn([Math.floor(x), Math.floor(y)])) continue;
      const { oak, youngOak, lime, birch, maple, fir, youngFir } = TREES;
      const isFirs = noise(x / 6, y / 6, 3) + (18 - y) / 60 > 0.15;
      const kinds = isFirs
        ? [fir, fir, depth < 3 ? youngFir : fir, youngOak]
        : [oak, oak, oak, oak, oak, youngOak, youngOak, youngOak, lime, lime, birch, depth < 2.5 ? maple : oak];
      village.stand('tree', pick(kinds, column, row, 3), [x, y]);
    }
  }
}

/** Undergrowth along the forest's edge, drifts of flowers in the grass, and lilies on the pond. */
function sow(village: Village): void {
  const patches = [LIMEWASH, BLOSSOM, STRAW, SLATE].map((petals) => [1, 2].map((seed) => flowerPatch(petals, seed)));
  const pads = [lilies(true), lilies(false)];
  const { bush, paleBush, elder, toadstools, tussock, daisies, buttercups, lupins, foxgloves } = PLANTS;
  for (const cell of village.cells) {
    const [column, row] = cell;
    if (!village.isFree(cell)) continue;
    const [chance, depth] = [hash(...cell, 4), village.plan.forestDepth(column + 0.5, row + 0.5)];
    const foot: Spot = [column + 0.3 + hash(...cell, 5) * 0.4, row + 0.6 + hash(...cell, 6) * 0.35];
    const drift = noise(column / 2.5, row / 2.5, 7);
    if (village.wetCorners(cell) === 4 && depth < -4 && chance < 0.16)
      village.stamp('Details', pick(pads, ...cell), ...cell);
    if (!village.isLawn(cell) || depth > 1) continue;
    if (depth > 0) {
      if (chance < 0.6) village.stand('plant', pick([bush, bush, paleBush, elder], ...cell), foot);
    } else if (chance < 0.13) {
      const kinds = depth > -2 ? [toadstools, tussock, foxgloves] : [tussock, tussock, daisies, buttercups, lupins];
      village.stand('plant', pick(kinds, ...cell), foot);
    } else if (chance < 0.35 + drift * 0.6) {
      village.stamp('Details', pick(pick(patches, column >> 2, row >> 2), ...cell), ...cell);
    }
  }
}

export function layOutVillage(plan: Plan): Layout {
  const village = new Village(plan);
  for (const step of [buildVillage, growForest, sow]) step(village);
  return village;
}
