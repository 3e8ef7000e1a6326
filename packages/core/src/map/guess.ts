import type { CellRect } from './cell-rect.js';
import type { Layer } from './layer-group.js';
import type { MapObject } from './object-layer.js';
import type { PopUpKind, StatedTraits } from './traits.js';

/** The traits that `loadMap` guesses. */
export type GuessedTraits = Pick<
  StatedTraits,
  'solid' | 'oneWay' | 'noEntry' | 'noExit' | 'collisionLayer' | 'ladder' | 'overhead' | 'sorted' | 'mark'
>;

/**
 * Something that {@link loadMap} took a map's author to mean. {@link TileMap.guesses} lists them, and
 * {@link Corrections} overrule them.
 *
 * A guess never overrules a trait that the file or the `traits` callback states, and reads no pixel. Words count in any
 * case and with any separator or number: `Above_Player2` is "above player". A layer whose name says nothing takes the
 * meaning of its group.
 *
 * @remarks
 * ### What blocks
 *
 * - A layer with a word such as `collision`, `blocking`, `solid` or `not walkable` is solid, unless it also has one
 *   such as `enemy`, `camera` or `trigger`.
 * - `nonblocking` and `no collision` make a layer open, the collision shapes of its tiles too.
 * - `one way`, `semisolid` and `jump through` are one-way, and `ladder` and `climbable` are ladders.
 * - An object layer named `Obstacles`, `Walls`, `Borders` or `Bounds` is solid, except for objects such as the player,
 *   triggers and coins.
 * - An object named or classed `collision`, `wall` or `blocker` is solid on any layer.
 * - An object, an IntGrid value or a collision layer named `platform` is one-way if it lies among other solids.
 * - A class, or a property such as `collision`, `isSolid`, `blocked`, `walkable: false` or `bodyType: static`, means
 *   what it says. Water that is `surfable` or `sailable` blocks.
 * - Properties such as `enter_from`, `exit_from`, `collideLeft` and `ge_collide_up` are closed sides.
 * - A property `layer` above 1, beside `solid`, is its `collisionLayer`.
 * - A layer named `Walkable` is solid if its tiles lie where the ground looks blocked, and otherwise blocks nothing.
 * - In a collision layer that fills the map, or that uses both tiles of a collision tileset of two, one tile means open
 *   ground.
 * - A layer of tiles or tile objects named `walls` or `obstacles` is solid, and so is `Buildings` between `Back` and
 *   `Front`. They are only art if a layer or an object is named for blocking and nothing else, as `Collision` and
 *   `wall` are. One with a narrower name, such as `Water collision` or `cracked wall`, has that effect only if it
 *   covers half as much as they do.
 * - `platforms`, `houses`, `fences` and the like are solid only if nothing else on the map is. So are `ground` and
 *   `terrain`, if the player starts in the air above them.
 *
 * A storey's walls are guessed by themselves, whatever collision layer another storey has.
 *
 * ### What covers the player
 *
 * These decide the order in flat views, and change no `form`. Raised views take them as a sign of what stands up.
 *
 * - `above`, `over`, `foreground`, `fg`, `front`, `roof` and `tree tops` are over the actors, but `ground over` is not.
 * - So is a layer, a tile or an object with a property of such a name, or with a `z` above 0.
 * - `Fringe` and `y sort` are sorted with the actors, and so is `Front` where there is an `AlwaysFront`.
 * - A tile layer after one of those, or after an object layer that holds the actors, is over the actors.
 *
 * A layer stays under the actors if it would hide them on nine tenths of the open ground, or on two fifths when its
 * place in the order of layers is the only evidence.
 *
 * ### Marks
 *
 * Views leave these out, unless the map has no other art:
 *
 * - A collision layer that is see-through, or that has a few tiles of its own and lies over art that shows the walls.
 *   One that is painted with art stays.
 * - The tiles of a tileset named `collision`, `meta`, `rules` or the like.
 * - The colour of an IntGrid value, where the level has art for it.
 * - A tile object that stands for the player, a spawn point or a blocker, or is an editor's icon, and those on its
 *   layer that show a blocker's tile.
 */
