// The level of the platformer that `create-tileprism` makes, in the art of the Caves.
import { FAR_FOREST, NEAR_FOREST, forest, mountains, sky } from '../caves/backdrops.js';
import { type TileAt, describeWangSets, markedTiles } from '../caves/marked-tiles.js';
import { minerSheet } from '../caves/miner.js';
import { STRATA } from '../caves/rock.js';
import { type Found, hex } from '../caves/scenery.js';
import { CaveTileset, type Values, describeProperties } from '../caves/tileset.js';
import { BLUE } from '../drawing/palette.js';
import type { Picture } from '../drawing/picture.js';
import { mapHeader } from '../tiled/map-header.js';
import { CELL } from '../tiles/tile.js';

/** The marks are those of `caves/rooms.ts`. */
const LEVEL = [
  '............................................................',
  '............................................................',
  '............................................................',
  '............................................................',
  '.....................................o.o....................',
  '...................................---H--...........o..K....',
  '......................................H...........#######...',
  '..........................o.o.........H......o.....#####....',
  '.........................-----........H.....---.....##......',
  '...................o..................H.....................',
  '...............o..P...................H.....................',
  '............../#####L...---...........H...................P.',
  '.T..A.S..o.b./#######L.........s.B....H.....T....o.b..../###',
  '######################L..o....###########L........../#######',
  '############################################################',
  '############################################################',
  '############################################################',
];
const SIZE = { width: LEVEL[0]!.length, height: LEVEL.length };
const CELLS = LEVEL.flatMap((line, row) => Array.from(line, (mark, column) => ({ mark, column, row })));

/** The parallax pictures end at this height, behind the ground. */
const HORIZON = 15 * CELL;
const FIRST_TALL_ID = 1001;
/** The other properties of these tiles are for the Caves' own rules and light. */
const TRAITS = new Set(['form', 'ladder', 'oneWay']);

function markAt(column: number, row: number): string {
  return LEVEL[Math.max(0, Math.min(row, SIZE.height - 1))]![Math.max(0, Math.min(column, SIZE.width - 1))]!;
}

function describePlaces(): object[] {
  return CELLS.filter(({ mark }) => 'So'.includes(mark)).map(({ mark, column, row }, index) => ({
    id: index + 1,
    ...(mark === 'S' ? { name: 'start' } : { type: 'Coin' }),
    x: (column + 0.5) * CELL,
    y: (row + 0.5) * CELL,
    point: true,
    visible: true,
  }));
}

export function drawPlatformer(): Map<string, Picture | string> {
  const files = new Map<string, Picture | string>();
  const [small, tall] = [new CaveTileset('tiles', 1, 16), new CaveTileset('props', FIRST_TALL_ID, 4)];
  const wangsets = describeWangSets(small, STRATA.slice(0, 1));

  const idOf = ([key, draw]: Found): number => {
    const { properties = {}, ...tile } = draw();
    const traits = Object.entries(properties).filter(([name]) => TRAITS.has(name));
    const plain = { ...tile, ...(traits.length > 0 && { properties: Object.fromEntries(traits) }) };
    return (tile.frames[0]!.height > CELL ? tall : small).idOf(key, () => plain);
  };
  const tiles = (name: string, find: TileAt, values: Values = {}): object => {
    const data = CELLS.map(({ column, row }) => find(column, row)).map((found) => (found ? idOf(found) : 0));
    return { type: 'tilelayer', name, ...SIZE, properties: describeProperties(values), data };
  };
  const backdrop = (name: string, picture: Picture, parallaxx: number): object => {
    const image = `${name.toLowerCase().replace(' ', '-')}.png`;
    files.set(image, picture);
    const { width: imagewidth, height: imageheight } = picture;
    return {
      type: 'imagelayer',
      name,
      image,
      imagewidth,
      imageheight,
      repeatx: true,
      parallaxx,
      offsety: HORIZON - imageheight,
    };
  };

  const { rock, scenery, fixture } = markedTiles(markAt);
  const objects = describePlaces();
  const layers = [
    backdrop('Sky', sky(HORIZON), 0.08),
    backdrop('Mountains', mountains(136), 0.2),
    backdrop('Far forest', forest(104, ...FAR_FOREST, 3), 0.4),
    backdrop('Near forest', forest(86, ...NEAR_FOREST, 8), 0.62),
    tiles('Ground', rock, { solid: true }),
    tiles('Scenery', scenery),
    tiles('Platforms', fixture),
    { type: 'objectgroup', name: 'Places', objects },
  ];
  const map = {
    ...mapHeader(SIZE),
    renderorder: 'right-down',
    backgroundcolor: hex(BLUE[2]),
    nextlayerid: layers.length + 1,
    nextobjectid: objects.length + 1,
    tilesets: [{ ...small.describe(), wangsets }, tall.describe()],
    layers: layers.map((layer, index) => ({ id: index + 1, opacity: 1, visible: true, ...layer })),
  };
  for (const tileset of [small, tall]) files.set(`${tileset.name}.png`, tileset.toPicture());
  const miner = minerSheet();
  return files
    .set('hero.png', miner.crop(0, 0, miner.width, miner.height / 2))
    .set('map.tmj', `${JSON.stringify(map)}\n`);
}
