import { hash, noise, wrap } from '../drawing/noise.js';
import { AIR, WHITE, tone } from '../drawing/palette.js';
import { Picture } from '../drawing/picture.js';

export const HORIZON = { width: 2048, height: 144 };

/** Far isles, by where they peak, how far they spread and how high they rise, in pixels. The later are nearer. */
const ISLES = [
  [1290, 150, 46],
  [1790, 170, 38],
  [240, 120, 26],
  [800, 140, 34],
  [1180, 90, 22],
  [1900, 100, 20],
  [520, 50, 10],
  [880, 70, 14],
] as const;

function cloud(sky: Picture, middle: number, base: number, width: number, seed: number): void {
  const puffs = Math.ceil(width / 5);
  for (let puff = 0; puff < puffs; puff++) {
    const offset = (hash(puff, seed) - 0.5) * width;
    const swell = 1 - Math.abs(offset) / (width * 0.6);
    const radius = 3 + swell * width * (0.06 + hash(puff, seed, 1) * 0.07);
    const y = base - radius * 0.3 - (1 - puff / puffs) * swell * width * 0.2;
    sky.ellipse(middle + offset, y, radius * 1.35, radius, (across, down, _, row) => {
      if (row > base) return undefined;
      if (row > base - 2) return AIR[2];
      const shade = across * 0.45 + down;
      return shade > 0.7 ? AIR[3] : shade > 0.25 ? AIR[4] : WHITE;
    });
  }
}

/** One full turn of clouds and far isles, from due east. The sky shows through. */
export function horizon(): Picture {
  const { width, height } = HORIZON;
  const sky = new Picture(width, height);
  for (let index = 0; index < 19; index++) {
    const isLow = index % 3 === 0;
    const base = isLow ? height - 8 - hash(index, 2) * 14 : 26 + hash(index, 2) * 50;
    cloud(sky, 100 + index * 101 + hash(index) * 40, Math.round(base), (isLow ? 70 : 40) + hash(index, 3) * 40, index);
  }
  for (const [index, [peak, spread, rise]] of ISLES.entries()) {
    const isNear = index > 3;
    sky.rect(peak - spread, 0, spread * 2, height, (x, y) => {
      const [across, up] = [(x - spread) / spread, height - y];
      const top = rise * (1 - Math.abs(across)) * (1 + noise(x / 17, 0, index) * 0.3 + noise(x / 5, 0, index) * 0.06);
      if (up > top) return undefined;
      if (up < 5 && wrap(x + y, 2) + up < 4) return AIR[3];
      const isLit = noise((x + y * Math.sign(-across) * 0.6) / 9, y / 14, index) * 0.25 > across;
      if (up > 29 + noise(x / 3, 0, index) * 4) return isLit ? AIR[4] : AIR[3];
      return tone(AIR, Number(!isNear) + Number(isLit));
    });
  }
  return sky;
}
