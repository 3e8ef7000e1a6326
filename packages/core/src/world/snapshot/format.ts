import type { Blocked, CollisionResponse } from '../../collision/body.js';
import type { Edges } from '../../collision/terrain.js';
import type { Point } from '../../geometry.js';
import type { CellRect } from '../../map/cell-rect.js';
import type { Cell } from '../../map/grid.js';
import type { HeightRun } from '../../map/height-edits.js';
import type { CellRun } from '../../map/layer-edits.js';
import type { Light } from '../../map/light.js';
import type { Intent } from '../behaviour.js';
import type { DataPath, PlainRecord } from '../plain-data.js';
import type { SpriteStyle } from '../sprite.js';

/*
 * Players keep saved games for years. A field here never changes its name or meaning. A new one is either optional, or
 * comes with the next version and a step in `read.ts` that brings older snapshots up to it.
 */

export const VERSION = 1;

/**
 * The state of a world between two ticks. It holds only what JSON can, and shares nothing with the world. Its other
 * fields belong to its `version`, so store it whole.
 */
export interface Snapshot {
  /** Of the format. Every release opens the snapshots of those before it. */
  version: number;
  /** @internal */
  gravity: number;
  /** @internal */
  edges: Edges;
  /** @internal How many ticks have run. */
  ticks: number;
  /** @internal The share of a tick that `advance` had left over. */
  remainder: number;
  /** @internal */
  interpolation: number;
  /** @internal The state of `world.random()`, as 32 bits without a sign. */
  random: number;
  /** @internal The id of the next actor to be spawned. */
  nextId: number;
  map: SavedMap;
  /** @internal In the order of their ids. */
  actors: SavedActor[];
  /** @internal Those that are gone, but are still named in the `contacts` of another. */
  removedActors: SavedActor[];
  /** @internal The contacts and overlaps that listeners have heard begin and not yet end, the oldest first. */
  touches: SavedTouch[];
  /** @internal Those of `world.openDoors`. Absent if there is none. */
  doors?: SavedDoor[];
}

/** A field that has no note is the `Door`'s property of that name. */
export interface SavedDoor extends Cell {
  openness: number;
  previousOpenness: number;
  isOpen: boolean;
  /** Whether it was last told to open, and the time that it was given. */
  opens: boolean;
  seconds: number;
}

export interface SavedMap {
  /** Of the map as it was loaded. */
  checksum: string;
  /** @internal */
  bounds: CellRect;
  /** @internal The cells that differ from the loaded map, for each layer that has any. */
  edits: SavedEdits[];
  /** @internal The heights that differ from the loaded map. Absent if none does. */
  heights?: HeightRun[];
}

export interface SavedEdits {
  /** An index into `map.tileLayers`. */
  layer: number;
  runs: CellRun[];
}

/** JSON writes -0 as 0, and a run can tell the two apart, as `Math.atan2` does. */
export interface SignedZeros {
  /** Which of the zeros in this record stand for -0. Absent if none does. */
  negativeZeros?: DataPath[];
}

/** A field that has no note is the `Actor`'s property of that name. */
export interface SavedActor extends SignedZeros {
  id: number;
  kind: string;
  width: number;
  height: number;
  x: number;
  y: number;
  /** How far it is above the ground: `actor.z - actor.elevation`. */
  z: number;
  vx: number;
  vy: number;
  heading: number;
  previousX: number;
  previousY: number;
  previousHeading: number;
  /** The gradient of the ground on which its last move ended, or `null` in the air. */
  footing: number | null;
  blocked: Blocked;
  contacts: SavedContact[];

  solid: boolean;
  sensor: boolean;
  pushable: boolean;
  kinematic: boolean;
  oneWay: boolean;
  layer: number;
  mask: number;
  /** `'function'` stands for a response function. */
  response: CollisionResponse | 'function';
  wallResponse: CollisionResponse;
  bounciness: number;
  gravity: number;
  maxSlope: number;
  cornerCorrection: number;
  /** Absent for half a cell, and `null` for `Infinity`. */
  stepHeight?: number | null;

  colour: number;
  /** Absent without a lamp. */
  light?: Light;
  /** `null` without a sprite. */
  sprite: SavedSprite | null;
  intent: Intent;
  data: PlainRecord;
  memory: PlainRecord;
  hasBehaviour: boolean;
  /** How often it was given another behaviour, or none. An actor with another count may have the wrong one. */
  behaviourChanges: number;
}

export interface SavedSprite {
  clip: string | null;
  /** The world's time when the clip began, in seconds. */
  startedAt: number;
  /** What differs from the default style. Absent if nothing does. */
  style?: SpriteStyle;
}

/** A thing in the world. It has one of the three, or none for an edge of the map. */
export interface SavedOccupant {
  /** An actor's id. */
  actor?: number;
  cell?: Cell;
  /** An index into `map.objects`. */
  object?: number;
}

export interface SavedContact extends SavedOccupant {
  normal: Point;
  time: number;
}

export interface SavedTouch extends SignedZeros {
  /** The id of the actor whose move began it. */
  actor: number;
  /** It has a normal if the two block each other, and none if they overlap. */
  with: SavedContact | SavedOccupant;
}

/** Each form is written out, since spreading or extending an object takes V8 many times as long. */
export function asContact({ actor, cell, object }: SavedOccupant, normal: Point, time: number): SavedContact {
  if (actor !== undefined) return { actor, normal, time };
  if (cell !== undefined) return { cell, normal, time };
  return object === undefined ? { normal, time } : { object, normal, time };
}
