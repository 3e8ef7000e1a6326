import { describe, expect, it, vi } from 'vitest';
import { platformer, walker } from '../behaviours/index.js';
import { TileMap } from '../map/index.js';
import { type Actor, World, type WorldOptions } from './index.js';

const box = { x: 20, y: 20, width: 8, height: 8 };

function room(options?: WorldOptions): World {
  // prettier-ignore
  const rows = [
    '########',
    '#......#',
    '#......#',
    '#......#',
    '########',
  ];
  return new World(TileMap.fromRows(rows, { tileSize: 16 }), options);
}

function refusal(message: RegExp): unknown {
  return expect.objectContaining({ code: 'invalid-argument', message: expect.stringMatching(message) });
}

describe('a tick', () => {
  it('moves each actor by a sixtieth of its velocity', () => {
    const world = room();
    const actor = world.spawn({ ...box, vx: 120, vy: -60 });
    world.step();
    expect([actor.x, actor.y, world.time]).toEqual([22, 19, 1 / 60]);
  });

  it('takes away only the part of the velocity that is stopped', () => {
    const world = room();
    const actor = world.spawn({ ...box, vx: 60, vy: -600 });
    world.step();
    expect([actor.vx, actor.vy, actor.blocked.up]).toEqual([60, 0, true]);
    world.step();
    expect(actor.blocked.up).toBe(false);
  });

  it('speeds a fall by gravity, and then keeps the actor grounded', () => {
    const world = room({ gravity: 600 });
    const actor = world.spawn(box);
    for (let tick = 0; tick < 3; tick++) world.step();
    expect([actor.vy, actor.y]).toEqual([30, expect.closeTo(20 + (10 + 20 + 30) / 60, 9)]);
    for (let tick = 0; tick < 60; tick++) world.step();
    expect([actor.y, actor.vy, actor.blocked.down]).toEqual([56, 0, true]);
  });

  it('runs a behaviour before the move that it steers', () => {
    const world = room();
    const update = vi.fn<(actor: Actor) => void>((actor) => void (actor.vx = 60));
    const actor = world.spawn({ ...box, behaviour: { update } });
    world.step();
    expect(update.mock.calls).toEqual([[actor, world, 1 / 60]]);
    expect(actor.x).toBe(21);
  });
});

describe('advance', () => {
  it('runs one tick for each sixtieth of a second', () => {
    const world = room();
    expect(Array.from({ length: 6000 }, () => world.advance(1 / 60))).toEqual(Array(6000).fill(1));
    expect(world.time).toBe(100);
  });

  it.each([10, 30, 75, 144, 240])('gives the same result at %d frames a second as stepping does', (rate) => {
    const [framed, stepped] = [room({ gravity: 20 }), room({ gravity: 20 })];
    const [a, b] = [framed, stepped].map((world) => world.spawn({ ...box, vx: 23.3, vy: -17 }));
    for (let frame = 0; frame < 2 * rate; frame++) framed.advance(1 / rate);
    for (let tick = 0; tick < 120; tick++) stepped.step();
    expect([framed.time, a!.x, a!.y]).toEqual([2, b!.x, b!.y]);
  });

  it('keeps the remainder for views and for the next call', () => {
    const world = room();
    expect([world.advance(0.25 / 60), world.interpolation]).toEqual([0, expect.closeTo(0.25, 9)]);
    expect([world.advance(2.5 / 60), world.interpolation]).toEqual([2, expect.closeTo(0.75, 9)]);
  });

  it('catches up a quarter of a second after a minute away, and owes nothing more', () => {
    const world = room();
    expect([world.advance(60), world.advance(1 / 60)]).toEqual([15, 1]);
  });

  it('leaves a world that is stepped by hand to be drawn as it is', () => {
    const world = room();
    world.step();
    expect(world.interpolation).toBe(1);
  });
});

describe('check', () => {
  it('tells where a move would end and changes nothing', () => {
    const world = room();
    const actor = world.spawn(box);
    const [east, north] = [world.check(actor, 500, 0), world.check(actor, 0, -1)];
    expect(east).toMatchObject({ x: 104, y: 20, blocked: { left: false, right: true, up: false, down: false } });
    expect([north.y, actor.x, actor.y, actor.blocked.right]).toEqual([19, 20, 20, false]);
  });
});

describe('the list of actors', () => {
  const ghost = { ...box, solid: false, vx: 60 };

  it('keeps the order of spawning, without those removed', () => {
    const world = room();
    const actors = [1, 2, 3].map((colour) => world.spawn({ ...ghost, colour }));
    world.remove(actors[1]);
    world.remove(actors[1]);
    world.spawn({ ...ghost, colour: 4 });
    expect(world.actors.map(({ colour }) => colour)).toEqual([1, 3, 4]);
  });

  it('can be emptied in a loop over itself', () => {
    const world = room();
    for (let count = 0; count < 5; count++) world.spawn(ghost);
    for (const actor of world.actors) world.remove(actor);
    expect(world.actors).toHaveLength(0);
  });

  it('may lose and gain actors during a tick without any other missing its move', () => {
    const world = room();
    const update = (self: Actor) => {
      for (const actor of [before, self, victim]) world.remove(actor);
      expect(world.actors).toHaveLength(1);
      world.spawn(ghost);
    };
    const before = world.spawn(ghost);
    const bomb = world.spawn({ ...ghost, behaviour: { update } });
    const victim = world.spawn(ghost);
    world.spawn(ghost);
    world.step();
    expect([before.x, bomb.x, victim.x]).toEqual([20, 20, 20]);
    expect(world.actors.map(({ x }) => x)).toEqual([21, 20]);
  });
});

