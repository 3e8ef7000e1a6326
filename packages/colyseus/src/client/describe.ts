// Gives a client's actors and doors what the room's state says of them.

import type { Actor, World } from '@tileprism/core';
import { type Motion, partsOf, refill, setSize } from '@tileprism/core/internal';
import { type DoorState, FLAGS, type Replica, STEPS_PER_PIXEL, type Seat } from '../protocol/state.js';

/** An actor of the replica's kind and size, where it last was. It falls only as the server says. */
export function spawnFrom(replica: Replica, world: World, inset = 0): Actor {
  const actor = world.spawn({ ...boxOf(replica, inset), kind: replica.kind, gravity: 0, gravityZ: 0 });
  shape(actor, replica, world, inset);
  return actor;
}

/** Gives an actor the replica's size and way of colliding. */
export function shape(actor: Actor, replica: Replica, world: World, inset = 0): void {
  const { width, height, sizeZ } = boxOf(replica, inset);
  if (width !== actor.width || height !== actor.height || sizeZ !== actor.sizeZ) {
    // `resize` would refuse where the actor now has no room.
    setSize(world, actor, { width, height, sizeZ });
  }
  for (const [bit, name] of FLAGS.entries()) actor[name] = (replica.flags & (1 << bit)) !== 0;
  actor.layer = replica.layer;
  actor.mask = replica.mask;
}

export function boxOf(replica: Replica, inset = 0): Pick<Actor, 'x' | 'y' | 'z' | 'width' | 'height' | 'sizeZ'> {
  const shrink = (size: number): number => Math.max(size - 2 * inset, size / 2);
  const [x, y, z] = [replica.x / STEPS_PER_PIXEL, replica.y / STEPS_PER_PIXEL, replica.z / STEPS_PER_PIXEL];
  return {
    x: x + inset,
    y: y + inset,
    z,
    width: shrink(replica.width),
    height: shrink(replica.height),
    sizeZ: shrink(replica.sizeZ),
  };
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
