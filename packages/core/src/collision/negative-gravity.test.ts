import { describe, expect, it } from 'vitest';
import { Dice } from '../../../../tests/support/random-scene.js';
import { FREE, LEGEND, blank, placeOf, points, run, worldOf } from '../../../../tests/support/worlds.js';
import { platformer } from '../behaviours/index.js';
import type { ActorOptions } from '../world/index.js';

const BOX = { width: 12, height: 12 };

describe('negative gravity', () => {
  it.each([
    ['its own', 0, -200],
    ["the world's", -200, undefined],
  ])('lifts a balloon to the ceiling when it is %s', (_whose, gravity, own) => {
    const world = worldOf(['#', '.', '-', '.'], { gravity });
    const balloon = world.spawn({ x: 2, y: 50, ...BOX, gravity: own });
    run(world, 60);
    expect([balloon.y, balloon.vy, balloon.blocked]).toEqual([16, 0, { ...FREE, up: true }]);
  });

  it.each([-30, 0, 30])('keeps a stack under a platform that moves sideways, and south at %d', (vy) => {
    const world = worldOf(blank(10, 10), { gravity: -200 });
    world.spawn({ x: 0, y: 50, width: 40, height: 8, kinematic: true, vx: 60, vy });
    const stack = [58, 70].map((y) => world.spawn({ x: 4, y, ...BOX }));
    run(world, 60);
    expect(stack.map(placeOf)).toEqual([58, 70].map((y) => [64, y + vy]));
  });

  it('is kept by a snapshot', () => {
    const [world, later] = [0, 1].map(() => worldOf(['.', '.'], { gravity: -200 }));
    world!.spawn({ x: 2, y: 16, ...BOX, gravity: -50 });
    later!.restore(world!.snapshot());
    expect(later!.actors.map(({ gravity }) => gravity)).toEqual([-50]);
  });

  it('turns a platformer over when a game flips its sign', () => {
    const world = worldOf(['#', '.', '.', '.', '#']);
    const hero = world.spawn({ x: 2, y: 30, ...BOX, behaviour: platformer() });
    const rests = [0, 1, 2].map(() => {
      run(world, 60);
      hero.gravity = -hero.gravity;
      return hero.y;
    });
    expect(rests).toEqual([52, 16, 52]);
  });

  it('lets a platformer climb down a ladder from the ceiling, hang at its end and climb back', () => {
    const world = worldOf(['#', 'H', 'H', '.', '.'], { gravity: -1 });
    const hero = world.spawn({ x: 2, y: 16, ...BOX, behaviour: platformer({ climbSpeed: 60 }) });
    const heights = new Set<number>();
    hero.intent = { x: 0, y: 1 };
    run(world, 60, (tick) => tick > 40 && heights.add(placeOf(hero)[1]));
    expect([...heights]).toEqual([47]);
    hero.intent = { x: 0, y: -1 };
    run(world, 60);
    expect([hero.y, hero.blocked.up]).toEqual([16, true]);
  });
});

describe('a level that is turned upside down', () => {
  const ROWS = [
    '..............',
    '.....#........',
    '..............',
    '..../#L....s..',
    '.n./###L..s#..',
    '##############',
  ];
  const HEIGHT = ROWS.length * 16;
  const SHAPES = { '/': '0,16 16,0 16,16', L: '0,0 16,16 0,16', n: '0,14 16,14 16,16 0,16', s: '15,16 16,0 16,16' };

  /** Each tick's places and blocked sides, as seen by someone who stands the same way up as the actors. */
  function play(down: number, seed: number, hero: Partial<ActorOptions>): number[] {
    const turned = Object.entries(SHAPES).map(([character, corners]) => {
      return [character, { shape: points(corners).map(({ x, y }) => ({ x, y: 8 + (y - 8) * down })) }] as const;
    });
    const legend = { '#': LEGEND['#'], ...Object.fromEntries(turned) };
    const world = worldOf(down > 0 ? ROWS : ROWS.toReversed(), { legend, gravity: 900 * down });
    const turn = (y: number): number => (down > 0 ? y : HEIGHT - y - BOX.height);
    const dice = new Dice(seed);
    const actor = world.spawn({ x: dice.length(0, 200), y: turn(1.3), ...BOX, ...hero });
    const seen: number[] = [];
    run(world, 400, (tick) => {
      if (tick % 20 === 0) actor.intent = { x: dice.pick([-1, 0, 1, 1]), y: 0, jump: dice.chance(0.3) };
      if (!hero.behaviour) actor.vx = actor.intent.x * 97;
      const [head, feet] = down > 0 ? [actor.blocked.up, actor.blocked.down] : [actor.blocked.down, actor.blocked.up];
      seen.push(actor.x, turn(actor.y), Number(head), Number(feet));
    });
    return seen;
  }

  it.each([
    ['a platformer', { behaviour: platformer({ speed: 101 }) }],
    ['a plain actor', {}],
    ['a ball', { response: 'bounce', bounciness: 0.6 }],
  ] as const)('plays the same for %s', (_name, hero) => {
    for (let seed = 0; seed < 6; seed++) {
      const upright = play(1, seed, hero);
      expect(play(-1, seed, hero).findIndex((value, at) => Math.abs(value - upright[at]!) > 1e-6)).toBe(-1);
    }
  });
});
