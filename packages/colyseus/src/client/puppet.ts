import type { Actor, Place, World } from '@tileprism/core';
import { glide, showPose } from '@tileprism/core/internal';
import type { Replica } from '../protocol/state.js';
import { fillData, shape, spawnFrom } from './describe.js';

/** Interpolation stalls for a moment when a patch is late, which must not restart the walk. */
const WALK_GRACE = 4;

/** The actor that shows one of the server's in a client's world. */
export class Puppet {
  readonly actor: Actor;
  replica: Replica;
  readonly #world: World;
  /** What the actor's data and lamp were last made from. Until those change, the game's own writes to them last. */
  #data = '';
  #light = '';
  #last: Place;
  #walkTicks = 0;

  constructor(replica: Replica, world: World) {
    this.replica = replica;
    this.#world = world;
    this.actor = spawnFrom(replica, world);
    this.#last = { x: this.actor.x, y: this.actor.y };
  }

  /** Takes on all of its replica but its place. */
  refresh(data: string): void {
    const { actor, replica } = this;
    shape(actor, replica, this.#world);
    actor.colour = replica.colour;
    if (data !== this.#data) fillData(actor, (this.#data = data));
    if (replica.light === this.#light) return;
    this.#light = replica.light;
    actor.light = replica.light === '' ? undefined : JSON.parse(replica.light);
  }

  /** Moves it during a tick. Views blend the move, unless it is of more than two cells. */
  glideTo(place: Required<Place>): void {
    const { actor } = this;
    const isJump = Math.hypot(place.x - actor.x, place.y - actor.y) > 2 * this.#world.map.grid.cellWidth;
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
