// The room's state, of which Colyseus sends each client the changes that are in its view.

import { type MapSchema, type SchemaType, schema, t } from '@colyseus/schema';
import type { Edges } from '@tileprism/core';

/** The bits of `Replica.flags`, from the lowest. */
export const FLAGS = ['solid', 'sensor', 'kinematic', 'oneWay', 'pushable'] as const;

/** What anyone who is near an actor may know of it. A field with no note is the actor's property of that name. */
export const Replica = schema(
  {
    /** These six give its place: see `placeAt`. */
    x: t.number(),
    y: t.number(),
    z: t.number(),
    strideX: t.float32(),
    strideY: t.float32(),
    since: t.number(),
    heading: t.angle({ bits: 8 }),
    /** 0 but for a kinematic actor, which clients predict along with their hero. */
    vx: t.number(),
    vy: t.number(),
    vz: t.number(),
    kind: t.string(),
    width: t.number(),
    height: t.number(),
    sizeZ: t.number(),
    flags: t.uint8(),
    /** Whether its `response` is `'pass'`. */
    passes: t.boolean(),
    layer: t.number(),
    mask: t.number(),
    colour: t.number(),
    /** As JSON, or `''`. */
    light: t.string(),
    /** See `poseOf`. */
    pose: t.string(),
    /** The public fields as JSON, or `''`. */
    data: t.string(),
  },
  'Replica',
);
export type Replica = SchemaType<typeof Replica>;

/** What one connection alone is told. */
export const Seat = schema(
  {
    /** False until the first patch after a connection, which brings the hero's surroundings. */
    isReady: t.boolean().default(false),
    /** The id of the player's actor. */
    hero: t.number(),
    /** The fewest of the player's inputs that were left waiting in any tick of the last second. */
    backlog: t.uint8().default(0),
    /** The hero's `Motion`, bit for bit: its numbers, and the rest as JSON. */
    numbers: t.map('float64'),
    others: t.map('string'),
    /** The public fields and the owner's, as JSON. */
    data: t.string(),
    /** The doors nearby that are not shut and still: a `DoorState` as JSON under each one's column and row. */
    doors: t.map('string'),
  },
  'Seat',
);
export type Seat = SchemaType<typeof Seat>;

export type DoorState = [openness: number, previousOpenness: number, isOpen: boolean, opens: boolean, seconds: number];

export const WorldState = schema(
  {
    version: t.string(),
    gravity: t.float64(),
    gravityZ: t.float64(),
    edges: t.string<Edges>(),
    /** The room's `IntentFields`, as JSON. */
    intents: t.string(),
    mouseLook: t.boolean(),
    /** The world's, which a restore may put back. */
    ticks: t.number(),
    /** How many patches the room has sent. */
    patch: t.number().default(0),
    /** By the actors' ids. */
    actors: t.map(Replica).view(),
    /** By session id. */
    seats: t.map(Seat).view(),
  },
  'WorldState',
);
export type WorldState = SchemaType<typeof WorldState>;

/** A map records a change even for an equal value. */
export function setIfChanged<Value>(map: MapSchema<Value>, key: string, value: Value): void {
  if (map.get(key) !== value) map.set(key, value);
}
