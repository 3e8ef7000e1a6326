import type { CellRect } from './cell-rect.js';
import type { Layer } from './layer-group.js';
import type { MapObject } from './object-layer.js';
import type { PopUpKind, StatedTraits } from './traits.js';

/** The traits that `loadMap` guesses. */
export type GuessedTraits = Pick<
  StatedTraits,
  'solid' | 'oneWay' | 'noEntry' | 'noExit' | 'collisionLayer' | 'ladder' | 'overhead' | 'sorted' | 'mark'
>;

/** Something that `loadMap` took a map's author to mean. */
export interface Guess {
  readonly layer: Layer;
  /** The ids of the layer's tiles that it is about. With neither these nor `objects`, it is about the whole layer. */
  readonly tiles?: readonly number[];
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
 * A program's own word on a map, as plain data. It wins over guesses and over what the file states. Names match in any
 * case.
 *
 * @example
 * { layers: { Trees: { overhead: true } }, tiles: { Water: { solid: true } }, objects: { crate: { solid: false } } }
 */
export interface Corrections {
  /** `false` turns guessing off, and leaves these corrections and what the file states. */
  readonly auto?: boolean;
  /** By the name of a layer or a group, or by `#` and its id. It counts for all that the layer holds. */
  readonly layers?: Readonly<Record<string, StatedTraits>>;
  /** By a tile's class, by its tileset's name, or by that name, `#` and the id that the editor shows: `terrain#12`. */
  readonly tiles?: Readonly<Record<string, StatedTraits>>;
  /** By an object's class, by its name, or by `#` and its id. */
  readonly objects?: Readonly<Record<string, StatedTraits>>;
  /** What stands up in raised views. For a tile, a layer or an object, give the trait `popUp` in the tables above. */
  readonly popUp?: PopUpCorrections;
}
