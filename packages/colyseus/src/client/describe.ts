// Gives a client's actors and doors what the room's state says of them.

import type { Actor, Place, World } from '@tileprism/core';
import { type Motion, partsOf, refill, setSize } from '@tileprism/core/internal';
import { type DoorState, FLAGS, type Replica, type Seat } from '../protocol/state.js';

/** An actor of the replica's kind and size. It falls only as the server says. */
export function spawnFrom(replica: Replica, place: Place, world: World): Actor {
  const { kind, width, height, heading } = replica;
  return world.spawn({ ...place, kind, width, height, heading, gravity: 0, gravityZ: 0 });
}

/** Gives an actor the replica's way of colliding, and its size less an inset on each side. */
export function shape(actor: Actor, replica: Replica, world: World, inset = 0): void {
  const shrink = (size: number): number => Math.max(size - 2 * inset, size / 2);
  const [width, height, sizeZ] = [shrink(replica.width), shrink(replica.height), shrink(replica.sizeZ)];
  if (width !== actor.width || height !== actor.height || sizeZ !== actor.sizeZ) {
    // `resize` would refuse where the actor now has no room.
    setSize(world, actor, { width, height, sizeZ });
  }
  for (const [bit, name] of FLAGS.entries()) actor[name] = (replica.flags & (1 << bit)) !== 0;
  actor.response = replica.passes ? 'pass' : 'slide';
  actor.layer = replica.layer;
  actor.mask = replica.mask;
}

/** Makes this the actor's whole `data`, in the same object. */
export function fillData(actor: Actor, json: string): void {
  refill(actor.data, json === '' ? {} : JSON.parse(json));
}

export function motionIn({ numbers, others }: Seat): Motion {
  const parsed = Array.from(others, ([name, json]): [string, unknown] => [name, JSON.parse(json)]);
  const fields: object = Object.fromEntries([...numbers, ...parsed]);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- The server wrote each field of a `Motion`.
  return fields as Motion;
}

export function loadDoors({ doors }: Seat, world: World): void {
  const saved = Array.from(doors, ([key, json]) => {
    const [column = 0, row = 0] = key.split(',').map(Number);
    const [openness, previousOpenness, isOpen, opens, seconds]: DoorState = JSON.parse(json);
    return { column, row, openness, previousOpenness, isOpen, opens, seconds };
  });
  partsOf(world).space.doors.load(saved);
}
