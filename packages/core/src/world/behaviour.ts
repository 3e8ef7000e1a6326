import type { Actor } from './actor.js';
import type { World } from './world.js';

/** What an actor's player or mind wants it to do. The actor's behaviour decides what comes of it. */
export interface Intent {
  /** The eastward part of a direction in the world. A length under 1 is slower, and one over 1 counts as 1. */
  x: number;
  /** The southward part of the direction. */
  y: number;
  /**
   * The share of its turn speed at which the actor turns, from -1 to 1, positive clockwise. With any number here,
   * 0 too, it keeps its heading as it moves. Without one it faces where it goes.
   */
  turn?: number;
  /** Whether the jump button is down. */
  jump?: boolean;
}

/**
 * Drives an actor. One that keeps its state in `actor.memory` can be shared by many, and survives snapshots.
 *
 * It may move, spawn and remove actors, but not call `step` or `advance`. For runs that repeat, use `world.random()`
 * and {@link exact}.
 *
 * The built-in ones are {@link walker}, {@link platformer}, {@link wanderer}, {@link pathFollower} and
 * {@link flowFollower}. They have these things in common:
 *
 * - They set the actor's `gravity`: to 0, or for a platformer to what its jump needs. All but the wanderer set its
 *   `cornerCorrection` too.
 * - They play the clips that its sheet has. `walk` plays while it moves or is steered, also against a wall unless it
 *   goes cell by cell. `idle` plays otherwise, and without it the actor rests on the first frame of `walk`. Either of
 *   `jump` and `fall` stands in for the other, and `climb` pauses when the climber does. Any other clip with
 *   `loop: false`, such as a swing, ends before these take over.
 * - None keeps away from a drop.
 * - The search for a way out of a wall goes in steps of half a cell, so among several slanted solids it can miss a
 *   narrow one. It explores up to a follower's `limit` of places, or for a wanderer or a cell walker 4,096, which is
 *   about 16 cells deep.
 */
export interface Behaviour {
  /** Called when it is given to an actor, to set that up. */
  start?(actor: Actor): void;
  /** Called each tick, before any actor moves by its velocity. `seconds` is the length of the tick. */
  update(actor: Actor, world: World, seconds: number): void;
}
