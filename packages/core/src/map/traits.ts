import { COMPASS_POINTS, type CompassPoint } from './compass.js';
import { type Light, type StatedLight, resolveLight } from './light.js';

export const FORMS = ['floor', 'block', 'upright', 'panel', 'door', 'ceiling'] as const;

/**
 * The shape a tile takes in views that have height: `floor` lies on the ground, `block` fills its cell,
 * `upright` stands and faces the eye, `panel` is a thin sheet such as a fence, `door` is one that slides open, and
 * `ceiling` lies above the actors.
 */
export type Form = (typeof FORMS)[number];

/** Every `PopUpKind`. */
export const POP_UP_KINDS = ['flat', 'cut-out', 'building', 'box', 'wall', 'fence', 'bank', 'block', 'canopy'] as const;

/**
 * What painted art becomes when a raised view stands it up:
 * - `flat` lies on the ground.
 * - `cut-out` is a picture that stands and faces the eye, such as a tree or a sign.
 * - `building` has walls and a roof.
 * - `box` is furniture, with a front and a flat top.
 * - `wall` is a wall.
 * - `fence` is thin and see-through.
 * - `bank` is a cliff that slopes back.
 * - `block` rises straight up, with its art on top.
 * - `canopy` hangs level above the actors.
 */
export type PopUpKind = (typeof POP_UP_KINDS)[number];

/** What a tile means to collisions and views. */
export interface Traits {
  /** Blocks actors, as a door, a ramp and what has a `collisionLayer` do by default. What is `oneWay`, a `ladder` or a `sensor`, or has closed sides, is never solid. */
  readonly solid: boolean;
  /** A platform that only stops what comes down on it. Stated by a tile, and not by its layer or a shape, it turns with the tile's flips. */
  readonly oneWay: boolean;
  /** The sides through which it cannot be entered. Stated ones turn with a tile's flips and an object's rotation. */
  readonly noEntry: readonly CompassPoint[] | undefined;
  /** The sides through which it cannot be left. If they are those of `noEntry`, each is a thin wall. */
  readonly noExit: readonly CompassPoint[] | undefined;
  /** As 32 bits. It exists only for actors that have one of them in their `mask`. With none, it exists for all. */
  readonly collisionLayer: number | undefined;
  /** Can be climbed. */
  readonly ladder: boolean;
  /** Blocks nothing, but notices the actors in it. */
  readonly sensor: boolean;
  /** Drawn over the actors in flat views, as a `ceiling` is by default. */
  readonly overhead: boolean;
  /** Drawn among the actors in flat views, in the order of their feet, as an `upright`, a `panel` or a `door` is. */
  readonly sorted: boolean;
  /** A sign for the game, such as a collision tile, and not art. Views leave it out. */
  readonly mark: boolean;
  /** By default `block` for solid tiles, `upright` for tile objects and `floor` for the rest. A solid with a `collisionLayer` and no stated `height` is a floor. */
  readonly form: Form;
  /** How tall the form is, in world pixels. One cell by default. A solid can be jumped on only if this is stated. */
  readonly height: number;
  /** How far above the ground the form begins, in world pixels. 0 by default. A `floor` tile with one can be stood on. */
  readonly base: number;
  /** The way in which a solid's top rises, from its `base` by its `height`. It turns with a tile's flips. */
  readonly ramp: CompassPoint | undefined;
  /** The way in which it is jumped down. It is `oneWay`, and stops only what goes the other way. It turns as `ramp` does. */
  readonly ledge: CompassPoint | undefined;
  /** The id of the tile on a block's walls and on the cliff under the cell, or 0 for the cell's own art. */
  readonly side: number;
  /** The lamp that it carries, if any. */
  readonly light: Light | undefined;
  /** How high it puts the ground, in world pixels, if it says. `map.elevationAt` has the ground as it is now. */
  readonly elevation: number | undefined;
  /** What raised views take the art for, if it says. It changes no other trait, and no collision. */
  readonly popUp: PopUpKind | undefined;
}

/** The traits that an author has stated on one tile, layer or object. */
export interface StatedTraits extends Partial<Omit<Traits, 'light'>> {
  readonly light?: StatedLight;
}

/** The traits that collisions heed. */
export const COLLISION_TRAITS = ['solid', 'oneWay', 'ladder', 'sensor'] as const;

/** The traits that list closed sides. */
export const SIDE_TRAITS = ['noEntry', 'noExit'] as const;

/** Whether any of its sides is closed, one way or both. */
export function hasClosedSides({ noEntry, noExit }: Pick<StatedTraits, 'noEntry' | 'noExit'>): boolean {
  return Boolean(noEntry?.length || noExit?.length);
}

/** The sides that are in any of the lists, once each and clockwise from north, unless there are none. */
function unionOf(...lists: (readonly CompassPoint[] | undefined)[]): CompassPoint[] | undefined {
  const sides = COMPASS_POINTS.filter((side) => lists.some((list) => list?.includes(side)));
  return sides.length > 0 ? sides : undefined;
}

