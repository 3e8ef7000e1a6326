import { describe, expect, it } from 'vitest';
import {
  LAYOUTS,
  dice,
  distance,
  mazeOf,
  middleOf,
  openCells,
  randomRows,
  spawnIn,
} from '../../../../tests/support/mazes.js';
import { blank, mapObject, placeOf, run, worldOf } from '../../../../tests/support/worlds.js';
import { type Actor, type Point, type WalkerOptions, type World, sliceSheet, walker } from '../index.js';

const STILL = { x: 0, y: 0 };
const EAST = { x: 1, y: 0 };
const WEST = { x: -1, y: 0 };
const SOUTH = { x: 0, y: 1 };

const stepper = (options: Partial<WalkerOptions> = {}) => walker({ speed: 90, cellByCell: true, ...options });
const add = (world: World, column: number, row: number, options?: Partial<WalkerOptions>, size = 12) =>
  spawnIn(world, { column, row }, { width: size, height: size, behaviour: stepper(options) });
const cellOf = (actor: Actor) => placeOf({ x: (middleOf(actor).x - 8) / 16, y: (middleOf(actor).y - 8) / 16 });

function tap(world: World, actor: Actor, intent: Actor['intent']) {
  actor.intent = intent;
  world.step();
  actor.intent = STILL;
  run(world, 40);
}

describe('a walker that goes cell by cell', () => {
  it('takes one whole step for a tap', () => {
    const world = worldOf(blank(4, 1));
    const actor = add(world, 0, 0);
    tap(world, actor, EAST);
    expect([actor.x, actor.y, actor.vx]).toEqual([18, 2, 0]);
  });

  it.each([50, 96, 2000])('keeps a steady %d pixels a second across cells', (speed) => {
    const world = worldOf(blank(70, 1));
    const actor = add(world, 0, 0, { speed });
    actor.intent = EAST;
    run(world, 30, (tick) => expect(actor.x).toBeCloseTo(2 + ((tick + 1) * speed) / 60, 9));
  });

  it('finishes its step before it turns, and loses no ground by the turn', () => {
    const world = worldOf(blank(3, 3));
    const actor = add(world, 0, 0);
    actor.intent = EAST;
    world.step();
    actor.intent = SOUTH;
    run(world, 19);
    expect([...placeOf(actor), actor.heading]).toEqual([18, 2 + (30 - 16), Math.PI / 2]);
  });

  it('faces a wall and stands idle before it', () => {
    const world = worldOf(['#.']);
    const actor = add(world, 1, 0);
    const clips = { idle: { frames: [0] }, walk: { frames: [1] } };
    actor.sprite = sliceSheet({ image: 'hero.png', frameWidth: 8, frameHeight: 8, columns: 2, clips });
    actor.intent = WEST;
    run(world, 5);
    expect([...cellOf(actor), actor.heading, actor.sprite?.clip]).toEqual([1, 0, Math.PI, 'idle']);
  });

  it('does not set out through a thin wall', () => {
    const world = worldOf(['..'], { objects: [mapObject({ x: 15.5, width: 1, height: 16 })] });
    const actor = add(world, 0, 0);
    actor.intent = EAST;
    run(world, 5, () => expect(actor.x).toBe(2));
  });

  it.each([
    [
      ['..', '..'],
      [1, 1],
    ],
    [
      ['.#', '..'],
      [0, 1],
    ],
    [
      ['..', '#.'],
      [1, 0],
    ],
    [
      ['.#', '#.'],
      [0, 0],
    ],
  ])('with eight directions steps south-east on %j to %j', (rows, end) => {
    const world = worldOf(rows);
    const actor = add(world, 0, 0, { directions: 8 }, 2);
    tap(world, actor, { x: 1, y: 1 });
    expect(cellOf(actor)).toEqual(end);
  });

  it.each([
    [12, [18, 2]],
    [30, [17, 1]],
  ])('of size %d lines up with its cells after a spawn or a jump', (size, end) => {
    const world = worldOf(blank(8, 2));
    const actor = world.spawn({ x: 21, y: 0.5, width: size, height: size, behaviour: stepper() });
    run(world, 10);
    expect(placeOf(actor)).toEqual(end);
    actor.intent = EAST;
    world.step();
    actor.intent = STILL;
    actor.x = 85;
    run(world, 10);
    expect(placeOf(actor)).toEqual([end[0]! + 64, end[1]]);
  });

  it('steps over the seam of a wrapping map', () => {
    const world = worldOf(blank(4, 1), { edges: 'wrap' });
    const actor = add(world, 0, 0);
    tap(world, actor, WEST);
    expect(cellOf(actor)).toEqual([3, 0]);
  });

  it.each(['a wall', 'an actor'])('goes back when %s takes the cell in mid-step', (thing) => {
    const world = worldOf(blank(3, 1));
    const actor = add(world, 0, 0, {}, 4);
    actor.intent = EAST;
    run(world, 2);
    if (thing === 'a wall') world.map.layer('tiles').set(1, 0, 1);
    else world.spawn({ x: 23, y: 0, width: 8, height: 16 });
    run(world, 40);
    expect(cellOf(actor)).toEqual([0, 0]);
  });

  it('stays put while another steps into the cell that both want', () => {
    const world = worldOf(blank(3, 1));
    const [first, second] = [add(world, 0, 0), add(world, 2, 0)];
    first.intent = EAST;
    second.intent = WEST;
    run(world, 30, () => expect(cellOf(second)).toEqual([2, 0]));
    expect(cellOf(first)).toEqual([1, 0]);
  });

  it('shares a cell with an actor that it passes through', () => {
    const world = worldOf(blank(3, 1));
    const [first, second] = [add(world, 0, 0), add(world, 2, 0)];
    second.layer = first.mask = 2;
    second.mask = 2;
    first.intent = EAST;
    tap(world, second, WEST);
    expect([cellOf(first), cellOf(second)]).toEqual([
      [2, 0],
      [1, 0],
    ]);
  });

  it('goes straight up hexagons by stepping left and right in turn', () => {
    const world = mazeOf(blank(5, 5), LAYOUTS[6]![1]);
    const actor = spawnIn(world, { column: 2, row: 4 }, { behaviour: stepper() });
    for (let step = 0; step < 4; step++) tap(world, actor, { x: 0, y: -1 });
    expect(placeOf(middleOf(actor))).toEqual(placeOf(world.map.grid.cellToWorld(2, 0)));
  });
});

