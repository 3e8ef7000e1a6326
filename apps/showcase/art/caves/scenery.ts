import { hash, roll } from '../drawing/noise.js';
import { type Colour, GOLD, GRASS, LEAF, PINK, type Ramp, SEA, WOOD } from '../drawing/palette.js';
import type { Picture } from '../drawing/picture.js';
import { barrel, bush, lamp, signpost } from '../sprites/props.js';
import { broadleaf, pine } from '../sprites/trees.js';
import { tiledColour } from '../tiled/properties.js';
import { CELL, blankCell, tallCanvas } from '../tiles/tile.js';
import { cart, headframe, lantern, post, tent, torch } from './fittings.js';
import * as growths from './growths.js';
import type { Stratum } from './rock.js';
import type { CaveTile, Values } from './tileset.js';

export const hex = (colour: Colour): string => tiledColour(colour >>> 8);

export function glow(colour: Colour, cells: number, strength = 1): Values {
  return { lightColour: hex(colour), lightRadius: cells * CELL, lightStrength: strength };
}

// `heldBy` tells the game which cell's rock a tile goes with when that is dug.
const standing = (picture: Picture, more?: Values): CaveTile => ({
  frames: [picture],
  properties: { heldBy: 'below', ...more },
});
const hanging = (picture: Picture): CaveTile => ({ frames: [picture], properties: { heldBy: 'above' } });
/** The island's sprites end in a row of outline, which is sunk into the ground here. */
const planted = (picture: Picture, more?: Values): CaveTile =>
  standing(tallCanvas().draw(picture, (2 * CELL - picture.width) / 2, 3 * CELL - picture.height + 1), more);
const crystals = (canvas: Picture, ramp: Ramp, cells: number): CaveTile =>
  standing(growths.crystals(canvas, ramp), glow(ramp[3], cells, 0.8));

/** What the letters of the rooms stand for. */
export const SCENERY: Readonly<Record<string, () => CaveTile>> = {
  P: () => planted(pine(5)),
  T: () => planted(broadleaf(LEAF, 1)),
  K: () => planted(broadleaf(PINK, 3)),
  b: () => planted(bush(PINK)),
  B: () => planted(barrel()),
  s: () => planted(signpost()),
  l: () => planted(lamp(), glow(GOLD[4], 4)),
  A: () => standing(tent()),
  C: () => standing(cart()),
  W: () => ({ frames: [headframe()] }),
  I: () => ({ frames: [post(false)] }),
  Y: () => ({ frames: [post(true)] }),
  '*': () => ({
    frames: [0, 1].map(lantern),
    frameMilliseconds: 260,
    properties: { heldBy: 'above', ...glow(GOLD[3], 6.5, 1.3) },
  }),
  t: () => ({
    frames: [0, 1, 2, 3].map(torch),
    frameMilliseconds: 120,
    properties: { heldBy: 'below', ...glow(GOLD[3], 6, 1.4) },
  }),
  g: () => standing(growths.glowcaps(SEA), glow(SEA[4], 3.5)),
  m: () => standing(growths.glowcaps(PINK), glow(PINK[3], 3.5)),
  G: () => standing(growths.giantGlowcap(SEA, 28), glow(SEA[4], 7, 0.8)),
  M: () => standing(growths.giantGlowcap(PINK, 22), glow(PINK[3], 7, 0.8)),
  c: () => crystals(blankCell(), SEA, 4),
  x: () => crystals(blankCell(), PINK, 4),
  r: () => crystals(blankCell(), GOLD, 4),
  X: () => crystals(tallCanvas(), PINK, 8),
  Z: () => crystals(tallCanvas(), SEA, 7),
  '^': () => ({
    frames: [0, 1].map(growths.springcap),
    frameMilliseconds: 380,
    class: 'springcap',
    properties: { heldBy: 'below', sensor: true, ...glow(GOLD[4], 2.5) },
  }),
};

/** A tile with the key that tells it from others. */
export type Found = readonly [key: string, draw: () => CaveTile];

/** What may turn up by chance in the rock, on it or under it. */
export function wildTile(
  place: 'in' | 'on' | 'under',
  stratum: Stratum,
  column: number,
  row: number,
): Found | undefined {
  const { rock, cap } = stratum.lower;
  const [chance, seed] = [hash(column, row, 7), roll(4, column, row, 8)];
  const found = (name: string, draw: () => CaveTile): Found => [`${name} ${seed} ${rock[2]}`, draw];
  const buried = (name: string, draw: () => Picture): Found =>
    found(name, () => ({ frames: [draw()], properties: { heldBy: 'itself' } }));
  const isSoil = cap === GRASS;
  const isDeep = cap[2] === PINK[2];

  if (place === 'in') {
    if (chance < 0.012) return buried('fossil', () => growths.fossil(seed));
    if (chance < 0.04) return buried('ore', () => growths.ore(isDeep ? SEA : GOLD, seed));
    return chance < 0.16 ? buried('boulder', () => growths.buriedBoulder(rock, seed)) : undefined;
  }
  if (place === 'on') {
    if (isDeep || chance > 0.75) return undefined;
    const inFlower = isSoil && chance < 0.25;
    return found(`tuft ${inFlower}`, () => standing(growths.tuft(cap, seed, inFlower)));
  }
  if (chance < 0.3 && !isDeep) return found('vines', () => hanging(growths.vines(isSoil ? WOOD : growths.MOSS, seed)));
  return chance > 0.55 && !isSoil ? found('spikes', () => hanging(growths.stalactites(rock, seed))) : undefined;
}
