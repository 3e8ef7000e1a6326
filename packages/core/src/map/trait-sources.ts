import type { Corrections, Guess, GuessedTraits } from './guess.js';
import type { Layer } from './layer-group.js';
import type { MapObject } from './object-layer.js';
import { FLAGS } from './stated-traits.js';
import type { TileMap } from './tile-map.js';
import type { Tile } from './tileset.js';
import { SIDE_TRAITS, type StatedTraits, hasClosedSides } from './traits.js';

/** A layer, or one use of a tile or an object on it. */
export interface Subject {
  readonly layer: Layer;
  readonly tile?: Tile | undefined;
  /** One of the tile's collision shapes. */
  readonly shape?: MapObject;
  readonly object?: MapObject | undefined;
}

/** What a loader adds to the traits that a file states. */
export interface Interpretation {
  /** The `guess` option of `loadMap`, which `saveMap` keeps. */
  readonly corrections: Corrections;
  guessed(subject: Subject): GuessedTraits;
  /** From the least specific to the most. */
  corrected(subject: Subject): StatedTraits[];
  /** Every guess, those that are overruled too. It reads all the cells. */
  guesses(): Guess[];
}

/** All that is said of a subject, the weakest first: guesses, then the file's statements, then corrections. */
export function statementsOn(
  subject: Subject,
  interpretation?: Pick<Interpretation, 'guessed' | 'corrected'>,
): (StatedTraits | undefined)[] {
  const { layer, tile, shape, object } = subject;
  const stated = [layer.effective.traits, tile?.traits, shape?.traits, object?.traits];
  if (!interpretation) return stated;

  const guessed = interpretation.guessed(subject);
  // Collision shapes, or a name such as `wall`, make a tile solid only for want of any other word, a guess included.
  if (
    tile?.isSolidByDefault &&
    (guessed.solid === false || guessed.oneWay || guessed.ladder || hasClosedSides(guessed))
  ) {
    stated[1] = { ...tile.traits, solid: undefined };
  }
  const firm = [...stated, ...interpretation.corrected(subject)];
  return [withoutContradictions(guessed, firm), ...firm];
}

/** Whether anything says how tall a subject is, so that its `height` is not just the default. */
export function statesHeight(map: TileMap, subject: Subject): boolean {
  return statementsOn(subject, map.interpretation).some((stated) => stated?.height !== undefined);
}

/** What the file and the corrections say of a subject, without any guess. */
export function firmStatementsOn(map: TileMap, subject: Subject): (StatedTraits | undefined)[] {
  const { interpretation } = map;
  return statementsOn(
    subject,
    interpretation && { corrected: (each) => interpretation.corrected(each), guessed: () => ({}) },
  );
}

/** A guess may not undo a statement by way of another trait, as `oneWay` would cancel `solid`. */
function withoutContradictions(guessed: GuessedTraits, firm: readonly (StatedTraits | undefined)[]): GuessedTraits {
  const stated = <Name extends keyof StatedTraits>(name: Name): StatedTraits[Name] | undefined =>
    firm.findLast((traits) => traits?.[name] !== undefined)?.[name];
  const form = stated('form');
  const solid = stated('solid') ?? (form === 'door' || stated('ramp') !== undefined || undefined);
  const hasDepth = form !== undefined || stated('overhead') || stated('sorted') || stated('base');
  const isArt = form !== undefined && form !== 'floor' && form !== 'block';
  return {
    ...guessed,
    ...(solid !== undefined && { solid: undefined, oneWay: undefined }),
    ...((solid ?? stated('noEntry') ?? stated('noExit')) !== undefined && { noEntry: undefined, noExit: undefined }),
    ...(stated('ledge') && { oneWay: undefined }),
    ...(solid && { ladder: undefined }),
    ...(Boolean(hasDepth) && { overhead: undefined, sorted: undefined }),
    ...(isArt && { mark: undefined }),
  };
}

/** The map's guesses that make a difference: no statement or correction overrules them, or says the same. */
export function guessesInForce(map: TileMap): Guess[] {
  const { interpretation } = map;
  if (!interpretation) return [];
  return interpretation.guesses().filter(({ layer, tiles, objects, traits }) => {
    // A guess with no traits is that walls do not block.
    const guessed: StatedTraits = Object.keys(traits).length > 0 ? traits : { solid: false };
    const holds = (subject: Subject): boolean => {
      const actual = map.traitsOf(subject);
      const said = firmStatementsOn(map, subject).filter(
        (each) => each !== subject.tile?.traits || !subject.tile?.isSolidByDefault,
      );
      return [...FLAGS, ...SIDE_TRAITS, 'collisionLayer' as const].some(
        (name) =>
          actual[name] !== undefined &&
          String(guessed[name]) === String(actual[name]) &&
          !said.some((each) => each?.[name] !== undefined),
      );
    };
    if (objects) return objects.some((object) => holds({ layer, tile: tileOf(map, object), object }));
    return tiles ? tiles.some((id) => holds({ layer, tile: map.tile(id) })) : holds({ layer });
  });
}

/** The tile that a tile object shows. */
export function tileOf(map: TileMap, { shape }: MapObject): Tile | undefined {
  return shape.kind === 'tile' ? map.tile(shape.id) : undefined;
}
