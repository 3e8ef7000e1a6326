import { describe, expect, it, vi } from 'vitest';
import { Body } from '../../collision/body.js';
import { TileMap } from '../../map/index.js';
import { sliceSheet } from '../../sheet/index.js';
import { type Actor, type Behaviour, type Snapshot, World, type WorldOptions } from '../index.js';

const box = { x: 20, y: 20, width: 8, height: 8 };
const art = { image: 'a.png', frameWidth: 8, frameHeight: 8, columns: 2 };
const sheet = sliceSheet({ ...art, clips: { idle: { frames: [0] }, swing: { frames: [1] } } });

/** Counts its ticks, and walks a pixel in each. */
const counter: Behaviour = {
  start(actor) {
    actor.memory.ticks = 0;
    actor.cornerCorrection = 4;
  },
  update(actor) {
    actor.memory.ticks = Number(actor.memory.ticks) + 1;
    actor.vx = 60;
  },
};

function room(options?: WorldOptions): World {
  // prettier-ignore
  const rows = [
    '########',
    '#......#',
    '#....?.#',
    '########',
  ];
  return new World(
    TileMap.fromRows(rows, { tileSize: 16, legend: { '#': { solid: true }, '?': { sensor: true } } }),
    options,
  );
}

const saved = (world: World): Snapshot => JSON.parse(JSON.stringify(world.snapshot()));

function step(world: World, ticks: number): void {
  for (let tick = 0; tick < ticks; tick++) world.step();
}

function refusal(code: string, message: string): unknown {
  return expect.objectContaining({ name: 'TileprismError', code, message: expect.stringContaining(message) });
}

describe('a snapshot', () => {
  it('shares nothing with the world, before or after a restore', () => {
    const world = room();
    const actor = world.spawn({ ...box, data: { bag: ['key'] } });
    actor.memory.path = [{ x: 1 }];
    const snapshot = world.snapshot();
    const text = JSON.stringify(snapshot);
    for (let round = 0; round < 2; round++) {
      actor.data.bag.push('gem');
      (actor.memory.path as { x: number }[])[0]!.x++;
      actor.intent.x = 1;
      world.move(actor, -99, 0);
      expect(JSON.stringify(snapshot)).toBe(text);
      world.restore(snapshot);
    }
    expect([actor.data, actor.memory]).toEqual([{ bag: ['key'] }, { path: [{ x: 1 }] }]);
  });

  it('keeps the sign of a zero through JSON', () => {
    const world = room();
    const actor = world.spawn({ ...box, vx: -0, data: { ways: [0, { x: -0 }] } });
    actor.intent = { x: -0, y: 0 };
    const other = room();
    other.restore(saved(world));
    const copy = other.actor(1)!;
    expect([copy.vx, copy.vy, copy.intent, copy.data]).toEqual([-0, 0, { x: -0, y: 0 }, { ways: [0, { x: -0 }] }]);
  });

  it('keeps the order of entries, leaves out undefined ones, and takes any name', () => {
    const world = room();
    const { data } = world.spawn({ ...box, data: JSON.parse('{"b":1,"__proto__":{"c":2},"a":3}') });
    data.gone = undefined;
    const snapshot = world.snapshot();
    expect(snapshot).toStrictEqual(structuredClone(snapshot));
    delete data.b;
    Object.assign(data, { b: 5, later: 6 });
    world.restore(snapshot);
    expect(Object.keys(data)).toEqual(['b', '__proto__', 'a']);
    expect(JSON.stringify(data)).toBe('{"b":1,"__proto__":{"c":2},"a":3}');
  });

  it('holds every setting of an actor', () => {
    const flags = { solid: false, sensor: true, pushable: true, kinematic: true, oneWay: true };
    const numbers = {
      layer: 2 ** 31,
      mask: 6,
      bounciness: 0.5,
      gravity: 7,
      maxSlope: 2,
      cornerCorrection: 3,
      stepHeight: 4,
    };
    const pose = { ...box, z: 5, vx: 6, vy: 7, heading: 1, colour: 0x123456, kind: 'odd' };
    const settings = { ...flags, ...numbers, ...pose, response: 'stop', wallResponse: 'bounce' } as const;
    const [world, other] = [room(), room()];
    world.spawn(settings).intent = { x: 1, y: 0, turn: 0.5, jump: true };
    other.restore(saved(world));
    const copy = other.actor(1)!;
    expect(Object.keys(settings).map((name) => copy[name as keyof Actor])).toEqual(Object.values(settings));
    expect(copy.intent).toEqual({ x: 1, y: 0, turn: 0.5, jump: true });
  });

  it('has a field for each of a body that outlasts a tick', () => {
    const world = room();
    world.spawn(box);
    const fields = Object.keys(world.snapshot().actors[0]!);
    const rebuilt = ['owner', 'grid', 'hits', 'removed', 'slot', 'listens', 'stunned'];
    const withinOneTick = ['moving', 'carrier', 'carriedIn'];
    const namedOtherwiseOrOptional = ['groundSlope', 'stepHeight', 'sizeZ', 'vz', 'gravityZ', 'previousZ', 'onGround'];
    const onlyIfUsed = ['impulses', 'spawnSize'];
    const known = new Set([...fields, ...onlyIfUsed, ...namedOtherwiseOrOptional, ...rebuilt, ...withinOneTick]);
    expect(Object.keys(new Body(1, 1)).filter((name) => !known.has(name))).toEqual([]);
  });

  it.each([
    [(actor: Actor) => (actor.data.target = actor as never), 'data.target must be plain data'],
    [(actor: Actor) => (actor.memory.path = [1, Infinity]), 'memory.path[1] must be something that JSON can hold'],
    [(actor: Actor) => (actor.intent.jump = 1 as never), 'intent.jump must be true or false'],
  ])('is refused when an actor holds what would not come back (%#)', (spoil, message) => {
    const world = room();
    spoil(world.spawn({ ...box, kind: 'orc' }));
    expect(() => world.snapshot()).toThrow(refusal('invalid-argument', `actor 1 of kind "orc": ${message}`));
  });
});

