import type { Rewind } from '@colyseus/core';
import { Encoder, type SchemaType, schema, t } from '@colyseus/schema';
import type { Actor, Place, World } from '@tileprism/core';
import { poseOf, refuse } from '@tileprism/core/internal';
import { attempt } from '../protocol/attempt.js';
import { Reckoner } from '../protocol/dead-reckoning.js';
import { FLAGS, Replica, type WorldState } from '../protocol/state.js';

/** An actor's place at the last patch, whose history Colyseus keeps. It is no part of the state, and is never sent. */
const Position = schema({ x: t.float64(), y: t.float64(), z: t.float64() }, 'Position');
const AXES = ['x', 'y', 'z'] as const;
/** In characters, each of which takes up to 3 bytes. */
const LONGEST_DATA = 2 ** 16;

interface Entry {
  readonly replica: Replica;
  readonly reckoner: Reckoner;
  readonly position: SchemaType<typeof Position>;
  viewers: number;
  /** The lamp that `replica.light` was written from. Lamps are frozen, so the same one needs no writing again. */
  light: Actor['light'] | null;
}

/** Keeps a replica in the room's state for each actor that somebody sees. The rest cost nothing. */
export class Replicas {
  readonly #state: WorldState;
  readonly #rewind: Rewind;
  readonly #world: World;
  readonly #publicData: readonly string[];
  readonly #entries = new Map<Actor, Entry>();

  constructor(state: WorldState, world: World, publicData: readonly string[], rewind: Rewind) {
    this.#state = state;
    this.#world = world;
    this.#publicData = publicData;
    const positions = { values: () => Array.from(this.#entries.values(), ({ position }) => position) };
    // @ts-expect-error -- It only calls `values`. A collection of Colyseus's would log its changes for ever, being in no state.
    this.#rewind = rewind.attachAll(positions, { fields: AXES });
  }

  /** Where a session's player saw an actor, by the time on their present input. */
  seenBy(session: string, actor: Actor): Required<Place> | undefined {
    const position = this.#entries.get(actor)?.position;
    return position?.x === undefined ? undefined : this.#rewind.lastSeenBy(session).read(position, AXES);
  }

  /** Counts one more viewer of an actor. */
  hold(actor: Actor): Replica {
    let entry = this.#entries.get(actor);
    if (!entry) {
      const replica = new Replica();
      entry = { replica, reckoner: new Reckoner(replica), position: new Position(), viewers: 0, light: null };
      this.#entries.set(actor, entry);
      this.#state.actors.set(String(actor.id), replica);
    }
    entry.viewers++;
    return entry.replica;
  }

  /** Counts one viewer fewer. */
  release(actor: Actor): Replica {
    const entry = this.#entries.get(actor)!;
    entry.viewers--;
    return entry.replica;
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
      const { actors } = this.#state;
      if (actors.get(String(actor.id)) === entry.replica) actors.delete(String(actor.id));
    }
  }

  #write(actor: Actor, entry: Entry): void {
    const { replica, position } = entry;
    const { kinematic, light } = actor;
    position.x = actor.x;
    position.y = actor.y;
    position.z = actor.z;
    entry.reckoner.follow(position, this.#state.patch);
    replica.heading = actor.heading;
    replica.vx = kinematic ? actor.vx : 0;
    replica.vy = kinematic ? actor.vy : 0;
    replica.vz = kinematic ? actor.vz : 0;
    replica.kind = actor.kind;
    replica.width = actor.width;
    replica.height = actor.height;
    replica.sizeZ = actor.sizeZ;
    replica.flags = FLAGS.reduce((flags, name, bit) => flags | (Number(actor[name]) << bit), 0);
    replica.passes = actor.response === 'pass';
    replica.layer = actor.layer;
    replica.mask = actor.mask;
    replica.colour = actor.colour;
    replica.pose = poseOf(actor, this.#world);
    replica.data = dataOf(actor, this.#publicData);
    if (light !== entry.light) replica.light = light ? JSON.stringify(light) : '';
    entry.light = light;
  }
}

/** These fields of an actor's data as JSON, or `''` if it has none of them or they cannot be sent. */
export function dataOf({ data, id }: Actor, names: readonly string[]): string {
  const present = names.filter((name) => Object.hasOwn(data, name));
  if (present.length === 0) return '';
  const write = (): string => {
    const json = JSON.stringify(Object.fromEntries(present.map((name) => [name, data[name]])));
    if (json.length <= LONGEST_DATA) return json;
    return refuse(`The length of the shared data of actor ${id}`, `at most ${LONGEST_DATA}`, json.length);
  };
  return attempt(write) ?? '';
}

/**
 * Colyseus makes only this much room for an object that comes into a view, and cuts off one that is larger. It also
 * warns of any patch beyond it. Call this before a room is given its state.
 */
export function enlargeBuffers(): void {
  Encoder.BUFFER_SIZE = Math.max(Encoder.BUFFER_SIZE, 4 * LONGEST_DATA);
}
