import type { Opened } from './opener.js';
import { popUpOf } from './pop-up/survey.js';
import { type Ticks, hasSolids } from './ticks.js';

/** One for each file, so that gravity does not come and go with a level or a tick. */
const guesses = new WeakMap<Ticks, boolean>();

/** Until the visitor says otherwise, a map has gravity if it is drawn from the side and has something to stand on. */
export async function gravityOf({ map, ticks, hasGravity }: Opened): Promise<boolean> {
  if (hasGravity !== undefined) return hasGravity;
  if (!guesses.has(ticks)) {
    const model = hasSolids(map) && (await popUpOf(map));
    guesses.set(ticks, typeof model === 'object' && model.view === 'side');
  }
  const { view = 'side' } = ticks.popUpOf(map).corrections;
  return view === 'side' && guesses.get(ticks)!;
}
