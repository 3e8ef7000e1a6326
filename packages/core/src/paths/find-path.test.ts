import { describe, expect, it } from 'vitest';
import { LAYOUTS, dice, distance, mazeOf, openCells, randomRows, spawnIn } from '../../../../tests/support/mazes.js';
import { blank, mapObject, points, polygon, worldOf } from '../../../../tests/support/worlds.js';
import { type Cell, type PathOptions, type Point, TileMap, World, findPath } from '../index.js';

const at = (column: number, row: number) => ({ x: column * 16 + 8, y: row * 16 + 8 });
const BODY = { width: 12, height: 12 };
const cells = (path?: Point[]) => path?.map(({ x, y }) => `${(x - 8) / 16},${(y - 8) / 16}`).join(' ');
const way = (rows: string[], from: Point, to: Point, options?: PathOptions) =>
  cells(findPath(worldOf(rows), from, to, { ...BODY, ...options }));

describe('a path', () => {
  it('has the middle of each cell after the first', () => {
    expect(way(['.#.', '.#.', '...'], at(0, 0), at(2, 0))).toBe('0,1 0,2 1,2 2,2 2,1 2,0');
  });

  it('is empty from a place to itself', () => {
    expect(way(['..'], at(0, 0), at(0, 0))).toBe('');
  });

  it.each([
    ['behind a wall', at(2, 0)],
    ['in a wall', at(1, 0)],
    ['off the map', at(-1, 0)],
  ])('to a place %s is undefined', (_, to) => {
    expect(way(['.#.'], at(0, 0), to)).toBeUndefined();
  });

  it('takes diagonals unless told not to', () => {
    expect(way(blank(3, 3), at(0, 0), at(2, 2))).toBe('1,1 2,2');
    expect(way(blank(3, 3), at(0, 0), at(2, 2), { diagonals: false })?.split(' ')).toHaveLength(4);
  });

  it.each([0, 1, 16])('cuts no corner and slips through no diagonal wall, for a body of %d', (size) => {
    const body = { width: size, height: size };
    expect(way(['.#', '..'], at(0, 0), at(1, 1), body)).toBe('0,1 1,1');
    expect(way(['#.', '..'], at(1, 0), at(0, 1), body)).toBe('1,1 0,1');
    expect(way(['.#', '#.'], at(0, 0), at(1, 1), body)).toBeUndefined();
    expect(way(['#.', '.#'], at(1, 0), at(0, 1), body)).toBeUndefined();
  });

  it('neither goes back to the cell behind nor past its end, between places off the middles', () => {
    expect(way(['....'], at(0.25, 0), at(2.75, 0))).toMatch(/^1,0 (2,0 )?2.75,0$/);
    expect(way(['..'], at(0.375, 0), at(0.625, 0))).toBe('0.625,0');
  });

  it('ends in the middle of the cell when the body does not fit at the very point', () => {
    expect(way(['...#'], at(0, 0), { x: 47, y: 1 })).toBe('1,0 2,0');
  });

  it('leads out of a wall that the body is a little way into', () => {
    expect(way(['#...'], at(0.7, 0), at(3, 0))).toBe('1,0 2,0 3,0');
  });

  it('follows edits at once', () => {
    const world = worldOf(['.#.']);
    world.map.layer('tiles').set(1, 0, 0);
    expect(cells(findPath(world, at(0, 0), at(2, 0)))).toBe('1,0 2,0');
  });
});

