import { pick, roll } from '../drawing/noise.js';
import { GOLD, LEAF, PINK, RED } from '../drawing/palette.js';
import type { Picture } from '../drawing/picture.js';
import * as landmarks from '../sprites/landmarks.js';
import * as props from '../sprites/props.js';
import * as trees from '../sprites/trees.js';
import * as details from '../tiles/details.js';
import { type Tile, block, still } from '../tiles/tile.js';
import * as walls from '../tiles/walls.js';

/** What a cell holds, one tile for each layer of the map. */
export interface Cell {
  ground?: Tile;
  detail?: Tile;
  block?: Tile;
  upright?: Tile;
}

/** Where a character stands in its plan. */
export interface Place {
  /** Differs from cell to cell. */
  readonly seed: number;
  /** The sides on which the neighbour is none of these characters. */
  openSides(characters: string): walls.OpenSides;
}

export function obstacle(...frames: Picture[]): Cell {
  const shadow = details.roundShadow(frames[0]!.width > 16 ? 8 : 6.5);
  return { upright: { frames, frameMilliseconds: 140, solid: true, form: 'upright' }, detail: still(shadow) };
}

const FRAMES = [0, 1, 2, 3];

const animated = (draw: (frame: number) => Picture): Cell => obstacle(...FRAMES.map(draw));
const plant = (picture: Picture): Cell => ({ upright: { frames: [picture], form: 'upright' } });
const hen = ({ seed }: Place): Cell => {
  const frames = [false, false, true, false, true].map(props.hen);
  const facing = seed % 2 ? frames : frames.map((frame) => frame.mirrored());
  return { upright: { frames: facing, frameMilliseconds: 220 + roll(90, seed), form: 'upright' } };
};
const paved = ({ seed }: Place): Cell => ({ ground: still(details.flagstones(roll(4, seed))) });
const rampart = (place: Place, side: Picture): Cell => ({
  block: block(walls.battlements(place.openSides('#oBv')), side, 32),
});
const ruin = ({ seed }: Place, height: number): Cell => ({
  block: block(walls.rubble(roll(3, seed)), pick([walls.ivy(1), walls.masonry(0)], seed, 1), height),
});

export const LEGEND: Readonly<Record<string, (place: Place) => Cell>> = {
  '.': paved,
  '|': (place) => ({ ...paved(place), detail: still(details.carpet()) }),
  ',': () => ({}),
  '=': (place) => ({ ground: still(details.planks(roll(2, place.seed), place.openSides('='))) }),
  k: () => ({ ground: still(details.vegetables('cabbage')) }),
  q: () => ({ ground: still(details.vegetables('pumpkin')) }),

  '#': (place) => rampart(place, walls.masonry(roll(3, place.seed))),
  o: (place) => rampart(place, walls.arrowSlit()),
  B: (place) => rampart(place, walls.banner()),
  v: (place) => rampart(place, walls.ivy(roll(2, place.seed))),
  R: (place) => ruin(place, 24),
  r: (place) => ruin(place, 12),
  H: (place) => ({ block: block(walls.hedgeTop(place.openSides('H')), walls.hedgeSide(roll(3, place.seed)), 18) }),

  A: () => obstacle(trees.appleTree()),
  P: () => obstacle(trees.broadleaf(PINK, 3)),
  W: () => obstacle(landmarks.well()),
  M: () => obstacle(landmarks.marketStall()),
  S: () => ({ upright: { frames: FRAMES.map(landmarks.sailingBoat), frameMilliseconds: 320, form: 'upright' } }),
  Y: () => obstacle(trees.palm()),
  '*': (place) => ({ ...paved(place), ...animated(landmarks.prism) }),
  f: (place) => ({ ...paved(place), ...animated(props.brazier) }),
  c: () => obstacle(props.chest()),
  b: () => obstacle(props.barrel()),
  l: () => obstacle(props.lamp()),
  s: () => obstacle(props.signpost()),
  I: () => obstacle(props.brokenColumn(22)),
  i: () => obstacle(props.brokenColumn(12)),
  h: hen,
  e: () => obstacle(props.bush(PINK)),
  t: () => plant(props.tulips(RED)),
  u: () => plant(props.tulips(GOLD)),
};

export const WILD = {
  woodland: [trees.pine(5), trees.pine(4), trees.pine(5), trees.broadleaf(LEAF, 1), trees.broadleaf(GOLD, 2)],
  grass: [trees.broadleaf(LEAF, 1), trees.broadleaf(LEAF, 4), props.bush(), props.bush(PINK), props.boulder()],
  sand: [trees.palm(), trees.palm().mirrored(), props.boulder()],
};
