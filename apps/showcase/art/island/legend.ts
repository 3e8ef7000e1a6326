import { pick, roll } from '../drawing/noise.js';
import { BLUE, GOLD, PINK, RED } from '../drawing/palette.js';
import type { Picture } from '../drawing/picture.js';
import * as landmarks from '../sprites/landmarks.js';
import * as props from '../sprites/props.js';
import * as skyline from '../sprites/skyline.js';
import * as trees from '../sprites/trees.js';
import * as details from '../tiles/details.js';
import * as dungeon from '../tiles/dungeon.js';
import * as sheets from '../tiles/sheets.js';
import { CELL, type Tile, block, still } from '../tiles/tile.js';
import * as walls from '../tiles/walls.js';
import type { Cell } from './site.js';

/** Where a character stands in its plan. */
export interface Place {
  /** Differs from cell to cell. */
  readonly seed: number;
  /** Counted from the plan's top-left. */
  readonly x: number;
  readonly y: number;
  /** The sides on which the neighbour is none of these characters. */
  readonly openSides: (characters: string) => walls.OpenSides;
}

export type Legend = Readonly<Record<string, (place: Place) => Cell>>;

/** An upright that moves. */
export function animation(draw: (frame: number) => Picture, frameMilliseconds: number, length = 4): Tile {
  return { frames: Array.from({ length }, (_, frame) => draw(frame)), frameMilliseconds, form: 'upright' };
}

export function obstacle(art: Picture | Tile): Cell {
  const tile = 'frames' in art ? art : still(art);
  const shadow = details.roundShadow(tile.frames[0]!.width > CELL ? 8 : 6.5);
  return { upright: { ...tile, solid: true, form: 'upright' }, detail: still(shadow) };
}

/** The wind knows a green tree by its art, and any other by this class. */
export function tree(picture: Picture): Tile {
  return { ...still(picture), class: 'tree' };
}

export function landmark(tile: Tile): Cell {
  return { landmark: { ...tile, solid: true } };
}

export function plant(picture: Picture): Cell {
  return { upright: { frames: [picture], form: 'upright' } };
}

/** An animal that keeps its place, out of step with its neighbours. */
function animal(draw: (isFeeding: boolean) => Picture, milliseconds: number, seed: number): Tile {
  const pose = (frame: number): Picture => draw(frame === 2 || frame === 4);
  return animation((frame) => (seed % 2 ? pose(frame) : pose(frame).mirrored()), milliseconds + roll(90, seed), 5);
}

function wall(top: Picture, side: Picture, height: number, showsFront: boolean): Cell {
  return { block: block(top, side, height), ...(showsFront && { front: still(walls.wallFront(side, 11)) }) };
}

const ruin = ({ seed, openSides }: Place, height: number): Cell =>
  wall(walls.rubble(roll(3, seed)), pick([walls.ivy(1), walls.masonry(0)], seed, 1), height, openSides('Rr').south);
const paved = ({ seed }: Place): Cell => ({ ground: still(details.flagstones(roll(4, seed))) });
const decked = ({ seed, openSides }: Place): Cell => ({
  ground: still(details.planks(roll(2, seed), openSides('=_B'))),
});
const fenced = ({ openSides }: Place): Cell => ({ upright: sheets.fence(openSides('+_')) });
export const fire = (draw: (frame: number) => Picture, radius: number): Cell =>
  obstacle({ ...animation(draw, 130), light: { colour: 0xffa858, radius, strength: 1.05 } });

export const OUTDOORS: Legend = {
  ',': () => ({}),
  '.': paved,
  '=': decked,
  '+': fenced,
  _: (place) => ({ ...decked(place), ...fenced(place) }),
  B: (place) => ({ ...decked(place), ...obstacle(props.barrel()) }),
  '^': ({ x }) => ({ upright: sheets.bunting(x, 5) }),
  k: () => ({ ground: still(details.vegetables('cabbage')) }),
  q: () => ({ ground: still(details.vegetables('pumpkin')) }),
  w: ({ seed }) => ({ ground: still(details.furrows()), ...plant(props.wheat(roll(3, seed))) }),

  R: (place) => ruin(place, 28),
  r: (place) => ruin(place, 12),
  H: ({ seed, openSides }) => wall(walls.hedgeTop(openSides('H')), walls.hedgeSide(roll(3, seed)), 13, false),

  A: () => obstacle(trees.appleTree()),
  P: () => obstacle(tree(trees.broadleaf(PINK, 3))),
  Y: () => obstacle(trees.palm()),
  W: () => obstacle(landmarks.well()),
  F: () => obstacle(animation(landmarks.fountain, 130)),
  M: () => obstacle(landmarks.marketStall(BLUE)),
  N: () => obstacle(landmarks.marketStall(RED)),
  X: () => landmark(animation(skyline.windmill, 130, skyline.WINDMILL_FRAMES)),
  L: () => landmark(animation(skyline.lighthouse, 260)),
  S: () => ({ upright: animation(landmarks.sailingBoat, 320) }),
  f: () => fire(props.brazier, 48),
  b: () => obstacle(props.barrel()),
  l: () => obstacle({ ...still(props.lamp()), light: { colour: 0xffb450, radius: 64, strength: 0.9 } }),
  s: () => obstacle(props.signpost()),
  I: () => obstacle(props.brokenColumn(22)),
  i: () => obstacle(props.brokenColumn(12)),
  h: ({ seed }) => ({ upright: animal(props.hen, 220, seed) }),
  m: ({ seed }) => obstacle(animal(props.sheep, 700, seed)),
  e: () => obstacle(props.bush(PINK)),
  t: () => plant(props.tulips(RED)),
  u: () => plant(props.tulips(GOLD)),
};

const WALLS = '#ovwB ';
const rampart = ({ openSides }: Place, side: Picture): Cell =>
  wall(walls.battlements(openSides('#ov')), side, 44, openSides('#ov').south && openSides('wB').south);
const partition = ({ openSides }: Place, side: Picture): Cell =>
  wall(dungeon.wallTop(), side, dungeon.HEADROOM, openSides(WALLS).south);
const room = ({ seed, y }: Place, contents: Cell = {}): Cell => ({
  ground: still(dungeon.slabs(roll(5, seed))),
  ceiling: dungeon.ceiling(y % 2 === 0),
  ...contents,
});
const hung =
  (make: (runsSouth: boolean) => Tile) =>
  (place: Place): Cell => {
    const { east, west } = place.openSides(`${WALLS}!DG`);
    return room(place, { upright: make(east || west) });
  };

export const KEEP: Legend = {
  '#': (place) => rampart(place, walls.masonry(roll(3, place.seed))),
  o: (place) => rampart(place, walls.arrowSlit()),
  v: (place) => rampart(place, walls.ivy(roll(2, place.seed))),
  g: ({ openSides }) => wall(walls.battlements(openSides('g')), walls.banner(), 56, true),
  w: (place) => partition(place, dungeon.ashlar(roll(4, place.seed))),
  B: (place) => partition(place, walls.banner()),
  '.': (place) => room(place),
  '|': (place) => room(place, { detail: still(details.carpet()) }),
  '!': hung(sheets.bars),
  G: hung(sheets.grate),
  D: hung(sheets.door),
  T: (place) => room(place, fire(props.torch, 72)),
  f: (place) => room(place, fire(props.brazier, 64)),
  I: (place) => room(place, obstacle(props.pillar())),
  b: (place) => room(place, obstacle(props.barrel())),
  c: (place) => room(place, obstacle(props.chest())),
  x: (place) => room(place, plant(props.bones())),
};
