// What brings the village to life, and plays no part in the game.

import { type ActorOptions, type Behaviour, type Point, type World, wanderer } from '@tileprism/core';
import { distanceBetween, placesOfClass, squareAround } from '../island/places.js';
import { BUTTERFLY, CAT, HEN, SMOKE } from './animal-sheets.js';

const AIRY = { solid: false, wallResponse: 'pass', gravityZ: 0 } satisfies Partial<ActorOptions>;
const LAMPLIGHT = { colour: 0xffc878, radius: 72, strength: 1.1 };
/** In pixels: how far a hen strays. */
const RUN = 28;

/** Pecks, and now and then takes a few steps. */
function hen(home: Point): Behaviour {
  const wander = wanderer({ speed: 14, directions: 8 });
  return {
    update(actor, world, seconds) {
      if ((world.time + actor.id * 1.7) % 5 < 3) {
        actor.vx = actor.vy = 0;
        actor.play('idle');
        return;
      }
      if (distanceBetween(actor, home) > RUN) actor.heading = Math.atan2(home.y - actor.y, home.x - actor.x);
      wander.update(actor, world, seconds);
    },
  };
}

/** Flutters in a figure of eight. */
function butterfly(home: Point): Behaviour {
  return {
    update(actor, { time }) {
      const phase = time * 0.6 + actor.id;
      actor.x = home.x + 20 * Math.sin(phase);
      actor.y = home.y + 8 * Math.sin(2 * phase);
      actor.z = 16 + 3 * Math.sin(7 * phase);
    },
  };
}

export function bringToLife(world: World): void {
  const all = (name: string): ReturnType<typeof placesOfClass> => placesOfClass(world.map, name);
  for (const place of all('Cat')) world.spawn({ ...squareAround(place, 6), ...AIRY, sprite: CAT });
  for (const place of all('Hen'))
    world.spawn({ ...squareAround(place, 6), solid: false, sprite: HEN, behaviour: hen(place) });
  for (const place of all('Butterfly'))
    world.spawn({
      ...squareAround(place, 2),
      ...AIRY,
      sprite: { sheet: BUTTERFLY, clip: 'fly' },
      behaviour: butterfly(place),
    });
  for (const { x, y, width, height } of all('Chimney')) {
    const foot = { x: x + width / 2, y: y + height };
    world.spawn({ ...squareAround(foot, 2), ...AIRY, z: height, sprite: { sheet: SMOKE, clip: 'rise' } });
  }
  // A lamp inside the cell that its post blocks would light nothing, so each burns just before it.
  for (const { x, y } of all('lamp'))
    world.spawn({
      ...squareAround({ x: x + 8, y: y + 4 }, 2),
      ...AIRY,
      light: LAMPLIGHT,
      sprite: { sheet: SMOKE, alpha: 0 },
    });
}
