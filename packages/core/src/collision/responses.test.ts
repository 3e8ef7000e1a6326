import { describe, expect, it } from 'vitest';
import { FREE, blank, placeOf, polygon, run, worldOf } from '../../../../tests/support/worlds.js';
import type { Actor, CollisionResponse } from '../world/index.js';

const size = { width: 10, height: 10 };
const rows = ['...#...', '...#...', '...#...', '...#...'];
const OUTCOMES: [CollisionResponse, number[], number[]][] = [
  ['slide', [38, 20], [0, 1200]],
  ['stop', [38, 10], [0, 0]],
  ['bounce', [18, 20], [-2400, 1200]],
  ['pass', [58, 20], [2400, 1200]],
];

describe.each(OUTCOMES)('the response %s', (response, place, velocity) => {
  const runner = { x: 18, y: 0, ...size, vx: 2400, vy: 1200 };

  it('sets the place and the velocity at a wall', () => {
    const world = worldOf(rows);
    const actor = world.spawn({ ...runner, wallResponse: response });
    world.step();
    expect([placeOf(actor), [actor.vx, actor.vy]]).toEqual([place, velocity]);
  });

  it('does the same at an actor, which stays put', () => {
    const world = worldOf(blank(7, 4));
    const post = world.spawn({ x: 48, y: 0, width: 16, height: 64 });
    const actor = world.spawn({ ...runner, response });
    world.step();
    expect([placeOf(actor), [actor.vx, actor.vy], post.x]).toEqual([place, velocity, 48]);
  });
});

describe('contacts', () => {
  it('say which cell or actor, the normal and the time, in order', () => {
    const world = worldOf(rows);
    const other = world.spawn({ x: 30, y: 40, width: 18, height: 4 });
    const actor = world.spawn({ x: 28, y: 0, ...size });
    world.move(actor, 40, 40);
    expect(actor.contacts).toEqual([
      { cell: { column: 3, row: 0 }, normal: { x: -1, y: 0 }, time: 0.25 },
      { actor: other, normal: { x: 0, y: -1 }, time: 0.75 },
    ]);
    world.move(actor, -1, 0);
    expect(actor.contacts).toEqual([]);
  });

  it('name an object, and nothing for an edge of the map', () => {
    const rock = polygon('32,0 48,0 48,16 32,16');
    const world = worldOf(blank(4, 1), { objects: [rock] });
    const actor = world.spawn({ x: 10, y: 0, ...size });
    expect(world.check(actor, 24, 0).contacts).toEqual([{ object: rock, normal: { x: -1, y: 0 }, time: 0.5 }]);
    expect(world.check(actor, -20, 0).contacts).toEqual([{ normal: { x: 1, y: 0 }, time: 0.5 }]);
  });

  it("name the map's own cell across the seam of a wrapping map", () => {
    const world = worldOf(['.#..', './..'], { edges: 'wrap' });
    const cells = [0, 20].map((y) => world.check(world.spawn({ x: 40, y, ...size }), 60, 0).contacts[0]!.cell);
    expect(cells).toEqual([
      { column: 1, row: 0 },
      { column: 1, row: 1 },
    ]);
  });
});

