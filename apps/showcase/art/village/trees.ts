import { hash, noise } from '../drawing/noise.js';
import { tone } from '../drawing/palette.js';
import { Picture } from '../drawing/picture.js';
import { type Bough, foliage, rim, sprinkle } from './foliage.js';
import { AMBER, BLOSSOM, CLAY, FIR, LIME, LIMEWASH, OAK, TIMBER, type Tones, castShadow } from './palette.js';

const [WIDTH, HEIGHT] = [64, 80];
const MIDDLE = WIDTH / 2;

/** For a crown of radius 1 about the origin, from the back to the front. */
// prettier-ignore
const CROWN: readonly Bough[] = [
  [0, 0, 0.8], [0.5, 0.5, 0.4], [-0.5, 0.5, 0.4], [0.66, 0.08, 0.35], [-0.66, 0.1, 0.35], [0.02, 0.5, 0.4],
  [0.44, -0.4, 0.4], [-0.44, -0.38, 0.4], [0, -0.64, 0.4], [0.28, 0.08, 0.4], [-0.26, -0.02, 0.42],
];

function trunk(height: number, girth: number, bark: Tones): Picture {
  const picture = new Picture(WIDTH, HEIGHT).rect(0, HEIGHT - 1 - height, WIDTH, height, (x, y) => {
    const up = height - 1 - y;
    const half = girth + 3.4 * 0.62 ** up + Math.max(up - 11, 0) * 0.45;
    const across = (x + 0.5 - MIDDLE - Math.sin(up / 5) * 0.8) / half;
    const isBetweenRoots = up < 2 && Math.abs(Math.abs(across) - 0.45) < 0.12;
    if (Math.abs(across) > 1 || isBetweenRoots) return undefined;
    return tone(bark, Math.max(3 - across * 1.4 + noise(x / 1.2, y / 5, girth) * 1.1, 1));
  });
  return castShadow(picture, 0, 0, WIDTH, HEIGHT - 11, 0.5).outline(TIMBER[0]);
}

function broadleaf(tones: Tones, radius: number, seed: number, { stretch = 1, bark = TIMBER, crop = 0 } = {}): Picture {
  const middle = HEIGHT - 13 - radius * stretch * 0.88;
  const boughs = CROWN.map(([x, y, size], index): Bough => {
    const jitter = (key: number): number => (hash(seed, index, key) - 0.5) * radius * 0.14;
    return [MIDDLE + x * radius + jitter(1), middle + y * radius * stretch + jitter(2), size * radius * stretch ** 0.5];
  });
  const crown = foliage(new Picture(WIDTH, HEIGHT), boughs, tones, seed);
  if (crop)
    sprinkle(crown, Picture.fromRows(['hr.', 'rrd', '.d.'], { h: CLAY[6], r: CLAY[3], d: CLAY[1] }), crop, seed);
  return trunk(26, Math.round(radius / 7), bark).draw(rim(crown, tones));
}

/** Tiers of drooping branches, from the ground up. */
function fir(tiers: number, seed: number): Picture {
  const crown = new Picture(WIDTH, HEIGHT);
  for (let tier = 0; tier < tiers; tier++) {
    const reach = 3.5 + (tiers - tier) * 2.7;
    const top = HEIGHT - 26 - tier * 9;
    crown.rect(0, top, WIDTH, 22, (x, y) => {
      const across = (x + 0.5 - MIDDLE) / reach;
      // Branches fan out from the top of the tier, and each ends in a point.
      const branch = ((across * 16) / (y + 3)) * (reach / 5.5) + tier * 0.5 + seed;
      const fromSpine = Math.abs(branch - Math.round(branch)) * 2;
      const hem = 19 - across * across * 4 - fromSpine * 3.5;
      if (Math.abs(across) > Math.min(((y + 1) / 16) ** 1.15 + hash(y, tier, seed) * 0.07, 1.03)) return undefined;
      if (y > hem) return y < hem + 3 && crown.get(x, top + y) ? FIR[1] : undefined;
      const light = 1.7 + y / 7 + tier * 0.16 - across * 1.5 - fromSpine * 1.2 + (hash(x, y >> 1, seed) - 0.5) * 0.7;
      return tone(FIR, Math.max(light, 1));
    });
  }
  return trunk(14, 2, TIMBER).draw(rim(crown, FIR));
}

export const TREES = {
  oak: broadleaf(OAK, 28, 1),
  youngOak: broadleaf(OAK, 22, 2, { stretch: 1.1 }),
  lime: broadleaf(LIME, 26, 3),
  birch: broadleaf(LIME, 17, 4, { stretch: 1.55, bark: LIMEWASH }),
  cherry: broadleaf(BLOSSOM, 24, 5, { stretch: 0.92 }),
  maple: broadleaf(AMBER, 23, 6, { stretch: 1.08 }),
  apple: broadleaf(OAK, 20, 7, { crop: 9 }),
  fir: fir(6, 1),
  youngFir: fir(4, 2),
};
