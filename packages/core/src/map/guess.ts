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

/** Corrects what raised views take a painted map to show. It changes no collision. */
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
