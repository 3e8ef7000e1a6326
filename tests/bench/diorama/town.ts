// The scene that every contender draws: a painted town, in which a hero walks along a street among villagers.
import { type Actor, World } from '@tileprism/core';
import { CELL } from '../../support/art/bitmap.js';
import { drawnMap } from '../../support/art/drawn-map.js';
import { LAYERED, townOf } from '../../support/art/town.js';
import { type Eye, eyeBehind } from '../../support/tracer/eyes.js';
import { noise } from '../motion/scene.js';
import { FRAMES } from '../perspective/tour.js';
import { BODY, circling, walkerSheet } from '../play/own-maps.js';
import { patrol } from '../play/scene.js';
import { channelsOf } from '../views/scene.js';

export const PLAN = townOf(128);
/** In cells. The town repeats every 32, and the walk is in the copy that begins at this column and row. */
export const BLOCK = 32;
/** In cells from there. */
const WALK = { from: 12.5, to: 36.5, row: 18.5 };
const VILLAGERS = 40;

/** The defaults of `diorama()`. Lengths are in world pixels. */
const [ROWS_SEEN, TILT, FIELD_OF_VIEW] = [15, 0.65, 0.5];
export const EYE_DISTANCE = (ROWS_SEEN * CELL) / 2 / Math.tan(FIELD_OF_VIEW / 2);
export const SUN = { heading: 2.65, altitude: 0.72, shadowColour: 0x949cc0 };

export interface Town {
  readonly world: World;
  readonly hero: Actor;
  /** The ticks after which the hero is where it began. */
  readonly lap: number;
}

export async function town(): Promise<Town> {
  const world = new World(await drawnMap(LAYERED, PLAN));
  const sprite = await walkerSheet();
  const hero = world.spawn({ ...BODY, x: 0, y: 0, sprite });
  const route = [WALK.from, WALK.to].map((column) => ({ x: (BLOCK + column) * CELL, y: (BLOCK + WALK.row) * CELL }));
  patrol(hero, route, 2 * FRAMES);
  for (let index = 0; index < VILLAGERS; index++) {
    // They circle on the open grass behind each row of houses.
    const [column, row] = [48 * noise(index, -1), index % 2 === 0 ? 10.5 : 23];
    const place = { x: (BLOCK + column) * CELL, y: (BLOCK + row) * CELL, heading: 2 * Math.PI * noise(index, -2) };
    world.spawn({ ...BODY, ...place, sprite, behaviour: circling, wallResponse: 'pass' });
  }
  for (const actor of world.actors) actor.play('walk');
  return { world, hero, lap: 2 * FRAMES };
}

export function eyeOver({ middle }: Actor): Eye {
  return eyeBehind({ x: middle.x, y: middle.y, z: 0 }, -Math.PI / 2, TILT, EYE_DISTANCE, FIELD_OF_VIEW);
}

/** What the default grading makes of a colour. Levels run from 0 to 1. `post.frag.glsl` does the same. */
export function graded(colour: readonly number[]): number[] {
  const exposed = colour.map((level) => (1.3 * level) / (1 + 0.3 * level));
  const luminance = 0.3 * exposed[0]! + 0.59 * exposed[1]! + 0.11 * exposed[2]!;
  const [dark, bright] = [channelsOf(0xeef0ff), channelsOf(0xfff3dc)];
  return exposed.map((level, channel) => {
    const tint = (dark[channel]! + (bright[channel]! - dark[channel]!) * luminance) / 255;
    const tinted = Math.min(Math.max((level + 0.04 * (level - luminance)) * tint, 0), 1);
    return tinted + 0.25 * (tinted * tinted * (3 - 2 * tinted) - tinted);
  });
}