describe('a body', () => {
  const rooms = ['...#...', '.......', '...#...', '...#...', '.......', '.......'];

  it.each([
    [16, 16, 24],
    [32, 16, 24],
    [16, 17, 80],
    [32, 32, 80],
  ])('of %d × %d takes the nearest door that it fits, at y = %d', (width, height, y) => {
    const path = findPath(worldOf(rooms), at(1, 1), at(5, 1), { width, height })!;
    expect(path.find(({ x }) => x >= 56)!.y).toBe(y);
  });

  it('that fits no door has no path', () => {
    expect(way(rooms, at(1, 1), at(5, 1), { width: 33, height: 33 })).toBeUndefined();
  });

  it('two cells wide goes round the bend of a corridor two cells wide', () => {
    const corridor = ['....', '....', '##..', '##..'];
    expect(way(corridor, at(0.5, 0.5), at(3, 3), { width: 32, height: 32 })).toBe('1.5,0.5 2.5,0.5 2.5,1.5 2.5,2.5');
  });

  it('two diamonds wide goes along a corridor two diamonds wide, and not along one of one', () => {
    const along = (lanes: number) => {
      const world = mazeOf(Array(16).fill('#'.repeat(10)), LAYOUTS[4]![1]);
      for (let step = 0; step < 8; step++) {
        for (let lane = 0; lane < lanes; lane++) {
          const { column, row } = world.map.grid.worldToCell(48 + 16 * (step - lane), 24 + 8 * (step + lane));
          world.map.layer('tiles').set(column, row, 0);
        }
      }
      return findPath(world, { x: 48, y: 32 }, { x: 144, y: 80 }, { width: 32, height: 16 })?.length;
    };
    expect([along(2), along(1)]).toEqual([6, undefined]);
  });

  it('is that of an actor given as the start, and actors stand for their middles', () => {
    const world = worldOf(rooms);
    const big = spawnIn(world, { column: 1, row: 1 }, { width: 20, height: 20 });
    const path = findPath(world, big, spawnIn(world, { column: 5, row: 1 }))!;
    expect([path.find(({ x }) => x >= 56)!.y, path.at(-1)]).toEqual([80, at(5, 1)]);
  });
});

describe('obstacles', () => {
  it('include a line between two cells', () => {
    const fence = mapObject({ x: 16, shape: { kind: 'polyline', points: points('0,0 0,32') } });
    const world = worldOf(blank(2, 3), { objects: [fence] });
    expect(cells(findPath(world, at(0, 0), at(1, 0), BODY))).toBe('0,1 0,2 1,2 1,1 1,0');
    expect(findPath(world, at(0.1, 0), at(0.9, 0), { width: 2, height: 2 })!.length).toBeGreaterThan(4);
  });

  it("are a tile's shapes and not its cell", () => {
    const world = worldOf(['.k.'], { legend: { k: { shape: points('0,0 16,0 16,3 0,3') } } });
    const through = (height: number) => cells(findPath(world, at(0, 0), at(2, 0), { width: 10, height }));
    expect([through(10), through(13)?.endsWith(' 2,0'), through(13.1)]).toEqual(['1,0 2,0', true, undefined]);
  });

  it('include one-way platforms from above only', () => {
    expect(way(['.', '-', '.'], at(0, 2), at(0, 0))).toBe('0,1 0,0');
    expect(way(['.', '-', '.'], at(0, 0), at(0, 2))).toBeUndefined();
  });

  it('include the actors to avoid, but never the two ends', () => {
    const world = worldOf(['...', '...']);
    const [from, , to] = [0, 1, 2].map((column) => spawnIn(world, { column, row: 0 }));
    expect(cells(findPath(world, from!, to!))).toBe('1,0 2,0');
    expect(cells(findPath(world, from!, to!, { avoid: () => true }))).toBe('0,1 1,1 2,1 2,0');
  });
});