describe.each(LAYOUTS)('on a %s map', (_, layout) => {
  it('a walker steps to each neighbour that it is pointed at', () => {
    const world = mazeOf(blank(6, 6), layout);
    const { grid } = world.map;
    for (const row of [2, 3]) {
      for (const next of grid.neighbours(row, row)) {
        const actor = spawnIn(world, { column: row, row }, { behaviour: stepper(), solid: false });
        const [from, to] = [middleOf(actor), grid.cellToWorld(next.column, next.row)];
        tap(world, actor, { x: to.x - from.x, y: to.y - from.y });
        expect(placeOf(middleOf(actor))).toEqual(placeOf(to));
      }
    }
  });

  it.each(['solid', 'wrap'] as const)(
    'with %s edges a jostling crowd never collides in mid-step, and each ends in a cell',
    (edges) => {
      const random = dice(7);
      const rows = randomRows(random, 8, 0.2);
      const world = mazeOf(rows, layout, { edges });
      const { grid } = world.map;
      const behaviours = [stepper(), stepper({ speed: 133, directions: 8 }), stepper({ speed: 47, directions: 8 })];
      const crowd = openCells(rows)
        .filter(() => random() < 0.4)
        .map((cell, index) => spawnIn(world, cell, { behaviour: behaviours[index % 3], width: 2 + 6 * random() }));
      const starts = crowd.map(middleOf);
      const strayOf = ({ x, y }: Point): number => {
        const { column, row } = grid.worldToCell(x, y);
        return distance({ x, y }, grid.cellToWorld(column, row));
      };
      let bumps = 0;
      run(world, 400, () => {
        for (const actor of crowd) {
          if (random() < 0.1) actor.intent = { x: random() - 0.5, y: random() - 0.5 };
          if (strayOf(middleOf(actor)) > 1e-6) bumps += actor.contacts.filter((contact) => contact.actor).length;
        }
      });
      for (const actor of crowd) actor.intent = STILL;
      run(world, 50);
      const ends = crowd.map(middleOf);
      for (const end of ends) expect(strayOf(end)).toBeLessThan(1e-6);
      expect(bumps).toBe(0);
      expect(ends.filter((end, index) => distance(end, starts[index]!) > 1).length).toBeGreaterThan(crowd.length / 2);
    },
  );
});

describe('a bump', () => {
  it.each([0, 600])('is one contact for as long as it presses, with a gravityZ of %d', (gravityZ) => {
    const world = worldOf(['..#'], { gravityZ });
    const actor = add(world, 0, 0);
    const told: unknown[] = [];
    for (const type of ['contact', 'separate'] as const) actor.on(type, ({ cell }) => told.push([type, cell?.column]));
    actor.intent = EAST;
    run(world, 40);
    expect([cellOf(actor), actor.blocked.right, told]).toEqual([[1, 0], true, [['contact', 2]]]);
    expect(actor.contacts).toMatchObject([{ cell: { column: 2, row: 0 }, normal: WEST }]);
    actor.intent = STILL;
    world.step();
    expect([actor.blocked.right, actor.contacts, told.at(-1)]).toEqual([false, [], ['separate', 2]]);
  });

  it('names an actor, which is told too, and both sides of a corner', () => {
    const world = worldOf(blank(2, 1));
    const [actor, other] = [add(world, 0, 0, { directions: 8 }), add(world, 1, 0)];
    const told: unknown[] = [];
    other.on('contact', (contact) => told.push(contact.actor));
    actor.intent = { x: 1, y: 1 };
    run(world, 3);
    expect([told, actor.blocked]).toEqual([[actor], { left: false, right: true, up: false, down: true }]);
    expect(actor.contacts.map((contact) => contact.actor)).toEqual([other, undefined]);
  });

  it('is not felt when another step leads on', () => {
    const world = worldOf(['.#', '.#', '.#']);
    const actor = add(world, 0, 0);
    actor.intent = { x: 1, y: 1 };
    run(world, 15, () => expect(actor.contacts).toEqual([]));
  });
});