describe('a rollback', () => {
  it('brings back a removed actor as the same object, with all that it had', () => {
    const world = room();
    const response = () => 'stop' as const;
    const actor = world.spawn({ ...box, behaviour: counter, sprite: sheet, response });
    const heard = vi.fn();
    actor.on('contact', heard);
    step(world, 3);
    actor.play('swing');
    const snapshot = world.snapshot();
    Object.assign(actor, { behaviour: undefined, sprite: undefined, response: 'pass' });
    world.remove(actor);
    step(world, 2);

    world.restore(snapshot);
    expect(world.actor(1)).toBe(actor);
    expect([actor.removed, actor.behaviour, actor.response, actor.memory]).toEqual([
      false,
      counter,
      response,
      { ticks: 3 },
    ]);
    expect(actor.sprite).toEqual({ sheet, clip: 'swing', startedAt: 3 / 60 });
    expect(world.isFree(box)).toBe(false);
    step(world, 100);
    expect([actor.x, heard.mock.calls.length]).toEqual([7 * 16 - 8, 1]);
  });

  it('removes later actors without an event, and gives out their ids again', () => {
    const world = room();
    const heard = vi.fn();
    world.on('exit', heard);
    world.spawn({ ...box, sensor: true });
    const snapshot = world.snapshot();
    const late = world.spawn(box);
    world.step();
    world.restore(snapshot);
    expect([late.removed, world.actor(2), world.isFree(box)]).toEqual([true, undefined, true]);
    world.step();
    expect([heard.mock.calls, world.spawn(box).id]).toEqual([[], 2]);
  });

  it('can go forwards again', () => {
    const world = room();
    const before = world.snapshot();
    const actor = world.spawn({ ...box, behaviour: counter });
    step(world, 5);
    const after = world.snapshot();
    world.restore(before);
    const usurper = world.spawn(box);
    world.restore(after);
    expect([world.actor(1) === actor, actor.x, usurper.removed]).toEqual([true, 25, true]);
  });

  it('treats a copy of the snapshot as a saved game', () => {
    const world = room();
    const [stays, goes] = [20, 36].map((y) => world.spawn({ ...box, y, behaviour: counter }));
    const copy = saved(world);
    world.remove(goes);
    expect(() => world.restore(copy)).toThrow(refusal('not-found', 'Actor 2 of kind "" had a behaviour'));
    world.restore(copy, { revive: (actor) => void (actor.behaviour = counter) });
    expect([world.actor(1) === stays, world.actor(2) === goes, world.actor(2)?.y]).toEqual([true, false, 36]);
  });
});