describe('a bounce', () => {
  it('keeps the share of its speed that bounciness gives', () => {
    const world = worldOf(rows);
    const actor = world.spawn({ x: 28, y: 0, ...size, vx: 1800, vy: 60, response: 'bounce', bounciness: 0.25 });
    world.step();
    expect([actor.x, actor.vx, actor.vy, actor.blocked]).toEqual([33, -450, 60, { ...FREE, right: true }]);
  });

  it('happens several times in one fast move', () => {
    const world = worldOf(rows);
    const end = world.check(world.spawn({ x: 0, y: 0, ...size, response: 'bounce' }), 38 * 3 + 5, 0);
    expect([end.x, end.contacts.length]).toEqual([33, 3]);
  });

  it('gets on along a shaft of its own width', () => {
    const world = worldOf(['#.#', '#.#', '#.#']);
    const ball = world.spawn({ x: 16, y: 0, width: 16, height: 16, vx: 60, vy: 120, response: 'bounce' });
    run(world, 10);
    expect([ball.x, ball.y, Math.abs(ball.vx), ball.vy]).toEqual([16, 20, 60, 120]);
  });

  it('comes to rest in a narrow cleft, and gathers no speed there', () => {
    const world = worldOf(blank(4, 8), { gravity: 900, objects: [polygon('0,128 16,0 16,128')] });
    const ball = world.spawn({ x: 0, y: 37, ...size, response: 'bounce', bounciness: 0.2 });
    run(world, 300);
    run(world, 20, () => expect([placeOf(ball), ball.vy, ball.blocked.down]).toEqual([[0, 38], 0, true]));
  });

  it('comes straight back out of a corner', () => {
    const world = worldOf(rows);
    const end = world.check(world.spawn({ x: 28, y: 44, ...size, response: 'bounce' }), 15, 15);
    expect(placeOf(end)).toEqual([33, 49]);
  });

  it('turns by a right angle at a slant of 45°', () => {
    const world = worldOf(['...', '...', '../']);
    const actor = world.spawn({ x: 20, y: 30, ...size, vx: 900, response: 'bounce' });
    world.step();
    expect([placeOf(actor), placeOf({ x: actor.vx, y: actor.vy })]).toEqual([
      [30, 25],
      [0, -900],
    ]);
  });

  it('neither gains nor loses speed over a long time', () => {
    const world = worldOf(['V....', '.....', '..#..', '.....', 'L.../']);
    const actor = world.spawn({ x: 20, y: 20, ...size, vx: 300, vy: 400, response: 'bounce' });
    run(world, 2000);
    expect(Math.hypot(actor.vx, actor.vy)).toBeCloseTo(500, 6);
  });

  it('keeps its height under gravity with a bounciness of 1', () => {
    const world = worldOf(blank(1, 8), { gravity: 900 });
    const ball = world.spawn({ x: 0, y: 40, ...size, response: 'bounce' });
    run(world, 2000);
    let highest = Infinity;
    run(world, 120, () => (highest = Math.min(highest, ball.y)));
    expect(Math.abs(highest - 40)).toBeLessThan(7);
  });

  it.each([0, 0.5, 0.8, 0.95])('comes to rest under gravity with a bounciness of %d', (bounciness) => {
    const world = worldOf(blank(1, 8), { gravity: 900 });
    const ball = world.spawn({ x: 0, y: 40, ...size, response: 'bounce', bounciness });
    run(world, 2000);
    run(world, 20, () => expect([ball.y, ball.vy, ball.blocked.down]).toEqual([118, 0, true]));
  });
});

describe('layers and masks', () => {
  it.each([
    [{ layer: 1, mask: 2 }, { layer: 2, mask: 1 }, 10],
    [{ layer: 1, mask: 1 }, { layer: 2, mask: 1 }, 40],
    [{ layer: 1, mask: 2 }, { layer: 2, mask: 2 }, 40],
    [{ layer: 2 ** 31 }, { mask: 2 ** 31 }, 10],
    [{ layer: 0 }, {}, 40],
  ])('let %j meet %j only if each has the layer of the other', (mine, theirs, x) => {
    const world = worldOf(blank(4, 1));
    world.spawn({ x: 20, y: 0, ...size, ...theirs });
    expect(world.check(world.spawn({ x: 0, y: 0, ...size, ...mine }), 40, 0).x).toBe(x);
  });

  it('do not apply to the map', () => {
    const world = worldOf(rows);
    expect(world.check(world.spawn({ x: 0, y: 0, ...size, layer: 0, mask: 0 }), 90, 0).x).toBe(38);
  });
});

describe('a response function', () => {
  it('chooses for each pair', () => {
    const world = worldOf(blank(8, 1));
    world.spawn({ x: 20, y: 0, ...size, kind: 'friend' });
    world.spawn({ x: 60, y: 0, ...size, kind: 'shield' });
    const response = (_: Actor, other: Actor) => (other.kind === 'friend' ? 'pass' : 'bounce');
    expect(world.check(world.spawn({ x: 0, y: 0, ...size, response }), 55, 0).x).toBe(45);
  });

  it('that passes lets the other pass too', () => {
    const world = worldOf(blank(8, 1));
    world.spawn({ x: 20, y: 0, ...size, response: () => 'pass' });
    expect(world.check(world.spawn({ x: 0, y: 0, ...size }), 55, 0).x).toBe(55);
  });

  it('may ask questions, but is refused a change or a wrong answer, and the world goes on', () => {
    const world = worldOf(blank(8, 1));
    const other = world.spawn({ x: 20, y: 0, ...size });
    const actor = world.spawn({ x: 0, y: 0, ...size });
    for (const change of [
      () => world.remove(other),
      () => world.move(other, 1, 0),
      () => (other.x = 1),
      () => world.step(),
      () => world.spawn({ x: 0, y: 0, ...size }),
      () => 'slip',
    ]) {
      actor.response = change as never;
      expect(() => world.move(actor, 50, 0)).toThrow(expect.objectContaining({ code: 'invalid-argument' }));
    }
    actor.response = () => (world.raycast(actor, { x: 99, y: 5 })?.actor === other ? 'stop' : 'pass');
    world.move(actor, 50, 0);
    expect([actor.x, other.x, world.actors.length]).toEqual([10, 20, 2]);
  });
});
