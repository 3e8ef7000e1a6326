import { TileprismError } from '../checks/error.js';
import { nearestName } from '../checks/near-miss.js';
import type { TerrainName } from './stroke.js';

/**
 * @param lack Such as `The map has no Wang colour`.
 * @param known The names that there are, or the numbers of those without one.
 */
export function refuseName(lack: string, name: TerrainName, known: readonly (string | number)[]): never {
  const nearest = typeof name === 'string' && nearestName(name, known.map(String));
  const list = [...new Set(known)].map((each) => JSON.stringify(each)).join(', ') || 'none';
  const cure = nearest ? `Did you mean "${nearest}"?` : `It has: ${list}.`;
  throw new TileprismError('not-found', `${lack} ${JSON.stringify(name)}. ${cure}`);
}