describe('costs', () => {
  const swamp = (cost: number) => (column: number, row: number) => (column === 1 && row === 0 ? cost : 1);

  it('make a detour worth it only when it is cheaper', () => {
    expect(way(blank(3, 2), at(0, 0), at(2, 0), { cost: swamp(2.9), diagonals: false })).toBe('1,0 2,0');
    expect(way(blank(3, 2), at(0, 0), at(2, 0), { cost: swamp(3.1), diagonals: false })).toBe('0,1 1,1 2,1 2,0');
  });

  it('of Infinity keep a body out of a cell and off its corners, but let it leave', () => {
    const cost = swamp(Infinity);
    expect(way(blank(3, 2), at(0, 0), at(2, 0), { cost })).toBe('0,1 1,1 2,1 2,0');
    expect(way(blank(3, 2), at(0, 0), at(1, 0), { cost })).toBeUndefined();
    expect(way(blank(3, 2), at(1, 0), at(2, 0), { cost })).toBe('2,0');
  });

  it.each([0, 1])('count for all the cells under a wide body, such as one in row %d', (lava) => {
    const cost = (column: number, row: number) => (column === 2 && row === lava ? Infinity : 1);
    expect(way(blank(5, 2), at(0.5, 0.5), at(3.5, 0.5), { cost, width: 30, height: 30 })).toBeUndefined();
  });
});

describe('the edges', () => {
  it('of a wrapping map are crossed, and the points run on past the seam', () => {
    const world = worldOf(['..#...'], { edges: 'wrap' });
    expect(cells(findPath(world, at(1, 0), at(4, 0), BODY))).toBe('0,0 -1,0 -2,0');
  });

  it('when open can be walked round, also at negative cells of an infinite map', () => {
    const world = worldOf(['.#.', '.#.'], { edges: 'open', origin: -40 });
    expect(cells(findPath(world, at(-40, -40), at(-38, -40), BODY))).toBe('-40,-41 -39,-41 -38,-41 -38,-40');
  });

  it('when open do not make a hopeless search endless', () => {
    const world = worldOf(['###', '#.#', '###'], { edges: 'open' });
    expect(findPath(world, at(-2, 0), at(1, 1), BODY)).toBeUndefined();
  });
});

describe('a doorway off the grid', () => {
  const wall = (x: number, width: number, height = 8) => mapObject({ id: x + 1, x, y: 40, width, height });

  it.each([
    [8, 12, true],
    [8, 18, true],
    [8, 18.01, false],
    [0.5, 12, true],
    [40, 12, true],
  ])('of 18 pixels, in a wall %d thick, lets a body of %d through: %s', (thickness, width, isFound) => {
    const world = worldOf(blank(6, 7), { objects: [wall(0, 39, thickness), wall(57, 39, thickness)] });
    expect(findPath(world, at(0.5, 0.5), at(4.5, 5.5), { width, height: width }) !== undefined).toBe(isFound);
  });

  it('is taken rather than a long way round, and also in a world with height', () => {
    for (const gravityZ of [0, 900]) {
      const world = worldOf(blank(12, 6), { objects: [wall(0, 39), wall(57, 100)], gravityZ });
      expect(Math.max(...findPath(world, at(2, 0), at(2, 5), BODY)!.map(({ x }) => x))).toBeLessThan(57);
    }
  });

  it('is found between slanting walls', () => {
    const objects = [polygon('15,0 96,0 96,81'), polygon('0,3 93,96 0,96')];
    const through = (size: number) =>
      findPath(worldOf(blank(6, 6), { objects }), { x: 16, y: 10 }, { x: 86, y: 80 }, { width: size, height: size });
    expect([through(8)?.at(-1), through(9.1)]).toEqual([{ x: 86, y: 80 }, undefined]);
  });
});

