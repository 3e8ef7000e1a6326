import { TICKS_PER_SECOND } from '@tileprism/core/internal';

/** The server sends a patch after every third tick. */
export const TICKS_PER_PATCH = 3;
export const PATCH_MILLISECONDS = (1000 * TICKS_PER_PATCH) / TICKS_PER_SECOND;

/** The join option that holds the version of the client's map. */
export const VERSION_OPTION = 'tileprism.map';
/** The type of the message that holds a `MapUpdate`. */
export const MAP_MESSAGE = 'tileprism.map';

/** Why the server closes a connection. Colyseus leaves the codes from 4011 to 4999 to games. */
export const CLOSE_CODES = { refused: 4900, otherMap: 4901 } as const;
/** The codes of a connection that neither side meant to end: going away, no status, abnormal, and Colyseus's "try again". */
export const DROP_CODES: readonly (number | undefined)[] = [1001, 1005, 1006, 4010];

export const OTHER_MAP = 'The server has another version of this map. Reload the game to get it.';
