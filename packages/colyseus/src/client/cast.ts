import type { Predict } from '@colyseus/sdk';
import type { Actor, World } from '@tileprism/core';
import { PATCH_MILLISECONDS } from '../protocol/constants.js';
import { type Replica, STEPS_PER_PIXEL, type Seat, type WorldState } from '../protocol/state.js';
import type { Prediction } from './prediction.js';
import { Puppet } from './puppet.js';

/** In cells. A longer move between two patches is a teleport, or a crossing of the seam. */
const LONGEST_STRIDE = 4;

/** Keeps a puppet in the client's world for each actor in view, and moves all but the hero's. */
export class Cast {
  hero: Puppet;
  readonly #world: World;
  readonly #predict: Predict<WorldState>;
  readonly #equip: ((actor: Actor) => void) | undefined;
  /** By their ids on the server. */
  readonly #others = new Map<string, Puppet>();
  /** Those that the last tick placed by prediction. */
  readonly #predicted = new Set<Puppet>();
  #heroId = '';

  constructor(
    world: World,
    predict: Predict<WorldState>,
    state: WorldState,
    seat: Seat,
    equip?: (actor: Actor) => void,
  ) {
    this.#world = world;
    this.#predict = predict;
    this.#equip = equip;
    const smoothing = { mode: 'lerp', tickInterval: PATCH_MILLISECONDS } as const;
    const place = { ...smoothing, snap: LONGEST_STRIDE * world.map.grid.cellWidth * STEPS_PER_PIXEL };
    predict.attachAll('actors', { x: place, y: place, z: place, heading: { ...smoothing, angle: true } });
    this.hero = this.#enter(state.actors.get(String(seat.hero))!, seat.data);
    this.refresh(state, seat);
  }

  actor(id: number): Actor | undefined {
    return String(id) === this.#heroId ? this.hero.actor : this.#others.get(String(id))?.actor;
  }

  /** Call after each patch. */
  refresh({ actors }: WorldState, seat: Seat): void {
    this.#heroId = String(seat.hero);
    this.#refreshHero(actors.get(this.#heroId)!, seat.data);
    for (const [id, puppet] of this.#others) {
      const replica = actors.get(id);
      if (replica?.kind === puppet.actor.kind && id !== this.#heroId) {
        puppet.replica = replica;
        puppet.refresh(replica.data);
        continue;
      }
      this.#others.delete(id);
      this.#world.remove(puppet.actor);
    }
    for (const [id, replica] of actors) {
      if (id !== this.#heroId && !this.#others.has(id)) this.#others.set(id, this.#enter(replica, replica.data));
    }
  }

  /** Call in each tick, once the prediction has made its own. */
  tick(prediction: Prediction): void {
    this.#predicted.clear();
    for (const puppet of this.#others.values()) {
      const place = prediction.nextPlaceOf(puppet.replica);
      if (place) puppet.glideTo(place);
      if (place) this.#predicted.add(puppet);
      puppet.animate(puppet.replica.pose);
    }
  }

  /** Call in each frame. It puts the actors that are not predicted between the two patches round a moment in the past. */
  interpolate(): void {
    const predict = this.#predict;
    for (const puppet of this.#others.values()) {
      const { actor, replica } = puppet;
      actor.heading = predict.value(replica, 'heading');
      if (this.#predicted.has(puppet)) continue;
      actor.x = predict.value(replica, 'x') / STEPS_PER_PIXEL;
      actor.y = predict.value(replica, 'y') / STEPS_PER_PIXEL;
      actor.z = predict.value(replica, 'z') / STEPS_PER_PIXEL;
    }
  }

  /** A new hero of the same kind keeps its actor, and so whatever follows that. */
  #refreshHero(replica: Replica, data: string): void {
    const { hero } = this;
    if (replica.kind === hero.actor.kind) {
      hero.replica = replica;
      return hero.refresh(data);
    }
    this.#world.remove(hero.actor);
    this.hero = this.#enter(replica, data);
  }

  #enter(replica: Replica, data: string): Puppet {
    const puppet = new Puppet(replica, this.#world);
    puppet.actor.heading = replica.heading;
    puppet.refresh(data);
    this.#equip?.(puppet.actor);
    return puppet;
  }
}
