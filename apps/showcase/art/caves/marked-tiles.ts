// The tiles that the marks of a level stand for: see rooms.ts.
import { phaseOf } from '../../src/caves/pattern.js';
import { RED } from '../drawing/palette.js';
import { CELL } from '../tiles/tile.js';
import { ladder, plank } from './fittings.js';
import { lava } from './growths.js';
import { AROUND, joinsOf } from './joins.js';
import { MASKS, PHASES, STRATA, type Stratum, rockTile, slopeTile } from './rock.js';
import { type Found, SCENERY, glow, hex, wildTile } from './scenery.js';
import type { CaveTileset } from './tileset.js';

type MarkAt = (column: number, row: number) => string;
export type TileAt = (column: number, row: number) => Found | undefined;

const isRock = (mark: string): boolean => '#/L'.includes(mark);
export const stratumAt = (row: number): Stratum => STRATA.findLast(({ firstRow }) => firstRow <= row)!;

export function markedTiles(markAt: MarkAt): Record<'rock' | 'fixture' | 'scenery', TileAt> {
  return {
    rock: (column, row) => rock(markAt, column, row),
    fixture: (column, row) => fixture(markAt, column, row),
    scenery: (column, row) => scenery(markAt, column, row),
  };
}

/** A set for each stratum, for Tiled's terrain brush and for the game, which mends the edges of a hole by them. */
export function describeWangSets(tileset: CaveTileset, strata: readonly Stratum[]): object[] {
  return strata.map((stratum) => ({
    name: stratum.name,
    type: 'mixed',
    tile: -1,
    colors: [{ name: stratum.name, color: hex(stratum.lower.rock[3]), probability: 1, tile: -1 }],
    wangtiles: MASKS.flatMap((mask) =>
      PHASES.map((phase) => ({
        tileid: tileset.idOf(...rockOf(stratum, mask, phase)) - tileset.firstId,
        wangid: AROUND.map((_, bit) => (mask >> bit) & 1),
      })),
    ),
  }));
}

function rockOf(stratum: Stratum, mask: number, phase: number): Found {
  return [`${stratum.name} ${mask} ${phase}`, () => ({ frames: [rockTile(stratum, mask, phase)] })];
}

function rock(markAt: MarkAt, column: number, row: number): Found | undefined {
  if (!isRock(markAt(column, row))) return undefined;
  const [mark, stratum, phase] = [markAt(column, row), stratumAt(row), phaseOf(column, row)];
  if (mark === '#')
    return rockOf(
      stratum,
      joinsOf((right, down) => isRock(markAt(column + right, row + down))),
      phase,
    );
  const risesEast = mark === '/';
  return [
    `slope ${stratum.name} ${mark} ${phase}`,
    () => ({
      frames: [slopeTile(stratum, risesEast, phase)],
      class: 'slope',
      properties: { form: 'floor', leansOn: risesEast ? 1 : -1 },
      shape: [
        [0, CELL],
        [risesEast ? CELL : 0, 0],
        [CELL, CELL],
      ],
    }),
  ];
}

function fixture(markAt: MarkAt, column: number, row: number): Found | undefined {
  const mark = markAt(column, row);
  if (mark === 'H') return [mark, () => ({ frames: [ladder()], class: 'ladder', properties: { ladder: true } })];
  if (mark === '-') {
    const isEnd = (right: number): boolean => !'-H'.includes(markAt(column + right, row));
    const [west, east] = [isEnd(-1), isEnd(1)];
    return [`plank ${west} ${east}`, () => ({ frames: [plank(west, east)], properties: { oneWay: true } })];
  }
  if (mark !== '~') return undefined;
  const isSurface = markAt(column, row - 1) !== '~';
  const shines = isSurface && column % 3 === 0;
  return [
    `lava ${isSurface} ${shines}`,
    () => ({
      frames: [0, 1, 2, 3].map((frame) => lava(isSurface, frame)),
      frameMilliseconds: 220,
      class: 'lava',
      properties: { sensor: true, ...(shines && glow(RED[4], 6.5, 0.7)) },
    }),
  ];
}

function scenery(markAt: MarkAt, column: number, row: number): Found | undefined {
  const mark = markAt(column, row);
  if (SCENERY[mark]) return [mark, SCENERY[mark]];
  if (mark === '#') {
    const isBuried = joinsOf((right, down) => isRock(markAt(column + right, row + down))) === 0xff;
    return isBuried ? wildTile('in', stratumAt(row), column, row) : undefined;
  }
  if (mark !== '.') return undefined;
  if (markAt(column, row + 1) === '#') return wildTile('on', stratumAt(row + 1), column, row);
  return markAt(column, row - 1) === '#' ? wildTile('under', stratumAt(row - 1), column, row) : undefined;
}
