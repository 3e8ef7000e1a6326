import type { MapSchema } from '@colyseus/schema';
import type { Actor, World } from '@tileprism/core';
import { poseOf } from '@tileprism/core/internal';
import { FLAGS, Replica, STEPS_PER_PIXEL } from '../protocol/state.js';

interface Entry {
  readonly replica: Replica;
  viewers: number;
  /** The lamp that `replica.light` was written from. Lamps are frozen, so the same one needs no writing again. */
  light: Actor['light'] | null;
}

/** Keeps a replica in the room's state for each actor that somebody sees. The rest cost nothing. */
export class Replicas {
  readonly #state: MapSchema<Replica>;
  readonly #world: World;
  readonly #publicData: readonly string[];
  readonly #entries = new Map<Actor, Entry>();

  constructor(state: MapSchema<Replica>, world: World, publicData: readonly string[]) {
    this.#state = state;
    this.#world = world;
    this.#publicData = publicData;
  }

  of(actor: Actor): Replica | undefined {
    return this.#entries.get(actor)?.replica;
  }

  /** Counts one more viewer of an actor. */
  hold(actor: Actor): Replica {
    let entry = this.#entries.get(actor);
    if (!entry) {
      this.#entries.set(actor, (entry = { replica: new Replica(), viewers: 0, light: null }));
      this.#state.set(String(actor.id), entry.replica);
    }
    entry.viewers++;
    return entry.replica;
  }

  release(actor: Actor): void {
    this.#entries.get(actor)!.viewers--;
  }

  /** Call after the viewers have chosen, and before each patch. */
  refresh(): void {
    for (const [actor, entry] of this.#entries) {
      if (entry.viewers > 0) {
        this.#write(actor, entry);
        continue;
      }
      this.#entries.delete(actor);
      // A restore may have given the id to another actor.
      if (this.#state.get(String(actor.id)) === entry.replica) this.#state.delete(String(actor.id));
    }
  }

  #write(actor: Actor, entry: Entry): void {
    const { replica } = entry;
    const { kinematic, light } = actor;
    replica.x = Math.round(actor.x * STEPS_PER_PIXEL);
    replica.y = Math.round(actor.y * STEPS_PER_PIXEL);
    replica.z = Math.round(actor.z * STEPS_PER_PIXEL);
    replica.heading = actor.heading;
    replica.vx = kinematic ? actor.vx : 0;
    replica.vy = kinematic ? actor.vy : 0;
    replica.vz = kinematic ? actor.vz : 0;
    replica.kind = actor.kind;
    replica.width = actor.width;
    replica.height = actor.height;
    replica.sizeZ = actor.sizeZ;
    replica.flags = FLAGS.reduce((flags, name, bit) => flags | (Number(actor[name]) << bit), 0);
    replica.layer = actor.layer;
    replica.mask = actor.mask;
    replica.colour = actor.colour;
    replica.pose = poseOf(actor, this.#world);
    replica.data = dataOf(actor, this.#publicData);
    if (light !== entry.light) replica.light = light ? JSON.stringify(light) : '';
    entry.light = light;
  }
}

/** These fields of an actor's data as JSON, or `''` if it has none of them. */
export function dataOf({ data }: Actor, names: readonly string[]): string {
  const present = names.filter((name) => Object.hasOwn(data, name));
  return present.length > 0 ? JSON.stringify(Object.fromEntries(present.map((name) => [name, data[name]]))) : '';
}
