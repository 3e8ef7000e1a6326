import { callable, oneOf } from '../checks/arguments.js';
import type { Body } from '../collision/body.js';
import { actorOf } from './actor-of.js';
import type { Actor } from './actor.js';
import type { Contact, Occupant } from './contact.js';

/**
 * What can happen to an actor, and what a listener learns of it. When two actors are involved, each is told.
 *
 * - Listeners are called at the end of the tick, or of a `move` or `remove` between ticks. They may spawn, move and
 *   remove. A position that is set by hand gives its events in the next tick.
 * - Each of two actors is told even if the first one's listener removes either. A meeting whose actor was removed
 *   before its turn is dropped, so two players never take one coin.
 * - Removing an actor ends its contacts and overlaps.
 * - The parts of the map that face one way count as one surface, so a slide along many tiles is one contact. Read
 *   `actor.contacts` for the cell under it now. Each sensor cell has its own `enter` and `exit`.
 * - If a listener throws, the others are still called, and the error is thrown afterwards.
 * - Touches are tracked only while someone listens. Any `enter` or `exit` listener adds a second search for neighbours
 *   to every actor's move.
 */
export interface ActorEvents {
  /** It has begun to touch something that blocks it, by its own move or the other's. */
  contact: Contact;
  /** That touch has ended. */
  separate: Contact;
  /**
   * It has begun to overlap a sensor, or an actor that it passes through. A move that crosses one whole gives both
   * `enter` and `exit`.
   */
  enter: Occupant;
  /** That overlap has ended. */
  exit: Occupant;
  /** This kinematic actor pushed it, and there was no room. Only the squashed actor is told, in each tick it lasts. */
  squash: Occupant;
}

/** The name of one of the {@link ActorEvents}. */
export type ActorEvent = keyof ActorEvents;
/** Hears of an event of any actor. See {@link World.on}. */
export type WorldListener<Type extends ActorEvent> = (actor: Actor, what: ActorEvents[Type]) => void;

const TYPES: readonly ActorEvent[] = ['contact', 'separate', 'enter', 'exit', 'squash'];

/** Adding and removing replace a list, so one that is being called stays as it was. */
type Listeners = { [Type in ActorEvent]: readonly WorldListener<Type>[] };

function noListeners(): Listeners {
  return { contact: [], separate: [], enter: [], exit: [], squash: [] };
}

/** The listeners of a world. Events are queued until no move is in progress, so a listener may change anything. */
export class Events {
  /** The number of listeners of each type, on the world and on all actors. What has none is not tracked. */
  readonly counts: Record<ActorEvent, number> = { contact: 0, separate: 0, enter: 0, exit: 0, squash: 0 };
  /** Whether anyone listens for the beginning or the end of a touch. */
  tracksTouches = false;
  readonly #ofWorld = noListeners();
  readonly #ofBodies = new WeakMap<Body, Listeners>();
  readonly #queue: (() => void)[] = [];
  /** What listeners have thrown during this delivery. */
  readonly #errors: unknown[] = [];
  #flushing = false;

  /** Listens to one body, or without one to all. Returns a function that stops it. */
  on<Type extends ActorEvent>(body: Body | undefined, type: Type, listener: WorldListener<Type>): () => void {
    oneOf('The event', type, TYPES);
    callable('The listener', listener);
    const listeners: { [Key in Type]: readonly WorldListener<Key>[] } = body ? this.#listenersOf(body) : this.#ofWorld;
    let active = true;
    const call: WorldListener<Type> = (actor, what) => {
      try {
        if (active) listener(actor, what);
      } catch (error) {
        this.#errors.push(error);
      }
    };
    listeners[type] = [...listeners[type], call];
    this.#count(type, 1);
    return () => {
      if (active) this.#count(type, -1);
      active = false;
      listeners[type] = listeners[type].filter((other) => other !== call);
    };
  }

  hasListener(body: Body | undefined, type: ActorEvent): boolean {
    if (!body || this.counts[type] === 0) return false;
    return this.#ofWorld[type].length > 0 || (this.#ofBodies.get(body)?.[type].length ?? 0) > 0;
  }

  /** Calls the listeners now. Use it only inside a callback given to `enqueue`. */
  emit<Type extends ActorEvent>(body: Body, type: Type, what: ActorEvents[Type]): void {
    for (const listener of this.#ofBodies.get(body)?.[type] ?? []) listener(actorOf(body), what);
    for (const listener of this.#ofWorld[type]) listener(actorOf(body), what);
  }

  enqueue(event: () => void): void {
    this.#queue.push(event);
  }

  /** Runs the queue, including whatever listeners add to it. Errors from listeners are rethrown at the end. */
  flush(): void {
    if (this.#flushing || this.#queue.length === 0) return;
    this.#flushing = true;
    try {
      for (const event of this.#queue) event();
    } finally {
      this.#queue.length = 0;
      this.#flushing = false;
    }
    if (this.#errors.length === 0) return;
    const errors = this.#errors.splice(0);
    throw errors.length === 1 ? errors[0] : new AggregateError(errors, `${errors.length} listeners threw.`);
  }

  #count(type: ActorEvent, change: number): void {
    const { counts } = this;
    counts[type] += change;
    this.tracksTouches = counts.contact + counts.separate + counts.enter + counts.exit > 0;
  }

  #listenersOf(body: Body): Listeners {
    const listeners = this.#ofBodies.get(body) ?? noListeners();
    this.#ofBodies.set(body, listeners);
    return listeners;
  }
}
