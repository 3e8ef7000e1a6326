import type { Actor } from './actor.js';
import type { World } from './world.js';

/** What an actor's player or mind wants it to do. The actor's behaviour decides what comes of it. */
export interface Intent {
  /** A direction in the world, x east and y south, of length at most 1. */
  x: number;
  y: number;
  /**
   * The share of its turn speed at which the actor turns, from -1 to 1, positive clockwise. With any number here,
   * 0 too, it keeps its heading as it moves. Without one it faces where it goes.
   */
  turn?: number;
  /** Whether the jump button is down. */
  jump?: boolean;
}

/** Drives an actor. One that keeps its state in `actor.memory` can be shared by many, and survives snapshots. */
export interface Behaviour {
  /** Called when it is given to an actor, to set that up. */
  start?(actor: Actor): void;
  /** Called each tick, before any actor moves by its velocity. `seconds` is the length of the tick. */
  update(actor: Actor, world: World, seconds: number): void;
}
