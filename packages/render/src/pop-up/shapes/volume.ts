// Folds the picture of a building or a piece of furniture into a front, a roof, sides and a back.

import type { Rect } from '@tileprism/core';
import type { Collage } from '../../art/collage.js';
import { type Pixels, cut, packColour, pixelAt } from '../../art/pixels.js';
import { clamp } from '../../maths/vectors.js';
import { isBody } from '../evidence/colours.js';
import type { Outline } from '../things/outline.js';
import type { Collages } from './collages.js';
import { type Eave, EaveFinder } from './eaves.js';
import { type Face, FaceList, type ProfilePoint, type StripEnd } from './faces.js';
import { plainWall } from './plain-wall.js';
import { type Wing, median, onItsLegs, wingsOf } from './wings.js';

/** What to fold. Lengths are in pixels of its picture. */
export interface Plan {
  readonly picture: Collage;
  readonly outline: Outline;
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** For each column of cells, the row of pixels at which the ground that it blocks ends in the north. */
  readonly blockedTo: readonly number[];
  readonly isBuilding: boolean;
}

/** The shape of a wing at one x. */
interface Section {
  readonly x: number;
  /** The row of the picture at which its roof ends. */
  readonly top: number;
  readonly eave: ProfilePoint;
  readonly ridge: ProfilePoint;
  readonly back: ProfilePoint;
}

const CORNER = { x: 0, y: 0 };
/** In cells: the most that a roof rises, and how much deeper than its picture a flat one is made to cover what blocks. */
const [HIGHEST_RIDGE, MOST_ADDED_DEPTH] = [1.75, 1.5];
/** In cells. Furniture may block this far behind its top, which is better than showing part of the top twice. */
const UNNOTICED_GAP = 0.9;
/** In pixels. A doorstep lies this far above the ground, so that the two do not flicker. */
const STEP_HEIGHT = 0.5;
const DOORWAY = /* @__PURE__ */ packColour(0x1c1614);

export function foldVolume(plan: Plan, collages: Collages): Face[] {
  const { picture, outline, cellHeight: cell, isBuilding } = plan;
  const finder = new EaveFinder(picture.still, outline, cell);
  const wings = wingsOf(outline, cell).map((wing) => (isBuilding ? wing : onItsLegs(wing, outline)));
  const folds = wings.map((wing) => {
    const eave = finder.find(wing.left, wing.right, wing.foot, isBuilding && wing.right - wing.left > 1.9 * cell);
    const blocked =
      wing.foot -
      median(
        plan.blockedTo,
        Math.round(wing.left / plan.cellWidth - 0.25),
        Math.ceil(wing.right / plan.cellWidth - 0.25),
      );
    return { wing, blocked, sections: sectionsOf(plan, wing, eave, blocked), eave };
  });
  const topLine = new Float64Array(picture.still.width).fill(Infinity);
  for (const { sections } of folds) traceTop(sections, topLine);
  const skin = collages.derive(
    picture,
    `skin ${isBuilding} ${plan.blockedTo.join()}`,
    (pixels) => {
      const closed = closeRoof(pixels, outline, topLine);
      if (isBuilding)
        for (const { wing, eave } of folds) closeDoorways(closed, outline, frontOf(outline, wing, eave), cell);
      return closed;
    },
    isBuilding ? folds.map(({ wing, eave }) => facadeOf(outline, wing, eave)) : undefined,
  );

  const list = new FaceList();
  for (const { wing, sections, eave, blocked } of folds) {
    const front = frontOf(outline, wing, eave);
    const tallest = Math.max(...sections.map(({ ridge }) => ridge.z));
    // The gaps between a table's legs show from every side.
    const wall =
      !isBuilding && hasGaps(picture.still, front)
        ? collages.derive(picture, `legs ${Object.values(front).join()}`, (pixels) => cut(pixels, front))
        : plainWall(collages, picture, front, tallest, plan.cellWidth, isBuilding);
    for (let index = 1; index < sections.length; index++)
      addBay(list, skin, wall, front, sections[index - 1]!, sections[index]!);
    const profileOf = ({ eave: near, ridge, back }: Section): ProfilePoint[] => [near, ridge, back];
    list.side(wall, front.x, profileOf(sections[0]!), false);
    list.side(wall, front.x + front.width, profileOf(sections.at(-1)!), true);
    if (isBuilding) addAnnex(list, skin, wall, front, sections, wing.foot - blocked, cell);
    addDoorstep(list, skin, outline, wing);
  }
  return list.faces;
}

