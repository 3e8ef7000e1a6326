import type { Hit } from './hit.js';
import type { Impulse } from './impulse.js';

/** Which sides of a box were stopped. */
export interface Blocked {
  /** On its west side. */
  left: boolean;
  /** On its east side. */
  right: boolean;
  /** On its north side. Under negative gravity this means that it stands on something. */
  up: boolean;
  /** On its south side. Under gravity this means that it stands on something. */
  down: boolean;
}

export interface BoxSize {
  readonly width: number;
  readonly height: number;
}

export const RESPONSES = ['slide', 'stop', 'bounce', 'pass'] as const;

/**
 * What a move does at an obstacle: goes on along it, ends there, rebounds, or goes through. If either of two actors
 * passes, both do.
 */
export type CollisionResponse = (typeof RESPONSES)[number];

/** Chooses the response for a pair of bodies, given their owners. As a method's type, it accepts a function of actors. */
type ResponseFunction = { choose(owner: object, other: object): CollisionResponse }['choose'];

/** The `groundSlope` of a body that stands on nothing. */
export const AIRBORNE = -1;

export const DEFAULT_MAX_SLOPE = 8;

/** The way that a body falls along y: -1 if its gravity is negative, and otherwise 1. */
export function downOf(body: Body): number {
  return body.gravity < 0 ? -1 : 1;
}

/** What collisions know of an actor. Users reach it through `Actor`, which checks what they write. */
export class Body {
  // V8 keeps fields that start as numbers unboxed, so writing a non-integer to them allocates nothing. The fields that
  // every tick reads come first, so that they share cache lines.
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  previousX = 0;
  previousY = 0;
  heading = 0;
  previousHeading = 0;
  width = 0;
  height = 0;
  gravity = 0;
  kinematic = false;
  solid = true;
  sensor = false;
  removed = false;
  /** Whether one of its `impulses` pauses its behaviour. */
  stunned = false;
  /** Its place in the broad phase: the index of its grid, and its slot there. Both are -1 while it is in no grid. */
  grid = -1;
  slot = -1;
  /** The head of the list of hits from its last move. */
  hits: Hit | undefined = undefined;
  /** The gradient of the ground on which its last move ended, or `AIRBORNE`. */
  groundSlope = AIRBORNE;
  readonly blocked: Blocked = { left: false, right: false, up: false, down: false };

  /** The actor that it belongs to, like the user data of a Box2D body. Collisions never look inside it. */
  owner!: object;
  /** Rises in the order of spawning. Ties between bodies are broken by it, which keeps runs deterministic. */
  id = 0;
  pushable = false;
  oneWay = false;
  layer = 1;
  mask = -1;
  /** Whether it has ever had a listener of its own for overlaps. */
  listens = false;
  response: CollisionResponse | ResponseFunction = 'slide';
  wallResponse: CollisionResponse = 'slide';
  bounciness = 1;
  maxSlope = DEFAULT_MAX_SLOPE;
  cornerCorrection = 0;
  stepHeight = 0;
  /** The height of its feet: a z in a world with height, and in any other how far they are above the ground. */
  z = 0;
  sizeZ = 0;
  /** These four count only in a world with height. */
  previousZ = 0;
  vz = 0;
  gravityZ = 0;
  onGround = false;

  /** Never an empty list. `Impulses` sets it. */
  impulses: Impulse[] | undefined = undefined;
  /** Only once it has been resized. A restore knows an actor by this size. */
  spawnSize: BoxSize | undefined = undefined;

  /** Whether it is pushing other bodies right now. They cannot push it back. */
  moving = false;
  /** The id of the platform that last carried it sideways, and in which round: see `Riders.endRound`. */
  carrier = 0;
  carriedIn = 0;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
  }

  /** Saves the present position and heading as those that views interpolate from. */
  savePrevious(): void {
    this.previousX = this.x;
    this.previousY = this.y;
    this.previousHeading = this.heading;
  }
}
