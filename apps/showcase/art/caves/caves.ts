// The Caves scene's map, and every picture that it and its actors need.
import { BLUE } from '../drawing/palette.js';
import type { Picture } from '../drawing/picture.js';
import { CELL } from '../tiles/tile.js';
import { COOL, FAR_FOREST, HOT, NEAR_FOREST, farCavern, forest, mountains, nearCavern, sky } from './backdrops.js';
import { TILES, mapCells, markAt } from './layers.js';
import { describeWangSets } from './marked-tiles.js';
import { minerSheet } from './miner.js';
import { STRATA, brick, rockSide } from './rock.js';
import { COLUMNS, LIFTS, ROWS, SURFACE } from './rooms.js';
import { type Found, hex } from './scenery.js';
import { GEMS, liftSheet, thingsSheet } from './things.js';
import { CaveTileset, type Values, describeProperties } from './tileset.js';

/** Above half a cell, which is the least that casts a shadow, and low enough to see the miner over. */
const ROCK_HEIGHT = 9;
/** The first id of the tall tiles, beyond all the others. */
const FIRST_TALL_ID = 4001;
/** The pictures of the open air end at this height, behind the ground. */
const HORIZON = (SURFACE + 2) * CELL;

const CLASSES: Readonly<Record<string, string>> = { S: 'start', o: 'coin', v: 'bat' };

function describeObjects(): object[] {
  const points = mapCells((column, row) => {
    const mark = markAt(column, row);
    const gem = Object.entries(GEMS)[Number(mark) - 1];
    const place = { x: (column + 0.5) * CELL, y: (row + 0.5) * CELL, point: true };
    if (!gem) return CLASSES[mark] ? [{ type: CLASSES[mark], ...place }] : [];
    const properties = describeProperties({ glow: hex(gem[1][3]), sheetRow: Number(mark) - 1 });
    return [{ type: 'gem', name: gem[0], ...place, properties }];
  });
  const lifts = LIFTS.map(({ from: [column, row], to }) => {
    const polyline = [
      { x: 0, y: 0 },
      { x: (to[0] - column) * CELL, y: (to[1] - row) * CELL },
    ];
    return { type: 'lift', x: column * CELL, y: row * CELL, polyline };
  });
  return [...points.flat(), ...lifts].map((object, index) => ({ id: index + 1, ...object }));
}

export function drawCaves(): Map<string, Picture | string> {
  const files = new Map<string, Picture | string>();
  const small = new CaveTileset('cave-tiles', 1, 32);
  const tall = new CaveTileset('cave-props', FIRST_TALL_ID, 8);
  const wangsets = describeWangSets(small, STRATA);
  const side = small.idOf('side', () => ({ frames: [rockSide()] }));
  small.idOf('brick', () => ({ frames: [brick()], class: 'brick' }));

  const ids = new Map<string, number>();
  const idOf = ([key, draw]: Found): number => {
    if (!ids.has(key)) {
      const tile = draw();
      ids.set(
        key,
        (tile.frames[0]!.height > CELL ? tall : small).idOf(key, () => tile),
      );
    }
    return ids.get(key)!;
  };
  const tiles = (name: string, part: keyof typeof TILES, values: Values = {}): object => {
    const data = mapCells(TILES[part]).map((found) => (found ? idOf(found) : 0));
    return { type: 'tilelayer', name, width: COLUMNS, height: ROWS, properties: describeProperties(values), data };
  };
  const image = (name: string, picture: Picture, parallaxx: number, more: object): object => {
    const file = `cave-${name.toLowerCase().replace(' ', '-')}.png`;
    files.set(file, picture);
    const size = { imagewidth: picture.width, imageheight: picture.height };
    return { type: 'imagelayer', name, image: file, ...size, repeatx: true, parallaxx, ...more };
  };
  const outdoors = (name: string, picture: Picture, parallax: number): object =>
    image(name, picture, parallax, { offsety: HORIZON - picture.height });

  const layers = [
    tiles('Backdrop', 'backdrop'),
    // The offsets keep the seams between these pictures behind solid rock, wherever the camera is.
    image('Far cavern', farCavern(COOL, 320), 0.3, { offsety: 208, parallaxy: 0.85 }),
    image('Near cavern', nearCavern(COOL, 304), 0.6, { offsety: 248, parallaxy: 0.93 }),
    image('Far furnace', farCavern(HOT, 256), 0.3, { offsety: 478, parallaxy: 0.85 }),
    image('Near furnace', nearCavern(HOT, 272), 0.6, { offsety: 512, parallaxy: 0.93 }),
    outdoors('Sky', sky(HORIZON), 0.08),
    outdoors('Mountains', mountains(128), 0.2),
    outdoors('Far forest', forest(96, ...FAR_FOREST, 3), 0.4),
    outdoors('Near forest', forest(78, ...NEAR_FOREST, 8), 0.62),
    // Darkened, so that lamplight never makes it look like rock to stand on.
    { ...tiles('Back wall', 'wall'), tintcolor: '#a8a4c4' },
    tiles('Rock', 'rock', { solid: true, height: ROCK_HEIGHT, side }),
    tiles('Scenery', 'scenery'),
    tiles('Fixtures', 'fixture'),
    { ...tiles('Darkness', 'darkness', { form: 'ceiling' }), visible: false },
    { type: 'objectgroup', name: 'Things', objects: describeObjects() },
  ];
  const map = {
    type: 'map',
    version: '1.10',
    orientation: 'orthogonal',
    width: COLUMNS,
    height: ROWS,
    tilewidth: CELL,
    tileheight: CELL,
    // The top of the sky, which the flat view carries on above the map.
    backgroundcolor: hex(BLUE[2]),
    properties: describeProperties({ ambient: '#fffff0e6', indoors: '#ff8480b0' }),
    tilesets: [{ ...small.describe(), wangsets }, tall.describe()],
    layers: layers.map((layer, index) => ({ id: index + 1, opacity: 1, visible: true, ...layer })),
  };
  for (const tileset of [small, tall]) files.set(`${tileset.name}.png`, tileset.toPicture());
  files.set('miner.png', minerSheet()).set('cave-things.png', thingsSheet()).set('cave-lift.png', liftSheet());
  return files.set('caves.tmj', `${JSON.stringify(map)}\n`);
}