/** The traits that say whether a flat view draws something, and over what. */
export const DRAWING_TRAITS = ['overhead', 'sorted', 'mark'] as const;

/**
 * Completes stated traits, given from the least specific to the most.
 * @param cellHeight The height of a block that states none.
 */
export function resolveTraits(cellHeight: number, ...stated: readonly (StatedTraits | undefined)[]): Traits {
  const mostSpecific = <Name extends keyof Traits>(name: Name): StatedTraits[Name] | undefined =>
    stated.findLast((traits) => traits?.[name] !== undefined)?.[name];
  const ramp = mostSpecific('ramp');
  const ledge = mostSpecific('ledge');
  const oneWay = mostSpecific('oneWay') ?? ledge !== undefined;
  const ladder = mostSpecific('ladder') ?? false;
  const sensor = mostSpecific('sensor') ?? false;
  const form = mostSpecific('form');
  const sides = { noEntry: unionOf(mostSpecific('noEntry')), noExit: unionOf(mostSpecific('noExit')) };
  const isPassable = oneWay || ladder || sensor || hasClosedSides(sides);
  const collisionLayer = (mostSpecific('collisionLayer') ?? 0) >>> 0;
  const solid = (mostSpecific('solid') ?? (form === 'door' || ramp !== undefined || collisionLayer > 0)) && !isPassable;
  const height = mostSpecific('height');
  // What only some actors are stopped by is more often water or a pit than a wall.
  const rises = solid && (collisionLayer === 0 || (height ?? ramp) !== undefined);
  const overhead = mostSpecific('overhead') ?? form === 'ceiling';
  return {
    solid,
    oneWay,
    ...sides,
    collisionLayer: collisionLayer || undefined,
    ladder,
    sensor,
    overhead,
    sorted: !overhead && (mostSpecific('sorted') ?? (form === 'upright' || form === 'panel' || form === 'door')),
    mark: mostSpecific('mark') ?? false,
    form: form ?? (rises ? 'block' : 'floor'),
    height: height ?? cellHeight,
    base: mostSpecific('base') ?? 0,
    ramp,
    ledge,
    side: mostSpecific('side') ?? 0,
    light: resolveLight(
      cellHeight,
      stated.map((traits) => traits?.light),
    ),
    elevation: mostSpecific('elevation'),
    popUp: mostSpecific('popUp'),
  };
}

/** Whether a tile is the floor of a storey or a bridge: a level sheet at its `base`, which holds actors up. */
export function isRaisedFloor({ base, form, solid, oneWay, ladder, sensor, overhead, mark, popUp }: Traits): boolean {
  return base > 0 && form === 'floor' && !(solid || oneWay || ladder || sensor || overhead || (mark && popUp));
}

/**
 * Which form gives a cell its shape. Sheets outrank blocks because authors lay a door over a wall, and a collision
 * layer over a fence.
 */
const RANKS: Readonly<Record<Form, number>> = { floor: 0, ceiling: 0, upright: 1, block: 2, panel: 3, door: 4 };

/** The layers of the solids among two tiles, or else of both. A solid that has none stops every actor. */
function stackLayers(lower: Traits, upper: Traits): number | undefined {
  if (lower.solid !== upper.solid) return (lower.solid ? lower : upper).collisionLayer;
  if (lower.collisionLayer && upper.collisionLayer) return (lower.collisionLayer | upper.collisionLayer) >>> 0;
  return lower.solid ? undefined : (upper.collisionLayer ?? lower.collisionLayer);
}

/** What a cell is once `upper` is laid on `lower`: to collisions all that either is, and shaped as the one of higher rank. */
export function stackTraits(lower: Traits, upper: Traits): Traits {
  const rank = RANKS[upper.form];
  const lead = rank - RANKS[lower.form] || (upper.form === 'upright' ? 0 : upper.height - lower.height);
  const shape = rank > 0 && lead >= 0 ? upper : lower;
  // A floor shapes nothing, but its `side` is the face of the cliff under it.
  const cliff = upper.form === 'floor' && RANKS[lower.form] < RANKS.block ? upper.side : 0;
  return {
    ...shape,
    solid: lower.solid || upper.solid,
    oneWay: lower.oneWay || upper.oneWay,
    noEntry: unionOf(lower.noEntry, upper.noEntry),
    noExit: unionOf(lower.noExit, upper.noExit),
    collisionLayer: stackLayers(lower, upper),
    ladder: lower.ladder || upper.ladder,
    sensor: lower.sensor || upper.sensor,
    overhead: lower.overhead || upper.overhead,
    sorted: lower.sorted || upper.sorted,
    mark: lower.mark || upper.mark,
    side: RANKS[shape.form] > RANKS.block ? shape.side : cliff || shape.side || lower.side,
    ledge: upper.ledge ?? lower.ledge,
    light: upper.light ?? lower.light,
    elevation: upper.elevation ?? lower.elevation,
    popUp: upper.popUp ?? lower.popUp,
  };
}
