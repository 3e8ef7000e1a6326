import {
  BLUE,
  EARTH,
  GOLD,
  INK,
  LEAF,
  PINE,
  PINK,
  PLASTER,
  RED,
  type Ramp,
  SAND,
  SEA,
  SKIN,
  STONE,
  VIOLET,
  WHITE,
  WOOD,
} from '../drawing/palette.js';
import { Picture } from '../drawing/picture.js';
import { DOWN, DOWN_RIGHT, type Figure, RIGHT, UP, UP_RIGHT } from './figures.js';

// prettier-ignore
const HEADS = {
  cap:     ['..w.............', '..ww..RRrrr.....', '...wwRRRrrrr....', '...RwRrrrrrrd...', '...GGGGGggggg...', '..RRrrrrrrrrdd..'],
  straw:   ['................', '................', '......RRRr......', '.....RRRrrd.....', '.....bbbbnn.....', '.RRRRRrrrrrrrdd.'],
  pointed: ['........Rd......', '.......Rrd......', '......RRrd......', '.....RRrrrd.....', '.....GGGggg.....', '..RRRrrrrrrrdd..'],
  helmet:  ['.......Gg.......', '.......Gg.......', '.....RRRrrd.....', '....RwRrrrrd....', '...RRRrrrrrdd...', '...dRdRdrdrdd...'],
  scarf:   ['................', '................', '................', '.....RRRrrd.....', '....RRwRrwrd....', '...RwRrrwrrdd...'],
  bun:     ['................', '......lHHh......', '......HHhh......', '.....lRRrrh.....', '....llHHHHHh....', '...HlHHlHHHhh...'],
  bare:    ['................', '................', '.......l.H......', '.....llHHHh.....', '....llHHHHHh....', '...HlHHlHHHhh...'],
} as const;
const SKIRT = ['....Bbbbbbbn....', '...BBbBbbnbnn...', '...GGGGGggggg...'];

interface Look {
  readonly head: keyof typeof HEADS;
  readonly hat: Ramp;
  readonly hair: Ramp;
  readonly cloth: Ramp;
  readonly trim: Ramp;
  /** How many tones darker than the palest skin. */
  readonly tan: 0 | 1 | 2;
  readonly hasSkirt?: true;
}

const HERO: Look = { head: 'cap', hat: RED, hair: WOOD, cloth: BLUE, trim: GOLD, tan: 0 };

const VILLAGERS: readonly Look[] = [
  { head: 'straw', hat: SAND, hair: WOOD, cloth: LEAF, trim: EARTH, tan: 1 },
  { head: 'bun', hat: SEA, hair: GOLD, cloth: PINK, trim: PLASTER, tan: 0, hasSkirt: true },
  { head: 'helmet', hat: STONE, hair: WOOD, cloth: STONE, trim: RED, tan: 2 },
  { head: 'bare', hat: RED, hair: RED, cloth: PLASTER, trim: LEAF, tan: 0 },
  { head: 'scarf', hat: RED, hair: WOOD, cloth: GOLD, trim: PLASTER, tan: 1, hasSkirt: true },
  { head: 'pointed', hat: VIOLET, hair: PLASTER, cloth: VIOLET, trim: GOLD, tan: 0, hasSkirt: true },
  { head: 'bare', hat: RED, hair: BLUE, cloth: RED, trim: PLASTER, tan: 2 },
  { head: 'bun', hat: GOLD, hair: WOOD, cloth: SEA, trim: PINK, tan: 2, hasSkirt: true },
  { head: 'scarf', hat: SEA, hair: EARTH, cloth: WOOD, trim: SEA, tan: 0 },
  { head: 'straw', hat: GOLD, hair: PLASTER, cloth: PINE, trim: PINK, tan: 0, hasSkirt: true },
];

const BROW = 6;
const SHOULDERS = 13;

function dressed(rows: readonly string[], { hat, hair, cloth, trim, tan }: Look): Picture {
  const skin = [SKIN[3], SKIN[2], SKIN[1], SKIN[0]];
  // prettier-ignore
  return Picture.fromRows(rows, {
    R: hat[3], r: hat[2], d: hat[1], l: hair[3], H: hair[2], h: hair[1], B: cloth[3], b: cloth[2], n: cloth[1],
    G: trim[3], g: trim[2], s: skin[tan]!, S: skin[tan + 1]!, p: tan ? skin[tan + 1]! : PINK[2], e: INK, w: WHITE,
  });
}

/** `sink` lowers the head for a breath; a stride lifts the whole figure by a pixel. */
function pose(look: Look, { body, limbs }: Figure, stance: 0 | 1 | 2, sink = 0): Picture {
  const top = stance === 0 ? 2 : 1;
  return new Picture(16, 24)
    .draw(dressed(body.slice(SHOULDERS - BROW), look), 0, top + SHOULDERS)
    .draw(dressed(limbs[stance], { ...look, hair: WOOD }), 0, top + SHOULDERS)
    .draw(dressed(look.hasSkirt ? SKIRT : [''], look), 0, top + SHOULDERS + 4)
    .draw(dressed([...HEADS[look.head], ...body.slice(0, SHOULDERS - BROW)], look), 0, top + sink)
    .outline(INK);
}

/** Eight rows, turning from down by way of right. Each has two frames of standing, then four of walking. */
function framesOf(look: Look): Picture[] {
  const row = (figure: Figure): Picture[] => {
    const standing = pose(look, figure, 0);
    return [standing, pose(look, figure, 0, 1), pose(look, figure, 1), standing, pose(look, figure, 2), standing];
  };
  const left = [UP_RIGHT, RIGHT, DOWN_RIGHT].flatMap(row).map((frame) => frame.mirrored());
  return [...[DOWN, DOWN_RIGHT, RIGHT, UP_RIGHT, UP].flatMap(row), ...left];
}

/** The hero and then each kind of villager, side by side. */
export function peopleSheet(): Picture {
  const people = [HERO, ...VILLAGERS].map((look) => Picture.sheet(framesOf(look), 6));
  return Picture.sheet(people, people.length);
}

const DIRECTIONS = ['down', 'down_right', 'right', 'up_right', 'up', 'up_left', 'left', 'down_left'];

/** The hero alone, as Aseprite would export it, with the tags `idle` and `walk` for each direction. */
export function heroFiles(): Map<string, Picture | string> {
  const pictures = framesOf(HERO);
  const picture = Picture.sheet(pictures, 6);
  const frames = pictures.map(({ width: w, height: h }, index) => ({
    filename: `hero ${index}.aseprite`,
    frame: { x: (index % 6) * w, y: Math.floor(index / 6) * h, w, h },
    duration: index % 6 < 2 ? 500 : 100,
  }));
  const frameTags = DIRECTIONS.flatMap((direction, row) => [
    { name: `idle_${direction}`, from: row * 6, to: row * 6 + 1, direction: 'forward' },
    { name: `walk_${direction}`, from: row * 6 + 2, to: row * 6 + 5, direction: 'forward' },
  ]);
  const meta = { image: 'hero.png', size: { w: picture.width, h: picture.height }, frameTags };
  return new Map<string, Picture | string>()
    .set('hero.png', picture)
    .set('hero.json', `${JSON.stringify({ frames, meta })}\n`);
}
