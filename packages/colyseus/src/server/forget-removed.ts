import { $changes, type Schema } from '@colyseus/schema';

/**
 * Colyseus keeps a count of 0 for each object that has ever left a state, in case it comes back. Ours never do, and
 * they come and go with every view, so a room would grow for as long as it ran.
 */
export function forgetRemoved(state: Schema): void {
  const counts = state[$changes]?.root?.refCount ?? {};
  for (const [id, count] of Object.entries(counts)) if (count === 0) Reflect.deleteProperty(counts, id);
}
