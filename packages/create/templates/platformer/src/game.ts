// The map and the hero. No rule here knows which view is on.
import { type Actor, World, findStart, platformer, sliceSheet } from '@tileprism/core';
import { diorama, flat } from '@tileprism/render';
import image from '../assets/hero.png';
import map from '../assets/map.tmj';

/** The views that V goes through. */
export const PROJECTIONS = [flat(), diorama()];

export const TOUCH_BUTTONS = { jump: 'Jump' };

// `platformer` plays the clips of these names. They face right, and are mirrored for going left.
const sprite = sliceSheet({
  image,
  frameWidth: 32,
  frameHeight: 32,
  columns: 19,
  facing: 'right',
  clips: {
    idle: { fps: 2, frames: [0, 1] },
    walk: { fps: 14, frames: [2, 3, 4, 5, 6, 7] },
    jump: { fps: 6, frames: [8, 9] },
    fall: { fps: 10, frames: [10, 11] },
    climb: { fps: 10, frames: [15, 16, 17, 18] },
  },
});

export async function createGame(): Promise<{ world: World; hero: Actor }> {
  const world = new World(await map.load(), { gravity: 850 });
  const hero = world.spawn({
    ...findStart(world, { width: 10, height: 15 }),
    sprite,
    // In pixels, and pixels a second. A tile is 16.
    behaviour: platformer({ speed: 110, jumpHeight: 54 }),
  });
  return { world, hero };
}
