import type { Actor, World } from '@tileprism/core';
import { attempt } from '../protocol/attempt.js';
import type { Replica, Seat, WorldState } from '../protocol/state.js';
import type { Prediction } from './prediction.js';
import { Puppet } from './puppet.js';

/** Keeps a puppet in the client's world for each actor in view, and moves all but the hero's. */
export class Cast {
  hero: Puppet;
  readonly #world: World;
  readonly #state: WorldState;
  readonly #equip: ((actor: Actor) => void) | undefined;
  /** By their ids on the server. */
  readonly #others = new Map<string, Puppet>();
  /** Those that the last tick placed by prediction. */
  readonly #predicted = new Set<Puppet>();
  #heroId = '';

  constructor(world: World, state: WorldState, seat: Seat, equip?: (actor: Actor) => void) {
    this.#world = world;
    this.#state = state;
    this.#equip = equip;
    this.hero = this.#enter(state.actors.get(String(seat.hero))!, seat.data);
    this.refresh(seat);
  }

  actor(id: number): Actor | undefined {
    return String(id) === this.#heroId ? this.hero.actor : this.#others.get(String(id))?.actor;
  }

  /** Call after each patch. */
  refresh(seat: Seat): void {
    const { actors, patch } = this.#state;
    this.#heroId = String(seat.hero);
    this.#refreshHero(actors.get(this.#heroId)!, seat.data);
    for (const [id, puppet] of this.#others) {
      const replica = actors.get(id);
      if (replica?.kind === puppet.actor.kind && id !== this.#heroId) {
        puppet.refresh(replica, replica.data, patch);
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
      if (place) {
        puppet.glideTo(place);
        this.#predicted.add(puppet);
      }
      puppet.animate(puppet.replica.pose);
    }
  }

  /** Call in each frame. It puts the actors that are not predicted where they were at a moment, counted in patches. */
  interpolate(moment: number): void {
    for (const puppet of this.#others.values()) {
      const sample = puppet.track.at(moment);
      puppet.actor.heading = sample.heading;
      if (!this.#predicted.has(puppet)) puppet.jumpTo(sample);
    }
  }

  /** A new hero of the same kind keeps its actor, and so whatever follows that. */
  #refreshHero(replica: Replica, data: string): void {
    const { hero } = this;
    if (replica.kind === hero.actor.kind) return hero.refresh(replica, data, this.#state.patch);
    this.#world.remove(hero.actor);
    this.hero = this.#enter(replica, data);
  }

  #enter(replica: Replica, data: string): Puppet {
    const puppet = new Puppet(replica, data, this.#state.patch, this.#world);
    attempt(() => this.#equip?.(puppet.actor));
    return puppet;
  }
}
