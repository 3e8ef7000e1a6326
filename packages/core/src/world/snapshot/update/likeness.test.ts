import { describe, expect, it } from 'vitest';
import { saveOf, town } from '../../../../../../tests/support/saved-games.js';
import { type RestoreReport, TileMap, World } from '../../../index.js';
import { Random } from '../../random.js';

// prettier-ignore
const ROOM = [
  '##########',
  '#........#',
  '#..##....#',
  '#........#',
  '#.....#..#',
  '#........#',
  '##########',
];
const SIZES = [
  [10, 7, 0.2],
  [20, 15, 0.1],
  [20, 15, 0.3],
  [40, 30, 0.3],
] as const;

/** Always at one URL. */
function level(rows: readonly string[], wall = '1'): Promise<TileMap> {
  return town({ objects: [], layers: [{ id: 1, name: 'walls', rows: rows.map((row) => row.replaceAll('#', wall)) }] });
}

function randomRows(random: Random, columns: number, rows: number, density: number): string[] {
  const isWall = (column: number, row: number) =>
    column % (columns - 1) === 0 || row % (rows - 1) === 0 || random.next() < density;
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (__, column) => (isWall(column, row) ? '#' : '.')).join(''),
  );
}

function open(from: TileMap, onto: TileMap): RestoreReport | undefined {
  try {
    return new World(onto).restore(saveOf(new World(from)));
  } catch (error) {
    if (String(error).includes('too little in common')) return undefined;
    throw error;
  }
}

describe.each(SIZES)('a level of %d × %d with %d of its cells walls', (columns, rows, density) => {
  it('opens its saves when it is repainted, and follows a resize made at the same time', async () => {
    const layout = randomRows(new Random(1), columns, rows, density);
    const wider = layout.map((row) => `..${row}`);
    expect(open(await level(layout), await level(layout, '3'))?.shift).toEqual({ x: 0, y: 0 });
    expect(open(await level(layout), await level(wider, '3'))?.shift).toEqual({ x: 32, y: 0 });
  });

  it('opens its saves when a third of it is redrawn, but hardly ever those of another level', async () => {
    const random = new Random(2);
    let [updates, strangers] = [0, 0];
    for (let pair = 0; pair < 20; pair++) {
      const [first, second] = [randomRows(random, columns, rows, density), randomRows(random, columns, rows, density)];
      const cut = Math.round((2 * columns) / 3);
      const redrawn = first.map((row, index) => row.slice(0, cut) + second[index]!.slice(cut));
      const saved = await level(first);
      if (open(saved, await level(redrawn))) updates++;
      if (open(saved, await level(second))) strangers++;
    }
    expect(updates).toBe(20);
    // Two rooms of 40 cells can really be alike.
    expect(strangers).toBeLessThanOrEqual(columns === 10 ? 1 : 0);
  });
});

it('opens on a small room that is repainted, or whose furniture has all moved, and moves nothing', async () => {
  const moved = ROOM.with(2, '#...##...#').with(4, '#......#.#');
  const [before, after] = [ROOM, moved].map((rows) => TileMap.fromRows(rows, { tileSize: 16 }));
  const reports = [
    open(await level(ROOM), await level(ROOM, '3')),
    open(await level(ROOM), await level(moved)),
    open(before!, after!),
  ];
  expect(reports.map((report) => report?.shift)).toEqual(reports.map(() => ({ x: 0, y: 0 })));
});

it('opens on a small room at the same URL that keeps half of its furniture', async () => {
  const refurnished = ROOM.with(2, '#..##..#.#').with(4, '#.#.#..#.#');
  expect(open(await level(ROOM), await level(refurnished))?.mapChanged).toBe(true);
});
