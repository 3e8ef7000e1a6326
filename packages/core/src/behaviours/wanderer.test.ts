import { describe, expect, it } from 'vitest';
import { LAYOUTS, dice, mazeOf, middleOf, randomRows, openCells, spawnIn } from '../../../../tests/support/mazes.js';
import { blank, placeOf, run, worldOf } from '../../../../tests/support/worlds.js';
import { type WandererOptions, type World, sliceSheet, wanderer } from '../index.js';

const clips = { idle: { frames: [0] }, walk: { frames: [1] } };
const sprite = sliceSheet({ image: 'crab.png', frameWidth: 8, frameHeight: 8, columns: 2, clips });
const add = (world: World, column: number, row: number, options?: Partial<WandererOptions>, size = 8) =>
  spawnIn(
    world,
    { column, row },
    { behaviour: wanderer({ speed: 60, ...options }), sprite, width: size, height: size },
  );

describe('a wanderer', () => {
  it.each([4, 8] as const)('goes at its speed in each of %d directions, facing the way', (directions) => {
    const world = worldOf(blank(3, 3), { edges: 'open' });
    const actor = add(world, 1, 1, { directions, walkTime: 0.1 });
    const eighths = new Set<number>();
    run(world, 600, () => {
      expect(actor.x - actor.previousX).toBeCloseTo(Math.cos(actor.heading), 9);
      expect(actor.y - actor.previousY).toBeCloseTo(Math.sin(actor.heading), 9);
      eighths.add(actor.heading / (Math.PI / 4));
    });
    expect([...eighths].toSorted((a, b) => a - b)).toEqual(
      directions === 4 ? [-2, 0, 2, 4] : [-3, -2, -1, 0, 1, 2, 3, 4],
    );
  });

  it('with no end to its walk time turns only at the ends of a corridor, and never rests', () => {
    const world = worldOf(['.....']);
    const actor = add(world, 2, 0, { walkTime: Infinity });
    const turns = new Set<number>();
    let heading: number | undefined;
    run(world, 400, () => {
      if (heading !== undefined && actor.heading !== heading) turns.add(Math.round(actor.previousX));
      heading = actor.heading;
      expect(actor.sprite).toMatchObject({ clip: 'walk', startedAt: 0 });
    });
    expect(turns).toEqual(new Set([0, 72]));
  });

  it('takes each open way about as often', () => {
    const world = worldOf(['#.#', '...', '###']);
    const crowd = Array.from({ length: 900 }, () => Object.assign(add(world, 1, 1), { solid: false }));
    world.step();
    const shares = [0, Math.PI, -Math.PI / 2].map((way) => crowd.filter(({ heading }) => heading === way).length / 900);
    expect(shares).toEqual(Array(3).fill(expect.closeTo(1 / 3, 1)));
  });

  it('waits among other actors, and leaves by the way that one of them frees', () => {
    const world = worldOf(['...']);
    const [, east] = [0, 2].map((column) => spawnIn(world, { column, row: 0 }, { width: 16, height: 16 }));
    const actor = add(world, 1, 0);
    run(world, 30);
    world.remove(east);
    run(world, 10);
    expect(placeOf(actor)).toEqual([30, 4]);
  });

  it('is not lured by a one-way platform that it cannot go down through', () => {
    const world = worldOf(['.', '-', '.']);
    const actor = add(world, 0, 0);
    run(world, 30, () => expect(actor.sprite?.clip).toBe('idle'));
  });

  it('gets out of a notch at the edge of a staggered map, where no direction is open', () => {
    const world = mazeOf(['...', '#.#', '###'], LAYOUTS[4]![1]);
    const actor = world.spawn({ x: 31.75, y: 0, width: 8, height: 8, behaviour: wanderer({ speed: 60 }) });
    let furthest = 0;
    run(world, 60, () => (furthest = Math.max(furthest, Math.abs(actor.x - 31.75))));
    expect(furthest).toBeGreaterThan(8);
  });

  it("repeats its walk for the world's seed alone", () => {
    const end = (seed: number) => {
      const world = worldOf(blank(9, 9), { seed });
      const actor = add(world, 4, 4);
      run(world, 900);
      return placeOf(actor);
    };
    expect(end(1)).toEqual(end(1));
    expect(end(1)).not.toEqual(end(2));
  });

  it.each([{ speed: -1 }, { speed: undefined }, { directions: 5 }, { walkTime: 0 }, { walkTime: Number.NaN }])(
    'refuses %o',
    (options) => {
      expect(() => wanderer({ speed: 1, ...options } as never)).toThrow(`${Object.keys(options)[0]} must be`);
    },
  );
});

describe.each(LAYOUTS)('on a %s map', (_, layout) => {
  it.each([1, 4, 8])('one of size %d that is walled in stands still until a way opens', (size) => {
    const world = mazeOf(['#####', '#####', '##.##', '#####', '#####'], layout);
    const actor = add(world, 2, 2, { directions: 8 }, size);
    const place = placeOf(actor);
    run(world, 120, () => {
      expect([placeOf(actor), actor.heading, actor.sprite]).toMatchObject([place, 0, { clip: 'idle', startedAt: 0 }]);
    });
    const door = world.map.grid.neighbours(2, 2)[1]!;
    world.map.layer('tiles').set(door.column, door.row, 0);
    const seen = new Set<string>();
    run(world, 60, () => seen.add(JSON.stringify(world.map.grid.worldToCell(middleOf(actor).x, middleOf(actor).y))));
    expect(seen).toContain(JSON.stringify(door));
  });

  it('wanderers keep on the move among random walls', () => {
    const rows = randomRows(dice(3), 12, 0.2);
    const world = mazeOf(rows, layout);
    const isOpen = ({ column, row }) => rows[row]?.[column] === '.';
    const crowd = openCells(rows)
      .filter(({ column, row }, index) => index % 5 === 0 && world.map.grid.neighbours(column, row).some(isOpen))
      .map(({ column, row }) => Object.assign(add(world, column, row, {}, 6), { solid: false }));
    run(world, 600);
    const covered = crowd.map(() => 0);
    run(world, 100, () => {
      for (const [index, { x, y, previousX, previousY }] of crowd.entries()) {
        covered[index]! += Math.hypot(x - previousX, y - previousY);
      }
    });
    expect(Math.min(...covered)).toBeGreaterThan(80);
  });
});
