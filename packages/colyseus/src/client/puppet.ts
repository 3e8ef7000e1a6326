import type { Actor, Place, World } from '@tileprism/core';
import { glide, showPose } from '@tileprism/core/internal';
import { placeAt } from '../protocol/dead-reckoning.js';
import type { Replica } from '../protocol/state.js';
import { fillData, shape, spawnFrom } from './describe.js';
import { Track } from './interpolation.js';

/** Interpolation stalls for a moment when a patch is late, which must not restart the walk. */
const WALK_GRACE = 4;
/** In cells. A longer move is shown as a jump. */
const LONGEST_STRIDE = 4;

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
    this.#last = placeAt(replica, patch);
    this.actor = spawnFrom(replica, this.#last, world);
    this.track = new Track(LONGEST_STRIDE * world.map.grid.cellWidth);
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
    const { actor } = this;
    const isJump = Math.hypot(place.x - actor.x, place.y - actor.y) > LONGEST_STRIDE * this.#world.map.grid.cellWidth;
    if (isJump) Object.assign(actor, place);
    else glide(actor, place);
  }

  /** Call in each tick. By default it walks whenever it has moved. */
  animate(pose: string, walks?: boolean): void {
    const { x, y } = this.actor;
    const hasMoved = x !== this.#last.x || y !== this.#last.y;
    this.#last = { x, y };
    this.#walkTicks = hasMoved ? WALK_GRACE : Math.max(this.#walkTicks - 1, 0);
    showPose(this.actor, this.#world, pose, walks ?? this.#walkTicks > 0);
  }
}