describe('a saved game', () => {
  it('reuses the actors whose id, kind and size match, and revives only the others', () => {
    const [world, fresh] = [room(), room()];
    for (const kind of ['hero', 'orc', 'bat', 'rat']) world.spawn({ ...box, kind });
    const setUp = [{ kind: 'hero' }, { kind: 'elf' }, { kind: 'bat', width: 9 }].map((options) =>
      fresh.spawn({ ...box, ...options }),
    );
    const revived: string[] = [];
    fresh.restore(saved(world), { revive: ({ kind }) => void revived.push(kind) });
    expect(revived).toEqual(['orc', 'bat', 'rat']);
    expect(setUp.map((actor) => actor.removed)).toEqual([false, true, true]);
  });

  it('keeps its memory, clip and settings through whatever revive does', () => {
    const [world, fresh] = [room(), room()];
    const actor = world.spawn({ ...box, behaviour: counter, sprite: sheet, data: { health: 3 } });
    step(world, 6);
    actor.play('swing');
    actor.cornerCorrection = 1;
    fresh.restore(saved(world), {
      revive(revived) {
        expect([revived.x, revived.data.health, fresh.actor(1) === revived]).toEqual([26, 3, true]);
        Object.assign(revived, { behaviour: counter, sprite: sheet, x: fresh.random() });
        revived.data.health = 10;
        fresh.spawn(box);
      },
    });
    expect(fresh.snapshot()).toEqual(world.snapshot());
    expect(fresh.actor(1)!.sprite).toEqual({ sheet, clip: 'swing', startedAt: 0.1 });
  });

  it('announces no touch twice, and still announces its end', () => {
    const [world, fresh] = [room({ gravity: 600 }), room({ gravity: 600 })];
    world.on('enter', () => {});
    world.on('contact', () => {});
    world.spawn({ ...box, x: 90, y: 40, vx: 60 });
    world.step();
    const heard: unknown[] = [];
    for (const type of ['enter', 'exit', 'contact'] as const) fresh.on(type, (_, { cell }) => heard.push([type, cell]));
    fresh.restore(saved(world));
    step(fresh, 8);
    expect(heard).toEqual([['exit', { column: 5, row: 2 }]]);
  });

  it('still names a removed actor in the contacts of the one that hit it', () => {
    const [world, fresh] = [room(), room()];
    const target = world.spawn({ ...box, x: 40, kind: 'vase', behaviour: counter, data: { worth: 9 } });
    world.move(world.spawn(box), 30, 0);
    world.remove(target);
    fresh.restore(saved(world));
    const { kind, removed, data } = fresh.actor(2)!.contacts[0]!.actor!;
    expect([kind, removed, data, fresh.actors.length]).toEqual(['vase', true, { worth: 9 }, 1]);
  });

  it('does not trust the behaviour of a set-up actor that was later given another', () => {
    const [world, fresh] = [room(), room()];
    const chase = { update() {} };
    world.spawn({ ...box, behaviour: counter }).behaviour = chase;
    const guard = fresh.spawn({ ...box, behaviour: counter });
    expect(() => fresh.restore(saved(world), { revive() {} })).toThrow(refusal('not-found', 'had another behaviour'));
    expect(guard.behaviour).toBe(counter);
    fresh.restore(saved(world), { revive: (actor) => void (actor.behaviour = chase) });
    expect([guard.removed, guard.behaviour]).toEqual([false, chase]);
  });

  it('takes away a behaviour that the actor no longer had', () => {
    const [world, fresh] = [room(), room()];
    world.spawn(box);
    fresh.restore(saved(world), { revive: (actor) => void (actor.behaviour = counter) });
    expect(fresh.actor(1)!.behaviour).toBeUndefined();
  });

  it.each([
    [true, ['new']],
    [false, ['old']],
  ])('replaces the listeners of a reused actor only if revive adds some (%s)', (adds, expected) => {
    const [world, fresh] = [room(), room()];
    world.spawn({ ...box, behaviour: counter });
    const heard: string[] = [];
    fresh.spawn(box).on('contact', () => heard.push('old'));
    fresh.restore(saved(world), {
      revive(actor) {
        actor.behaviour = counter;
        if (adds) actor.on('contact', () => heard.push('new'));
      },
    });
    step(fresh, 100);
    expect(heard).toEqual(expected);
  });

  it('passes between a server without sprites and a client with them', () => {
    const [server, client] = [room(), room()];
    server.spawn(box);
    const actor = client.spawn({ ...box, sprite: { sheet, clip: 'swing' } });
    client.restore(saved(server));
    expect(actor.sprite?.clip).toBe('swing');
    server.restore(saved(client));
    expect(server.actor(1)!.sprite).toBeUndefined();
  });

  it.each([
    ['had a behaviour', { behaviour: counter }, () => {}],
    ['had a response function', { response: () => 'pass' as const }, () => {}],
    ['the clip "swing"', { sprite: { sheet, clip: 'swing' } }, (actor: Actor) => void (actor.sprite = sliceSheet(art))],
    ['No such kind', {}, () => expect.fail('No such kind')],
  ])('fails with "%s", and leaves the world as it was', (message, options, revive) => {
    const [world, fresh] = [room(), room()];
    world.spawn({ ...box, kind: 'orc', ...options });
    world.map.layer('tiles').set(0, 0, 0);
    const hero = fresh.spawn({ ...box, behaviour: counter });
    step(fresh, 2);
    const before = fresh.snapshot();
    expect(() => fresh.restore(saved(world), { revive })).toThrow(message);
    expect(fresh.snapshot()).toEqual(before);
    fresh.step();
    expect([fresh.actor(1) === hero, hero.x]).toEqual([true, 23]);
  });
});