describe('random', () => {
  const draw = (seed?: number, length = 5) => {
    const world = room({ seed });
    return Array.from({ length }, () => world.random());
  };

  it('repeats for one seed, also the default, and differs between seeds', () => {
    expect([draw(7), draw()]).toEqual([draw(7), draw(0)]);
    expect(new Set([7, 8, -7, 7 + 2 ** 32].flatMap((seed) => draw(seed))).size).toBe(20);
  });

  it('spreads evenly from 0 to 1', () => {
    const tenths = draw(1, 10_000).map((value) => Math.floor(value * 10));
    expect(new Set(tenths)).toEqual(new Set([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]));
    for (const tenth of new Set(tenths)) {
      expect(Math.abs(tenths.filter((other) => other === tenth).length - 1000)).toBeLessThan(120);
    }
  });
});

describe('bad input', () => {
  it.each<[string, (world: World, actor: Actor) => unknown]>([
    ['gravity', () => room({ gravity: Number.NaN })],
    ['gravity', () => room({ gravity: -Infinity })],
    ['seed', () => room({ seed: 0.5 })],
    ['edges', () => room({ edges: 'loop' as never })],
    ['A world needs a TileMap', (world) => new World(Promise.resolve(world.map) as never)],
    ['seconds', (world) => world.advance(-1)],
    ['seconds', (world) => world.advance(Infinity)],
    ['dx', (world, actor) => world.move(actor, Number.NaN, 0)],
    ['dy', (world, actor) => world.check(actor, 0, Infinity)],
    ['The actor is not in this world', (_, actor) => room().move(actor, 1, 0)],
  ])('is refused with a message that starts "%s"', (start, act) => {
    const world = room();
    const actor = world.spawn(box);
    expect(() => act(world, actor)).toThrow(refusal(new RegExp(`^${start}`)));
    world.advance(1 / 60);
    expect([actor.x, actor.y, world.time]).toEqual([20, 20, 1 / 60]);
  });

  it('includes moving an actor that was removed', () => {
    const world = room();
    const actor = world.spawn(box);
    world.remove(actor);
    expect(() => world.move(actor, 1, 0)).toThrow(refusal(/removed/));
  });
});

it.each(['step', 'advance'] as const)('refuses a behaviour that calls %s, and goes on afterwards', (method) => {
  const world = new World(TileMap.fromRows(['..'], { tileSize: 16 }));
  const actor = world.spawn({ x: 0, y: 0, width: 8, height: 8, behaviour: { update: () => void world[method](1) } });
  expect(() => world.step()).toThrow('cannot be stepped during its own tick');
  actor.behaviour = undefined;
  expect(world.advance(1 / 60)).toBe(1);
});

describe('a slip that would go unnoticed', () => {
  it.each<[string, (world: World, actor: Actor) => unknown]>([
    ['Write "behaviour"', (world) => world.spawn({ ...box, behavior: walker({ speed: 1 }) } as never)],
    ['Write "colour"', (world) => world.spawn({ ...box, color: 0 } as never)],
    ['actor must be an actor, not 1', (world, actor) => world.remove(actor.id as never)],
    ['actor must be an actor, not an object', (world) => world.move(box as never, 1, 0)],
    ['options must be an object', (world) => new World(world.map, 900 as never)],
    ['options must be an object', (world) => world.lineOfSight(box, box, null as never)],
    ['direction must be an object', (_, actor) => actor.face(undefined as never)],
  ])('is refused with "%s"', (message, act) => {
    const world = room();
    expect(() => act(world, world.spawn(box))).toThrow(refusal(new RegExp(message)));
  });

  it('cannot change what is fixed', () => {
    const world = room();
    const changed = ['gravity', 'edges'].map((name) => Reflect.set(world, name, 1));
    expect([...changed, Reflect.set(world.spawn(box), 'kind', 'coin')]).toEqual([false, false, false]);
  });

  it.each([walker({ speed: 1, cellByCell: true }), platformer()])('is named if written into an intent', (behaviour) => {
    const world = room();
    world.spawn({ ...box, behaviour }).intent.y = Number.NaN;
    expect(() => world.step()).toThrow(refusal(/^intent.y must be/));
  });
});

it('removes an actor by id however often it is asked to', () => {
  const world = room();
  const { id } = world.spawn(box);
  world.remove(world.actor(id));
  world.remove(world.actor(id));
  expect(world.actors).toEqual([]);
});
