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

/**
 * What a tile, a layer or an object means to collisions and views. Read them with {@link TileMap.traitsAt} and the
 * `traitsOf` methods, and see {@link StatedTraits} for how an author writes them.
 *
 * Four traits say what a thing is to actors: `solid`, `oneWay`, `ladder` and `sensor`. The last three combine, and each
 * of them cancels `solid`. So a solid tile on a layer of one-way platforms needs both `solid: true` and
 * `oneWay: false`. A solid tile on another layer of the same cell still blocks, and hidden layers and objects count.
 *
 * Those traits hold within the thing's outline:
 *
 * - A tile without shapes covers its cell, whatever the size of its picture. That is a diamond or a hexagon on a
 *   staggered or hexagonal map. An LDtk tile always covers whole cells.
 * - A tile with {@link Tile.shapes | collision shapes} covers those.
 * - An object covers what its {@link ObjectShape} says.
 *
 * On a wrapping map, whatever sticks out of one side comes in at the other. Closed sides, tiles with a `collisionLayer`
 * in the actor's mask, and the solid tiles of a layer with an offset are shapes and not whole cells, so moves among
 * them cost what they do among slopes.
 */
export interface Traits {
  /**
   * Blocks actors from every side. A door, a ramp, a tile with a collision shape other than a point, and what has a
   * `collisionLayer` are solid unless they state `solid: false`. What is `oneWay`, a `ladder` or a `sensor`, or has
   * closed sides, is never solid. The property `collides` states it too.
   */
  readonly solid: boolean;
  /**
   * A platform that only stops what comes down on it. Stated by a tile, it turns with the tile's flips. Stated by a
   * layer or a collision shape, it always faces up. With a `base` it is a platform to jump through in a world with
   * `gravityZ`.
   */
  readonly oneWay: boolean;
  /**
   * The sides through which it cannot be entered. In Tiled, write a text such as `north, west`, or use flags of the
   * enum `Sides`.
   *
   * A closed side stops moves, paths, sweeps and rays. It stops only what comes through it, and its ends stop nothing,
   * unless `noExit` lists the same sides. It hides nothing unless the thing has a `form` or a `height`.
   *
   * Stated sides turn with a tile's flips and an object's rotation, and guessed ones do not. On a shape, a side is
   * every edge that faces within 45° of that way.
   *
   * @example
   * const legend = {
   *   '>': { noEntry: ['east'] }, // a one-way gate
   *   _: { noEntry: ['south'], noExit: ['south'] }, // a fence along the cell's south side
   * };
   */
  readonly noEntry: readonly CompassPoint[] | undefined;
  /** The sides through which it cannot be left. If they are those of `noEntry`, each is a thin wall. */
  readonly noExit: readonly CompassPoint[] | undefined;
  /**
   * As 32 bits. It exists only for actors that have one of them in their `mask`. With none, it exists for all.
   *
   * It applies to sensors, ladders, platforms and closed sides too. A solid that has one lies flat and hides nothing,
   * as water does. For a wall that ghosts pass, also state `form: block` or a `height`. Queries, {@link findStart} and
   * paths go by the mask of the actor that they are given, or by their option `mapMask`.
   */
  readonly collisionLayer: number | undefined;
  /**
   * Can be climbed. Where no ladder lies above it, its top is one-way to actors with gravity. A ladder goes on across a
   * gap of up to an eighth of a cell, but not across the seam of a wrapping map, so one in the top row has a top. In a
   * world with `gravityZ`, give it a `height`.
   */
  readonly ladder: boolean;
  /**
   * Blocks nothing, but notices the actors in it. In a world with `gravityZ` it is one cell tall, unless it states a
   * `height`.
   */
  readonly sensor: boolean;
  /** Drawn over the actors in flat views, as a `ceiling` is by default. */
  readonly overhead: boolean;
  /** Drawn among the actors in flat views, in the order of their feet, as an `upright`, a `panel` or a `door` is. */
  readonly sorted: boolean;
  /**
   * A sign for the game, such as a collision tile, and not art. Views leave it out. The debug overlay shows it, and
   * `renderMap` draws it as the editor does.
   */
  readonly mark: boolean;
  /**
   * By default `block` for solid tiles, `upright` for tile objects and `floor` for the rest. A solid with a
   * `collisionLayer` and no stated `height` is a floor.
   *
   * A solid block rises as a whole cell, whatever its collision shapes. `floor` keeps it flat.
   */
  readonly form: Form;
  /**
   * How tall the form is, in world pixels, above 0. One cell by default. A solid can be jumped on to or over only if
   * this is stated, however tall it is drawn. If a collision layer covers it, state the height there too.
   */
  readonly height: number;
  /**
   * How far above the ground the form begins, in world pixels. 0 by default. It counts from the ground of each cell, or
   * from that under an object's middle. `{ solid: true, base: 28, height: 4 }` is a bridge.
   *
   * On a group or a layer it makes a storey: plain tiles are floors to stand on, and all else begins at that height.
   * The walls below need a `height`, or they reach through it.
   */
  readonly base: number;
  /**
   * The way in which a solid's top rises, from its `base` by its `height`. It turns with a tile's flips. On a tile it
   * spans the cell. For a long ramp, lay a rectangle object over the art. In a world with no `gravityZ` it is a wall.
   */
  readonly ramp: CompassPoint | undefined;
  /**
   * The way in which it is jumped down. It is `oneWay`, and stops only what goes the other way. It turns as `ramp`
   * does. A {@link walker} hops over it.
   */
  readonly ledge: CompassPoint | undefined;
  /**
   * The id of the tile on a block's walls, on a panel or a door, and on the cliff under the cell, or 0 for the cell's
   * own art. In a tile's own property or custom data, write the ID that the editor shows for a tile of the same
   * tileset. Everywhere else it is an id in the map, as {@link TileLayer.get} returns it.
   */
  readonly side: number;
  /** The lamp that it carries, if any. See {@link StatedLight}. */
  readonly light: Light | undefined;
  /**
   * How high it puts the ground, in world pixels, if it says. `map.elevationAt` has the ground as it is now.
   *
   * - A tile sets each cell that holds it, and a tile layer or its group each cell in which the layer has a tile.
   * - A rectangle, an ellipse, a capsule or a polygon sets each cell whose middle it covers. An object layer or its
   *   group does so for each such shape on it.
   * - A point, a polyline, a text or a tile object sets nothing, though `map.traitsOfObject` has the value.
   *
   * Heights do not add up. A shape wins over any tile, and among tiles or shapes the top one that states a height wins,
   * even on a hidden layer. A layer's offset does not move its heights, so state them on a layer without one.
   *
   * A tile edit moves the ground only if it changes the height that the cell states: to the new one, or to 0 if none is
   * left. So a cliff tile raises its cell when it is painted, while grass or a tree leaves sculpted ground as it is. A
   * shape that is moved takes the ground with it.
   *
   * The trait is read when heights are first needed. Finding that a map has none takes a look at its tilesets, or a
   * pass over its cells if an unused tile has the trait or the map was loaded with a `traits` callback.
   */
  readonly elevation: number | undefined;
  /** What raised views take the art for, if it says. It changes no other trait, and no collision. */
  readonly popUp: PopUpKind | undefined;
}

