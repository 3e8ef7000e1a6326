import { Actor, type Point } from '@tileprism/core';
import { geometryOf } from '@tileprism/core/internal';
import { interpolate } from '../../camera/pose.js';
import { checkColour, numberBetween, numberFrom, optionCheck, record } from '../../checks/arguments.js';
import { cellAt } from '../../layers/cells.js';
import { heightsOf } from '../../layers/heights.js';
import { anchor } from '../../passes/world-material.js';
import type { Effect } from '../../scene/effect.js';
import type { Frame } from '../../scene/frame.js';
import { type EffectOptions, readStrength } from '../effect-options.js';
import { drawnTime, setCycles } from './clock.js';
import { windOf } from './gusts.js';
import { Shape } from './particle-materials.js';
import { type ParticleLook, type ParticleSystem, particleEffect } from './particle-pass.js';
import { isRoom, isSeenFromSide } from './setting.js';
import { SourceTrail, TRAIL_POINTS, TRAIL_STEP } from './source-trail.js';
import { SPARKS, uClock, uLaunch, uSpray, uTrail } from './sparks-materials.js';

/** What {@link sparks} takes. `strength` says how many sparks there are. */
export interface SparksOptions extends EffectOptions {
  /** An actor, or a point that is read again in each frame. One without a `z` is on the ground. */
  readonly at: Actor | (Point & { readonly z?: number });
  /** How far above that they start, in world pixels. By default half an actor's `sizeZ`, and 0 for a point. */
  readonly height?: number;
  /** The `world.time` of a single burst, which is over a second later. Without it they rise steadily, as from a fire. */
  readonly burstAt?: number;
  /** As `0xRRGGBB`. They start nearly white, and cool through this. Orange by default. */
  readonly colour?: number;
  /** Multiplies their size: from 0.1 to 8, and 1 by default. */
  readonly size?: number;
  /** Multiplies their speed, and so how far they fly: from 0.1 to 8, and 1 by default. */
  readonly speed?: number;
}

const checkOptions = /* @__PURE__ */ optionCheck<SparksOptions>({
  at: true,
  height: true,
  burstAt: true,
  strength: true,
  colour: true,
  size: true,
  speed: true,
});

/** Lengths are in cells, and times in seconds. A `spread` of 0 is straight up, and 1 is every way. */
const STEADY = { count: 36, seconds: 1.6, speed: 3.8, gravity: -2.4, spread: 0.42 };
const BURST = { count: 56, seconds: 1, speed: 9, gravity: 11, spread: 0.75 };
/** In cells a second: how fast a wind of strength 1 carries them. */
const DRIFT = 0.6;
/** Seen from the side, they fall past the level's platforms. */
const NO_FLOOR = -1e30;

/**
 * Glowing sparks that fly from an actor or a point, steadily or in one burst.
 *
 * They move with `world.time`, are left behind as their source moves, and stop at the floor under it. They glow in the
 * dark but give no light: add a lamp for that. A burst that is over draws nothing.
 *
 * Each such effect is one draw call. Their shader is compiled when the first is shown, so to have it ready beforehand,
 * start with a burst that is long over: `burstAt: -1`.
 *
 * @example
 * ```ts
 * view.visualEffects = [sparks({ at: { x: 120, y: 80 }, burstAt: world.time, colour: 0x60c0ff })];
 * ```
 */
export function sparks(options: SparksOptions): Effect {
  const { at, height, burstAt, colour = 0xffa030, size = 1, speed = 1 } = checkOptions("sparks' options", options);
  const strength = readStrength(options);
  numberBetween('at.x', record('at', at).x);
  numberBetween('at.y', at.y);
  numberBetween('at.z', at.z ?? 0);
  numberBetween('height', height ?? 0);
  numberBetween('burstAt', burstAt ?? 0);
  numberFrom('size', size, 0.1, 8);
  numberFrom('speed', speed, 0.1, 8);
  checkColour('colour', colour);
  const look = {
    shape: Shape.spark,
    radius: 0.2 * size,
    exposure: 0.07,
    opacity: 1,
    colour,
    otherColour: cooled(colour),
  };
  return particleEffect(new Sparks({ at, height, burstAt, speed, strength }, look), strength);
}

/** Each channel times itself, which takes orange to red. */
function cooled(colour: number): number {
  return [16, 8, 0].reduce((sum, shift) => sum | (Math.round(((colour >> shift) & 255) ** 2 / 255) << shift), 0);
}

