// Whether a contender drew the town, and each thing that makes it a diorama.
import type { WorldView } from '@tileprism/render';
import { CELL } from '../../support/art/bitmap.js';
import { DOOR, ROOF, WOOD } from '../../support/art/town.js';
import { axesOf } from '../../support/tracer/eyes.js';
import { along, dot } from '../../support/tracer/vectors.js';
import { type Canvas, difference, pointsAcross, shoot } from '../frames.js';
import { median } from '../report.js';
import { SCREEN, channelsOf } from '../views/scene.js';
import { BLOCK, SUN, type Town, eyeOver, graded } from './town.js';

/** A column and a row from the block's corner, and a height in world pixels. */
type Place = readonly [number, number, number?];

const GRASS = channelsOf(0x6cb85a);
const SHADED_GRASS = channelsOf(SUN.shadowColour).map((level, channel) => (level * GRASS[channel]!) / 255);
/** What must show, where, in which colour before grading, and within how many levels of 255. */
const SIGHTS: [string, Place, number[], number][] = [
  ['graded grass', [13.2, 17.1], GRASS, 3],
  ['a door', [16.4, 17, 12], channelsOf(DOOR), 20],
  ['a roof', [16.4, 16.5, 33], channelsOf(ROOF[2]!), 12],
  ["a tree's trunk", [11, 16.9, 8], channelsOf(WOOD[2]!), 20],
  ["a house's shadow", [8.9, 15.2], SHADED_GRASS, 4],
  ["a tree's shadow", [12.7, 16], SHADED_GRASS, 4],
];
const [NEAR_ROOF, FAR_CLIFF]: Place[] = [
  [16.4, 16.5, 33],
  [22, 3, 8],
];
/** Grass beside the street and a cell farther from it, and grass near a corner of the screen. */
const [VERGE, MEADOW, CORNER]: Place[] = [
  [10, 20],
  [10, 21],
  [28, 4.5],
];

/** Throws unless the picture at the start of the hero's lap is right. */
export function checkTown(colourAt: (x: number, y: number) => number[], { hero }: Town, who: string): void {
  const eye = eyeOver(hero);
  const { forward, right, up } = axesOf(eye);
  /** The colours along a line of 21 pixels on screen. */
  const lineAt = ([column, row, z = 0]: Place): number[][] => {
    const offset = along({ x: (BLOCK + column) * CELL, y: (BLOCK + row) * CELL, z }, eye, -1);
    const scale = SCREEN.height / 2 / Math.tan(eye.fieldOfView / 2) / dot(offset, forward);
    const [x, y] = [SCREEN.width / 2 + scale * dot(offset, right), SCREEN.height / 2 - scale * dot(offset, up)];
    return Array.from({ length: 21 }, (_, step) => colourAt(x + step - 10, y));
  };
  const usualAt = (place: Place) => [0, 1, 2].map((channel) => median(lineAt(place).map((colour) => colour[channel]!)));
  const sharpestStepAt = (place: Place): number =>
    Math.max(...lineAt(place).map((colour, step, line) => difference(colour, line[step - 1] ?? colour)));
  const demand = (what: string, isThere: boolean): void => {
    if (!isThere) throw new Error(`${who} did not draw ${what}.`);
  };

  for (const [what, place, colour, mostError] of SIGHTS) {
    const expected = graded(colour.map((level) => level / 255)).map((level) => 255 * level);
    demand(what, difference(usualAt(place), expected) <= mostError);
  }
  const [, , blue] = colourAt(SCREEN.width / 2, SCREEN.height / 2 - 20);
  demand('the hero', blue! > 170);
  demand('a sharp middle', sharpestStepAt(NEAR_ROOF) > 20);
  demand('a blurred distance', sharpestStepAt(FAR_CLIFF) < 10);
  demand("the street's glow", usualAt(VERGE)[0]! >= usualAt(MEADOW)[0]! + 3);
  demand('a vignette', usualAt(CORNER)[1]! < 0.85 * usualAt(MEADOW)[1]!);
}

/** Throws unless a view of ours has a varied picture, which in the diorama has shadows. It takes the sun away. */
export function checkDrawn(canvas: Canvas, view: WorldView): void {
  const points = pointsAcross(canvas, 64);
  const lit = shoot(canvas);
  if (new Set(points.map(({ x, y }) => String(lit(x, y)))).size < 10) throw new Error('The picture is blank.');
  if (view.projection.name !== 'diorama') return;
  view.sun = { ...SUN, shadows: false };
  const unshadowed = shoot(canvas);
  const shaded = points.filter(({ x, y }) => difference(lit(x, y), unshadowed(x, y)) > 12);
  if (shaded.length < 0.01 * points.length) throw new Error('The diorama has no shadows.');
}