describe('with nearest, a path', () => {
  const nearest = { nearest: true };

  it.each([
    ['in a wall', at(3, 0), '1,0 2,0'],
    ['behind a wall', at(5, 0), '1,0 2,0'],
    ['far off the map', at(1, 10_000), '1,1'],
    ['as near as it can be', at(-3, 0), ''],
  ])('to a goal %s ends at the nearest place', (_, to, path) => {
    expect(way(['...#..', '...#..'], at(0, 0), to, nearest)).toBe(path);
  });

  it('ends on the near side of a chest', () => {
    expect([at(0, 1), at(4, 1)].map((from) => way(['.....', '..#..', '.....'], from, at(2, 1), nearest))).toEqual([
      '1,1',
      '3,1',
    ]);
  });

  it('that reaches its limit ends at the nearest place explored', () => {
    expect(way(blank(10, 1), at(0, 0), at(9, 0), { ...nearest, limit: 4 })).toBe('1,0 2,0 3,0');
  });

  it('leads to the wall of a cage, however far off the goal is', () => {
    const world = worldOf(['####', '#..#', '####'], { edges: 'open' });
    expect(cells(findPath(world, at(1, 1), at(500_000, 1), { ...BODY, ...nearest }))).toBe('2,1');
  });
});

describe('a smoothed path', () => {
  it('is one line over open ground, and turns only where it must', () => {
    expect(way(blank(9, 4), at(0, 0), at(8, 3), { smooth: true })).toBe('8,3');
    expect(way(['....', '###.', '....'], at(0, 0), at(0, 2), { smooth: true })).toBe('3,0 3,2 0,2');
  });

  it('keeps out of dear cells', () => {
    const cost = (column: number, row: number) => (column < 4 && row > 0 ? 9 : 1);
    expect(way(blank(5, 4), at(0, 0), at(4, 3), { smooth: true, cost })).toMatch(/^[34],0 (4,1 )?4,3$/);
  });
});

describe('a goal that is shut in', () => {
  it('is found out without exploring the map, and is reached once the way opens', () => {
    const world = worldOf(blank(200, 200));
    let [asked, isShut] = [0, true];
    const cost = (column: number, row: number) => {
      asked++;
      return isShut && Math.max(Math.abs(column - 150), Math.abs(row - 150)) === 2 ? Infinity : 1;
    };
    expect([findPath(world, at(0, 0), at(150, 150), { cost }), asked < 2000]).toEqual([undefined, true]);
    isShut = false;
    expect(findPath(world, at(0, 0), at(150, 150), { cost })).toHaveLength(150);
  });
});

describe('the limit', () => {
  it('is by default enough for a large map', () => {
    const rows = Array.from({ length: 400 }, (_, row) => '.'.repeat(200) + (row < 399 ? '#' : '.') + '.'.repeat(199));
    expect(findPath(worldOf(rows), at(199, 0), at(201, 0))).toHaveLength(800);
  });

  it('counts the cells explored', () => {
    const along = (limit: number) => way(blank(10, 1), at(0, 0), at(9, 0), { limit });
    expect([along(10)?.endsWith('9,0'), along(9)]).toEqual([true, undefined]);
  });

  it.each(LAYOUTS)('need not exceed the length of a path over open %s ground', (_, layout) => {
    const world = new World(new TileMap({ columns: 100, rows: 100, ...layout }));
    const [from, to] = [world.map.grid.cellToWorld(5, 90), world.map.grid.cellToWorld(80, 40)];
    for (const diagonals of [false, true]) {
      const { length } = findPath(world, from, to, { diagonals })!;
      expect(findPath(world, from, to, { diagonals, limit: length + 1 })).toHaveLength(length);
    }
  });
});