export interface Guess {
  /** The layer that it is about. */
  readonly layer: Layer;
  /** The ids of the layer's tiles that it is about. With neither these nor `objects`, it is about the whole layer. */
  readonly tiles?: readonly number[];
  /** The layer's objects that it is about. */
  readonly objects?: readonly MapObject[];
  /** Empty where the guess is that a name means nothing, as for walls that are only art. */
  readonly traits: GuessedTraits;
  /** The guess and its reason, as a sentence. */
  readonly text: string;
}

export const ART_VIEWS = ['three-quarter', 'overhead', 'side'] as const;

/** Where a map's art is seen from: `three-quarter` shows the fronts and the tops of things, `overhead` only the tops. */
export type ArtView = (typeof ART_VIEWS)[number];

/**
 * Corrects what raised views take a painted map to show. It changes no collision.
 *
 * An area wins over a pattern, and a pattern over a tile, though a tile that is said to be `flat` is part of no
 * pattern. Bare ground in an area stays down, unless the kind is `block`.
 *
 * The same can be said in the editor, where a `PopUpArea` blocks nothing, even if it is named `wall`:
 *
 * - For a tile: in Tiled, the property `popUp` on it or on its layer. In LDtk, the custom data `popUp=fence` or an enum
 *   tag `PopUp_fence`.
 * - For every equal thing: in Tiled, a point object with `popUp` on one of them. In LDtk, use `patterns`.
 * - For an area: in Tiled, a shape or a layer of painted tiles, of class `PopUpArea`. In LDtk, an IntGrid value such as
 *   `popUp_bank`, or an entity `PopUpArea` with a field `PopUp`.
 * - For the whole map: its properties `popUpView` and `popUpIndoors`, or in LDtk the level's fields `PopUpView` and
 *   `PopUpIndoors`.
 */
export interface PopUpCorrections {
  /** It wins over the map's property `popUpView`. */
  readonly view?: ArtView;
  /** Whether the map shows rooms, with no sky. It wins over the map's property `popUpIndoors`. */
  readonly indoors?: boolean;
  /** By the key that a view reports for a pattern of tiles. One entry mends every place that has the pattern. */
  readonly patterns?: Readonly<Record<string, PopUpKind>>;
  /** Rectangles of cells. Where they overlap, the later one wins. */
  readonly areas?: readonly (CellRect & { readonly kind: PopUpKind })[];
}

/**
 * Traits that your program sets on a map as it loads, as plain data. They win over guesses and over what the file
 * states. Names match in any case.
 *
 * They can live in a JSON file and serve every map of a game, and {@link saveMap} keeps them in the saved map. No
 * correction makes a cell block for being empty, or for lying outside a `Walkable` layer: paint a collision layer for
 * that.
 *
 * @example
 * const guess: Corrections = { layers: { Trees: { overhead: true } }, tiles: { Water: { solid: true } } };
 */
export interface Corrections {
  /** `false` turns guessing off, and leaves these corrections and what the file states. */
  readonly auto?: boolean;
  /**
   * By the name of a layer or a group, or by `#` and its id. It counts for all that the layer holds. An unknown name
   * gives a warning.
   */
  readonly layers?: Readonly<Record<string, StatedTraits>>;
  /** By a tile's class, by its tileset's name, or by that name, `#` and the id that the editor shows: `terrain#12`. */
  readonly tiles?: Readonly<Record<string, StatedTraits>>;
  /** By an object's class, by its name, or by `#` and its id. */
  readonly objects?: Readonly<Record<string, StatedTraits>>;
  /** What stands up in raised views. For a tile, a layer or an object, give the trait `popUp` in the tables above. */
  readonly popUp?: PopUpCorrections;
}
