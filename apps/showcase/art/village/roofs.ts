import { hash, noise, wrap } from '../drawing/noise.js';
import { tone } from '../drawing/palette.js';
import type { Picture } from '../drawing/picture.js';
import { type Tones, castShadow } from './palette.js';

/** How much lighter or darker a roof is, so far along the ridge and so far down from it. */
export type Covering = (along: number, down: number) => number;

export interface Roof {
  readonly left: number;
  readonly width: number;
  /** The row of the picture at which it meets the top of the walls. */
  readonly eave: number;
  /** In rows of the picture. */
  readonly length: number;
  readonly tones: Tones;
  readonly covering: Covering;
}

/** Overlapping tiles with round ends. */
export const scales: Covering = (along, down) => {
  const course = Math.floor(down / 5);
  const shifted = along + course * 3;
  const [across, below, shingle] = [wrap(shifted, 6), wrap(down, 5), Math.floor(shifted / 6)];
  const weathering = (hash(shingle, course) - 0.5) * 0.9 + noise(shingle / 2.5, course / 1.5, 1) * 0.6;
  if (below === 4) return across === 0 || across >= 4 ? -2 : weathering - 0.7;
  if (across === 5) return -1.2;
  return weathering + (below === 0 ? -0.7 : below === 3 && across < 3 ? 1 : 0.2);
};

/** Square slates, of which a few have been replaced. */
export const slates: Covering = (along, down) => {
  const course = Math.floor(down / 4);
  const shifted = along + course * 4 + Math.floor(hash(course) * 2);
  const slate = Math.floor(shifted / 7);
  const weathering = (hash(slate, course, 1) - 0.5) * 1.1 + noise(slate / 2, course / 2, 2) * 0.5;
  if (wrap(down, 4) === 3) return -1.6;
  return wrap(shifted, 7) === 6 ? -1 : weathering + (wrap(down, 4) === 2 ? 0.8 : 0.1);
};

/** Layers of straw with ragged ends, under a scalloped cap that is stitched on. */
export const thatch: Covering = (along, down) => {
  const strand = noise(along / 1.1, down / 5, 6) * 0.85;
  const cap = 11 + Math.abs(wrap(along, 10) - 5) * 0.8;
  if (down < cap) {
    const isStitch = down > 3 && down < 9 && (wrap(along + down, 6) === 0 || wrap(along - down, 6) === 0);
    return down === 3 || down === 9 || isStitch ? -1.3 : 0.7 + strand * 0.5;
  }
  if (down < cap + 2) return -2;
  const inLayer = wrap(down - 5 + hash(along >> 1, 3) * 3 + noise(along / 9, 0, 4) * 1.5, 10);
  return strand + (inLayer < 1.5 ? -1 : inLayer / 7 - 0.1);
};

/** A roof whose ridge runs across the picture. `hip` is how far each end of the ridge stops short. */
export function pitchedRoof(picture: Picture, { left, width, eave, length, tones, covering }: Roof, hip = 0): void {
  castShadow(picture, left, eave, width, 5, 0.3);
  castShadow(picture, left, eave, width, 3, 0.4);
  const isThatch = covering === thatch;
  picture.rect(left, eave - length, width, length, (x, y) => {
    const fromEnd = Math.min(x, width - 1 - x);
    const rounding = isThatch ? Math.max(4 - y, y + 4 - length, 0) ** 2 / 4 : 0;
    const inside = fromEnd - hip * Math.max(1 - y / (length * 0.7), 0) ** (isThatch ? 1.7 : 1) - rounding;
    if (inside < 0) return undefined;
    if (inside < 1 || y === 0 || y === length - 1) return tones[y === 0 ? 1 : 0];
    if (isThatch && y > length - 6) return tone(tones, 2.2 - (y - length + 5) * 0.3 + hash(x, y) * 0.8);
    if (!isThatch && y < 5) return tone(tones, y === 4 ? 1 : x % 7 === 0 ? 2 : 6.3 - y);
    if (!isThatch && inside < 3) return tone(tones, (x < width / 2 ? 5 : 3) - Number(y % 5 === 0 || inside >= 2));
    const onHip = hip > 0 && fromEnd < hip * (1 - y / length) + (isThatch ? 5 : 0) ? (x < width / 2 ? 0.6 : -1) : 0;
    return tone(tones, Math.max(4.1 - (y / length) * 0.8 - (x / width) * 0.5 + onHip + covering(x, y), 1));
  });
}

/** A roof whose ridge runs away from the eye, over a gable of this slope. It clears the wall above it. */
export function gabledRoof(
  picture: Picture,
  { left, width, eave, length, tones, covering }: Roof,
  slope: number,
): void {
  for (let x = 0; x < width; x++) {
    const fromEnd = Math.min(x, width - 1 - x);
    const verge = eave - Math.round(fromEnd * slope);
    const fromRidge = Math.floor(Math.abs(x + 0.5 - width / 2));
    const light = x < width / 2 ? 4.2 : 3;
    castShadow(picture, left + x, verge, 1, 5, 0.3);
    castShadow(picture, left + x, verge, 1, 2, 0.4);
    picture.rect(left + x, verge - length, 1, length, (_, y) => {
      if (y === 0 || y === length - 1 || fromEnd === 0) return tones[0];
      if (y >= length - 5) return tone(tones, [1, light + 1.6, light + 0.6, 2][y - length + 5]!);
      if (fromRidge < 2) return tone(tones, y % 6 === 0 ? 3 : light + 1.5);
      return tone(tones, Math.max(light - (fromRidge / width) * 1.2 + covering(y, fromRidge + 2), 1));
    });
  }
}
