import { type Corners, hash, noise, pick, roll } from '../drawing/noise.js';
import { doorstep, flowers, seashore, toadstools, wallShadow } from '../tiles/details.js';
import { type Terrain, includes, terrainTile } from '../tiles/terrain.js';
import { type Tile, still } from '../tiles/tile.js';
import type { OpenSides } from '../tiles/walls.js';
import { blocksOf, doorColumn } from './buildings.js';
import { COLUMNS, ROWS, terrainAt } from './landscape.js';
import { type Cell, LEGEND, WILD, obstacle } from './legend.js';
import { BUILDINGS, PLANS, type Plan, START } from './plans.js';

/** What has been placed so far. A cell that is in here, even empty, is spoken for. */
class Site {
  readonly #cells = new Map<number, Cell>();

  at(column: number, row: number): Cell | undefined {
    return this.#cells.get(row * COLUMNS + column);
  }

  place(column: number, row: number, cell: Cell): void {
    this.#cells.set(row * COLUMNS + column, { ...this.at(column, row), ...cell });
  }
}

function mapCells<Result>(visit: (column: number, row: number) => Result): Result[] {
  return Array.from({ length: COLUMNS * ROWS }, (_, index) => visit(index % COLUMNS, Math.floor(index / COLUMNS)));
}

function cornersOf(column: number, row: number): Corners<Terrain> {
  const at = (dx: number, dy: number): Terrain => terrainAt(column + dx, row + dy);
  return [at(0, 0), at(1, 0), at(0, 1), at(1, 1)];
}

function followPlan(site: Site, plan: Plan): void {
  for (const [y, line] of plan.cells.entries()) {
    for (const [x, character] of line.split('').entries()) {
      if (character === ' ') continue;
      const openSides = (characters: string): OpenSides => {
        const isOpen = (dx: number, dy: number): boolean => !characters.includes(plan.cells[y + dy]?.[x + dx] ?? ' ');
        return { north: isOpen(0, -1), east: isOpen(1, 0), south: isOpen(0, 1), west: isOpen(-1, 0) };
      };
      const meaning = LEGEND[character];
      if (!meaning) throw new Error(`A plan uses "${character}", which is not in the legend.`);
      site.place(plan.column + x, plan.row + y, meaning({ seed: y * COLUMNS + x, openSides }));
    }
  }
}

function raiseBuildings(site: Site): void {
  for (const building of BUILDINGS) {
    const { column, row } = building;
    for (const [x, y, block] of blocksOf(building)) site.place(column + x, row + y, { block });
    if (building.kind !== 'cottage') continue;
    site.place(column + doorColumn(building), row + building.rows, { detail: still(doorstep()) });
  }
}

function castShadow(site: Site, column: number, row: number): void {
  const isBlock = (dx: number, dy: number): boolean => site.at(column + dx, row + dy)?.block !== undefined;
  const blocks = { north: isBlock(0, -1), west: isBlock(-1, 0), northWest: isBlock(-1, -1) };
  if (isBlock(0, 0) || !Object.values(blocks).includes(true)) return;
  const shadow = wallShadow(blocks);
  const detail = site.at(column, row)?.detail?.frames[0];
  site.place(column, row, { detail: still(detail ? shadow.draw(detail) : shadow) });
}

/** Wild things keep a cell away from everything else that stands, so they never close a way through. */
function hasRoom(site: Site, column: number, row: number): boolean {
  const isNearStart = Math.abs(column - START.x) < 8 && Math.abs(row - START.y) < 7;
  const neighbours = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => site.at(column + dx, row + dy)));
  return !isNearStart && neighbours.every((cell) => !cell?.block && !cell?.upright && !cell?.ground);
}

function growWild(site: Site, column: number, row: number): Cell | undefined {
  const corners = cornersOf(column, row);
  const chance = hash(column, row, 1);
  const stand = (kinds: typeof WILD.grass, likelihood: number): Cell | undefined =>
    chance < likelihood && hasRoom(site, column, row) ? obstacle(pick(kinds, column, row, 2)) : undefined;

  if (corners.every((corner) => corner === 'sand')) {
    return stand(WILD.sand, 0.3) ?? (chance > 0.85 ? { detail: still(seashore(roll(4, column, row))) } : undefined);
  }
  if (corners.some((corner) => !includes(corner, 'grass') || includes(corner, 'path'))) return undefined;
  if (corners.includes('woodland')) {
    return stand(WILD.woodland, 0.85) ?? (chance > 0.9 ? { detail: still(toadstools()) } : undefined);
  }
  const isInBloom = noise(column / 3, row / 3, 4) + chance > 0.85;
  const blooms = { detail: still(flowers(roll(5, column >> 2, row >> 2), roll(3, column, row))) };
  return stand(WILD.grass, 0.16) ?? (isInBloom ? blooms : undefined);
}

/** Every cell of the island, row by row. */
export function layOutIsland(): Cell[] {
  const site = new Site();
  for (const plan of PLANS) followPlan(site, plan);
  raiseBuildings(site);
  mapCells((column, row) => castShadow(site, column, row));

  const terrainTiles = new Map<string, Tile>();
  return mapCells((column, row) => {
    const wild = site.at(column, row) ? undefined : growWild(site, column, row);
    if (wild) site.place(column, row, wild);

    const corners = cornersOf(column, row);
    const variant = new Set(corners).size === 1 ? roll(8, column, row) : 0;
    const key = [...corners, variant].join();
    if (!terrainTiles.has(key)) terrainTiles.set(key, terrainTile(corners, variant));
    return { ground: terrainTiles.get(key), ...site.at(column, row) };
  });
}
