import { BLUE, type Colour, GOLD, INK, PINK, RED, SKIN, STONE, WHITE, WOOD } from '../drawing/palette.js';
import { Picture } from '../drawing/picture.js';

// prettier-ignore
const LEGEND = {
  Y: GOLD[4], G: GOLD[3], g: GOLD[2], o: GOLD[1], w: WHITE, i: STONE[2],
  s: SKIN[3], S: SKIN[2], p: PINK[2], e: INK, H: WOOD[2], h: WOOD[1], k: WOOD[3],
  R: RED[3], r: RED[2], B: BLUE[3], b: BLUE[2],
};

const SIDE = [
  '...GGGGg...',
  '..GYYGGGiw.',
  '.GGYGGGgiw.',
  'ogggggggggo',
  '.hHHSsseSe.',
  '.hHSsssese.',
  '..hHspssss.',
  '.kkrRRRr...',
  '.kHBBBbb...',
  '.HhBBbbb...',
  '...bbbbb...',
];

const BACK = [
  '...GGGg...',
  '..GYYGGg..',
  '.GGYGGGgg.',
  'oggggggggo',
  '.hHHHHHhh.',
  '.ShHHHhhS.',
  '..rRRRrr..',
  '..BkkkHb..',
  '..BkGgHb..',
  '..bHHhhb..',
  '..bbbbbb..',
];

const SIZE = 32;
/** The pixel between the hips, when standing. */
const [HIP_X, HIP_Y] = [15, 27];

type Offset = readonly [right: number, down: number];

/** Feet are measured from the hips, and the hand from the shoulder. */
interface Pose {
  readonly lift?: number;
  readonly feet: readonly [far: Offset, near: Offset];
  readonly hand: Offset;
  /** From the hand to the head of the pick. */
  readonly pick?: Offset;
}

function line(picture: Picture, x: number, y: number, [right, down]: Offset, width: number, colour: Colour): void {
  for (let step = 0; step <= 12; step++) {
    picture.rect(Math.round(x + (right * step) / 12), Math.round(y + (down * step) / 12), width, width, colour);
  }
}

function leg(picture: Picture, x: number, y: number, [right, down]: Offset, isNear: boolean): void {
  line(picture, x, y - 1, [right, down - 1], 2, BLUE[isNear ? 3 : 1]);
  picture.rect(x + right, y + down - 1, 3, 2, (across, row) =>
    across === 2 && !row ? undefined : WOOD[isNear ? 3 : 2],
  );
}

function pickaxe(picture: Picture, x: number, y: number, [right, down]: Offset): void {
  line(picture, x, y, [right, down], 1, WOOD[4]);
  for (const side of [-1, 1]) {
    const tip: Offset = [(-down * side * 4 - right * 1.5) / 7, (right * side * 4 - down * 1.5) / 7];
    line(picture, x + right, y + down, tip, 1, STONE[4]);
    line(picture, x + right, y + down, [tip[0] / 2, tip[1] / 2], 2, STONE[3]);
  }
}

function fromTheSide({ lift = 0, feet, hand, pick }: Pose): Picture {
  const picture = new Picture(SIZE, SIZE);
  const hips = HIP_Y - lift;
  leg(picture, HIP_X + 1, hips + 1, feet[0], false);
  leg(picture, HIP_X - 1, hips + 1, feet[1], true);
  picture.draw(Picture.fromRows(SIDE, LEGEND), HIP_X - 5, hips - 10);
  const [x, y] = [HIP_X + hand[0], hips - 3 + hand[1]];
  if (pick) pickaxe(picture, x, y, pick);
  line(picture, HIP_X, hips - 3, hand, 2, RED[2]);
  return picture.rect(x, y, 2, 2, SKIN[3]).outline(INK);
}

/** `reach` is how far the left hand and the right foot are above the others. */
function fromBehind(reach: number): Picture {
  const picture = new Picture(SIZE, SIZE);
  for (const [side, x] of [
    [1, 10],
    [-1, 20],
  ] as const) {
    const top = 21 - side * reach * 2;
    picture.rect(x, top, 2, 2, SKIN[3]).rect(x + side, top + 2, 2, 24 - top, RED[2]);
    const foot = 29 + Math.min(0, side * reach * 2);
    picture.rect(x + side * 3, 26, 2, foot - 26, BLUE[2]).rect(x + side * 3, foot, 2, 2, WOOD[3]);
  }
  return picture.draw(Picture.fromRows(BACK, LEGEND), 11, 17).outline(INK);
}

// prettier-ignore
const STANDING = [[0, 2], [0, 2]] as const;
// prettier-ignore
const STRIDE: readonly Offset[] = [[3, 2], [1, 2], [-2, 3], [-4, 1], [-2, 0], [2, 1]];

// prettier-ignore
const POSES: readonly Pose[] = [
  { feet: STANDING, hand: [0, 2] },
  { lift: -1, feet: [[0, 1], [0, 1]], hand: [0, 2] },
  ...STRIDE.map((near, frame): Pose => ({
    lift: Number(frame % 3 === 2),
    feet: [STRIDE[(frame + 3) % 6]!, near],
    hand: [[-3, -1, 2, 3, 1, -2][frame]!, frame % 3 === 0 ? 1 : 2],
  })),
  { lift: 1, feet: [[2, 0], [-2, 3]], hand: [-4, 2] },
  { lift: 1, feet: [[3, 1], [-3, 1]], hand: [-5, 0] },
  { lift: 1, feet: [[2, 3], [-2, 2]], hand: [-6, -2] },
  { lift: 1, feet: [[2, 2], [-1, 3]], hand: [-6, -3] },
  { feet: STANDING, hand: [4, -1], pick: [3, -7] },
  { feet: [[1, 2], [-2, 2]], hand: [4, 0], pick: [7, -3] },
  { lift: -1, feet: [[1, 1], [-2, 1]], hand: [3, 1], pick: [7, 1] },
];

/**
 * A row facing right and a row facing left: 2 frames of standing, 6 of running, 2 of rising, 2 of falling, 3 of
 * digging and 4 of climbing.
 */
export function minerSheet(): Picture {
  const right = [...POSES.map(fromTheSide), ...[1, 0, -1, 0].map(fromBehind)];
  return Picture.sheet([...right, ...right.map((frame) => frame.mirrored())], right.length);
}
