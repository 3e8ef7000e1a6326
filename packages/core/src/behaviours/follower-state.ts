import type { Actor } from '../world/actor.js';
import { type Aim, createAim } from './locomotion.js';
import { MemorySlot } from './memory-slot.js';

/**
 * What a follower is doing with an actor.
 *
 * - `idle`: it has no orders.
 * - `moving`: it is on its way.
 * - `arrived`: it is at its goal, or with `nearest` as near as it can get, or touches the actor that it chases.
 * - `noWay`: it found no path, and will search again.
 */
export type PathStatus = 'idle' | 'moving' | 'arrived' | 'noWay';

/** It has a `z` only in a world with height. */
export type Position = { x: number; y: number; z?: number };

/** A path follower's state for one actor. Snapshots store it, so its keys must not change. */
export type FollowerState = {
  status: PathStatus;
  /** The points to visit in turn. In a chase there is one: where the target was at the last search. */
  goals: Position[];
  /** The index in `goals` of the present goal. */
  goal: number;
  patrols: boolean;
  /** The id of the actor that it chases, or 0. */
  quarry: number;
  /** The path from the last search, starting at the actor's position then. Empty while a search is needed. */
  path: Position[];
  /** The index in `path` of the point that it is walking to. */
  next: number;
  /** The index in `path` of the end of the segment that was last checked for new walls. */
  watched: number;
  /** How many points at the start of `path` were inside something when it was found. Older saves lack it. */
  buried?: number;
  /** With `nearest`: whether `path` falls short of a goal that may yet be reached, so that its end is no arrival. */
  retries?: boolean;
  aim: Aim;
  /** Ticks left before it searches again for a target that has moved, or after finding no path. */
  wait: number;
  /** It counts as stuck after this many ticks without progress. */
  patience: number;
  /** Whether it has got stuck, so that the next search goes round the actors near it. */
  stuck: boolean;
};

export const followerStates = /* @__PURE__ */ new MemorySlot<FollowerState>('pathFollower', () => ({
  status: 'idle',
  goals: [],
  goal: 0,
  patrols: false,
  quarry: 0,
  path: [],
  next: 0,
  watched: 0,
  aim: createAim(),
  wait: 0,
  patience: 0,
  stuck: false,
}));

/** Replaces an actor's orders. With no goals it becomes idle. */
export function setGoals(actor: Actor, goals: Position[], patrols = false, targetId = 0): void {
  const status = goals.length > 0 ? 'moving' : 'idle';
  const change: Partial<FollowerState> = {
    status,
    goals,
    goal: 0,
    patrols,
    quarry: targetId,
    path: [],
    wait: 0,
    stuck: false,
  };
  Object.assign(followerStates.of(actor), change);
}