describe.each(LAYOUTS)('on random %s maps', (_, layout) => {
  const SIZE = 10;
  const onMap = (index: number) => (index + SIZE) % SIZE;
  const keyOf = ({ column, row }: Cell) => `${column} ${row}`;

  /** Dijkstra's search with no queue, over the rows themselves. It asks nothing of collisions. */
  function cheapest(rows: string[], { map, edges }: World, from: Cell, diagonals: boolean, cost) {
    const { grid } = map;
    const wrap = (cell: Cell) => (edges === 'wrap' ? { column: onMap(cell.column), row: onMap(cell.row) } : cell);
    const isOpen = (cell: Cell) => rows[wrap(cell).row]?.[wrap(cell).column] === '.';
    const around = ({ column, row }: Cell) => grid.neighbours(column, row);
    const totals = new Map([[keyOf(from), { cell: from, total: 0, done: false }]]);
    for (;;) {
      const [least] = [...totals.values()].filter(({ done }) => !done).toSorted((a, b) => a.total - b.total);
      if (!least) return totals;
      least.done = true;
      const sides = around(least.cell).filter(isOpen);
      // A diagonal neighbour is one that two open neighbours share.
      const beyond = diagonals && grid.orientation !== 'hexagonal' ? sides.flatMap(around).filter(isOpen) : [];
      const shared = beyond.filter((cell) => beyond.filter((other) => keyOf(other) === keyOf(cell)).length > 1);
      for (const next of [...sides, ...shared]) {
        const cell = wrap(next);
        const length = distance(
          grid.cellToWorld(least.cell.column, least.cell.row),
          grid.cellToWorld(next.column, next.row),
        );
        const total = least.total + length * cost(cell.column, cell.row);
        if (total < (totals.get(keyOf(cell))?.total ?? Infinity)) totals.set(keyOf(cell), { cell, total, done: false });
      }
    }
  }

  it.each(['solid', 'wrap'] as const)("with %s edges, paths cost what Dijkstra's do", (edges) => {
    const outcomes = new Set<boolean>();
    for (let seed = 0; seed < 24; seed++) {
      const random = dice(seed);
      const rows = randomRows(random, SIZE, 0.15 + 0.45 * random());
      const world = mazeOf(rows, layout, { edges });
      const { grid } = world.map;
      const costs = Array.from({ length: SIZE * SIZE }, () => (seed % 4 < 2 ? 1 : 1 + 4 * random()));
      const cost = (column: number, row: number) => costs[row * SIZE + column]!;
      const options = { width: 1 + 7 * random(), height: 1 + 7 * random(), diagonals: seed % 2 === 0, cost };
      const open = openCells(rows);
      const pick = () => open[Math.floor(random() * open.length)]!;
      const start = pick();
      const from = grid.cellToWorld(start.column, start.row);
      const totals = cheapest(rows, world, start, options.diagonals, cost);
      for (const goal of Array.from({ length: 6 }, pick)) {
        const path = findPath(world, from, grid.cellToWorld(goal.column, goal.row), options);
        const total = path?.reduce((sum, point, index) => {
          const { column, row } = grid.worldToCell(point.x, point.y);
          return sum + distance(path[index - 1] ?? from, point) * cost(onMap(column + SIZE), onMap(row + SIZE));
        }, 0);
        expect(total ?? -1, `seed ${seed} to ${keyOf(goal)}`).toBeCloseTo(totals.get(keyOf(goal))?.total ?? -1, 5);
        outcomes.add(path !== undefined);
      }
    }
    expect(outcomes.size, 'some goals have a way and some have none').toBe(2);
  });
});

it.each([
  ['width must be', at(0, 0), { width: -1 }],
  ['height must be', at(0, 0), { height: Number.NaN }],
  ['diagonals must be', at(0, 0), { diagonals: 'yes' }],
  ['limit must be', at(0, 0), { limit: Infinity }],
  ['nearest must be', at(0, 0), { nearest: 1 }],
  ['smooth must be', at(0, 0), { smooth: 'yes' }],
  ['mapMask must be', at(0, 0), { mapMask: 0.5 }],
  ['cost must be a function', at(0, 0), { cost: 2 }],
  ['avoid must be a function', at(0, 0), { avoid: true }],
  ['The cost of cell 2, 0 must be 1 or more, not 0.5', at(0, 0), { cost: () => 0.5 }],
  ['must be 1 or more, not undefined', at(0, 0), { cost: () => undefined }],
  ['from.x must be', { column: 0, row: 0 }, {}],
  ['from must be an object', undefined, {}],
])('refuses with "%s"', (message, from, options) => {
  expect(() => findPath(worldOf(['...']), from as never, at(2, 0), options as never)).toThrow(message);
});