function hasGaps(picture: Pixels, part: Rect): boolean {
  return cut(picture, part).data.filter(isBody).length < 0.8 * part.width * part.height;
}

/** The wall under a wing's eave. It is narrower than the wing where the roof overhangs. */
function frontOf({ bottoms }: Outline, { left, right, foot }: Wing, { height }: Eave): Rect {
  const reachesDown = (y: number, x: number): boolean => x >= left && x < right && y >= foot - height / 2;
  const x = Math.max(bottoms.findIndex(reachesDown), left);
  return { x, y: foot - height, width: Math.max(bottoms.findLastIndex(reachesDown) + 1 - x, 1), height };
}

/** The same with its gable. */
function facadeOf(outline: Outline, wing: Wing, eave: Eave): Rect {
  const height = Math.ceil(eave.height + (eave.slope * (wing.right - wing.left)) / 2);
  return { ...frontOf(outline, wing, eave), y: wing.foot - height, height };
}

/** @param blocked How deep the ground is that the wing blocks. */
function sectionsOf(
  { outline, cellHeight: cell, isBuilding }: Plan,
  wing: Wing,
  eave: Eave,
  blocked: number,
): Section[] {
  const { left, right, foot } = wing;
  const wallAt = (x: number): number => eave.height + eave.slope * Math.min(x - left, right - x);
  const lengths = Array.from(
    { length: right - left },
    (_, at) => foot - wallAt(left + at + 0.5) - outline.tops[left + at]!,
  );
  const roof = Math.max(median(lengths, 0, lengths.length, eave.slope > 0 ? 0.5 : 0.6), 1);
  const furnitureDepth = blocked - roof < UNNOTICED_GAP * cell ? 0 : blocked;
  const depth = isBuilding ? Math.max(blocked, Math.min(roof + eave.height / 2, 2 * cell)) : furnitureDepth;
  const isPitched = isBuilding && eave.slope === 0 && roof > 0.7 * eave.height;
  const rise = isPitched ? clamp(roof - depth / 2, 0.3 * roof, Math.min(HIGHEST_RIDGE * cell, 0.45 * roof)) : 0;
  const run = roof - rise;
  const backY =
    foot -
    (isPitched
      ? clamp(depth, run + 0.7 * rise, 2 * run)
      : clamp(depth, run, run + Math.min(run, MOST_ADDED_DEPTH * cell)));

  // A hipped roof is lower at its ends, where its picture is shorter.
  const isShort = (length: number): boolean => length < roof - cell / 5;
  const hips = [lengths, lengths.toReversed()].map((each) =>
    isPitched
      ? Math.max(
          each.findIndex((length) => !isShort(length)),
          0,
        )
      : 0,
  );
  const [westHip, eastHip] = hips.map((width) => (width >= cell / 2 ? width : 0));
  const middle = eave.slope > 0 ? [(left + right) / 2] : [];
  const xs = [...new Set([left, left + westHip!, ...middle, right - eastHip!, right])];
  return xs.map((x) => {
    const hip = x === left ? westHip : x === right ? eastHip : 0;
    const length = hip ? Math.max(lengths.at(x === left ? 1 : -2)!, 1) : roof;
    const z = wallAt(x);
    const ridge = { y: foot - Math.min(run, length), z: z + Math.max(length - run, 0) };
    return { x, top: foot - z - length, eave: { y: foot, z }, ridge, back: { y: backY, z } };
  });
}

function traceTop(sections: readonly Section[], line: Float64Array): void {
  for (let index = 1; index < sections.length; index++) {
    const [west, east] = [sections[index - 1]!, sections[index]!];
    for (let x = Math.round(west.x); x < Math.round(east.x); x++) {
      line[x] = Math.floor(west.top + ((east.top - west.top) * (x + 0.5 - west.x)) / (east.x - west.x));
    }
  }
}

/** Fills the gaps between a picture's outline and the straight end of its roof, by mirroring what is below them. */
function closeRoof(picture: Pixels, { tops, bottoms }: Outline, topLine: Float64Array): Pixels {
  const closed = { ...picture, data: picture.data.slice() };
  for (let x = 0; x < picture.width; x++) {
    for (let y = Math.max(topLine[x]!, 0); y < tops[x]!; y++) {
      const mirrored = pixelAt(picture, x, Math.min(2 * tops[x]! - y, bottoms[x]! - 1));
      if (isBody(mirrored)) closed.data[y * picture.width + x] = mirrored;
    }
  }
  return closed;
}

