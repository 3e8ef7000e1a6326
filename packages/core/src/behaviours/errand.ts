import type { Actor } from '../world/actor.js';
import { Shelf } from './shelf.js';
import { type Aim, createAim } from './stride.js';

/**
 * How an actor is getting on: it has no errand, is under way, is where it was sent or touches its quarry, or has found
 * no way and will look again.
 */
export type PathStatus = 'idle' | 'moving' | 'arrived' | 'noWay';

type Spot = { x: number; y: number };

/** What a path follower remembers of one actor. */
export type Errand = {
  status: PathStatus;
  /** Where it is to go in turn, and which is next. In a chase, where the quarry was at the last search. */
  goals: Spot[];
  goal: number;
  patrols: boolean;
  /** The id of the actor that it chases, or 0. */
  quarry: number;
  /** The way from where it was at the last search. Empty while it needs a search. */
  path: Spot[];
  /** The point of `path` that is its aim, and the one that was last looked at for new walls. */
  next: number;
  watched: number;
  /** How many points at the start of `path` were inside something when it was found. Older saves lack it. */
  buried?: number;
  aim: Aim;
  /** Ticks before it may search again, unless it must. */
  wait: number;
  /** Ticks without headway after which it counts as stuck. */
  patience: number;
  /** Whether it has got stuck, so that the next search goes round the actors near it. */
  stuck: boolean;
};

export const errands = /* @__PURE__ */ new Shelf<Errand>('pathFollower', () => ({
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

/** Replaces an actor's errand. No goals means none. */
export function setErrand(actor: Actor, goals: Spot[], patrols = false, quarry = 0): void {
  const status = goals.length > 0 ? 'moving' : 'idle';
  const change: Partial<Errand> = { status, goals, goal: 0, patrols, quarry, path: [], wait: 0, stuck: false };
  Object.assign(errands.of(actor), change);
}
