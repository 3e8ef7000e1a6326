import { type Actor, insideActor } from '../actor.js';
import { type Cast, checkPlayer, playerOf } from './cast.js';
import type { SavedActor } from './format.js';

/** Has the game equip these actors, and enters in `cast` what it gave them. If it fails, they keep their old listeners. */
export function reviveAll(needy: readonly SavedActor[], cast: Cast, revive: (actor: Actor) => void): void {
  const revivals = needy.map((saved) => {
    const { body, origin } = cast.get(saved.id)!;
    return { saved, body, origin, oldListeners: insideActor.listenersOf(body.actor) };
  });
  let succeeded = false;
  try {
    for (const { body } of revivals) revive(body.actor);
    for (const { saved, body, origin } of revivals) {
      const player = playerOf(body, origin);
      checkPlayer(player, saved);
      cast.set(saved.id, player);
    }
    succeeded = true;
  } finally {
    // One function commonly equips an actor at its spawning and here, and must not make it hear everything twice.
    for (const { body, oldListeners } of revivals) {
      const newListeners = insideActor.listenersOf(body.actor).filter((stop) => !oldListeners.includes(stop));
      if (newListeners.length > 0) for (const stop of succeeded ? oldListeners : newListeners) stop();
    }
  }
}
