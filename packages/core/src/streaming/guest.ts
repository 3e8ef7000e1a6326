import type { Body } from '../collision/body.js';
import { intersects } from '../maths/rect.js';
import { actorOf } from '../world/actor-of.js';
import type { ActorList } from '../world/actor-list.js';
import { TICK_SECONDS } from '../world/clock.js';
import { streamedSnapshots } from '../world/snapshot/streamed.js';
import type { Space } from '../world/space.js';
import type { WorldStreaming } from '../world/streaming.js';
import type { LevelSlot } from './level-slot.js';
import { LevelSnapshots } from './saved/snapshots.js';
import type { Stream } from './stream.js';

/** See `OPTIONAL_PARTS`. */
declare const TILEPRISM_SNAPSHOTS: boolean | undefined;

/** In pixels: more than the gap that a move leaves between a box and the wall that stops it. */
const TOUCHING = 1 / 64;

/** A world on a streamed map. It finds the hero, and keeps actors out of the levels that are not in. */
export class Guest implements WorldStreaming {
  /** The stream's count of ticks when this world last had one. */
  lastTick = 0;
  readonly #stream: Stream;
  readonly #space: Space;
  readonly #actorList: ActorList;
  readonly #movers: Body[] = [];
  readonly #box = { x: 0, y: 0, width: 0, height: 0 };
  /** The actors that were spawned as a level arrived, none of which is taken for the hero. */
  readonly #creatures = new WeakSet<Body>();
  /** The id of the first actor that the game has steered. */
  #steered: number | undefined;
  /** Moves bodies out of the walls of an updated level. Only a restore can make a level count as one. */
  #free: ((bodies: readonly Body[]) => void) | undefined;
  #loaded: readonly LevelSlot[] = [];

  constructor(stream: Stream, space: Space, actorList: ActorList) {
    this.#stream = stream;
    this.#space = space;
    this.#actorList = actorList;
    if (typeof TILEPRISM_SNAPSHOTS === 'undefined' || TILEPRISM_SNAPSHOTS) {
      streamedSnapshots.set(space, new LevelSnapshots(stream, this));
    }
  }

  get wraps(): boolean {
    return this.#space.collisionMap.wraps;
  }

  /** The first actor to have had an intent, or until one has, the oldest. */
  get hero(): Body | undefined {
    const steered = this.#steered === undefined ? undefined : this.#actorList.find(this.#steered);
    if (steered) return steered;
    const { bodies } = this.#actorList;
    let oldest: Body | undefined;
    for (let index = 0; index < bodies.length; index++) {
      const body = bodies[index]!;
      const { x, y, jump } = actorOf(body).intent;
      const isSteered = x !== 0 || y !== 0 || jump === true;
      if ((oldest && !isSteered) || this.#creatures.has(body)) continue;
      oldest = body;
      if (!isSteered) continue;
      this.#steered = body.id;
      break;
    }
    return oldest;
  }

  /** Call before listeners hear of an arrival, and the result afterwards. */
  watchSpawns(): () => void {
    const first = this.#actorList.nextId;
    return () => {
      for (let id = first; id < this.#actorList.nextId; id++) {
        const body = this.#actorList.find(id);
        if (body) this.#creatures.add(body);
      }
    };
  }

  /** Call after a restore. */
  resume(hero: number | undefined, free: (bodies: readonly Body[]) => void): void {
    this.#steered = hero;
    this.#free = free;
  }

  prepareTick(): void {
    this.#stream.tick(this);
    if (this.#loaded !== this.#stream.levels.loaded) this.#catchUp();
    if (this.#stream.levels.arrivals.updated.size > 0) this.#leaveNewWalls();
  }

  waits(body: Body): boolean {
    return this.#stream.restorer?.isHolding === true || this.#stream.isAbsentUnder(body);
  }

  moversAmong(bodies: readonly Body[], count: number): readonly Body[] {
    let length = 0;
    if (this.#stream.restorer?.isHolding) return [];
    for (let index = 0; index < count; index++) {
      if (!this.#isHeld(bodies[index]!)) this.#movers[length++] = bodies[index]!;
    }
    this.#movers.length = length;
    return this.#movers;
  }

  leave(): void {
    this.#stream.guests.delete(this);
    streamedSnapshots.delete(this.#space);
  }

  /** A level that is not in is a wall. A body that would hit it stays where it is instead, and so keeps its speed. */
  #isHeld(body: Body): boolean {
    const dx = body.vx * TICK_SECONDS;
    const dy = (body.vy + body.gravity * TICK_SECONDS) * TICK_SECONDS;
    const box = this.#box;
    box.x = body.x + Math.min(dx, 0);
    box.y = body.y + Math.min(dy, 0);
    box.width = body.width + Math.abs(dx);
    box.height = body.height + Math.abs(dy);
    if (!this.#stream.isAbsentUnder(box)) return false;
    if (body.removed || this.waits(body)) return true;
    const { x, y } = this.#space.check(body, dx, dy);
    box.x = x - (dx < 0 ? TOUCHING : 0);
    box.y = y - (dy < 0 ? TOUCHING : 0);
    box.width = body.width + (dx === 0 ? 0 : TOUCHING);
    box.height = body.height + (dy === 0 ? 0 : TOUCHING);
    return this.#stream.isAbsentUnder(box);
  }

  #leaveNewWalls(): void {
    const { arrivals, parts } = this.#stream.levels;
    const { updated } = arrivals;
    const areas = Array.from(updated, ({ cells }) => parts.map.grid.cellsToWorld(cells));
    updated.clear();
    this.#free?.(this.#actorList.bodies.filter((body) => areas.some((area) => intersects(area, body))));
  }

  /** Brings what the world knows of the levels that have arrived up to date. */
  #catchUp(): void {
    const { loaded } = this.#stream.levels;
    const space = this.#space;
    const arrived = loaded.filter((slot) => !this.#loaded.includes(slot));
    this.#loaded = loaded;
    if (arrived.length === 0) return;
    space.forgetGround();
    space.doors.review();
    for (const touch of space.touches.open) {
      const iid = touch.what.object?.iid;
      const placed =
        iid === undefined ? undefined : arrived.map(({ content }) => content!.objects.get(iid)).find(Boolean);
      if (placed?.layer.has(placed.object)) touch.what = { ...touch.what, object: placed.object };
    }
  }
}
