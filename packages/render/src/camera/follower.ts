import type { Actor, Point, World } from '@tileprism/core';
import { type ActorHeights, measureHeights } from '@tileprism/core/internal';
import { flag, numberFrom, optionCheck } from '../checks/arguments.js';
import { HeightTrail } from './height-trail.js';
import { Pose, interpolate } from './pose.js';
import { TICKS_PER_SECOND, Trail, type TrailSettings } from './trail.js';

/** See `OPTIONAL_PARTS`. */
declare const TILEPRISM_HEIGHT: boolean | undefined;

/** What {@link Camera.follow} takes. Where an option may be `{ x, y }`, those are for the world's two axes. */
export interface FollowOptions {
  /** Whether the camera turns with the actor. True by default. */
  readonly heading?: boolean;
  /** The size, in world pixels, of a box that the actor's middle can move in without moving the camera. */
  readonly deadZone?: number | Point;
  /**
   * The camera leads the actor by the distance that it covers in so many seconds. The lead builds up over about a
   * second.
   */
  readonly lookAhead?: number | Point;
  /**
   * The seconds in which the camera closes 63% of the way to where it should be, so it trails the actor by about its
   * speed times this. At 0, the default, it is there at once.
   */
  readonly smoothing?: number | Point;
  /** The same for its heading. A little, such as 0.2, lets a kart be seen to turn before the picture does. */
  readonly turnSmoothing?: number;
}

const checkOptions = /* @__PURE__ */ optionCheck<FollowOptions>({
  heading: true,
  deadZone: true,
  lookAhead: true,
  smoothing: true,
  turnSmoothing: true,
});

export interface FollowSettings {
  readonly heading: boolean;
  readonly turnSmoothing: number;
  readonly x: TrailSettings;
  readonly y: TrailSettings;
}

/** In cells. An actor that jumps farther is not chased: the camera jumps with it. */
const CUT_DISTANCE = 4;
/** The time constant with which the camera goes up and down the ground's steps. */
const STEP_SECONDS = 0.1;
const FULL_TURN = 2 * Math.PI;
/** A camera that has not been read for longer than a minute catches up as if it had been a minute. */
const MOST_TICKS = 60 * TICKS_PER_SECOND;
const LATEST_TICK = { interpolation: 1 };

export function readFollowOptions(options: FollowOptions): FollowSettings {
  checkOptions("follow's options", options);
  const { heading = true } = options;
  flag('heading', heading);
  const along = (axis: keyof Point): TrailSettings => {
    const read = (name: keyof TrailSettings): number => {
      const value = options[name] ?? 0;
      return typeof value === 'object' ? numberFrom(`${name}.${axis}`, value[axis], 0) : numberFrom(name, value, 0);
    };
    return { deadZone: read('deadZone'), lookAhead: read('lookAhead'), smoothing: read('smoothing') };
  };
  const turnSmoothing = numberFrom('turnSmoothing', options.turnSmoothing ?? 0, 0);
  return { heading, turnSmoothing, x: along('x'), y: along('y') };
}

/** Keeps a pose on an actor. It catches up with the world's ticks when read, so reading twice changes nothing. */
export class Follower {
  readonly actor: Actor;
  /** The actor's middle, where views draw it. */
  readonly drawn = new Pose();
  /** In a world with `gravityZ`, it takes the place of `#ground`. */
  readonly heights: HeightTrail | undefined;
  readonly #world: World;
  readonly #x: Trail;
  readonly #y: Trail;
  readonly #heading: Trail;
  /** Follows the ground under the actor. Its height above that is not eased. */
  readonly #ground: Trail;
  readonly #moves: readonly [x: AxisMove, y: AxisMove, heading: AxisMove];
  #turns: boolean;
  #tick: number;

  /** With smoothing it glides from `start`, if there is one. */
  constructor(world: World, actor: Actor, settings: FollowSettings, start?: Point) {
    const x = actor.x + actor.width / 2;
    const y = actor.y + actor.height / 2;
    this.actor = actor;
    this.#world = world;
    this.#x = new Trail(settings.x, x, start?.x ?? x);
    this.#y = new Trail(settings.y, y, start?.y ?? y);
    this.#heading = new Trail(smoothed(settings.turnSmoothing), actor.heading, actor.heading);
    this.#ground = new Trail(smoothed(STEP_SECONDS), actor.elevation, actor.elevation);
    this.heights =
      (typeof TILEPRISM_HEIGHT === 'undefined' || TILEPRISM_HEIGHT) && world.gravityZ > 0
        ? new HeightTrail(world, actor)
        : undefined;
    this.#moves = [new AxisMove(this.#x), new AxisMove(this.#y), new AxisMove(this.#heading)];
    this.#turns = settings.heading;
    this.#tick = ticksOf(world);
  }

