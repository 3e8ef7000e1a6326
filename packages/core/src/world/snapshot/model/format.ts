import type { Blocked, BoxSize, CollisionResponse } from '../../../collision/body.js';
import type { Impulse } from '../../../collision/impulse.js';
import type { Edges } from '../../../collision/collision-map.js';
import type { CellRect } from '../../../map/cell-rect.js';
import type { Cell } from '../../../map/grid.js';
import type { HeightRun } from '../../../map/height-edits.js';
import type { CellRun } from '../../../map/layer-edits.js';
import type { LayerStyle } from '../../../map/layer.js';
import type { Light } from '../../../map/light.js';
import type { Normal } from '../../contact.js';
import type { Intent } from '../../behaviour.js';
import type { SavedDoor } from '../../door.js';
import type { DataPath, PlainRecord } from '../../plain-data.js';
import type { SpriteStyle } from '../../sprite.js';
import type { ObjectName, SavedChanges } from './changes.js';

/*
 * Players keep saved games for years. A field here never changes its name or meaning. A new one is either optional, or
 * comes with the next version and a step in `migrate.ts` that brings older snapshots up to it.
 */

export const VERSION = 2;

/**
 * The state of a world between two ticks. It holds only what JSON can, and shares nothing with the world. Its other
 * fields belong to its `version`, so store it whole.
 *
 * It survives JSON and `structuredClone`, and holds:
 *
 * - The clock, with what `advance` had left over, the state of `world.random()` and the next id.
 * - Every property of every actor, with its `intent`, `data`, `memory`, impulses and clip.
 * - Open contacts and overlaps, so that none begins twice and each still ends.
 * - The state of each door, and the fog of war.
 * - The cells, heights, objects and layers that differ from the loaded map, and `map.bounds`. Each edited height is a
 *   number, and a tile layer that the game has added is stored whole.
 * - Each `visible`, `opacity`, `tint` and `blendMode` that the game has changed on a layer or a group.
 *
 * It does not hold behaviours, sprite sheets, response functions, listeners, views, cameras, your own variables, or the
 * map itself and its tilesets.
 *
 * Only `version` and `map.checksum` are for programs to read. An actor takes about 750 bytes of JSON besides its data
 * and memory, and the description of a typical map 1.3 kB.
 */
export interface Snapshot {
  /**
   * Of the format, which is now 2. Every release opens the snapshots of those before it.
   *
   * A snapshot of version 1 opens on the map that it was taken on, also with one or two tile layers inserted, and
   * leaves layers' styles as they are. An actor inside something that version 1 did not take as solid is moved out. It
   * names layers, tiles and objects by their order, so after any other change it needs `{ match: 'any' }`, and that
   * order must be as it was. Do not overwrite its `map.checksum`, which is all that it knows of its map: it is then
   * refused if its edits could go astray. Once it is saved again, it outlives updates.
   */
  version: number;
  /** @internal */
  gravity: number;
  /** @internal Absent if it is 0. */
  gravityZ?: number;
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
  /** Which map it was taken on, and what the game had changed there. */
  map: SavedMap;
  /** @internal In the order of their ids. */
  actors: SavedActor[];
  /** @internal Those that are gone, but are still named in the `contacts` of another. */
  removedActors: SavedActor[];
  /** @internal The contacts and overlaps that listeners have heard begin and not yet end, the oldest first. */
  touches: SavedTouch[];
  /** @internal Those of `world.openDoors`. Absent if there is none. */
  doors?: SavedDoor[];
  /** @internal One for each team that has viewers or has explored any of this map. Absent if none has. */
  fogs?: SavedFog[];
}

export interface SavedFog {
  team: string;
  /** In the order of the actors' ids. A radius of `null` is `Infinity`. */
  viewers: { actor: number; radius: number | null }[];
  explored: SavedSquare[];
}

/** 32 × 32 cells, from this one on. */
export interface SavedSquare extends Cell {
  /** Row by row: how many cells are unexplored, how many explored, and so on. The last run is left out. */
  runs: number[];
}

