import { hash } from '../drawing/noise.js';
import { tone } from '../drawing/palette.js';
import { Picture } from '../drawing/picture.js';
import type { Tones } from './palette.js';

/** A rounded mass of leaves. */
export type Bough = readonly [x: number, y: number, radius: number];

/** Sprays of leaves. A `+` catches the light, and a `-` is the shadow that the spray casts. */
const SPRAYS = [
  ['..++...', '.+++##.', '++#####', '.##-##-', '.#-.-#.', '.-...-.'],
  ['.++.+..', '+++###.', '.#####-', '##-###.', '--.-#-.', '....-..'],
  ['...++..', '.++++#.', '+#####.', '-###-##', '.-#-.--', '..-....'],
];

export function spray(tones: Tones, brightness: number, ...keys: number[]): Picture {
  const [lit, plain, dark] = [0.55, 0, -1].map((step) => tone(tones, Math.max(brightness + step, 1)));
  return Picture.fromRows(SPRAYS[Math.floor(hash(...keys) * SPRAYS.length)]!, { '+': lit!, '#': plain!, '-': dark! });
}

/** Draws boughs from the back to the front. Each is lit as a ball, and as a part of the ball that they all make. */
export function foliage(picture: Picture, boughs: readonly Bough[], tones: Tones, seed: number): Picture {
  const top = Math.min(...boughs.map(([, y, radius]) => y - radius));
  const bottom = Math.max(...boughs.map(([, y, radius]) => y + radius));
  for (const [index, [middleX, middleY, radius]] of boughs.entries()) {
    picture.ellipse(middleX + 0.5, middleY + 1, radius - 1, radius * 0.82, (across, down) =>
      tone(tones, Math.max(1.6 - 2.2 * down - 0.6 * across, 1)),
    );
    // From the bottom up, so that each spray hangs over those below it.
    for (let down = radius, row = 0; down >= -radius; down -= 3.2, row++) {
      for (let across = -radius + (row % 2) * 2; across <= radius; across += 4.8) {
        const keys = [seed, index, row, Math.round(across)];
        const [x, y] = [across + hash(...keys, 1) * 2 - 1, down + hash(...keys, 2) * 2 - 1];
        if (Math.hypot(x, y / 0.86) > radius - 1.6) continue;
        const onBough = 1.9 - 2.1 * Math.hypot(x / radius + 0.3, y / radius + 0.55);
        const onCrown = 1 - (2.1 * (middleY + y - top)) / (bottom - top) - (middleX + x) / picture.width + 0.5;
        const leaves = spray(tones, 3.35 + onBough + onCrown + (hash(...keys, 3) - 0.5) * 0.7, ...keys);
        picture.draw(leaves, Math.round(middleX + x - 3), Math.round(middleY + y - 2));
      }
    }
  }
  return picture;
}

/** An outline in a thing's own colours, which is lighter where the sun reaches it. */
export function rim(picture: Picture, tones: Tones): Picture {
  const inside = picture.crop(0, 0, picture.width, picture.height);
  return picture
    .outline(tones[0])
    .paint((x, y) => (!inside.get(x, y) && inside.get(x, y + 1) && !inside.get(x, y - 1) ? tones[1] : undefined));
}

/** Dots fruit or flowers over what has been drawn, one to each square of this size at most. */
export function sprinkle(picture: Picture, mark: Picture, spacing: number, seed: number): Picture {
  for (let top = 0; top < picture.height; top += spacing) {
    for (let left = 0; left < picture.width; left += spacing) {
      const within = (key: number): number => Math.floor(hash(left, top, seed, key) * (spacing - mark.width + 1));
      const [x, y] = [left + within(1), top + within(2)];
      if (picture.get(x + 1, y + 1) && picture.get(x + mark.width - 1, y + mark.height + 2)) picture.draw(mark, x, y);
    }
  }
  return picture;
}
