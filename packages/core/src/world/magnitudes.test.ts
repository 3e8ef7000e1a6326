import { describe, expect, it } from 'vitest';
import { run, worldOf } from '../../../../tests/support/worlds.js';
import { pathFollower, platformer, walker, wanderer } from '../behaviours/index.js';
import { findPath } from '../paths/index.js';
import type { Actor, World } from './index.js';

const ROWS = ['....', '.#/.', '....'];
const box = { x: 2, y: 2, width: 8, height: 8 };

function refusal(start: string): unknown {
  return expect.objectContaining({ code: 'invalid-argument', message: expect.stringMatching(`^${start}`) });
}

describe('a number that could overflow', () => {
  it.each('x y z width height vx vy heading gravity maxSlope cornerCorrection'.split(' '))('is no %s', (name) => {
    expect(() => worldOf(ROWS).spawn({ ...box, [name]: 1e308 })).toThrow(refusal(`${name} must be`));
  });

  it.each<[string, (world: World, actor: Actor) => unknown]>([
    ['dx', (world, actor) => world.move(actor, -1e308, 0)],
    ['dy', (world, actor) => world.check(actor, 0, 1e308)],
    ['angle', (_, actor) => actor.turn(1e308)],
    ['direction.x', (_, actor) => actor.go({ x: 1e308, y: 0 }, 1)],
    ['intent.y', (_, actor) => (actor.intent = { x: 0, y: 1e308 })],
    ['gravity', () => worldOf(ROWS, { gravity: 1e308 })],
    ['speed', () => walker({ speed: 1e308 })],
    ['speed', () => wanderer({ speed: 1e308 })],
    ['speed', () => pathFollower({ speed: 1e308 })],
    ['jumpHeight', () => platformer({ jumpHeight: 1e30 })],
    ['graceTime', () => platformer({ graceTime: 1e308 })],
  ])('is refused as %s', (name, act) => {
    const world = worldOf(ROWS);
    expect(() => act(world, world.spawn(box))).toThrow(refusal(`${name} must be`));
  });

  it.each(['width', 'vx'])('is refused as the %s in a snapshot', (name) => {
    const world = worldOf(ROWS);
    world.spawn(box);
    const saved = structuredClone(world.snapshot());
    Object.assign(saved.actors[0]!, { [name]: 1e308 });
    expect(() => world.restore(saved)).toThrow(`actors[0].${name} must be`);
  });
});

it.each(['solid', 'open', 'wrap'] as const)('the largest values give a run that restores, with %s edges', (edges) => {
  const world = worldOf(ROWS, { edges, gravity: 1e30 });
  world.spawn({ ...box, x: 1e30, vx: 1e30, vy: 1e30 });
  world.spawn({ ...box, y: 20, vx: -1e30, kinematic: true });
  const behaviour = platformer({ speed: 1e20, jumpHeight: 1e20, timeToPeak: 1e-9, timeToSpeed: 1e-320, airControl: 0 });
  world.spawn({ ...box, x: 40, behaviour }).intent = { x: 1, y: 0, jump: true };
  run(world, 70);
  const saved = world.snapshot();
  world.restore(saved);
  expect(world.snapshot()).toEqual(saved);
});

it('a body too large to search with is refused', () => {
  const search = () => findPath(worldOf(ROWS), { x: 8, y: 8 }, { x: 56, y: 8 }, { width: 1e9 });
  expect(search).toThrow(refusal('A body of 62500000 × 1 cells is too large'));
});
