import type { CollisionMap } from '../collision/collision-map.js';
import type { Hit, Obstacle } from '../collision/hit.js';
import type { Cell } from '../map/grid.js';
import type { MapObject } from '../map/object-layer.js';
import type { Point } from '../maths/rect.js';
import { actorOf } from './actor-of.js';
import type { Actor } from './actor.js';

/** A thing in the world. One of the three is set, or none for an edge of the map. */
export interface Occupant {
  /** An actor. */
  readonly actor: Actor | undefined;
  /** The cell of a tile. */
  readonly cell: Cell | undefined;
  /** An object of an object layer. */
  readonly object: MapObject | undefined;
}

/** A direction of length 1. It has a `z` only for a landing, 1, or a bump of the head, -1. Then `x` and `y` are 0. */
export interface Normal extends Point {
  /** 1 for a landing, and -1 for a bump of the head. */
  readonly z?: number;
}

/** Something that a move met. */
export interface Contact extends Occupant {
  /** Pointing out of the thing. Seen from the side, a floor has `{ x: 0, y: -1 }`. */
  readonly normal: Normal;
  /** The share of the move that was done when they met, from 0 to 1. */
  readonly time: number;
}

export function occupantOf({ body, piece, isWall, column, row }: Hit | Obstacle, collisionMap: CollisionMap): Occupant {
  const cell = isWall ? { column: collisionMap.wrapColumn(column), row: collisionMap.wrapRow(row) } : piece?.cell;
  return { actor: body && actorOf(body), cell, object: piece?.object };
}

export function contactOf(hit: Hit, collisionMap: CollisionMap): Contact {
  const { actor, cell, object } = occupantOf(hit, collisionMap);
  return { actor, cell, object, normal: normalOf(hit), time: hit.time };
}

export function normalOf({ normalX: x, normalY: y, normalZ: z }: Hit): Normal {
  return z === 0 ? { x, y } : { x, y, z };
}

export function contactsOf(first: Hit | undefined, collisionMap: CollisionMap): Contact[] {
  const contacts: Contact[] = [];
  for (let hit = first; hit; hit = hit.next) contacts.push(contactOf(hit, collisionMap));
  return contacts;
}
