// The map and the hero. No rule here knows which view is on.
import { type Actor, World, findStart, loadSheet, walker } from '@tileprism/core';
import { diorama, flat, raycast } from '@tileprism/render';
import heroSheet from '../assets/hero.json?url';
import heroImage from '../assets/hero.png';
import map from '../assets/map.tmx';

/** The views that V goes through. `isometric`, `mode7` and `voxel` work too. */
export const PROJECTIONS = [flat(), diorama({ cells: 15 }), raycast()];

export const TOUCH_BUTTONS = {};

export async function createGame(): Promise<{ world: World; hero: Actor }> {
  const world = new World(await map.load());
  const hero = world.spawn({
    // The box that collides is smaller than the picture, and lies at its feet.
    ...findStart(world, { width: 10, height: 10 }),
    sprite: await loadSheet(heroSheet, { image: heroImage }),
    behaviour: walker({ speed: 80 }),
  });
  return { world, hero };
}
