import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Flip, TileLayer, TileMap } from '../../map/index.js';
import { BARRIER, LADDER, type Role, SENSOR, WALL } from './piece.js';
import { Solids } from './solids.js';

const polygon = (text: string) => text.split(' ').map((pair) => ({ x: +pair.split(',')[0]!, y: +pair.split(',')[1]! }));
const legend = {
  '#': { solid: true },
  '/': { shape: polygon('0,16 16,0 16,16') },
  '-': { oneWay: true },
  H: { ladder: true },
  T: { ladder: true, oneWay: true },
  '?': { sensor: true },
  F: { shape: polygon('0,0 8,0 16,0 16,16 0,16') },
  W: { shape: polygon('-40,4 60,4 60,8 -40,8') },
  h: { ladder: true, shape: polygon('4,0.5 12,0.5 12,15.5 4,15.5') },
};
const idOf = (character: string) => Object.keys(legend).indexOf(character) + 1;
const mapOf = (...rows: string[]) => TileMap.fromRows(rows, { tileSize: 16, legend });
const infinite = (layers = [new TileLayer(), new TileLayer()], rest = {}) =>
  new TileMap({
    columns: 0,
    rows: 0,
    tileWidth: 16,
    tileHeight: 16,
    infinite: true,
    tilesets: mapOf('.').tilesets,
    layers,
    ...rest,
  });
const draw = (map: TileMap, has: (column: number, row: number) => unknown) =>
  Array.from({ length: map.rows }, (_row, row) =>
    Array.from({ length: map.columns }, (_column, column) => (has(column, row) ? '#' : '.')).join(''),
  );
const flagged = (map: TileMap, flag: number) => draw(map, (column, row) => Solids.of(map).flagsAt(column, row) & flag);
const own = (map: TileMap, column: number, row: number) =>
  Solids.of(map)
    .piecesAt(column, row)
    .filter(({ cell }) => cell?.column === column && cell.row === row);
const owning = (map: TileMap, role: Role) =>
  draw(map, (column, row) => own(map, column, row).some((piece) => piece.role === role));

describe('walls', () => {
  it('are solid cells and shapes that fill theirs, and have no pieces', () => {
    const map = mapOf('#.F', '...');
    expect(flagged(map, WALL)).toEqual(['#.#', '...']);
    expect(flagged(map, ~WALL)).toEqual(['...', '...']);
    expect(Solids.of(map).piecesAt(2, 0)).toEqual([]);
  });

  it('are not found again beyond the map, however far', () => {
    const solids = Solids.of(mapOf('#'));
    for (const far of [-1, 64, -64, 2 ** 21, 2 ** 32, -(2 ** 53), Infinity, Number.NaN]) {
      expect([solids.flagsAt(far, 0), solids.flagsAt(0, far), solids.piecesAt(far, far)]).toEqual([0, 0, []]);
    }
  });

  it('are told apart from one end of an infinite map to the other', () => {
    const map = infinite();
    const places = [-(2 ** 20), -8192, -32, 0, 8192, 2 ** 19, 2 ** 20 - 1];
    const cells = places.flatMap((column) => places.map((row) => [column, row] as const));
    const expected = cells.map((_, index) => (index % 3 === 0 ? WALL : 0));
    cells.forEach(([column, row], index) => map.tileLayers[0]!.set(column, row, expected[index] ? idOf('#') : 0));
    const read = () => cells.map(([column, row]) => Solids.of(map).flagsAt(column, row));
    expect([read(), read()]).toEqual([expected, expected]);
  });

  it('stand under a platform on another layer, and in a stack', () => {
    const stacked = ['#', '?'].map((character) => ({ column: 0, row: 0, id: idOf(character) }));
    const map = infinite([new TileLayer({ stacked, visible: false }), new TileLayer()]);
    map.tileLayers[1]!.set(0, 0, idOf('-'));
    expect(Solids.of(map).flagsAt(0, 0)).toBe(WALL | SENSOR | BARRIER);
  });
});

describe('pieces', () => {
  it('are the same objects in every square that they overlap or touch', () => {
    const map = mapOf('.....', '../..', '.....');
    const solids = Solids.of(map);
    expect(flagged(map, BARRIER)).toEqual(['..##.', '.###.', '.###.']);
    expect(solids.piecesAt(2, 1)).toMatchObject([
      { role: 'solid', left: 32, top: 16, right: 48, bottom: 32, cell: { column: 2, row: 1 } },
    ]);
    expect(solids.piecesAt(3, 2)[0]).toBe(solids.piecesAt(2, 1)[0]);
    expect(solids.piecesAt(3, 2)).toBe(solids.piecesAt(3, 2));
  });

  it('fill the cell of a platform, ladder or sensor that has no shape', () => {
    const map = mapOf('-..T..?');
    expect(own(map, 0, 0)).toMatchObject([{ role: 'oneWay', left: 0, top: 0, right: 16, bottom: 16, slants: [] }]);
    expect(own(map, 3, 0).map(({ role }) => role)).toEqual(['oneWay', 'ladder', 'ladderTop']);
    expect([0, 3, 6].map((column) => Solids.of(map).flagsAt(column, 0))).toEqual([BARRIER, BARRIER | LADDER, SENSOR]);
  });

  it('come once from a cell that is a sensor on two layers', () => {
    const map = infinite();
    for (const layer of map.tileLayers) layer.set(0, 0, idOf('?'));
    expect(own(map, 0, 0)).toHaveLength(1);
  });

  it('leave no seam between cells of a fractional size', () => {
    const map = TileMap.fromRows(['-'.repeat(40)], { tileSize: 0.1, legend });
    for (let column = 1; column < 40; column++)
      expect(own(map, column - 1, 0)[0]!.right).toBe(own(map, column, 0)[0]!.left);
  });

  it('are found where they stick out of the map', () => {
    const solids = Solids.of(mapOf('W'));
    expect([-4, -3, 3, 4].map((column) => solids.flagsAt(column, 0))).toEqual([0, BARRIER, BARRIER, 0]);
  });

  it('follow the offset of a stacked tile, and that of its layer', () => {
    const stacked = [{ column: 0, row: 0, id: idOf('/'), offset: { x: 100, y: 0 } }];
    const map = infinite([new TileLayer({ stacked, offset: { x: 5, y: 5 } })]);
    expect(Solids.of(map).piecesAt(7, 0)).toMatchObject([{ left: 105, top: 5 }]);
  });
});

