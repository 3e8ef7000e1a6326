import { describe, expect, it } from 'vitest';
import { placeOf, run, worldOf } from '../../../../tests/support/worlds.js';
import { TileMap } from '../map/index.js';
import { type ClipOptions, frameOf, sliceSheet } from '../sheet/index.js';
import { type Intent, World } from '../world/index.js';
import { type WalkerOptions, walker } from './index.js';

function setUp(options: Partial<WalkerOptions> = {}, clips?: Record<string, ClipOptions>) {
  const world = new World(TileMap.fromRows(['....', '....'], { tileSize: 16 }), { edges: 'open' });
  const sprite = clips && sliceSheet({ image: 'hero.png', frameWidth: 8, frameHeight: 8, columns: 8, clips });
  const behaviour = walker({ speed: 90, ...options });
  const actor = world.spawn({ x: 0, y: 0, width: 8, height: 8, heading: 1, behaviour, sprite });
  const walk = (intent: Intent, ticks = 60) => {
    actor.intent = intent;
    for (let tick = 0; tick < ticks; tick++) world.step();
  };
  return { world, actor, walk };
}

const STILL = { x: 0, y: 0 };
const EAST = { x: 1, y: 0 };

describe('walking', () => {
  it.each([
    [1, 0],
    [0, -1],
    [-0.6, 0.8],
    [1, 1],
    [-30, -40],
  ])('covers the same ground towards %d, %d and faces that way', (x, y) => {
    const { actor, walk } = setUp();
    walk({ x, y });
    const length = Math.hypot(x, y);
    expect([actor.x, actor.y]).toEqual([expect.closeTo((90 * x) / length, 9), expect.closeTo((90 * y) / length, 9)]);
    expect(actor.heading).toBe(Math.atan2(y, x));
  });

  it('is slower for a shorter intent', () => {
    const { actor, walk } = setUp();
    walk({ x: 0.5, y: 0 });
    expect(actor.x).toBe(45);
  });

  it('stops at once, still facing the way it went', () => {
    const { actor, walk } = setUp();
    walk({ x: 0, y: 1 });
    walk(STILL);
    expect([actor.y, actor.heading]).toEqual([90, Math.PI / 2]);
  });

  it('keeps its heading while it strafes with a turn of 0', () => {
    const { actor, walk } = setUp();
    walk({ ...EAST, turn: 0 });
    expect([actor.x, actor.heading]).toEqual([90, 1]);
  });

  it.each([
    [1, 3],
    [-0.25, 0.5],
    [-9, -1],
  ])('turns clockwise by a share of its turn speed for a turn of %d', (turn, heading) => {
    const { actor, walk } = setUp({ turnSpeed: 2 });
    walk({ ...EAST, turn });
    expect(actor.heading).toBeCloseTo(heading, 9);
    expect(actor.heading - actor.previousHeading).toBeCloseTo((heading - 1) / 60, 9);
  });

  it.each([
    { speed: -1 },
    { speed: Number.NaN },
    { turnSpeed: Infinity },
    { directions: 6 },
    { cellByCell: 1 },
    { cornerCorrection: -1 },
  ])('refuses %o', (options) => {
    expect(() => setUp(options as never)).toThrow(`${Object.keys(options)[0]} must be`);
  });
});

describe('with a set of directions', () => {
  const DIAGONAL = 90 * Math.SQRT1_2;

  it.each([
    [4, 0.8, 0.6, 90, 0],
    [4, 0.6, -0.8, 0, -90],
    [4, -0.4, 0.3, -45, 0],
    [8, 0.8, -0.6, DIAGONAL, -DIAGONAL],
    [8, -1, -1, -DIAGONAL, -DIAGONAL],
    [8, 0.28, 0.96, 0, 90],
  ] as const)('of %d, an intent of %d, %d leads and faces along the nearest', (directions, x, y, endX, endY) => {
    const { actor, walk } = setUp({ directions });
    walk({ x, y });
    expect(placeOf(actor)).toEqual(placeOf({ x: endX, y: endY }));
    expect(actor.heading).toBeCloseTo(Math.atan2(endY, endX), 9);
  });

  it.each([
    [EAST, [1.5, 15]],
    [{ x: 0, y: 1 }, [15, 1.5]],
  ])('of 4, the later of two keys wins after %o', (first, end) => {
    const { actor, walk } = setUp({ directions: 4 });
    walk(first, 1);
    walk({ x: 1, y: 1 }, 10);
    expect(placeOf(actor)).toEqual(end);
  });

  it('of 4, two keys take the next turning', () => {
    const world = worldOf(['.....', '##.##', '##.##']);
    const actor = world.spawn({ x: 0, y: 4, width: 12, height: 12, behaviour: walker({ speed: 60, directions: 4 }) });
    actor.intent = EAST;
    world.step();
    actor.intent = { x: 1, y: 1 };
    run(world, 50);
    expect(placeOf(actor)).toEqual([32, 23]);
  });
});

describe('corners', () => {
  it.each([
    [undefined, 48],
    [0, 4],
  ])(
    'with a correction of %s, a doorway that is missed by a third of the body leads to x = %d',
    (cornerCorrection, x) => {
      const world = worldOf(['.#..', '....', '.#..']);
      const actor = world.spawn({
        x: 0,
        y: 12,
        width: 12,
        height: 15,
        behaviour: walker({ speed: 60, cornerCorrection }),
      });
      actor.intent = EAST;
      run(world, 52);
      expect(actor.x).toBeCloseTo(x, 6);
    },
  );
});

it('does not sink in a world with gravity', () => {
  const world = worldOf(['..', '..'], { gravity: 900 });
  const actor = world.spawn({ x: 0, y: 0, width: 8, height: 8, behaviour: walker({ speed: 60 }) });
  run(world, 10);
  expect(actor.y).toBe(0);
});

describe('clips', () => {
  const walking = { walk: { frames: [1, 2, 3] } };

  it('are walk while it moves and idle while it stands or only turns', () => {
    const { actor, walk } = setUp({}, { ...walking, idle: { frames: [0] } });
    walk(EAST);
    expect(actor.sprite).toMatchObject({ clip: 'walk', startedAt: 0 });
    walk({ ...STILL, turn: 1 });
    expect(actor.sprite).toMatchObject({ clip: 'idle', startedAt: 1 });
  });

  it('rest on the first frame of the walk when there is no idle', () => {
    const { world, actor, walk } = setUp({}, walking);
    const sprite = actor.sprite!;
    const shown = () =>
      sprite.sheet.frames.indexOf(frameOf(sprite.sheet, sprite.clip, 0, world.time - sprite.startedAt));
    walk(EAST, 10);
    expect(shown()).toBe(2);
    walk(STILL, 10);
    expect(shown()).toBe(1);
  });

  it('are left alone when the sheet has neither', () => {
    const { actor, walk } = setUp({}, { spin: { frames: [0, 1] } });
    walk(EAST);
    walk(STILL);
    expect(actor.sprite).toMatchObject({ clip: 'spin', startedAt: 0 });
  });

  it('wait for a clip that plays once to end', () => {
    const { actor, walk } = setUp({}, { ...walking, swing: { fps: 4, loop: false, frames: [4, 5] } });
    actor.play('swing');
    walk(EAST, 30);
    expect(actor.sprite?.clip).toBe('swing');
    walk(EAST, 1);
    expect(actor.sprite?.clip).toBe('walk');
  });
});
