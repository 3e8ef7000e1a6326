import { type Point, type SpriteSheet, type World, wanderer } from '@tileprism/core';

/** Of the box that collides, in pixels. */
const [WIDTH, HEIGHT] = [10, 8];
/** The larger this is, in cells, the more thinly the first wanderers are spread round the middle. */
const SCATTER = 60;

const GAITS = [17, 23, 30].map((speed) => wanderer({ speed, directions: 8, walkTime: 3 }));

/**
 * Every other open cell, as on a chessboard, which leaves each wanderer a way to go. Their order fills the middle
 * first, so that a few wanderers are still a crowd.
 */
function openPlaces(world: World): Point[] {
  const { map } = world;
  const places = [];
  for (let row = 0; row < map.rows; row++) {
    for (let column = 0; column < map.columns; column++) {
      if ((column + row) % 2 === 1 || map.traitsAt(column, row).solid) continue;
      const rank = Math.hypot(column - map.columns / 2, row - map.rows / 2) + world.random() * SCATTER;
      places.push({ ...map.grid.cellToWorld(column, row), rank });
    }
  }
  return places.toSorted((a, b) => a.rank - b.rank);
}

/** Fills a world that has no other actors with as many wanderers as are wanted, a few at a time. */
export class Population {
  wanted = 0;
  readonly #world: World;
  readonly #sheets: readonly SpriteSheet[];
  readonly #places: readonly Point[];

  constructor(world: World, sheets: readonly SpriteSheet[]) {
    this.#world = world;
    this.#sheets = sheets;
    this.#places = openPlaces(world);
  }

  /** Adds or removes wanderers for as long as `hasTime` says. The last to come are the first to go. */
  adjust(hasTime: () => boolean): void {
    const { actors } = this.#world;
    let count = actors.length;
    while (count > this.wanted && hasTime()) this.#world.remove(actors[--count]);
    while (count < this.wanted && hasTime()) this.#spawn(count++);
  }

  #spawn(index: number): void {
    const world = this.#world;
    const near = this.#places[index % this.#places.length]!;
    const { x, y } = world.findFreePlace({ width: WIDTH, height: HEIGHT, near });
    const sheet = this.#sheets[index % this.#sheets.length]!;
    const behaviour = GAITS[index % GAITS.length]!;
    world.spawn({ x, y, width: WIDTH, height: HEIGHT, sprite: sheet, behaviour });
  }
}
