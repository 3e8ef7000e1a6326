import type { RoomClock } from '@colyseus/sdk';
import type { Place, Point, World } from '@tileprism/core';
import { moveToNearestCopy } from '@tileprism/core/internal';
import { PATCH_MILLISECONDS } from '../protocol/constants.js';

/** How far others are drawn behind the newest patch, so that the next has come in time despite jitter. */
export const DELAY_MILLISECONDS = 2 * PATCH_MILLISECONDS;
/** A second's worth. A hidden page gets patches and draws no frames. */
const MOST_SAMPLES = 20;
/** In cells. */
const LONGEST_STRIDE = 4;

export interface Sample extends Required<Place> {
  readonly heading: number;
}

/** Says which moment to draw, counted in patches. Those are evenly spaced, while the server's timer is not. */
export class Timeline {
  readonly #clock: RoomClock;
  /** The server's time at patch 0, in milliseconds. It moves on when a busy server drops ticks. */
  #origin: number | undefined;

  constructor(clock: RoomClock) {
    this.#clock = clock;
  }

  /** Call as each patch arrives. */
  note(patch: number): void {
    const origin = this.#clock.lastServerTime() - patch * PATCH_MILLISECONDS;
    this.#origin = this.#origin === undefined ? origin : this.#origin + (origin - this.#origin) / 8;
  }

  /** Colyseus stamps each input with this same moment, and the server rewinds to it. */
  get moment(): number {
    const time = this.#clock.renderNow() - this.#clock.smoothedRtt() / 2 - DELAY_MILLISECONDS;
    return (time - (this.#origin ?? 0)) / PATCH_MILLISECONDS;
  }
}

/** Where an actor was at each of the last patches. */
export class Track {
  readonly #samples: [patch: number, sample: Sample][] = [];
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  add(patch: number, sample: Sample): void {
    if (this.#samples.push([patch, sample]) > MOST_SAMPLES) this.#samples.shift();
  }

  /** Between the two samples round a moment. Beyond them it waits, as a guess could go through a wall. */
  at(moment: number): Sample {
    const samples = this.#samples;
    const index = samples.findLastIndex(([patch]) => patch <= moment);
    const [start, from] = samples[Math.max(index, 0)]!;
    const [end, next] = samples[index + 1] ?? [start, from];
    const to = { ...next };
    moveToNearestCopy(this.#world, to, from);
    if (end === start || isTeleport(from, to, this.#world)) return from;
    const share = (moment - start) / (end - start);
    return {
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
      z: from.z + (to.z - from.z) * share,
      heading: from.heading + shortestTurn(to.heading - from.heading) * share,
    };
  }
}

/** Whether a move is too long to be shown as one. */
export function isTeleport(from: Point, to: Point, world: World): boolean {
  return Math.hypot(to.x - from.x, to.y - from.y) > LONGEST_STRIDE * world.map.grid.cellWidth;
}

/** The same direction, as an angle between -π and π. */
export function shortestTurn(angle: number): number {
  return angle - Math.round(angle / (2 * Math.PI)) * 2 * Math.PI;
}
