import { type Actor, type LegendEntry, TileMap, World } from '@tileprism/core';
import { type Cliff, timeOf } from '../cliff.js';

const CELLS = 256;
const ACTORS = 2000;
const TICKS = 300;

/** Five seconds of actors that drift over a map that has one tile in every `spacing`th column. */
function drift(tile: LegendEntry, spacing = 1, eachTick?: (actor: Actor, tick: number) => void): number {
  const rows = Array.from({ length: CELLS }, () => 'a'.padEnd(spacing, '.').repeat(CELLS / spacing));
  const world = new World(TileMap.fromRows(rows, { tileSize: 16, legend: { a: tile } }));
  for (let index = 0; index < ACTORS; index++) {
    const place = { x: 200 + (index % 50) * 70, y: 200 + Math.floor(index / 50) * 90 };
    world.spawn({ ...place, width: 12, height: 12, vx: 20 + (index % 7), vy: (index % 11) - 5, mask: 1 });
  }
  return timeOf(() => {
    for (let tick = 0; tick < TICKS; tick++) {
      if (eachTick) for (const actor of world.actors) eachTick(actor, tick);
      world.step();
    }
  });
}

export const cliffs: Cliff[] = [
  {
    work: '2,000 boats on water that has a collision layer, against open ground',
    hard: () => drift({ collisionLayer: 2 }),
    plain: () => drift({}),
  },
  {
    work: '2,000 actors that cross a one-way gate in every eighth cell, against open ground',
    hard: () => drift({ noEntry: ['east'] }, 8),
    plain: () => drift({}),
  },
  {
    work: '2,000 actors on a conveyor, each given an impulse in each tick, against none',
    hard: () => drift({}, 1, (actor) => actor.impulse({ x: 10, y: 0 }, { duration: 0 })),
    plain: () => drift({}),
  },
  {
    work: '2,000 actors that change size ten times a second, against none',
    hard: () => drift({}, 1, (actor, tick) => actor.resize({ height: tick % 12 < 6 ? 12 : 20 })),
    plain: () => drift({}),
  },
];
