// The example RPG's open world: four levels in a row, from a village through woods and over a river to a tower.
import { type Corners, hash, noise, pick, roll } from '../drawing/noise.js';
import { BLUE, GOLD, LEAF, PINK, RED } from '../drawing/palette.js';
import type { Picture } from '../drawing/picture.js';
import { animation } from '../island/legend.js';
import { fountain, marketStall, well } from '../sprites/landmarks.js';
import * as props from '../sprites/props.js';
import { WINDMILL_FRAMES, tower, windmill } from '../sprites/skyline.js';
import { appleTree, broadleaf, pine } from '../sprites/trees.js';
import { cliffFront } from '../tiles/cliffs.js';
import { flowers, roundShadow } from '../tiles/details.js';
import { type Terrain, terrainTile } from '../tiles/terrain.js';
import { CELL, type Tile, still } from '../tiles/tile.js';
import { spade, stairsDown } from './things.js';
import { type Cell, doorTo } from './level.js';

export const LEVELS = ['village', 'woods', 'river', 'tower'];
export const LEVEL_SIZE = 24;

const COLUMNS = LEVELS.length * LEVEL_SIZE;
const ROAD = 13;
const HEDGE = 22;
const TREES = [pine(5), pine(4), broadleaf(LEAF, 1), broadleaf(LEAF, 2), broadleaf(GOLD, 2)];

export function obstacle(art: Picture | Tile): Cell {
  const tile = 'frames' in art ? art : still(art);
  return { Scenery: { ...tile, solid: true, form: 'upright' }, Shadows: still(roundShadow(7)) };
}

const thing = (kind: string, name?: string): Cell => ({ thing: { class: kind, name } });

/** By column and row. */
const PLACES: Readonly<Record<string, Cell>> = {
  '8 13': thing('', 'Player'),
  '11 11': thing('elder'),
  '7 12': thing('squire'),
  '15 16': thing('villager'),
  '6 17': thing('villager'),
  '10 9': obstacle(animation(fountain, 130)),
  '6 8': obstacle(marketStall(BLUE)),
  '14 8': obstacle(marketStall(RED)),
  '18 7': obstacle(animation(windmill, 130, WINDMILL_FRAMES)),
  '12 18': obstacle(well()),
  '5 19': obstacle(appleTree()),
  '8 20': obstacle(appleTree()),
  '17 19': obstacle(broadleaf(PINK, 3)),
  '4 11': obstacle(props.lamp()),
  '16 11': obstacle(props.lamp()),
  '20 11': obstacle(props.signpost()),
  '37 6': { thing: { class: 'spade', tile: still(spade()), properties: { sensor: true } } },
  '41 6': thing('slime'),
  '59 7': thing('slime'),
  '60 19': thing('slime'),
  '84 10': obstacle(animation((frame) => tower(20, 46, frame), 200)),
  '84 12': { Shadows: still(stairsDown()), thing: doorTo('crypt', 'stairs') },
  '82 12': obstacle(animation(props.brazier, 130)),
  '86 12': obstacle(animation(props.brazier, 130)),
  '79 9': obstacle(props.brokenColumn(22)),
  '89 16': obstacle(props.brokenColumn(12)),
};

/** Of the point at a cell's top-left corner. */
function terrainAt(x: number, y: number): Terrain {
  const fromRiver = Math.abs(x - 60 - 1.5 * Math.sin(y / 3.5));
  if (fromRiver < 4.2) return fromRiver < 2.2 ? 'shallows' : 'sand';
  if (Math.hypot(x - 10.5, y - 11) < 4.5) return 'cobbles';
  if (x > 3 && x < 86 && fromRiver > 6 && Math.abs(y - ROAD - 0.5) < 1) return 'path';
  if (fromRiver < 6 || Math.hypot(x - 10.5, y - 11) < 6) return 'grass';
  const patch = noise(x / 5, y / 5, 3);
  return x > 25 && x < 52 ? (patch > -0.3 ? 'woodland' : 'grass') : patch > 0.25 ? 'meadow' : 'grass';
}

function cornersAt(x: number, y: number): Corners<Terrain> {
  return [terrainAt(x, y), terrainAt(x + 1, y), terrainAt(x, y + 1), terrainAt(x + 1, y + 1)];
}

function contentsAt(column: number, row: number): Cell {
  const isOnRoad = Math.abs(row - ROAD) <= 1;
  const isInClearing = column >= 33 && column <= 42 && row >= 4 && row < ROAD;
  const isDry = cornersAt(column, row).every((corner) => corner !== 'shallows' && corner !== 'sand');
  const rim = Math.min(column, COLUMNS - 1 - column, row, LEVEL_SIZE - 1 - row);
  const tree = obstacle(pick(TREES, column, row));
  if (!isDry) return {};
  if (column === HEDGE && isOnRoad) {
    const bush = still(props.bush(PINK).crop(0, CELL, CELL, CELL));
    return { thing: { class: 'bush', tile: bush, properties: { solid: true } } };
  }
  if (rim < 1 + ((column + row) % 2) || column === HEDGE) return tree;
  if (isInClearing && row === 9 && column > 34) {
    return { Ledges: still(cliffFront({ south: true, north: false, east: false, west: false }, column % 3)) };
  }
  if (column > 25 && column < 53 && !isOnRoad && !isInClearing && hash(column, row) < 0.3) return tree;
  const isPlain = cornersAt(column, row).every((corner) => corner === 'grass' || corner === 'meadow');
  if (!isPlain || hash(column, row, 1) > 0.12) return {};
  if (hash(column, row, 2) < 0.6) return { Shadows: still(flowers(roll(3, column >> 2, row >> 2), roll(2, column))) };
  return { Scenery: { frames: [props.tallGrass(roll(3, row))], form: 'upright' } };
}

export function layOutLevel(index: number): Cell[][] {
  return Array.from({ length: LEVEL_SIZE }, (_, row) =>
    Array.from({ length: LEVEL_SIZE }, (__, across) => {
      const column = index * LEVEL_SIZE + across;
      const Ground = terrainTile(cornersAt(column, row), roll(3, column, row));
      return { Ground, ...(PLACES[`${column} ${row}`] ?? contentsAt(column, row)) };
    }),
  );
}

/** Every way in which the river can meet its banks, since the hero may fill in any part of it. */
export function riverTiles(): Tile[] {
  const kinds = ['shallows', 'sand', 'grass'] as const;
  return Array.from({ length: 81 }, (_, number) => {
    const kindAt = (corner: number): Terrain => kinds[Math.floor(number / 3 ** corner) % 3]!;
    return terrainTile([kindAt(0), kindAt(1), kindAt(2), kindAt(3)], 0);
  });
}