describe('the top of a ladder', () => {
  it('is where no ladder lies straight above', () => {
    const map = mapOf('H...h', 'HH..h', '.H...', 'HH..h');
    expect(owning(map, 'ladderTop')).toEqual(['#...#', '.#...', '.....', '#...#']);
  });

  it('moves as rungs come and go', () => {
    const map = mapOf('.', 'H', 'H', 'H');
    expect(owning(map, 'ladderTop').join('')).toBe('.#..');
    map.layer('tiles').set(0, 0, idOf('H'));
    map.layer('tiles').set(0, 2, 0);
    expect(owning(map, 'ladderTop').join('')).toBe('#..#');
  });
});

describe('an edit', () => {
  it('counts already for a listener that was there first', () => {
    const map = mapOf('..');
    const seen: number[] = [];
    map.onEdit(() => seen.push(Solids.of(map).flagsAt(1, 0)));
    expect(Solids.of(map).flagsAt(1, 0)).toBe(0);
    map.layer('tiles').set(1, 0, idOf('#'));
    expect(seen).toEqual([WALL]);
  });

  it('makes a new reach only if that or the bounds have grown', () => {
    const map = infinite();
    const solids = Solids.of(map);
    const reachAfter = (column: number, character: string) => {
      map.tileLayers[0]!.set(column, 0, idOf(character));
      return solids.reach;
    };
    const reaches = [reachAfter(0, '#'), reachAfter(0, '-'), reachAfter(0, 'W'), reachAfter(1, '#')];
    expect(reaches.map((reach) => reaches.indexOf(reach))).toEqual([0, 0, 2, 3]);
  });

  it.each(['orthogonal', 'hexagonal'])(
    'leaves a map (%s) as if it had been made so, whatever was read between',
    (orientation) => {
      const place = fc.integer({ min: -2, max: 1 });
      const flips = fc.constantFrom(0, Flip.diagonal, Flip.horizontal | Flip.vertical);
      const steps = fc.array(fc.tuple(fc.nat(1), place, place, fc.nat(9), flips, place, place), {
        minLength: 40,
        maxLength: 60,
      });
      const grid = { orientation, stagger: { sideLength: 8 } };
      const contents = (map: TileMap) =>
        Array.from({ length: 256 }, (_, index) => {
          const [column, row] = [(index % 16) - 8, (index >> 4) - 8];
          return JSON.stringify([Solids.of(map).flagsAt(column, row), Solids.of(map).piecesAt(column, row)]);
        });
      const property = fc.property(steps, (edits) => {
        const [watched, fresh] = [infinite(undefined, grid), infinite(undefined, grid)];
        for (const [index, [layer, column, row, id, flip, ...read]] of edits.entries()) {
          Solids.of(watched).flagsAt(...read);
          if (index % 19 === 0) contents(watched);
          for (const map of [watched, fresh]) map.tileLayers[layer]!.set(column, row, id, flip);
        }
        expect(contents(watched)).toEqual(contents(fresh));
      });
      fc.assert(property, { seed: 1, numRuns: 40 });
    },
  );
});

it.each([
  ['staggered', 'x', 'odd'],
  ['staggered', 'y', 'even'],
  ['hexagonal', 'x', 'even'],
  ['hexagonal', 'y', 'odd'],
])('gives each point of a solid %s map (%s, %s) to the cell that the grid puts it in', (orientation, axis, index) => {
  const patches = [{ column: -6, row: -6, columns: 12, rows: 12, cells: new Uint32Array(144).fill(idOf('#')) }];
  const map = infinite([new TileLayer({ patches })], {
    orientation,
    stagger: { axis, index, sideLength: 6 },
    tileWidth: 21,
  });
  const { grid } = map;
  for (let x = -39.87; x < 40; x += 2.3) {
    for (let y = -39.619; y < 40; y += 2.3) {
      const square = [Math.floor(x / grid.cellWidth), Math.floor(y / grid.cellHeight)] as const;
      const holders = Solids.of(map)
        .piecesAt(...square)
        .filter(
          ({ left, top, right, bottom, slants }) =>
            x > left &&
            x < right &&
            y > top &&
            y < bottom &&
            slants.every((slant) => x * slant.normalX + y * slant.normalY < slant.offset),
        );
      expect([Solids.of(map).flagsAt(...square), holders.map(({ cell }) => cell)]).toEqual([
        BARRIER,
        [grid.worldToCell(x, y)],
      ]);
    }
  }
});
