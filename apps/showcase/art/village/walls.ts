import { hash, noise, pick, roll } from '../drawing/noise.js';
import { tone } from '../drawing/palette.js';
import type { Brush, Picture } from '../drawing/picture.js';
import { ROCK, TIMBER, type Tones, castShadow } from './palette.js';

export function plaster(tones: Tones): Brush {
  return (x, y) => tone(tones, 4.85 + noise(x / 5, y / 3, 3) * 0.55 - Number(hash(x >> 1, y, 5) < 0.02));
}

/** Rough courses of rounded stones. */
export function masonry(tones: Tones = ROCK): Brush {
  return (x, y) => {
    const [course, down] = [Math.floor(y / 5), y % 5];
    const stoneAt = (at: number): number => Math.floor((at + course * 11) / 8 + noise(at / 8, course, 2) * 0.35);
    const [isFirst, isLast] = [stoneAt(x - 1) !== stoneAt(x), stoneAt(x + 1) !== stoneAt(x)];
    if (down === 4 || isLast) return tones[2];
    const brightness = pick([3, 4, 4, 4, 5], stoneAt(x), course);
    return tone(tones, isFirst && down % 3 === 0 ? 3 : brightness + Number(down === 0) - (down === 3 ? 0.6 : 0));
  };
}

/** Upright boards. */
export function boards(tones: Tones, width = 4): Brush {
  return (x, y) => {
    const board = Math.floor(x / width);
    if (x % width === width - 1) return tones[2];
    return tone(tones, 3.2 + roll(3, board, 7) * 0.4 + noise(x, y / 6, 4) * 0.45);
  };
}

export function beam(picture: Picture, left: number, top: number, width: number): void {
  castShadow(picture, left, top + 3, width, 1, 0.25);
  picture.rect(left, top, width, 3, (x, y) => tone(TIMBER, 3 - y + Number(y === 1 && hash(x >> 2, top) < 0.3)));
}

export function post(picture: Picture, left: number, top: number, height: number): void {
  castShadow(picture, left + 3, top, 1, height, 0.2);
  picture.rect(left, top, 3, height, (x) => tone(TIMBER, 3 - x * 0.8));
}

/** A slanting timber, from a point down to one so far across. */
export function brace(picture: Picture, left: number, top: number, across: number, height: number): void {
  for (let y = 0; y < height; y++)
    picture.rect(left + Math.round((across * y) / (height - 1)), top + y, 2, 1, (x) => TIMBER[x ? 1 : 3]);
}