interface Source extends Pick<SparksOptions, 'at'> {
  readonly height: number | undefined;
  readonly burstAt: number | undefined;
  readonly speed: number;
  readonly strength: number;
}

/** They belong to the source, so that its sparks go on as they were when the effect is made anew. */
const histories = /* @__PURE__ */ new WeakMap<Source['at'], { readonly seed: number; readonly trail: SourceTrail }>();

class Sparks implements ParticleSystem {
  readonly material = SPARKS;
  readonly look: ParticleLook;
  readonly #source: Source;
  /** Keeps two fires out of step. */
  readonly #seed: number;
  readonly #trail: SourceTrail;
  /** Where the source is, and the heights of the ground and of the floor under it. */
  readonly #now = { x: 0.5, y: 0.5, z: 0.5, heading: 0.5, time: 0.5, ground: 0.5, floor: 0.5 };
  readonly #cell = { column: 0, row: 0 };

  constructor(source: Source, look: ParticleLook) {
    this.#source = source;
    const { at, burstAt = 0 } = source;
    if (!histories.has(at)) histories.set(at, { seed: 31 * at.x + 57 * at.y, trail: new SourceTrail() });
    this.#seed = Math.round(histories.get(at)!.seed + 60 * burstAt) & 0xffff;
    this.#trail = histories.get(at)!.trail;
    this.look = look;
  }

  setUp(frame: Frame): number {
    const { at, burstAt, speed, strength } = this.#source;
    const kind = burstAt === undefined ? STEADY : BURST;
    const { cellHeight } = frame.map.grid;
    const cycles = (drawnTime(frame.world) - (burstAt ?? 0)) / kind.seconds;
    if (burstAt === undefined ? at instanceof Actor && at.removed : cycles < 0 || cycles >= 1) return 0;
    if (frame.atmosphere.shroud?.sees(at) === false) return 0;
    this.#locate(frame);
    this.#setTrail(frame);
    const wind = windOf(frame);
    const drift = isRoom(frame) ? 0 : wind.strength * DRIFT * cellHeight;
    setCycles(uClock, cycles);
    uClock[2] = kind.seconds;
    uClock[3] = Number(burstAt === undefined);
    uLaunch[0] = kind.speed * speed * cellHeight;
    uLaunch[1] = kind.gravity * speed * cellHeight;
    uSpray[0] = wind.x * drift;
    uSpray[1] = wind.y * drift;
    uSpray[2] = kind.spread;
    uSpray[3] = this.#seed;
    return Math.ceil(kind.count * strength);
  }

  #locate(frame: Frame): void {
    const { world, map, storeys, popped } = frame;
    const isSideOn = isSeenFromSide(frame);
    const { at, height } = this.#source;
    const now = this.#now;
    const isActor = at instanceof Actor;
    if (isActor) interpolate(at, world, now);
    else {
      now.x = at.x;
      now.y = at.y;
    }
    const { column, row } = cellAt(map.grid, now, this.#cell);
    now.time = drawnTime(world);
    now.ground = geometryOf(map).groundAt(column, row);
    if (!isActor) now.z = at.z ?? now.ground;
    // In a world seen from the side, the middle of an actor's box is already half way up it.
    now.z += height ?? (isActor && !isSideOn ? at.sizeZ / 2 : 0);
    const top = heightsOf(map, false, popped).topAt(column, row);
    now.floor = Math.min(Math.max(top <= now.z ? top : now.ground, storeys.topFrom(column, row, now)), now.z);
    if (isSideOn) now.floor = NO_FLOOR;
  }

  #setTrail({ camera }: Frame): void {
    const now = this.#now;
    const trail = this.#trail;
    const zero = anchor.z + (camera.flattens ? now.ground : 0);
    trail.follow(now);
    for (let point = 0; point < TRAIL_POINTS; point++) {
      uTrail[4 * point] = trail.points[3 * point]! - anchor.x;
      uTrail[4 * point + 1] = trail.points[3 * point + 1]! - anchor.y;
      uTrail[4 * point + 2] = trail.points[3 * point + 2]! - zero;
    }
    uLaunch[2] = now.floor - zero;
    uLaunch[3] = now.time - Math.floor(now.time / TRAIL_STEP) * TRAIL_STEP;
  }
}