describe.each([
  ['take a snapshot', (world: World) => world.snapshot()],
  ['be restored', (world: World, snapshot: Snapshot) => world.restore(snapshot)],
])('a world cannot %s', (deed, act) => {
  it.each<[string, (world: World, act: () => never) => unknown]>([
    ['during a tick', (world, update) => (world.spawn({ ...box, behaviour: { update } }), world.step())],
    ['in a response function', (world, response) => world.move(world.spawn({ ...box, x: 40, response }), -30, 0)],
    ['in a listener', (world, listener) => (world.on('contact', listener), world.move(world.actor(1)!, -30, 0))],
    [
      'while it is being restored',
      (world, revive) => {
        const copy = saved(world);
        world.remove(world.actor(1));
        world.restore(copy, { revive });
      },
    ],
  ])('%s', (when, provoke) => {
    const world = room();
    world.spawn(box);
    const snapshot = world.snapshot();
    const error = refusal('invalid-argument', `A world cannot ${deed} ${when}.`);
    expect(() => provoke(world, () => act(world, snapshot) as never)).toThrow(error);
    world.restore(snapshot);
    expect(world.snapshot()).toEqual(snapshot);
  });
});

describe('world.actor', () => {
  it('finds each actor that is there, and no other', () => {
    const world = room();
    const actors = Array.from({ length: 6 }, () => world.spawn(box));
    world.remove(actors[2]);
    const found = [0, 1, 2, 3, 4, 5, 6, 7].map((id) => world.actor(id)?.id);
    expect(found).toEqual([undefined, 1, 2, undefined, 4, 5, 6, undefined]);
    expect(() => world.actor('1' as never)).toThrow('id must be');
  });
});

describe('an intent', () => {
  it('is copied, so that no tie to the object is there for a restore to cut', () => {
    const actor = room().spawn(box);
    const intent = { x: 1, y: 0 };
    actor.intent = intent;
    intent.x = -1;
    expect(actor.intent.x).toBe(1);
  });

  it('is refused with a jump that is not true or false', () => {
    expect(() => (room().spawn(box).intent = { x: 0, y: 0, jump: 1 as never })).toThrow('intent.jump must be');
  });
});
