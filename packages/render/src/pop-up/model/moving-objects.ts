import type { MapObject } from '@tileprism/core';
import type { ObjectChange } from '../../layers/changes.js';

/** An object has come to rest when it has not changed for this many frames. */
const FRAMES_TO_REST = 30;

interface History {
  frame: number;
  /** Its latest change, if it is moving. */
  held: ObjectChange | undefined;
}

/**
 * Keeps pop-up from working again in every frame around an object that goes on moving. From its second move it is
 * reported as gone, and so drawn as a plain billboard, until it comes to rest.
 */
export class MovingObjects {
  readonly #report: (change: ObjectChange) => void;
  readonly #recent = new Map<MapObject, History>();
  #frame = 0;

  constructor(report: (change: ObjectChange) => void) {
    this.#report = report;
  }

  note(change: ObjectChange): void {
    const history = this.#recent.get(change.object);
    // Arriving is no move.
    if (!history && change.isIn) return this.#report(change);
    const isMoving = history !== undefined && (history.held !== undefined || history.frame < this.#frame);
    if (!isMoving) this.#report(change);
    else if (!history.held) this.#report({ ...change, isIn: false });
    this.#recent.set(change.object, { frame: this.#frame, held: isMoving ? change : undefined });
  }

  /** Reports the moving objects as gone again, to a listener that has read the map afresh. */
  repeat(): void {
    for (const { held } of this.#recent.values()) if (held) this.#report({ ...held, isIn: false });
  }

  nextFrame(): void {
    this.#frame++;
    if (this.#recent.size === 0) return;
    for (const [object, { frame, held }] of this.#recent) {
      if (this.#frame - frame < FRAMES_TO_REST) continue;
      this.#recent.delete(object);
      if (held) this.#report(held);
    }
  }
}
