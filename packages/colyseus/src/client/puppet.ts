import type { Actor, Place, World } from '@tileprism/core';
import { glide, showPose } from '@tileprism/core/internal';
import { TOLERANCE, placeAt } from '../protocol/dead-reckoning.js';
import type { Replica } from '../protocol/state.js';
import { fillData, shape, spawnFrom } from './describe.js';
import { Track, isTeleport } from './interpolation.js';

/** Interpolation stalls for a moment when a patch is late, which must not restart the walk. */
const WALK_GRACE = 4;
/** In pixels: steps of growing length in eight directions, and at last none. */
const NUDGES = [TOLERANCE, 1, 2, 4]
  .flatMap((length) => [0, -length, length].flatMap((y) => [0, -length, length].map((x) => ({ x, y }))).slice(1))
  .concat({ x: 0, y: 0 });

/** The actor that shows one of the server's in a client's world. */
export class Puppet {
  readonly actor: Actor;
  readonly track: Track;
  replica: Replica;
  readonly #world: World;
  /** What the actor's data and lamp were last made from. Until those change, the game's own writes to them last. */
  #data = '';
  #light = '';
  #last: Place;
  #walkTicks = 0;

  constructor(replica: Replica, data: string, patch: number, world: World) {
    this.replica = replica;
    this.#world = world;
    const place = placeAt(replica, patch);
    this.actor = spawnFrom(replica, place, world);
    this.jumpTo(place);
    this.#last = { x: this.actor.x, y: this.actor.y };
    this.track = new Track(world);
    this.refresh(replica, data, patch);
  }

  /** Takes on all that a patch says of it. Its place only goes on the track. */
  refresh(replica: Replica, data: string, patch: number): void {
    const { actor } = this;
    this.replica = replica;
    this.track.add(patch, { ...placeAt(replica, patch), heading: replica.heading });
    shape(actor, replica, this.#world);
    actor.colour = replica.colour;
    if (data !== this.#data) fillData(actor, (this.#data = data));
    if (replica.light === this.#light) return;
    this.#light = replica.light;
    actor.light = replica.light === '' ? undefined : JSON.parse(replica.light);
  }

  /** Moves it during a tick. Views blend the move, unless it is a jump. */
  glideTo(place: Required<Place>): void {
    if (isTeleport(this.actor, place, this.#world)) this.jumpTo(place);
    else this.#put(place, glide);
  }

  jumpTo(place: Required<Place>): void {
    this.#put(place, Object.assign);
  }

  /** Call in each tick. By default it walks whenever it has moved. */
  animate(pose: string, walks?: boolean): void {
    const { x, y } = this.actor;
    const hasMoved = x !== this.#last.x || y !== this.#last.y;
    this.#last = { x, y };
    this.#walkTicks = hasMoved ? WALK_GRACE : Math.max(this.#walkTicks - 1, 0);
    showPose(this.actor, this.#world, pose, walks ?? this.#walkTicks > 0);
  }

  /** A place that is rounded, or that cuts a corner, may overlap a cliff, and the actor would be drawn on top of that. */
  #put({ x, y, z }: Required<Place>, move: (actor: Actor, place: Place) => void): void {
    const { actor } = this;
    move(actor, { x, y, z });
    for (const nudge of NUDGES) {
      if (actor.elevation <= z + actor.stepHeight) return;
      move(actor, { x: x + nudge.x, y: y + nudge.y, z });
    }
  }
}
