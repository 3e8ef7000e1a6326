import { describe, expect, it } from 'vitest';
import { blank, mapObject, placeOf, points, run, walk, worldOf } from '../../../../tests/support/worlds.js';
import { platformer } from '../behaviours/index.js';
import { type StatedTraits, TileMap } from '../map/index.js';
import { World } from '../world/index.js';

const BOX = { width: 12, height: 12 };

/** Slabs 16 px wide in a row, with these tops. */
function stairs(tops: number[], traits: StatedTraits = { solid: true }): World {
  const objects = tops.map((y, index) => mapObject({ x: 16 * index, y, width: 16, height: 48 - y, traits }));
  return worldOf(blank(tops.length, 4), { objects, gravity: 900 });
}

/** Runs a platformer east, and gives where it ends and for how many ticks it was in the air. */
function runAcross(world: World, top: number): [number, number, number] {
  const hero = world.spawn({ x: 0, y: top - 12, ...BOX, behaviour: platformer({ speed: 60 }) });
  let airborne = 0;
  hero.intent = { x: 1, y: 0 };
  run(world, 90, () => (airborne += Number(!hero.blocked.down)));
  return [...placeOf(hero), airborne];
}

describe('a platformer', () => {
  describe.each([{ solid: true }, { oneWay: true }])('on steps that are %o', (traits) => {
    it.each([[[30, 31, 32, 33]], [[33, 32, 31, 30]], [[30, 34, 30, 34]]])('stays on the ground over %j', (tops) => {
      expect(runAcross(stairs(tops, traits), tops[0]!)).toEqual([52, tops[3]! - 12, 0]);
    });
  });

  it('falls down a step that is higher than its corner correction', () => {
    expect(runAcross(stairs([30, 35, 35, 35]), 30)[2]).toBeGreaterThan(3);
  });

  it('is not lifted onto a one-way platform that is higher than that', () => {
    expect(runAcross(stairs([35, 30, 30, 30], { oneWay: true }), 35)[1]).toBe(52);
  });
});

describe('a plain actor', () => {
  it.each([
    [0.5, 52],
    [1, 4],
  ])('that walks into a step of %d px gets to %d', (step, x) => {
    const world = stairs([32, 32 - step, 32 - step, 32 - step]);
    const actor = world.spawn({ x: 0, y: 20, ...BOX });
    walk(world, actor, 1, 60);
    expect(placeOf(actor)[0]).toBe(x);
  });

  it.each([
    [0.5, 47.5 - 22],
    [2, 48],
  ])('that comes to a one-way ramp whose foot is %d px up ends with its feet at %d', (lip, feet) => {
    const ramp = mapObject({ x: 20, y: 48 - lip, shape: { kind: 'polyline', points: points('0,0 30,-30') } });
    const world = worldOf(blank(4, 3), { objects: [{ ...ramp, traits: { oneWay: true } }], gravity: 900 });
    const actor = world.spawn({ x: 0, y: 36, ...BOX });
    world.step();
    walk(world, actor, 6, 5);
    expect(placeOf(actor)).toEqual([30, feet - 12]);
  });

  it('is stopped by a step of a sixteenth where a tile is one unit', () => {
    const shape = [0, 1, 1, 0].map((x, at) => ({ x, y: at < 2 ? 15 / 16 : 1 }));
    const map = TileMap.fromRows(['..s', '###'], { tileSize: 1, legend: { '#': { solid: true }, s: { shape } } });
    const world = new World(map, { gravity: 50 });
    const actor = world.spawn({ x: 0, y: 0.5, width: 0.5, height: 0.5 });
    walk(world, actor, 0.1, 30);
    expect(placeOf(actor)).toEqual([1.5, 0.5]);
  });

  it('stands on a ledge by a fraction of a pixel, and is stopped by a corner that it clips by one', () => {
    const world = worldOf(blank(3, 3), { objects: [mapObject({ x: 16, y: 16, width: 16, height: 16 })] });
    const faller = world.spawn({ x: 4.2, y: 0, ...BOX, gravity: 900 });
    const flier = world.spawn({ x: 0, y: 31.8, ...BOX, vx: 60 });
    run(world, 30);
    expect([placeOf(faller), placeOf(flier)]).toEqual([
      [4.2, 4],
      [4, 31.8],
    ]);
  });
});
