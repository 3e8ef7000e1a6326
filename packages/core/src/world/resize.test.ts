import { expect, it } from 'vitest';
import { LEGEND, blank, hillsOf, placeOf, run, worldOf } from '../../../../tests/support/worlds.js';
import { platformer, walker } from '../behaviours/index.js';
import type { Actor } from './index.js';

const boxOf = ({ x, y, width, height }: Actor) => [x, y, width, height];
const small = { x: 18, y: 18, width: 12, height: 12 };

it('crouches on its feet, crawls under a ceiling, and stands up only beyond it', () => {
  const world = worldOf(['..#..', '.....', '#####']);
  const hero = world.spawn({ x: 0, y: 8, width: 12, height: 24, behaviour: platformer() });
  world.step();
  expect([hero.resize({ height: 12 }), boxOf(hero), hero.previousY]).toEqual([true, [0, 20, 12, 12], 20]);
  hero.x = 34;
  expect([hero.resize({ height: 24 }), boxOf(hero)]).toEqual([false, [34, 20, 12, 12]]);
  hero.intent = { x: 1, y: 0 };
  run(world, 60);
  expect([hero.resize({ height: 24 }), boxOf(hero), hero.blocked.down]).toEqual([true, [68, 8, 12, 24], true]);
});

it.each([
  ['its middle, seen from above', {}, {}, [14, 14, 20, 20]],
  ['its feet, under gravity', { gravity: 1 }, {}, [14, 10, 20, 20]],
  ['its feet, upside down', { gravity: -1 }, {}, [14, 18, 20, 20]],
  ['an anchor', {}, { anchor: { x: 0, y: 1 } }, [18, 10, 20, 20]],
])('grows about %s', (_, options, resize, box) => {
  const actor = worldOf(blank(4, 4)).spawn({ ...small, ...options });
  actor.resize({ width: 20, height: 20, ...resize });
  expect(boxOf(actor)).toEqual(box);
});

it.each([
  ['a wall', ['#..#']],
  ['a cliff', ['^..^']],
  ['a fence', ['.[].']],
  ['a side that cannot be entered', ['>..<']],
  ['water', ['~..~']],
])('grows away from %s, to an exact fit and no further', (_, rows) => {
  const legend = {
    ...LEGEND,
    '[': { noEntry: ['west'], noExit: ['west'] },
    ']': { noEntry: ['east'], noExit: ['east'] },
    '>': { noEntry: ['east'] },
    '<': { noEntry: ['west'] },
    '~': { collisionLayer: 2 },
  } as const;
  const actor = hillsOf(rows, { legend }).spawn({ ...small, y: 2 });
  expect([actor.resize({ width: 32.01 }), actor.resize({ width: 32 }), actor.x]).toEqual([false, true, 16]);
});

it('is stopped by the actors that would stop a move, and is then met at its new size', () => {
  const world = worldOf(blank(9, 1));
  const actor = world.spawn({ ...small, x: 0, y: 2 });
  const crate = world.spawn({ ...small, x: 100, y: 2, pushable: true });
  world.spawn({ ...small, x: 40, y: 2, sensor: true });
  expect([actor.resize({ width: 101 }), actor.resize({ width: 90 })]).toEqual([false, true]);
  world.move(crate, -50, 0);
  expect(crate.x).toBe(90);
});

it('grows up through a one-way platform, and not down through one', () => {
  const actor = worldOf(['###', '---', '...', '---', '...'], { gravity: 1 }).spawn({ ...small, y: 36 });
  expect([actor.resize({ height: 33 }), actor.resize({ height: 32 }), actor.y]).toEqual([false, true, 16]);
});

it.each([0, 600])('grows up to a bridge and no further, with a gravityZ of %d', (gravityZ) => {
  const world = worldOf(['='], { gravityZ, legend: { '=': { solid: true, base: 10, height: 4 } } });
  const actor = world.spawn({ ...small, x: 2, y: 2, sizeZ: 6 });
  expect([actor.resize({ sizeZ: 11, width: 4 }), actor.width]).toEqual([false, 12]);
  expect([actor.resize({ sizeZ: 10 }), actor.sizeZ]).toEqual([true, 10]);
});

it('is stopped across the seam of a wrapping map', () => {
  const actor = worldOf(['..#.'], { edges: 'wrap' }).spawn({ ...small, x: 2, y: 2 });
  expect([actor.resize({ width: 49 }), actor.resize({ width: 48 }), actor.x]).toEqual([false, true, 48]);
});

it('puts a cell walker on the waypoints of its new size', () => {
  const world = worldOf(blank(6, 6));
  const actor = world.spawn({ ...small, behaviour: walker({ speed: 60, cellByCell: true }) });
  world.step();
  actor.resize({ width: 28, anchor: { x: 0, y: 0 } });
  run(world, 5);
  expect(placeOf(actor.middle)).toEqual([32, 24]);
  actor.resize({ width: 12 });
  run(world, 20);
  expect(placeOf(actor.middle)[0] % 16).toBe(8);
});

it('is restored into the same actor, whichever size that has then', () => {
  const [world, other] = [worldOf(blank(9, 9)), worldOf(blank(9, 9))];
  const [actor, twin] = [world.spawn(small), other.spawn(small)];
  const before = world.snapshot();
  actor.resize({ width: 100 });
  other.restore(JSON.parse(JSON.stringify(world.snapshot())));
  world.restore(before);
  expect([boxOf(actor), boxOf(twin)]).toEqual([
    [18, 18, 12, 12],
    [0, 18, 100, 12],
  ]);
  expect(other.queryPoint({ x: 99, y: 20 })[0]?.actor).toBe(twin);
});

it.each([
  [{ width: 0 }, 'width must be'],
  [{ height: 4, anchor: { x: 2, y: 0 } }, 'anchor.x must be'],
  [{ heigth: 4 }, 'height'],
])('refuses %j', (options: object, message) => {
  const actor = worldOf(blank(3, 3)).spawn(small);
  expect(() => actor.resize(options)).toThrow(message);
  expect(boxOf(actor)).toEqual([18, 18, 12, 12]);
});
