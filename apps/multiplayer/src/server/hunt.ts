import { type Actor, type Cell, type World, findPath, paintTerrain } from '@tileprism/core';

/** In cells: how far from its hunter a treasure may be buried, and how near to it a spade finds it. */
const [FURTHEST, NEAR_ENOUGH] = [16, 1];
/** In pixels. Anyone can step out of a hole. */
const DEPTH = 3;

export type Hunter = Actor<{ found: number; paces: number; treasure: { column: number; row: number } }>;

/** The rules: each hero has a treasure of its own, is told how far off it is, and digs for it. */
export class Hunt {
  readonly #world: World;
  readonly #holes = new Set<string>();

  constructor(world: World) {
    this.#world = world;
  }

  /** Hides a new treasure where the hero can walk to, or else under its feet. */
  bury(hero: Hunter): void {
    const world = this.#world;
    const { column, row } = this.#cellOf(hero);
    const offset = (): number => Math.round((2 * world.random() - 1) * FURTHEST);
    const candidates = Array.from({ length: 20 }, () => ({ column: column + offset(), row: row + offset() }));
    const isReachable = (cell: Cell): boolean =>
      !world.map.traitsAt(cell.column, cell.row).solid &&
      !!findPath(world, hero, world.map.grid.cellToWorld(cell.column, cell.row), { throughDoors: true });
    hero.data.treasure = candidates.find(isReachable) ?? { column, row };
    this.hint(hero);
  }

  hint(hero: Hunter): void {
    hero.data.paces = this.#pacesFrom(hero);
  }

  dig(hero: Hunter): void {
    const { map } = this.#world;
    const { column, row } = this.#cellOf(hero);
    // Not in a jump, nor from a bridge or an upper floor.
    if (hero.z > hero.elevation) return;
    if (!this.#holes.has(`${column},${row}`)) {
      this.#holes.add(`${column},${row}`);
      paintTerrain(map.layer('Ground'), column, row, 'path');
      map.setElevation(column, row, map.elevationAt(column, row) - DEPTH);
    }
    if (this.#pacesFrom(hero) > NEAR_ENOUGH) return;
    hero.data.found++;
    hero.vz = 160;
    this.bury(hero);
  }

  #pacesFrom(hero: Hunter): number {
    const [here, there] = [this.#cellOf(hero), hero.data.treasure];
    return Math.round(Math.hypot(there.column - here.column, there.row - here.row));
  }

  #cellOf({ middle }: Actor): Cell {
    return this.#world.map.grid.worldToCell(middle.x, middle.y);
  }
}
