import { describe, expect, it } from 'vitest';
import { blank, mapObject, run, walk, worldOf } from '../../../../tests/support/worlds.js';
import type { Actor, Occupant, World } from './index.js';

const gravity = 900;
const size = { width: 10, height: 10 };

function nameOf({ actor, cell, object }: Occupant): string {
  return actor?.kind ?? object?.name ?? (cell ? `${cell.column},${cell.row}` : 'edge');
}

/** A line for each event of the world, or of one actor. */
function logOf(world: World, only?: Actor): string[] {
  const log: string[] = [];
  for (const type of ['contact', 'separate', 'enter', 'exit'] as const) {
    if (only) only.on(type, (what) => log.push(`${type} ${nameOf(what)}`));
    else world.on(type, (actor, what) => log.push(`${actor.kind} ${type} ${nameOf(what)}`));
  }
  return log;
}

describe('a contact', () => {
  it('begins once and ends once in a slide along many tiles of a wall', () => {
    const world = worldOf([...blank(12, 1), '########....', '............']);
    const actor = world.spawn({ x: 0, y: 3, ...size });
    const log = logOf(world, actor);
    for (let tick = 0; tick < 100; tick++) {
      Object.assign(actor, { vx: 80, vy: 60 });
      world.step();
    }
    expect(log).toEqual(['contact 0,1', 'separate 0,1']);
  });

  it('does so along a slope of many tiles, and round a wrapping map', () => {
    const hill = worldOf(['.....', '.../#', '../##', './###'], { gravity });
    const climber = hill.spawn({ x: 10, y: 50, ...size });
    const loop = worldOf(['...', '###'], { gravity, edges: 'wrap' });
    const runner = loop.spawn({ x: 0, y: 6, ...size });
    const logs = [logOf(hill, climber), logOf(loop, runner)];
    walk(hill, climber, 1, 40);
    walk(loop, runner, 3, 100);
    expect(logs).toEqual([['contact 1,3'], ['contact 0,1']]);
  });

  it('lasts while the two touch, pressed or not, and ends when the wall is taken away', () => {
    const world = worldOf(['.#']);
    const actor = world.spawn({ x: 0, y: 3, ...size, vx: 600 });
    const log = logOf(world, actor);
    run(world, 10);
    expect(log).toEqual(['contact 1,0']);
    world.map.layer('tiles').set(1, 0, 0);
    world.step();
    expect(log).toEqual(['contact 1,0', 'separate 1,0']);
  });

  it('with the floor lasts through a wall and a valley', () => {
    const world = worldOf(['#....', '#../#', '#####'], { gravity });
    const actor = world.spawn({ x: 20, y: 22, ...size });
    const log = logOf(world, actor);
    walk(world, actor, -1, 10);
    walk(world, actor, 1, 22);
    walk(world, actor, 0, 10);
    walk(world, actor, -1, 10);
    expect(log).toEqual(['contact 1,2', 'contact 0,1', 'separate 0,1']);
  });

  it('is told to both actors, with opposite normals', () => {
    const world = worldOf(blank(4, 1));
    const [runner, post] = [world.spawn({ x: 0, y: 0, ...size }), world.spawn({ x: 20, y: 0, ...size })];
    const heard: unknown[] = [];
    world.on('contact', (actor, contact) => heard.push([actor.id, contact.actor?.id, contact.normal, contact.time]));
    world.move(runner, 40, 0);
    expect(heard).toEqual([
      [runner.id, post.id, { x: -1, y: 0 }, 0.25],
      [post.id, runner.id, { x: 1, y: 0 }, 0.25],
    ]);
  });

  it('is told once to an actor that stands still, though only it listens', () => {
    const world = worldOf(blank(4, 1), { edges: 'wrap' });
    const runner = world.spawn({ x: 40, y: 0, ...size, kind: 'runner' });
    const log = logOf(world, world.spawn({ x: 2, y: 0, ...size }));
    walk(world, runner, 2, 20);
    walk(world, runner, 0, 5);
    expect(log).toEqual(['contact runner']);
    walk(world, runner, -2, 1);
    expect(log).toEqual(['contact runner', 'separate runner']);
  });

  it('is one for a whole push, and one for a whole ride', () => {
    const world = worldOf(['.'], { gravity, edges: 'open' });
    world.spawn({ x: 0, y: 10, width: 200, height: 4, kinematic: true, vx: 20, vy: -20, kind: 'lift' });
    const hero = world.spawn({ x: 0, y: 0, ...size });
    world.spawn({ x: 15, y: 0, ...size, pushable: true, kind: 'crate' });
    const log = logOf(world, hero);
    walk(world, hero, 1, 60);
    expect(log).toEqual(['contact lift', 'contact crate']);
  });

  it('begins and ends for each bounce', () => {
    const world = worldOf(['#..#']);
    const log = logOf(world, world.spawn({ x: 20, y: 3, ...size, vx: 240, response: 'bounce' }));
    run(world, 12);
    expect(log).toEqual(['contact 3,0', 'separate 3,0', 'contact 0,0', 'separate 0,0']);
  });
});

