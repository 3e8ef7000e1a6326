// What a game's own properties say of single sides.

import { COMPASS_POINTS, type CompassPoint, sidesNamed } from '../map/compass.js';
import type { GuessedTraits } from '../map/guess.js';
import type { PropertyValue } from '../map/properties.js';

/** Lists the sides from which a cell can be entered. */
export const WAYS_IN = /^(?:can )?(?:enter|entry)(?: from| sides?| directions?)$/;
/** Lists those by which it can be left. */
const WAYS_OUT = /^(?:can )?exit(?: from| sides?| directions?)$/;
/** Such as `collideLeft`, or grid-engine's `ge_collide_up`. */
const BLOCKS_ONE_SIDE = /^(?:ge )?(?:collides?|collision|block(?:s|ed)?|solid) (?:from )?(\w+)$/;

/** A property, with its name as a phrase. */
export interface Phrased {
  readonly name: string;
  readonly phrase: string;
  readonly value: PropertyValue | undefined;
  /** Whether its value says yes. */
  readonly isSet: boolean;
}

/** The closed sides that properties describe together, and the properties that do. */
export function closedSidesBy(properties: readonly Phrased[]): { traits: GuessedTraits; by: Phrased[] } | undefined {
  const closing = (sidesOf: (property: Phrased) => readonly CompassPoint[]): CompassPoint[] =>
    COMPASS_POINTS.filter((side) => properties.some((property) => sidesOf(property).includes(side)));
  const by = properties.filter((property) => entriesClosedBy(property).length + exitsClosedBy(property).length > 0);
  if (by.length === 0) return undefined;
  const [noEntry, noExit] = [closing(entriesClosedBy), closing(exitsClosedBy)];
  return { traits: noEntry.length === COMPASS_POINTS.length ? { solid: true } : { noEntry, noExit }, by };
}

function entriesClosedBy({ phrase, value, isSet }: Phrased): CompassPoint[] {
  if (WAYS_IN.test(phrase)) return sidesNotIn(value);
  return (isSet && value !== '' && sidesNamed(BLOCKS_ONE_SIDE.exec(phrase)?.[1] ?? '')) || [];
}

function exitsClosedBy({ phrase, value }: Phrased): CompassPoint[] {
  return WAYS_OUT.test(phrase) ? sidesNotIn(value) : [];
}

/** None, unless the value lists at least one side. */
function sidesNotIn(value: PropertyValue | undefined): CompassPoint[] {
  const open = typeof value === 'string' ? sidesNamed(value) : undefined;
  return open?.length ? COMPASS_POINTS.filter((side) => !open.includes(side)) : [];
}
