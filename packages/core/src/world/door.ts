import type { Doorway } from '../geometry/solids/doorway.js';
import type { Cell } from '../map/grid.js';
import { TICK_SECONDS } from './clock.js';
import type { Doors } from './doors.js';
import { amount } from './magnitudes.js';

const SLIDE_SECONDS = 0.5;
/** Thirty steps of 1/30 add up to just under 1. This tolerance keeps that from costing an extra tick. */
const ROUNDING = 1e-9;

/**
 * A cell whose form is `door`, in one world. It is shut at first, and again once an edit has taken it away.
 *
 * It blocks actors, rays, queries and paths until it is all the way open. Its state belongs to the world, so two worlds
 * on one map do not share it, and snapshots include it. Only cells are doors: an object with `form: door` never opens,
 * and a doorway two cells wide is two doors.
 *
 * A door tile blocks by its collision shapes, or without any by its whole cell. Open, it takes away the solids of every
 * tile in its cell, so it may be laid over a wall or a collision layer. The wall's art then stays as the doorway's
 * floor, and sensors and objects stay too. With `solid: false` it is a curtain, which slides but never blocks. It
 * blocks, opens and is held open only on its own storey, but all the doors of one cell open together.
 *
 * It keeps its state through any edit that leaves its cell a door, such as a change from a locked tile to a plain one.
 * After any other edit its methods do nothing until the cell is a door again.
 *
 * To open a door that is bumped, read `actor.contacts`. A `contact` event would not do, as a wall and the door in it
 * are one surface.
 */
export interface Door extends Cell {
  /** How far it has slid, from 0 when shut to 1. */
  readonly openness: number;
  /** `openness` before the last tick. Views draw the door `world.interpolation` of the way from here. */
  readonly previousOpenness: number;
  /** Whether it lets things through: it has slid all the way open, or is giving way to an actor that is in it. */
  readonly isOpen: boolean;
  /** Slides it open. `seconds` is the time for the whole way: 0.5 by default, and 0 for at once. */
  open(seconds?: number): void;
  /**
   * Slides it shut, as soon as no actor is in the way.
   *
   * It waits while an actor is in it, and blocks from the moment that the last has left. If an actor is spawned or put
   * in it while it slides, it stops blocking at once and slides open. One that is put in a shut door is `embedded`, and
   * can walk out.
   *
   * Every actor counts, sensors too, unless its `wallResponse` is `'pass'`. Give that to a trigger that lies over a
   * door.
   */
  close(seconds?: number): void;
  /** Closes it if it was last told to open, and otherwise opens it. */
  toggle(seconds?: number): void;
}

/** A door as snapshots store it, so its keys must not change. Those with no note are the `Door`'s properties. */
export interface SavedDoor extends Cell {
  openness: number;
  previousOpenness: number;
  isOpen: boolean;
  /** Whether it was last told to open, and the time that it was given. */
  opens: boolean;
  seconds: number;
}

export class SlidingDoor implements Door {
  /** Rises whenever any door begins or ceases to let things through, so that caches need not look at each. */
  static changes = 0;
  readonly #doors: Doors;
  #doorway: Doorway;
  /**
   * The value of `doorway.removals` that the state below belongs to. If that changes, an edit has removed the door and
   * it is reset.
   */
  #removals: number;
  #opens = false;
  #seconds = SLIDE_SECONDS;
  #openness = 0;
  #previousOpenness = 0;
  #isOpen = false;

  constructor(doors: Doors, doorway: Doorway) {
    this.#doors = doors;
    this.#doorway = doorway;
    this.#removals = doorway.removals;
  }

  get column(): number {
    return this.#doorway.column;
  }

  get row(): number {
    return this.#doorway.row;
  }

  get openness(): number {
    return this.#followEdits().#openness;
  }

  get previousOpenness(): number {
    return this.#followEdits().#previousOpenness;
  }

  get isOpen(): boolean {
    return this.#followEdits().#isOpen;
  }

  /** Whether it is as if it had never been opened. */
  get isAtRest(): boolean {
    return !this.#followEdits().#isPartlyOpen && this.#previousOpenness === 0;
  }

  open(seconds = SLIDE_SECONDS): void {
    this.#send(true, seconds);
  }

  close(seconds = SLIDE_SECONDS): void {
    this.#send(false, seconds);
  }

  toggle(seconds = SLIDE_SECONDS): void {
    this.#send(!this.#followEdits().#opens, seconds);
  }

  /** Runs one tick. */
  slide(): void {
    const isHeld = this.#followEdits().#isHeld();
    const stride = this.#seconds > 0 ? TICK_SECONDS / this.#seconds : 1;
    const before = (this.#previousOpenness = this.#openness);
    if (this.#opens || isHeld) this.#openness = before + stride > 1 - ROUNDING ? 1 : before + stride;
    else this.#openness = before - stride < ROUNDING ? 0 : before - stride;
    this.#setOpen(isHeld || this.#openness === 1);
  }

  /** Stops blocking at once if an actor has been placed inside it while it slides. */
  makeWay(): void {
    if (this.#followEdits().#openness < 1) this.#setOpen(this.#isHeld());
  }

  toJSON(): object {
    const { column, row, openness, previousOpenness, isOpen } = this;
    return { column, row, openness, previousOpenness, isOpen };
  }

  save(): SavedDoor {
    const { column, row, openness, previousOpenness, isOpen } = this;
    return { column, row, openness, previousOpenness, isOpen, opens: this.#opens, seconds: this.#seconds };
  }

  /** Restores a saved state, or without one resets the door to shut. */
  load(saved?: SavedDoor): void {
    this.#removals = this.#doorway.removals;
    this.#opens = saved?.opens ?? false;
    this.#seconds = saved?.seconds ?? SLIDE_SECONDS;
    this.#openness = saved?.openness ?? 0;
    this.#previousOpenness = saved?.previousOpenness ?? 0;
    this.#setOpen(saved?.isOpen ?? false);
  }

  /** Moves it to the same cell of another map. */
  moveTo(doorway: Doorway, keepsState: boolean): void {
    const state = keepsState ? this.save() : undefined;
    this.#doorway = doorway;
    this.load(state);
  }

  get #isPartlyOpen(): boolean {
    return this.#opens || this.#isOpen || this.#openness > 0;
  }

  #setOpen(isOpen: boolean): void {
    if (isOpen !== this.#isOpen) SlidingDoor.changes++;
    this.#isOpen = isOpen;
  }

  #isHeld(): boolean {
    if (!this.#isPartlyOpen || (this.#opens && this.#openness === 1)) return false;
    return this.#doors.doorwayProbe.isOccupied(this.#doorway);
  }

  #send(opens: boolean, seconds: number): void {
    amount('seconds', seconds);
    if (!this.#doors.wake(this)) return;
    this.#followEdits().#opens = opens;
    // Adding 0 turns -0, which a snapshot could not hold, into 0.
    this.#seconds = seconds + 0;
    if (seconds > 0) return;
    this.slide();
    this.#previousOpenness = this.#openness;
  }

  #followEdits(): this {
    if (this.#removals !== this.#doorway.removals) this.load();
    return this;
  }
}