describe('a sensor', () => {
  it('and its visitor are each told of one entry and one exit', () => {
    const world = worldOf(blank(8, 1));
    world.spawn({ x: 30, y: 0, ...size, sensor: true, kind: 'coin' });
    const hero = world.spawn({ x: 0, y: 0, ...size, kind: 'hero' });
    const log = logOf(world);
    walk(world, hero, 2, 10);
    expect(log).toEqual([]);
    walk(world, hero, 2, 9);
    expect(log).toEqual(['hero enter coin', 'coin enter hero']);
    walk(world, hero, 2, 1);
    expect(log.slice(2)).toEqual(['hero exit coin', 'coin exit hero']);
  });

  it('notices a shot that crosses it within one move, in the order of the way', () => {
    const zone = mapObject({ x: 70, width: 1, height: 16, name: 'zone', traits: { sensor: true } });
    const world = worldOf(['..?....#?'], { objects: [zone] });
    world.spawn({ x: 90, y: 0, ...size, sensor: true, kind: 'far' });
    world.spawn({ x: 20, y: 0, ...size, sensor: true, kind: 'near' });
    const shot = world.spawn({ x: 0, y: 4, width: 2, height: 2 });
    const log = logOf(world, shot);
    world.move(shot, 1000, 0);
    expect(log.filter((line) => line.startsWith('enter'))).toEqual([
      'enter near',
      'enter 2,0',
      'enter zone',
      'enter far',
    ]);
    expect(log.filter((line) => line.startsWith('exit'))).toHaveLength(4);
  });

  it('is swept along the slide, and not along the straight line to its end', () => {
    const world = worldOf(['......', '......', '######']);
    world.spawn({ x: 30, y: 30, width: 2, height: 2, sensor: true, kind: 'on the floor' });
    world.spawn({ x: 50, y: 12, width: 2, height: 2, sensor: true, kind: 'in the air' });
    const actor = world.spawn({ x: 0, y: 0, ...size });
    const log = logOf(world, actor);
    world.move(actor, 80, 200);
    expect(log.filter((line) => line.startsWith('enter'))).toEqual(['enter on the floor']);
  });

  it('notices across the seam of a wrapping map, once', () => {
    const world = worldOf(['?...'], { edges: 'wrap' });
    world.spawn({ x: 60, y: 0, ...size, sensor: true, kind: 'coin' });
    const actor = world.spawn({ x: 40, y: 0, ...size });
    const log = logOf(world, actor);
    walk(world, actor, 1, 45);
    expect(log).toEqual(['enter coin', 'enter 0,0', 'exit coin', 'exit 0,0']);
  });

  it('notices by the next tick an actor that was spawned, put or masked in or out', () => {
    const world = worldOf(blank(8, 1));
    const log = logOf(world, world.spawn({ x: 30, y: 0, ...size, sensor: true }));
    const hero = world.spawn({ x: 30, y: 0, ...size, kind: 'hero' });
    const changes = [{}, { x: 0 }, { x: 100 }, { x: 35 }, { mask: 0 }];
    const heard = changes.map((change) => {
      Object.assign(hero, change);
      world.step();
      return log.splice(0).join();
    });
    expect(heard).toEqual(['enter hero', 'exit hero', '', 'enter hero', 'exit hero']);
  });

  it('tells of the exit of an actor that is removed', () => {
    const world = worldOf(blank(8, 1));
    const log = logOf(world, world.spawn({ x: 30, y: 0, ...size, sensor: true }));
    const hero = world.spawn({ x: 30, y: 0, ...size, kind: 'hero' });
    world.step();
    world.remove(hero);
    expect(log).toEqual(['enter hero', 'exit hero']);
  });
});

