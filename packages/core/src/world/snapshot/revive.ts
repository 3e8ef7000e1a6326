import { actorOf } from '../actor-of.js';
import { type Actor, actorInternals } from '../actor.js';
import { type Bindings, checkBinding, bindingOf } from './bindings.js';
import type { SavedActor } from './model/format.js';

/** The stop functions of the listeners that a game's hero keeps, whatever is added to him later. */
export const lastingListeners = /* @__PURE__ */ new WeakSet<() => void>();

/** The stop functions of those of an actor's listeners that new ones replace. */
export function replaceableListenersOf(actor: Actor): (() => void)[] {
  return actorInternals.listenersOf(actor).filter((stop) => !lastingListeners.has(stop));
}

/**
 * Calls `revive` for these actors, and records in `bindings` what it gave them. If it fails, they keep their old
 * listeners.
 */
export function reviveAll(toRevive: readonly SavedActor[], bindings: Bindings, revive: (actor: Actor) => void): void {
  const revivals = toRevive.map((saved) => {
    const { body, origin } = bindings.get(saved.id)!;
    return { saved, body, origin, oldListeners: replaceableListenersOf(actorOf(body)) };
  });
  let succeeded = false;
  try {
    for (const { body } of revivals) revive(actorOf(body));
    for (const { saved, body, origin } of revivals) {
      const binding = bindingOf(body, origin);
      checkBinding(binding, saved);
      bindings.set(saved.id, binding);
    }
    succeeded = true;
  } finally {
    // Games often use one function both at spawning and in `revive`, so new listeners replace the old, or each event
    // would arrive twice.
    for (const { body, oldListeners } of revivals) {
      const newListeners = replaceableListenersOf(actorOf(body)).filter((stop) => !oldListeners.includes(stop));
      if (newListeners.length > 0) for (const stop of succeeded ? oldListeners : newListeners) stop();
    }
  }
}