/**
 * The {@link Traits} that an author has stated on one tile, layer or object. The most specific wins: object, then tile,
 * then layer, then group. What no one states is a {@link Guess} or takes its default.
 *
 * @remarks
 * ### In Tiled
 *
 * A trait is a custom property of the same name, in any case and with any separator. A value that does not fit, such as
 * `side: "enemy"` or `form: "wolf"`, counts as unstated, gives one warning and stays in `properties`. A `height` of 0
 * and a `side` of -1 state nothing, as every member of a class must have a value.
 *
 * The manual's `tileprism.tiled-project` declares these classes. They mean what they say with or without the project,
 * but pass it as {@link LoadMapOptions.project} if you change their defaults.
 *
 * | Class                        | Of a                 | Members                           |
 * | ---------------------------- | -------------------- | --------------------------------- |
 * | `Wall`, `Panel`, `Door`      | Tile or layer        | `form`, `solid`, `height`, `side` |
 * | `Ceiling`                    | Tile or layer        | `form`, `height`                  |
 * | `Upright`                    | Tile or layer        | `form`, `solid`                   |
 * | `Ground`                     | Tile, layer or shape | `elevation`                       |
 * | `OneWay`, `Ladder`, `Sensor` | Tile, layer or shape | That trait; a ladder's `height`   |
 * | `RaisedBlock`                | Tile, layer or shape | `solid`, `base`, `height`         |
 * | `RisingRamp`                 | Tile, layer or shape | `ramp`, `height`                  |
 * | `OneWayLedge`                | Tile, layer or shape | `ledge`                           |
 * | `ClosedSides`                | Tile, layer or shape | `noEntry`, `noExit`               |
 * | `SelectiveSolid`             | Tile, layer or shape | `collisionLayer`                  |
 * | `PopUpArea`                  | Tile, layer or shape | `mark`, `popUp`                   |
 * | `Storey`                     | Group or layer       | `base`                            |
 * | `Light`                      | Object or property   | `colour`, `radius`, `strength`    |
 * | `Lighting`                   | Map                  | `ambient`, `indoors`              |
 *
 * Its enums are `Form` for `form`, `Sides` for `noEntry` and `noExit`, `PopUpKind` for `popUp` and `ArtView` for a
 * map's `popUpView`.
 *
 * ### In LDtk
 *
 * A tile states traits by name in its custom data, as a JSON object or as lines of `key=value` or `key: value`. An
 * entity states them in its fields. The name of an IntGrid value or group, or of a tile's or an entity's tag, states
 * these:
 *
 * - `Solid`, `Wall`, `Collision` and `Collider` are solid, and `One_way` (or `OneWay`, or `One_way_platform`), `Ladder`
 *   and `Sensor` are those traits. Plurals count too.
 * - A form's name is that form, but the tag `door` does not make an entity a door, as only cells open.
 * - `Light` and `Lamp` are a lamp, and `PopUp_building` and the like state `popUp`.
 * - `Elevation_24` and `Elevation_minus_8` state that elevation in pixels.
 * - `Wall_height_32px` and `Solid_base_28px_height_4px` state those lengths. A layer's name can too, as in
 *   `Upstairs_base_32px`.
 * - `Ramp_north_height_16px`, `Ladder_height_32px` and `Ledge_to_south` are a ramp, a ladder and a ledge.
 * - `No_entry_north_west`, `No_entry_south_no_exit_south` and `Water_collision_layer_2` state closed sides and a
 *   collision layer.
 *
 * Case is ignored, and so is any other number: `Wall_2` is solid. Longer names, such as `Stone_wall`, and the names of
 * layers are left to guesses. A layer's name applies to its values, and not to the tiles that rules draw from them. In
 * a layer or a group that is solid by its name, a value stays open if its name has the word ladder, rope, vine, water,
 * lava, air, empty, none, sensor or trigger.
 */
export interface StatedTraits extends Partial<Omit<Traits, 'light'>> {
  /** A lamp, or `false` for none. */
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