describe('a listener', () => {
  function race() {
    const world = worldOf(blank(8, 2));
    const coin = world.spawn({ x: 30, y: 5, ...size, sensor: true, kind: 'coin' });
    const first = world.spawn({ x: 19, y: 0, ...size, vx: 120, kind: 'first' });
    const second = world.spawn({ x: 19, y: 10, ...size, vx: 120, kind: 'second' });
    return { world, coin, first, second };
  }

  it('may remove a coin, which a second player in the same tick then misses', () => {
    const { world, coin } = race();
    const log = logOf(world);
    coin.on('enter', () => world.remove(coin));
    run(world, 3);
    expect(log).toEqual(['first enter coin', 'coin enter first', 'first exit coin', 'coin exit first']);
  });

  it('may remove a bullet, and the target still learns of it', () => {
    const world = worldOf(blank(8, 1));
    const bullet = world.spawn({ x: 0, y: 4, width: 2, height: 2, vx: 6000, response: 'stop', kind: 'bullet' });
    bullet.on('contact', () => world.remove(bullet));
    const log = logOf(world, world.spawn({ x: 50, y: 0, ...size }));
    world.step();
    expect([log, world.actors.length]).toEqual([['contact bullet', 'separate bullet'], 1]);
  });

  it('may spawn an actor, which first moves in the next tick', () => {
    const { world, first } = race();
    first.on('enter', () => world.spawn({ x: 80, y: 0, ...size, vx: 60 }));
    const places: unknown[] = [];
    run(world, 2, () => places.push(world.actors[3]!.x));
    expect(places).toEqual([80, 81]);
  });

  it('may move an actor, and hears what comes of it after what was due', () => {
    const { world, first } = race();
    world.spawn({ x: 80, y: 0, ...size, kind: 'post' });
    const log = logOf(world);
    first.on('enter', () => world.move(first, 100, 0));
    world.step();
    expect(first.x).toBe(70);
    expect(log.filter((line) => !line.startsWith('coin'))).toEqual([
      'first enter coin',
      'second enter coin',
      'first contact post',
      'post contact first',
    ]);
    world.step();
    expect(log.slice(6)).toEqual(['first exit coin', 'coin exit first']);
  });

  it('may send an actor elsewhere', () => {
    const { world, coin } = race();
    const log = logOf(world, coin);
    coin.on('enter', ({ actor }) => (actor!.x = 100));
    run(world, 2);
    expect(log).toEqual(['enter first', 'enter second', 'exit first', 'exit second']);
  });

  it('may stop itself or a later one at once', () => {
    const { world, coin } = race();
    const calls: number[] = [];
    const stops = [0, 1].map((index) =>
      coin.on('enter', () => {
        calls.push(index);
        for (const stop of stops) stop();
      }),
    );
    run(world, 2);
    expect(calls).toEqual([0]);
  });

  it('that throws fails the step, but keeps nothing from the others', () => {
    const { world, first } = race();
    first.on('enter', () => {
      throw new Error('A slip in the game.');
    });
    const log = logOf(world);
    expect(() => world.step()).toThrow('A slip in the game.');
    expect(log).toEqual(['first enter coin', 'coin enter first', 'second enter coin', 'coin enter second']);
    run(world, 20);
    expect([log.length, first.x]).toEqual([8, 61]);
  });

  it('that throws along with another hides neither error', () => {
    const { world, coin } = race();
    coin.on('enter', ({ actor }) => {
      throw new Error(actor!.kind);
    });
    expect(() => world.step()).toThrow(expect.objectContaining({ errors: [new Error('first'), new Error('second')] }));
  });

  it('is refused for an unknown event, or if it is no function', () => {
    const { world, coin } = race();
    expect(() => world.on('hit' as never, () => {})).toThrow(/contact, separate, enter, exit, squash/);
    expect(() => coin.on('enter', undefined as never)).toThrow(/must be a function/);
  });
});
