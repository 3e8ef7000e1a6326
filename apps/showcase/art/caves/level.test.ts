import { fileURLToPath } from 'node:url';
import { loadMap } from '@tileprism/core';
import { expect, test } from 'vitest';
import { cellsAimedAt } from '../../src/caves/aim.js';
import { Game } from '../../src/caves/game.js';
import { bouncerUnder } from '../../src/caves/miner.js';
import { ASSETS_FOLDER } from '../files.js';

const MAP = fileURLToPath(new URL('caves.tmj', ASSETS_FOLDER));
const newGame = async () => new Game(await loadMap(MAP));
const found = ({ gems }: Game) => gems.filter(({ actor }) => actor.removed).map(({ name }) => name);

function hold({ world, miner }: Game, intent, ticks: number) {
  miner.intent = { x: 0, y: 0, ...intent };
  for (let tick = 0; tick < ticks; tick++) world.step();
}

/** Stands the miner in the middle of a cell. */
function standAt(game: Game, column: number, row: number) {
  Object.assign(game.miner, { x: column * 16 + 3, y: row * 16 + 2 });
  hold(game, {}, 2);
}

function pressKey(game: Game, tool: 'dig' | 'build', down = 0) {
  return cellsAimedAt(game.miner, game.world.map.grid, down).some((cell) => game[tool](cell));
}

const MOVES = [
  ...[-1, 1].flatMap((x) => [
    [{ x }, 9],
    [{ x }, 30],
    [{ x, jump: true }, 22],
    [{ x, jump: true }, 44],
    [{ y: x }, 16],
  ]),
  [{ jump: true }, 22],
  [{ y: 1, jump: true }, 12],
] as const;

/** The top-left of a lift at each end of its way. */
const endsOf = ({ x, y, shape }) => shape.points.map((point) => ({ x: x + point.x, y: y + point.y }));
const liftsOf = ({ world }: Game) => world.map.objects.filter((object) => object.class === 'lift');

/** Tries each move from each cell that the miner gets to, short of lava. A lift is a still deck at each end of its way. */
function explore(game: Game) {
  const { world, miner } = game;
  for (const actor of world.actors) if (!['miner', 'gem', 'coin'].includes(actor.kind)) world.remove(actor);
  const otherEnds = new Map();
  for (const ends of liftsOf(game).map(endsOf)) {
    for (const [index, end] of ends.entries()) {
      otherEnds.set(world.spawn({ ...end, width: 48, height: 7, kinematic: true, oneWay: true }), ends[1 - index]);
    }
  }

  const play = (intent, ticks: number) => {
    for (let tick = 0; tick < ticks || (tick < 150 && !miner.blocked.down); tick++) {
      hold(game, tick < ticks ? intent : { y: intent.y ?? 0 }, 1);
      if (bouncerUnder(miner, world) === 'lava') return false;
    }
    return miner.blocked.down;
  };
  const places = new Map();
  const note = (x: number, y: number) => {
    const cell = [(x + 5) >> 4, (y + 7) >> 4].join();
    if (!places.has(cell)) places.set(cell, { x, y, vx: 0, vy: 0 });
  };
  note(miner.x, miner.y);
  for (const place of places.values()) {
    for (const [intent, ticks] of MOVES) {
      Object.assign(miner, place);
      hold(game, {}, 1);
      if (!play(intent, ticks)) continue;
      note(miner.x, miner.y);
      const end = otherEnds.get(miner.contacts[0]?.actor);
      if (end) note(end.x + 19, end.y - miner.height);
    }
  }
}

test('the map loads without a warning', async () => {
  expect((await loadMap(MAP)).warnings).toEqual([]);
});

test('running, jumping, climbing and riding reach every coin, and all but two gems', { timeout: 60_000 }, async () => {
  const game = await newGame();
  explore(game);
  expect(found(game)).toEqual(['ruby', 'emerald', 'sapphire', 'rose']);
  expect(game.coins.filter(({ removed }) => !removed).map(({ x, y }) => [x >> 4, y >> 4])).toEqual([]);
});