/** A doorway that the art leaves open is dark, or it would show the hollow house. */
function closeDoorways({ width, data }: Pixels, { bottoms }: Outline, front: Rect, cell: number): void {
  const foot = front.y + front.height;
  for (let x = front.x; x < front.x + front.width; x++) {
    if (foot - bottoms[x]! < 0.6 * cell) continue;
    for (let y = Math.max(bottoms[x]!, front.y); y < foot; y++) data[y * width + x] = DOORWAY;
  }
}

/** All that lies between two sections, but for the sides. */
function addBay(list: FaceList, skin: Collage, wall: Collage, front: Rect, west: Section, east: Section): void {
  const ends = (
    near: (section: Section) => ProfilePoint,
    far: (section: Section) => ProfilePoint,
  ): [StripEnd, StripEnd] => [
    { x: west.x, near: near(west), far: far(west) },
    { x: east.x, near: near(east), far: far(east) },
  ];
  list.drape(
    skin,
    CORNER,
    ...ends(
      ({ eave }) => ({ y: eave.y, z: 0 }),
      ({ eave }) => eave,
    ),
  );
  list.drape(
    skin,
    CORNER,
    ...ends(
      ({ eave }) => eave,
      ({ ridge }) => ridge,
    ),
  );
  // The far slope shows the near one's rows again, from the ridge down.
  list.strip(
    skin,
    CORNER,
    ...ends(
      ({ ridge }) => ridge,
      ({ back }) => back,
    ),
    (point, end) => {
      const { top, ridge, eave } = end.x === west.x ? west : east;
      const length = eave.y - eave.z - top;
      return (
        top +
        length *
          Math.min(Math.hypot(point.y - ridge.y, point.z - ridge.z) / Math.hypot(eave.y - ridge.y, eave.z - ridge.z), 1)
      );
    },
  );
  // Chimneys and finials stand on the ridge.
  const crest = list.faces.length;
  if (Math.max(west.top, east.top) >= 2) {
    list.drape(
      skin,
      CORNER,
      ...ends(
        ({ ridge }) => ridge,
        ({ ridge, top }) => ({ y: ridge.y, z: ridge.z + top }),
      ),
    );
  }
  list.addBacks(crest);
  const inset = ({ x, back }: Section): ProfilePoint & { x: number } => ({
    ...back,
    x: clamp(x, front.x, front.x + front.width),
  });
  list.wall(wall, inset(east), inset(west));
}

/** A low extension covers the rest of what blocks behind a tall building, where there would be an invisible wall. */
function addAnnex(
  list: FaceList,
  skin: Collage,
  wall: Collage,
  front: Rect,
  sections: readonly Section[],
  north: number,
  cell: number,
): void {
  const { back, eave } = sections[0]!;
  const top = Math.max(...sections.map((section) => section.top));
  const roof = Math.min(...sections.map((section) => eave.y - section.eave.z)) - top;
  if (back.y - north < 0.6 * cell) return;
  const z = Math.min(back.z, cell);
  const [west, east] = [front.x, front.x + front.width];
  const band = Math.max(roof / 2, cell / 4);
  for (let y = back.y; y > north; y -= band) {
    const [near, far] = [
      { y, z },
      { y: Math.max(y - band, north), z },
    ];
    list.strip(
      skin,
      CORNER,
      { x: west, near, far },
      { x: east, near, far },
      (point) => top + 1.5 * band - (y - point.y),
    );
  }
  const profile = [
    { y: back.y, z },
    { y: north, z },
  ];
  list.side(wall, west, profile, false);
  list.side(wall, east, profile, true);
  list.wall(wall, { x: east, y: north, z }, { x: west, y: north, z });
}

/** What the art shows below the foot of the front lies on the ground before it. */
function addDoorstep(list: FaceList, skin: Collage, { bottoms }: Outline, { left, right, foot }: Wing): void {
  const lowest = Math.max(...bottoms.slice(left, right));
  const [near, far] = [
    { y: lowest + STEP_HEIGHT, z: STEP_HEIGHT },
    { y: foot + STEP_HEIGHT, z: STEP_HEIGHT },
  ];
  list.drape(skin, CORNER, { x: left, near, far }, { x: right, near, far });
}
