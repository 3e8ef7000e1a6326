import { SKIN } from '../collision/axis.js';
import type { Body } from '../collision/body.js';
import type { Mover } from '../collision/mover.js';
import type { Rehearsal } from '../collision/rehearsal.js';
import type { Swath } from '../collision/swath.js';
import type { Events } from './events.js';

/** In pixels: a push that is too short to see, and long enough for a glancing slant to resist it. */
const PRESS = 1 / 8192;

/**
 * Finds whom a kinematic body squashes where it was stopped, by rehearsing a push so short that it reaches only those
 * that touch. The pushes of the move itself cannot tell, as they are tried before it is known where the move ends.
 */
export class Squashes {
  readonly #events: Events;
  readonly #rehearsal: Rehearsal;
  /** Where the body set out from, and the move that it tried. */
  #x = 0;
  #y = 0;
  #dx = 0;
  #dy = 0;
  #pressing = false;
  /** A push can reach one body by several ways, and it is told once. */
  readonly #squashed: Body[] = [];

  constructor(events: Events, rehearsal: Rehearsal) {
    this.#events = events;
    this.#rehearsal = rehearsal;
  }

  /** Call before a kinematic body's move, when its deltas are set. */
  aim(body: Body, { x, y }: Swath): void {
    this.#x = body.x;
    this.#y = body.y;
    this.#dx = x.delta;
    this.#dy = y.delta;
  }

  /** Call after that move, when the body's `blocked` is set. */
  press(mover: Mover, body: Body): void {
    const { left, right, up, down } = body.blocked;
    const length = Math.max(Math.abs(this.#dx), Math.abs(this.#dy));
    if (!(left || right || up || down) || length <= SKIN || this.#events.counts.squash === 0) return;
    const scale = PRESS / length;
    mover.caster.x.delta = shorten(this.#dx, scale);
    mover.caster.y.delta = shorten(this.#dy, scale);
    const isHalted = body.x === this.#x && body.y === this.#y;
    this.#squashed.length = 0;
    this.#pressing = true;
    const mark = this.#rehearsal.begin();
    try {
      mover.move(body);
      // A wedge can have room for a short push and none for a long one. The body would then wait for ever, untold.
      if (isHalted && this.#squashed.length === 0 && body.hits?.body) this.note(body.hits.body, body);
    } finally {
      this.#pressing = false;
      this.#rehearsal.undo(mark);
    }
  }

  /** Call whenever a push by a kinematic body finds no room. It counts only during `press`. */
  note(body: Body, by: Body): void {
    const events = this.#events;
    if (!this.#pressing || this.#squashed.includes(body)) return;
    this.#squashed.push(body);
    if (!events.isHeard(body, 'squash')) return;
    events.later(() => {
      if (!body.removed) events.tell(body, 'squash', { actor: by.actor, cell: undefined, object: undefined });
    });
  }
}

/** Scales one axis of a move down. It stays more than a touch, unless it was only a rounding error. */
function shorten(delta: number, scale: number): number {
  return Math.abs(delta) > SKIN ? Math.sign(delta) * Math.max(Math.abs(delta) * scale, 8 * SKIN) : 0;
}