test.for([0, 1, 2, 3, 4])('lift %i carries the miner from one end of its way to the other', async (index) => {
  const game = await newGame();
  const [from, to] = endsOf(liftsOf(game)[index]!);
  Object.assign(game.miner, { x: from.x + 19, y: from.y - 14 });
  const distance = () => Math.hypot(game.miner.x - to.x - 19, game.miner.y - to.y + 14);
  for (let tick = 0; tick < 400 && distance() > 0.01; tick++) hold(game, {}, 1);
  expect(distance()).toBeLessThan(0.01);
});

test('digging west from the end of the mine reaches the topaz', async () => {
  const game = await newGame();
  standAt(game, 18, 18);
  for (let stroke = 0; stroke < 8; stroke++) {
    hold(game, { x: -1 }, 12);
    pressKey(game, 'dig');
  }
  expect(found(game)).toEqual(['topaz']);
});

test('a tower built with the blocks in hand reaches the aquamarine', async () => {
  const game = await newGame();
  standAt(game, 11, 32);
  for (let storey = 0; storey < 6; storey++) {
    hold(game, { jump: true }, 5);
    expect(pressKey(game, 'build', 1)).toBe(true);
    hold(game, {}, 40);
  }
  hold(game, { jump: true }, 14);
  hold(game, { x: 1, jump: true }, 30);
  expect(found(game)).toEqual(['aquamarine']);
});

test('digging under the feet drops the miner into the hole, even from its rim', async () => {
  const game = await newGame();
  standAt(game, 22, 11);
  game.miner.x += 7;
  pressKey(game, 'dig', 1);
  hold(game, {}, 30);
  expect(game.miner.y).toBe(12 * 16 + 2);
});

test('the rock round a hole takes edges that face it, and the grass over it goes', async () => {
  const {
    world: { map },
    quarry,
  } = await newGame();
  const joinsAt = (column: number, row: number) =>
    map.tilesets[0]!.wangSets!.flatMap(({ tiles }) => tiles.get(map.layer('Rock').get(column, row)) ?? []).join('');
  quarry.dig({ column: 4, row: 14 });
  // Clockwise from north.
  expect([joinsAt(4, 13), joinsAt(5, 14), joinsAt(3, 15)]).toEqual(['11100011', '11111000', '10111111']);

  for (const column of [16, 18, 19, 21]) quarry.dig({ column, row: 12 });
  expect([16, 18, 19, 21].map((column) => map.layer('Scenery').get(column, 11))).toEqual([0, 0, 0, 0]);
});

test('a slope crumbles with the rock under it', async () => {
  const { quarry } = await newGame();
  expect(quarry.isFilled({ column: 14, row: 11 })).toBe(true);
  quarry.dig({ column: 14, row: 12 });
  expect(quarry.isFilled({ column: 14, row: 11 })).toBe(false);
});

test('a miner walled in on every side is in no block, and can dig out', async () => {
  for (const shift of [0, 4, 8, 12]) {
    const game = await newGame();
    standAt(game, 21, 11);
    game.miner.x += shift;
    game.blocks = 99;
    for (let cell = 0; cell < 16; cell++) game.build({ column: 20 + (cell % 4), row: 8 + (cell >> 2) });
    expect(game.blocks).toBeLessThan(86);
    expect(game.miner.embedded).toBe(false);
    for (let stroke = 0; stroke < 4; stroke++) {
      hold(game, { x: -1 }, 12);
      pressKey(game, 'dig');
    }
    expect(game.miner.x).toBeLessThan(20 * 16);
  }
});

test.for([
  ['a ladder', 26, 15],
  ['a gem', 12, 18],
  ['the way of a lift', 71, 27],
  ['lava', 15, 46],
  ['the outside of the map', -1, 3],
] as const)('nothing is built on %s, and no block is lost', async ([, column, row]) => {
  const game = await newGame();
  expect([game.build({ column, row }), game.blocks]).toEqual([false, 10]);
});

test('the rock that holds the lava in cannot be dug', async () => {
  expect((await newGame()).dig({ column: 12, row: 46 })).toBe(false);
});
