import type { InputAccessor } from '@colyseus/core';
import type { Actor } from '@tileprism/core';
import { TICKS_PER_SECOND, forEachOfMotion } from '@tileprism/core/internal';
import { type Input, type IntentCodec, lookOf } from '../protocol/intents.js';
import { type Seat, setIfChanged } from '../protocol/state.js';
import type { AreaOfInterest } from './area-of-interest.js';
import { dataOf } from './replicas.js';

/** Through a gap in the inputs, buttons stay down for this many ticks. A jump would otherwise be cut short. */
const BUTTON_GRACE = 15;

/** One session in a room, which outlasts a dropped connection. */
export class Player<Hero extends Actor> {
  /** Gives the player a new actor. */
  readonly spawn: () => Hero;
  hero: Hero;
  /** Absent while the player is dropped. */
  connection: { readonly seat: Seat; readonly area: AreaOfInterest } | undefined;
  /** What the player reconnects with, from the first drop on. */
  token = '';
  #ticksWithoutInput = 0;
  #leastBacklog = Infinity;

  constructor(spawn: () => Hero) {
    this.spawn = spawn;
    this.hero = spawn();
  }

  /** Gives the hero one input. However many a client sends, it gets one a tick, and so cannot go faster. */
  steer(inputs: InputAccessor<Input>, codec: IntentCodec, mouseLook: boolean): void {
    const input = inputs.next();
    const { hero } = this;
    this.#leastBacklog = Math.min(this.#leastBacklog, inputs.size);
    this.#ticksWithoutInput = input ? 0 : this.#ticksWithoutInput + 1;
    if (input) {
      hero.intent = codec.read(input);
      if (mouseLook) hero.turn(lookOf(input));
      return;
    }
    // The client has not predicted this tick, so the hero goes nowhere in it. One that turns keeps its heading.
    const held = this.#ticksWithoutInput <= BUTTON_GRACE ? hero.intent : codec.read();
    hero.intent = { ...held, x: 0, y: 0, ...(held.turn !== undefined && { turn: 0 }) };
  }

  /** Call before each patch, with the fields of the hero's data that its owner may see. */
  publish(ticks: number, ownData: readonly string[]): void {
    if (!this.connection) return;
    const { hero } = this;
    const { seat, area } = this.connection;
    area.update(hero);
    seat.hero = hero.id;
    seat.data = dataOf(hero, ownData);
    forEachOfMotion(hero, (name, value) => {
      if (typeof value === 'number') setIfChanged(seat.numbers, name, value);
      else setIfChanged(seat.others, name, JSON.stringify(value));
    });
    if (ticks % TICKS_PER_SECOND !== 0) return;
    seat.backlog = this.#leastBacklog;
    this.#leastBacklog = Infinity;
  }
}
