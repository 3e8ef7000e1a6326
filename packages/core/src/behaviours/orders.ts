// Checks the orders that followers are given.

import { TileprismError } from '../checks/error.js';
import { type Actor, actorInternals, checkActor } from '../world/actor.js';
import type { Place } from '../world/place.js';
import { placeOf } from '../world/queries.js';

export function placeFor(actor: Actor, name: string, place: Place): ReturnType<typeof placeOf> {
  return placeOf(name, place, actorInternals.hasHeight(checkActor('actor', actor)));
}

/** Any behaviour will do, as a game's own may call the follower's `update`. */
export function checkDriven(actor: Actor): Actor {
  if (checkActor('actor', actor).behaviour) return actor;
  throw new TileprismError('invalid-argument', 'The actor has no behaviour. Set it to the follower first.');
}

export function checkQuarry(actor: Actor, quarry: Actor): Actor {
  if (checkActor('quarry', quarry) !== actor) return quarry;
  throw new TileprismError('invalid-argument', 'An actor cannot chase itself.');
}
