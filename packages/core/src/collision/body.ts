// oxlint-disable-next-line no-restricted-imports -- collisions only hand an actor back, and never look inside it
import type { Actor } from '../world/actor.js';
import type { Hit } from './hit.js';

/** Which sides of a box were stopped. */
export interface Blocked {
  left: boolean;
  right: boolean;
  up: boolean;
  down: boolean;
}

export const RESPONSES = ['slide', 'stop', 'bounce', 'pass'] as const;

/** What a move does at an obstacle: goes on along it, ends there, rebounds, or goes through. */
export type CollisionResponse = (typeof RESPONSES)[number];

/** Chooses what `actor` does on meeting `other`. It may be asked several times in a move, and must change nothing. */
export type ResponseFilter = (actor: Actor, other: Actor) => CollisionResponse;

/** The `footing` of a body that stands on nothing. */
export const AIRBORNE = -1;

/** The way that a body falls along y: -1 if its gravity is negative, and otherwise 1. */
export function downOf(body: Body): number {
  return body.gravity < 0 ? -1 : 1;
}

/** What collisions know of an actor. Users reach it through `Actor`, which checks what they write. */
export class Body {
  // Fields that start as numbers stay unboxed, so writing a fraction to them allocates nothing. Those that every tick
  // reads come first, so that they share lines of the processor's cache.
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  previousX = 0;
  previousY = 0;
  heading = 0;
  previousHeading = 0;
  readonly width: number = 0;
  readonly height: number = 0;
  gravity = 0;
  kinematic = false;
  solid = true;
  sensor = false;
  removed = false;
  /** Its place in the crowd: which grid, and where in that. -1 while it is in none. */
  grid = -1;
  slot = -1;
  /** The first of what its last move met. */
  hits: Hit | undefined = undefined;
  /** The gradient of the ground on which its last move ended, or `AIRBORNE`. */
  footing = AIRBORNE;
  readonly blocked: Blocked = { left: false, right: false, up: false, down: false };

  /** Set by the actor as it is made. */
  actor!: Actor;
  /** Rises in the order of spawning. Whatever has to choose among bodies goes by it, so that runs repeat. */
  id = 0;
  pushable = false;
  oneWay = false;
  layer = 1;
  mask = -1;
  response: CollisionResponse | ResponseFilter = 'slide';
  wallResponse: CollisionResponse = 'slide';
  bounciness = 1;
  maxSlope = 8;
  cornerCorrection = 0;
  stepHeight = 0;
  /** How far its feet are above the ground. */
  clearance = 0;

  /** Whether its move is under way, in which case nothing that it pushes can push it in turn. */
  moving = false;
  /** The id of the platform that last carried it sideways, and the round of `Riders` in which it did. */
  carrier = 0;
  carriedIn = 0;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
  }

  /** Makes the present the point that views interpolate from. */
  remember(): void {
    this.previousX = this.x;
    this.previousY = this.y;
    this.previousHeading = this.heading;
  }
}