  /** Whether it sets a pose's heading. */
  get turns(): boolean {
    return this.#turns;
  }

  adjust({ heading, turnSmoothing, x, y }: FollowSettings): void {
    this.#turns = heading;
    this.#heading.settings = smoothed(turnSmoothing);
    this.#x.settings = x;
    this.#y.settings = y;
  }

  update(pose: Pose): void {
    const { actor, drawn } = this;
    // A removed actor's last tick is never followed by another, so blending it would shake the picture for ever.
    const moment = actor.removed ? LATEST_TICK : this.#world;
    const share = moment.interpolation;
    const heights = measureHeights(actor);
    this.#catchUp(heights);
    interpolate(actor, moment, drawn, false, heights);
    pose.x = this.#x.at(share, drawn.x);
    pose.y = this.#y.at(share, drawn.y);
    this.heights?.blend(moment);
    if (this.heights) pose.z = this.heights.z;
    else pose.z = this.#ground.at(share, heights.elevation) + (heights.z - heights.elevation);
    if (this.#turns) pose.heading = this.#heading.at(share, drawn.heading);
  }

  #catchUp(heights: ActorHeights): void {
    const { z, previousZ, elevation } = heights;
    const { actor } = this;
    const { grid, bounds } = this.#world.map;
    const ticks = ticksOf(this.#world) - this.#tick;
    const wraps = this.#world.edges === 'wrap';
    this.#tick += ticks;
    const x = this.#moves[0];
    const y = this.#moves[1];
    const heading = this.#moves[2];
    const turn = actor.heading - actor.previousHeading;
    x.place = actor.x + actor.width / 2;
    y.place = actor.y + actor.height / 2;
    heading.place = actor.heading;
    x.blended = actor.x - actor.previousX;
    y.blended = actor.y - actor.previousY;
    heading.blended = turn - Math.round(turn / FULL_TURN) * FULL_TURN;
    x.measure(ticks, wraps ? bounds.columns * grid.cellWidth : 0);
    y.measure(ticks, wraps ? bounds.rows * grid.cellHeight : 0);
    heading.measure(ticks, FULL_TURN);
    // Time runs backwards when a snapshot is restored.
    const isCut = ticks < 0 || x.surprise ** 2 + y.surprise ** 2 > (CUT_DISTANCE * grid.cellHeight) ** 2;
    x.follow(isCut, x.wrapped || y.wrapped);
    y.follow(isCut, x.wrapped || y.wrapped);
    heading.follow(isCut, false);
    // In a world that is never stepped, nothing would ever make up the lag.
    if (this.heights) return this.heights.follow(heights, Math.min(ticks, MOST_TICKS), isCut || this.#tick === 0);
    const ground = this.#ground;
    if (isCut || this.#tick === 0) ground.shift(elevation - ground.seen);
    if (ticks > 0) ground.run(Math.min(ticks, MOST_TICKS), previousZ - z + elevation, elevation);
  }
}

/** What an actor has done along one axis since its trail last saw it. */
class AxisMove {
  /** Where it is now. */
  place = 0;
  /** What views blend of the latest tick: nothing if the actor has jumped. */
  blended = 0;
  wrapped = false;
  /** How much farther it has come than its speed explains. */
  surprise = 0;
  readonly #trail: Trail;
  #ticks = 0;

  constructor(trail: Trail) {
    this.#trail = trail;
  }

  /** @param period The length after which the axis wraps, or 0. */
  measure(ticks: number, period: number): void {
    const trail = this.#trail;
    const wraps = period > 0 ? Math.round((this.place - trail.seen) / period) : 0;
    if (wraps !== 0) trail.shift(wraps * period);
    // A listener may read the camera before the tick that has moved the actor is counted.
    const explained = Math.max(ticks, 1) * Math.max(Math.abs(trail.step), Math.abs(this.blended));
    this.wrapped = wraps !== 0;
    this.surprise = Math.max(Math.abs(this.place - trail.seen) - explained, 0);
    this.#ticks = Math.min(Math.max(ticks, 0), MOST_TICKS);
  }

  follow(isCut: boolean, wrapped: boolean): void {
    const { place, blended } = this;
    const trail = this.#trail;
    const ticks = this.#ticks;
    if (isCut) trail.shift(place - trail.seen - ticks * (blended || trail.step));
    if (ticks > 0) {
      const straight = (place - trail.seen) / ticks;
      trail.run(ticks, place - (wrapped ? blended || straight : blended), place);
    }
    if (blended !== 0) return;
    if (isCut || wrapped) trail.skipBlend();
    else if (ticks === 0 && place !== trail.seen) trail.drag(place);
  }
}

function smoothed(smoothing: number): TrailSettings {
  return { deadZone: 0, lookAhead: 0, smoothing };
}

function ticksOf(world: World): number {
  return Math.round(world.time * TICKS_PER_SECOND);
}
