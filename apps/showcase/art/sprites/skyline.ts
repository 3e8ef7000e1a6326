// What is round looks right from every side, so it can be one picture that faces the eye.
import { hash, noise } from '../drawing/noise.js';
import {
  BLUE,
  type Colour,
  GOLD,
  INK,
  LEAF,
  PLASTER,
  RED,
  type Ramp,
  SAND,
  STONE,
  WHITE,
  WOOD,
  tone,
} from '../drawing/palette.js';
import { Picture } from '../drawing/picture.js';
import { slope } from '../tiles/roofs.js';
import { hugeCanvas } from '../tiles/tile.js';

const MIDDLE = 40;

/** A round body that tapers between two radii. `shade` is told how far across it a pixel is, and how far down its own curve. */
function drum(
  picture: Picture,
  [top, bottom]: readonly [number, number],
  [topRadius, bottomRadius]: readonly [number, number],
  shade: (across: number, down: number, x: number) => Colour,
): Picture {
  return picture.paint((x, y) => {
    const radius = topRadius + ((bottomRadius - topRadius) * (y - top)) / (bottom - top);
    const across = (x + 0.5 - MIDDLE) / radius;
    const down = y - top + Math.round(across * across * radius * 0.18);
    return y >= top && Math.abs(across) <= 1 && down < bottom - top ? shade(across, down, x) : undefined;
  });
}

function cone(picture: Picture, top: number, bottom: number, radius: number, ramp: Ramp): Picture {
  return drum(picture, [top, bottom], [0.6, radius], (across, down, x) =>
    slope(ramp, Math.max(1.6, 2.6 - across * 1.3))(x, bottom - top - down + 1),
  );
}

const stones =
  (ramp: Ramp) =>
  (across: number, down: number, x: number): Colour => {
    const isJoint = down % 4 === 3 || (x + (down >> 2) * 3) % 7 === 0;
    return tone(ramp, 3.3 - across * 1.1 - Number(isJoint && hash(x >> 2, down >> 1) < 0.6));
  };

function opening(picture: Picture, top: number, radius: number, tall: number, colour: Colour): Picture {
  return picture
    .ellipse(MIDDLE, top + radius, radius + 1, radius + 1, WOOD[0])
    .rect(MIDDLE - radius - 1, top + radius, radius * 2 + 2, tall - radius, WOOD[0])
    .ellipse(MIDDLE, top + radius, radius, radius, colour)
    .rect(MIDDLE - radius, top + radius, radius * 2, tall - radius - 1, (x) => (x % 3 === 2 ? WOOD[1] : colour));
}

/** A round tower with a gallery, a pointed roof and a pennant. Its wall is `height` pixels tall, 120 at most. */
export function tower(radius: number, height: number, frame: number): Picture {
  const picture = new Picture(2 * MIDDLE, 192);
  const [foot, gallery] = [picture.height - 1, picture.height - height];
  const peak = gallery - 12 - Math.round(radius * 1.7);
  const masonry = (across: number, down: number, x: number): Colour => {
    const [course, along] = [down >> 2, Math.floor(across * (1 + across * across * 0.4) * radius + (down & 4) + 64)];
    const hasIvy = height - down < 22 + noise(x / 5, down / 6, radius) * 40 - Math.abs(across + 0.4) * 30;
    if (hasIvy) return tone(LEAF, 2.2 - across + (hash(x >> 1, down >> 1) - 0.5) * 2);
    const isJoint = down % 4 === 3 || along % 8 === 0;
    return tone(
      STONE,
      Math.max(Number(!isJoint), 2.5 - across * 1.2 + hash(along >> 3, course) * 0.6 - Number(isJoint || down < 7)),
    );
  };
  drum(picture, [gallery, foot], [radius - 1, radius + 1], masonry);
  for (let top = gallery + 14; top < foot - 24; top += 28) opening(picture, top, 2, 10, GOLD[3]);
  drum(picture, [gallery - 16, gallery + 4], [radius + 3, radius + 3], (across, down, x) => {
    if (down > 15) return x % 5 < 2 ? STONE[0] : tone(STONE, 2.6 - across);
    if (down > 7 && down < 12 && x % 8 > 5) return GOLD[3];
    return tone(STONE, 3.5 - across * 1.2 - Number(down < 7 || down === 14));
  });
  picture.rect(MIDDLE - 1, peak - 13, 1, 16, WOOD[3]);
  return cone(picture, peak, gallery - 10, radius + 7, BLUE)
    .rect(MIDDLE, peak - 14, 15, 10, (x, y) => {
      const fromMiddle = y - 4 - [0, 1, 0, -1][((x >> 1) + 4 - frame) % 4]! * Math.min(1, x / 6);
      return Math.abs(fromMiddle) < 3.6 - x * 0.2 ? (fromMiddle > 0.5 ? RED[2] : RED[3]) : undefined;
    })
    .outline(INK);
}

export const WINDMILL_FRAMES = 8;

export function windmill(frame: number): Picture {
  const mill = drum(hugeCanvas(), [38, 95], [11, 17], (across, down, x) =>
    stones(down > 44 ? STONE : PLASTER)(across, down, x),
  );
  opening(opening(mill, 78, 5, 17, WOOD[2]), 60, 2, 8, BLUE[3]);
  cone(mill, 20, 43, 15, RED).outline(WOOD[0]);
  const angle = (frame / WINDMILL_FRAMES) * (Math.PI / 2) + 0.2;
  // Rounded, since engines differ in the last digits.
  const [cosine, sine] = [Math.fround(Math.cos(angle)), Math.fround(Math.sin(angle))];
  const sails = hugeCanvas().paint((x, y) => {
    const [dx, dy] = [x + 0.5 - MIDDLE, y - 38.5];
    const [u, v] = [dx * cosine + dy * sine, dy * cosine - dx * sine];
    const [out, aside] = Math.abs(u) > Math.abs(v) ? [Math.abs(u), v * Math.sign(u)] : [Math.abs(v), -u * Math.sign(v)];
    if (out > 35 || aside > 1 || aside < -9) return undefined;
    if (aside > -1) return WOOD[2];
    if (out < 10) return undefined;
    return out % 6 < 1 ? SAND[1] : aside > -3 ? PLASTER[3] : WHITE;
  });
  return mill.draw(sails.ellipse(MIDDLE, 39, 3, 3, (across, down) => tone(GOLD, 2.5 - across - down)).outline(WOOD[0]));
}

export function lighthouse(frame: number): Picture {
  const beacon = drum(hugeCanvas(), [28, 95], [8, 14], (across, down, x) => {
    if (down > 57) return stones(STONE)(across, down, x);
    return Math.floor(down / 12) % 2 ? tone(RED, 2.4 - across * 1.2) : tone(PLASTER, 3.6 - across * 1.4);
  });
  opening(opening(beacon, 80, 4, 15, WOOD[2]), 55, 2, 7, BLUE[3]);
  drum(beacon, [13, 27], [6, 6], (across, _, x) => {
    if (x % 4 === 1) return STONE[0];
    return Math.abs(across - (frame - 1.5) / 2) < 0.4 ? WHITE : GOLD[3];
  });
  drum(beacon, [22, 30], [11, 11], (across, down, x) =>
    down > 4 ? tone(STONE, 2.4 - across) : down < 2 || x % 3 === 0 ? STONE[0] : beacon.get(x, 22 + down),
  );
  return cone(beacon, 3, 15, 10, RED).outline(INK);
}
