import { describe, expect, it } from 'vitest';
import { walker } from '../behaviours/index.js';
import { TileMap } from '../map/index.js';
import { sliceSheet } from '../sheet/index.js';
import { type Actor, World } from './index.js';

const box = { x: 20, y: 20, width: 8, height: 8 };
const grid = { image: 'hero.png', frameWidth: 8, frameHeight: 8, columns: 4 };
const sheet = sliceSheet({ ...grid, clips: { walk: { frames: [0, 1] }, idle: { frames: [2] } } });

function field(): World {
  return new World(TileMap.fromRows(['....', '....', '....'], { tileSize: 16 }));
}

it("an actor's middle is that of its box, wherever it has moved", () => {
  const world = field();
  const actor = world.spawn({ ...box, height: 6 });
  world.move(actor, 3, -2);
  expect(actor.middle).toEqual({ x: 27, y: 21 });
});

describe('what views blend from', () => {
  const previous = (actor: Actor) => [actor.previousX, actor.previousY, actor.previousHeading];

  it('is the spawn point until the first tick', () => {
    expect(previous(field().spawn({ ...box, heading: 2 }))).toEqual([20, 20, 2]);
  });

  it('is the state before the last tick', () => {
    const world = field();
    const actor = world.spawn({ ...box, vx: 60, vy: 120, behaviour: { update: (self) => self.turn(0.5) } });
    world.advance(2 / 60);
    expect([...previous(actor), actor.heading]).toEqual([21, 22, 0.5, 1]);
  });

  it('jumps with a value set by hand', () => {
    const world = field();
    const actor = world.spawn({ ...box, vx: 60, vy: 60 });
    world.step();
    Object.assign(actor, { x: 40, y: 3, heading: 1 });
    expect(previous(actor)).toEqual([40, 3, 1]);
  });

  it('jumps with a position that a behaviour sets, but not with a move that it makes', () => {
    const world = field();
    const update = (self: Actor) => {
      self.x = 40;
      world.move(self, 0, 5);
    };
    const actor = world.spawn({ ...box, behaviour: { update } });
    world.step();
    expect([...previous(actor), actor.y]).toEqual([40, 20, 0, 25]);
  });

  it('jumps with a move or turn between ticks, so that a game with no ticks is drawn right', () => {
    const world = field();
    const actor = world.spawn(box);
    world.move(actor, 5, 6);
    actor.turn(1);
    expect(previous(actor)).toEqual([25, 26, 1]);
  });

  it('goes the short way when the heading passes west', () => {
    const world = field();
    const actor = world.spawn({ ...box, heading: 3, behaviour: { update: (self) => self.turn(0.5) } });
    world.step();
    expect(actor.heading).toBeCloseTo(3.5 - 2 * Math.PI, 9);
    expect(actor.heading - actor.previousHeading).toBeCloseTo(0.5, 9);
  });
});

describe('a sprite', () => {
  it('starts on idle, or else the first clip, or else none', () => {
    const world = field();
    const spinning = sliceSheet({ ...grid, clips: { spin: { frames: [0] }, glow: { frames: [1] } } });
    const clips = [sheet, spinning, sliceSheet(grid)].map((sprite) => world.spawn({ ...box, sprite }).sprite?.clip);
    expect(clips).toEqual(['idle', 'spin', undefined]);
  });

  it('starts on a named clip at the time of spawning', () => {
    const world = field();
    world.advance(0.25);
    const actor = world.spawn({ ...box, sprite: { sheet, clip: 'walk' } });
    expect(actor.sprite).toEqual({ sheet, clip: 'walk', startedAt: 0.25 });
  });

  it('starts a new clip from its beginning, and lets the playing one run on', () => {
    const world = field();
    const actor = world.spawn({ ...box, sprite: sheet });
    for (let frame = 0; frame < 2; frame++) {
      world.advance(0.25);
      actor.play('walk');
    }
    expect(actor.sprite).toMatchObject({ clip: 'walk', startedAt: 0.25 });
  });

  it('can be given later, as at spawning, and taken away', () => {
    const world = field();
    const actor = world.spawn(box);
    world.advance(0.25);
    actor.sprite = sheet;
    expect(actor.sprite).toEqual({ sheet, clip: 'idle', startedAt: 0.25 });
    actor.sprite = undefined;
    expect(actor.sprite).toBeUndefined();
  });

  it('refuses a clip that the sheet lacks, and names those it has', () => {
    const world = field();
    expect(() => world.spawn({ ...box, sprite: sheet }).play('toString')).toThrow('It has: "walk", "idle".');
    expect(() => world.spawn({ ...box, sprite: { sheet, clip: 'run' } })).toThrow('no clip "run"');
    expect(() => world.spawn(box).play('walk')).toThrow('has no sprite');
  });
});

describe('bad values', () => {
  const numbers = ['x', 'y', 'z', 'vx', 'vy', 'heading', 'colour'] as const;

  it.each<readonly [string, unknown]>([
    ...numbers.map((name) => [name, Number.NaN] as const),
    ['x', undefined],
    ['y', '3'],
    ['width', 0],
    ['height', -1],
    ['height', Infinity],
    ['colour', 0x1000000],
    ['behaviour', () => {}],
    ['sprite', 'hero.png'],
  ])('spawn nothing when %s is %s', (name, value) => {
    const world = field();
    expect(() => world.spawn({ ...box, [name]: value })).toThrow(new RegExp(`^${name} must be`));
    expect(world.actors).toHaveLength(0);
  });

  it.each(numbers)('leave %s as it was', (name) => {
    const actor = field().spawn(box);
    const before = actor[name];
    expect(() => (actor[name] = Infinity)).toThrow(expect.objectContaining({ code: 'invalid-argument' }));
    expect(actor[name]).toBe(before);
  });

  it.each([
    ['behaviour', walker],
    ['sprite', 'hero.png'],
    ['intent', undefined],
  ])('are refused when assigned to %s', (name, value) => {
    expect(() => Object.assign(field().spawn(box), { [name]: value })).toThrow(new RegExp(`^${name} must be`));
  });

  it('include options that are missing', () => {
    for (const call of [() => field().spawn(undefined as never), () => walker(undefined as never)]) {
      expect(call).toThrow('options must be an object, not undefined.');
    }
  });

  it('are refused as a direction or a speed', () => {
    const actor = field().spawn(box);
    expect(() => actor.go({ x: Number.NaN, y: 0 }, 1)).toThrow('direction.x must be');
    expect(() => actor.go({ x: 1, y: 0 }, -1)).toThrow('speed must be');
    expect(() => actor.face({ x: 0, y: Infinity })).toThrow('direction.y must be');
    expect([actor.vx, actor.heading]).toEqual([0, 0]);
  });

  it.each(['x', 'y', 'turn'])('are refused as intent.%s', (name) => {
    const actor = field().spawn(box);
    expect(() => (actor.intent = { x: 0, y: 0, [name]: Number.NaN })).toThrow(`intent.${name} must be`);
  });
});