/** The part of a {@link Snapshot} that is about the map. */
export interface SavedMap {
  /** Of the map as it was loaded. */
  checksum: string;
  /** @internal */
  bounds: CellRect;
  /** @internal The cells that differ from the loaded map, for each layer that has any. */
  edits: SavedEdits[];
  /** @internal The heights that differ from the loaded map. Absent if none does. */
  heights?: HeightRun[];
  /** @internal What the indexes and tile ids in the snapshot stand for. Since version 2, as are the fields below. */
  profile: MapProfile;
  /** @internal For each layer or group whose style the game has changed. Absent if there is none. */
  styles?: SavedStyle[];
  /** @internal The objects that contacts and touches name. Absent if there is none. */
  objects?: SavedObject[];
  /** @internal The tiles in `edits` that have a name: see `nameOfTile`. Absent if there is none. */
  tiles?: SavedTile[];
  /** @internal Absent unless the game has added, changed or removed objects or layers. */
  changes?: SavedChanges;
  /** @internal Only for a streamed map, which has all its changes here: see `SavedWorld`. */
  world?: unknown;
}

/** Enough about a map, as it was loaded, to recognise a later version of it and to find its parts there. */
export interface MapProfile {
  /** A hash of the map's content. If another map has the same, its indexes and tile ids mean the same. */
  revision: number;
  /** The name of its file, or `''`. */
  file: string;
  /** A hash of its URL without the query. The URL itself could show players the folders of a server. */
  location: number;
  /** `map.level.id`, or `''`. */
  level: string;
  /** Its orientation and the size of its cells, in words. */
  grid: string;
  infinite: boolean;
  bounds: CellRect;
  /** How many features it has (see `features.ts`), and how many of those are away from its border. */
  features: number;
  innerFeatures: number;
  /** A sample of the features, as a column, a row and a hash for each. */
  landmarks: number[];
  /** The highest id of its objects, which Tiled never gives out again. -1 if they have no ids that last. */
  lastObjectId: number;
  /** A hash of each object's `iid`, in base 36, with commas between them. */
  iids: string;
  /** Every layer and group, each group before what it holds. */
  layers: SavedLayer[];
  /** In order of their first ids. */
  tilesets: SavedTileset[];
}

export interface SavedLayer {
  kind: string;
  /** What its editor knows it by for good, or `''`. */
  id: string;
  name: string;
  class: string;
  /** A hash of its features, wherever they lie, or 0 without any. */
  content: number;
}

export interface SavedTileset {
  name: string;
  /** The names of its own file and of its sheet's image, or `''`. */
  file: string;
  image: string;
  firstId: number;
  /** Of its sheet, or 0. */
  columns: number;
  /** The highest few local ids that the map uses. */
  used: number[];
}

/** What differs from the loaded map. */
export interface SavedStyle extends Partial<LayerStyle> {
  /** An index into `profile.layers`. */
  layer: number;
}

/** One that the map was not loaded with has an `index` beyond those that it was. */
export interface SavedObject extends ObjectName {
  /** For an object that the game has added: its index in `changes.objects`. */
  edit?: number;
}

export interface SavedTile {
  id: number;
  name: string;
}

export interface SavedEdits {
  /** It counts the tile layers among `profile.layers`, and then those that the game has added. */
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
  /** Absent unless it has been resized. */
  spawnSize?: BoxSize;
  /** Absent if it has none. */
  impulses?: Impulse[];
  /** Absent for one cell. */
  sizeZ?: number;
  /** Absent if it is 0. */
  vz?: number;
  /** Absent for what a new actor like it would get. */
  gravityZ?: number;
  /** Only in a world with height. */
  feet?: SavedFeet;
  heading: number;
  previousX: number;
  previousY: number;
  previousHeading: number;
  /** The gradient of the ground on which its last move ended, or `null` in the air. */
  footing: number | null;
  blocked: Blocked;
  contacts: SavedContact[];
  /** Absent unless true. Since version 2. */
  embedded?: boolean;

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

/** Each is the `Actor`'s property of that name. Adding the ground's height to `SavedActor.z` would not give these bits. */
export interface SavedFeet {
  z: number;
  previousZ: number;
  onGround: boolean;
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
  /** The `index` of a `SavedObject`. */
  object?: number;
}

export interface SavedContact extends SavedOccupant {
  normal: Normal;
  time: number;
}

export interface SavedTouch extends SignedZeros {
  /** The id of the actor whose move began it. */
  actor: number;
  /** It has a normal if the two block each other, and none if they overlap. */
  with: SavedContact | SavedOccupant;
}

/** Each form is written out, since spreading or extending an object takes V8 many times as long. */
export function asContact({ actor, cell, object }: SavedOccupant, normal: Normal, time: number): SavedContact {
  if (actor !== undefined) return { actor, normal, time };
  if (cell !== undefined) return { cell, normal, time };
  return object === undefined ? { normal, time } : { object, normal, time };
}
