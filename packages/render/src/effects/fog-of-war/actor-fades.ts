import type { Actor } from '@tileprism/core';

class Fade {
  share = 0.5;
  /** When it was last asked for, and where its actor last was in sight. */
  time = -Infinity;
  x = 0.5;
  y = 0.5;
}

/** Fades actors in and out as they enter and leave sight. */
export class ActorFades {
  readonly #fades = new WeakMap<Actor, Fade>();

  /**
   * An actor that is new, or has been off screen for a while, has nothing to fade from.
   * @param clock Its `time` counts in the durations of a fade, and `stray` is how far an actor that is fading out may
   * go from where it was last seen.
   */
  shareOf(actor: Actor, isSeen: boolean, { time, stray }: { readonly time: number; readonly stray: number }): number {
    let fade = this.#fades.get(actor);
    if (!fade) this.#fades.set(actor, (fade = new Fade()));
    const step = time - fade.time;
    fade.time = time;
    if (isSeen) {
      fade.x = actor.x;
      fade.y = actor.y;
    }
    const hasStrayed = Math.abs(actor.x - fade.x) + Math.abs(actor.y - fade.y) > stray;
    fade.share = isSeen ? Math.min(fade.share + step, 1) : hasStrayed ? 0 : Math.max(fade.share - step, 0);
    return fade.share;
  }
}
