import { checkColour, numberFrom, optionCheck, refuse } from '../../checks/arguments.js';
import type { Effect } from '../../scene/effect.js';
import { type EffectOptions, readStrength } from '../effect-options.js';
import { type Fall, fallingSystem } from './falling.js';
import { Shape } from './particle-materials.js';
import { type ParticleLook, particleEffect } from './particle-pass.js';

/**
 * What {@link rain}, {@link snow} and {@link leaves} take. `strength` says how many particles there are, so a shower
 * can be faded in by assigning it anew in each frame.
 *
 * Particles are only a picture, and move with `world.time`. They are fixed in the world, so the camera moves through
 * them, and they keep their places through a morph. They take the ambient light, lamps, sun shadows, fog and depth of
 * field.
 *
 * - They land on the ground, water, blocks and roofs. None falls under a ceiling, a storey or a bridge, and none is
 *   drawn over a room whose roof has lifted off. On staggered and hexagonal maps nothing gives shelter.
 * - None falls on a map that pop-up takes for a room. A flat view goes only by the map's `popUpIndoors` property.
 * - In a world with `gravity` they fall down the screen, as far as the first solid cell of each column.
 * - In raised views, walls, roofs, terrain and the opaque pixels of sprites hide them. For that, a frame with any
 *   particles draws its sprites a second time. In a flat view, and in a world seen from the side, nothing hides them.
 * - In perspective they reach about 16 cells from the camera's point, and farther as the eye draws back. A view that
 *   would hold more than about 32,000 particles of one effect is thinned evenly.
 *
 * Each effect is one draw call, whose vertex shader works out every particle from the time. The three share one shader,
 * which is compiled when the first of them is shown.
 */
export interface WeatherOptions extends EffectOptions {
  /** As `0xRRGGBB`, or two such between which each particle picks its own. */
  readonly colour?: number | readonly [number, number];
  /** Multiplies their size: from 0.1 to 8, and 1 by default. */
  readonly size?: number;
  /** Multiplies the speed at which they fall: from 0.1 to 8, and 1 by default. */
  readonly speed?: number;
}

const checkOptions = /* @__PURE__ */ optionCheck<WeatherOptions>({
  strength: true,
  colour: true,
  size: true,
  speed: true,
});

/** Rain, which splashes where it lands. */
export function rain(options: WeatherOptions = {}): Effect {
  return weather(
    checkOptions("rain's options", options),
    { shape: Shape.streak, radius: 0.036, exposure: 0.055, opacity: 1, colour: 0xc4daf4, otherColour: 0xf0f6ff },
    {
      seed: 0,
      density: 3,
      speed: 19,
      height: 9,
      rest: 0.24,
      splashes: true,
      drift: 3.2,
      surge: 0,
      flutter: 0,
      flutterRate: 0,
    },
  );
}

/** Snow, which drifts down and melts where it lands. */
export function snow(options: WeatherOptions = {}): Effect {
  return weather(
    checkOptions("snow's options", options),
    { shape: Shape.disc, radius: 0.072, exposure: 0, opacity: 0.95, colour: 0xffffff, otherColour: 0xe4eeff },
    {
      seed: 1,
      density: 2.6,
      speed: 1.5,
      height: 8,
      rest: 0.6,
      splashes: false,
      drift: 0.8,
      surge: 0.4,
      flutter: 0.22,
      flutterRate: 1.5,
    },
  );
}

/** Autumn leaves, which tumble down. In pink and at a smaller size they are petals. */
export function leaves(options: WeatherOptions = {}): Effect {
  return weather(
    checkOptions("leaves' options", options),
    { shape: Shape.leaf, radius: 0.22, exposure: 0, opacity: 1, colour: 0xf2b632, otherColour: 0xd2451e },
    {
      seed: 2,
      density: 0.2,
      speed: 1.1,
      height: 6,
      rest: 1,
      splashes: false,
      drift: 1.3,
      surge: 0.45,
      flutter: 0.45,
      flutterRate: 2.1,
    },
  );
}

function weather(options: WeatherOptions, look: ParticleLook, fall: Fall): Effect {
  const { colour: stated = [look.colour, look.otherColour], size = 1, speed = 1 } = options;
  const strength = readStrength(options);
  const [colour, otherColour] = typeof stated === 'number' ? [stated, stated] : pairOf(stated);
  checkColour('colour', colour);
  checkColour('colour', otherColour);
  const system = fallingSystem(
    { ...look, colour, otherColour, radius: look.radius * numberFrom('size', size, 0.1, 8) },
    { ...fall, density: fall.density * strength, speed: fall.speed * numberFrom('speed', speed, 0.1, 8) },
  );
  return particleEffect(system, strength);
}

function pairOf(colours: readonly [number, number]): readonly [number, number] {
  return Array.isArray(colours) && colours.length === 2
    ? colours
    : refuse('colour', 'a number such as 0x87ceeb, or two', colours);
}
