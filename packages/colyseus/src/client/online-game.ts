import { CloseCode, type InputHandle, Predict, type Room } from '@colyseus/sdk';
import { type Actor, type Behaviour, type Intent, World } from '@tileprism/core';
import { TICKS_PER_SECOND, partsOf, poseOf } from '@tileprism/core/internal';
import { CLOSE_CODES, DROP_CODES } from '../protocol/constants.js';
import { type Input, IntentCodec, lookOf } from '../protocol/intents.js';
import type { Seat, WorldState } from '../protocol/state.js';
import { Cast } from './cast.js';
import { DELAY_MILLISECONDS, Timeline, shortestTurn } from './interpolation.js';
import type { JoinOptions } from './join-world.js';
import { LONGEST_SILENCE, leaveRoom } from './leave-room.js';
import { Prediction } from './prediction.js';

/** While it is `'reconnecting'` the hero waits, here as on the server. */
export type ConnectionStatus = 'connected' | 'reconnecting' | 'ended';

/**
 * Why a game ended: the player `'left'`, went on in another tab or was dismissed; the connection was `'lost'` for too long; the server
 * `'refused'` what this client sent, or was `'shut-down'`; or the room now runs an `'other-map'`.
 */
export type EndReason = 'left' | 'lost' | 'refused' | 'shut-down' | 'other-map';

const MESSAGE_TOO_BIG = 1009;
const REASONS: Readonly<Record<number, EndReason>> = {
  [CloseCode.FAILED_TO_RECONNECT]: 'lost',
  [CloseCode.SERVER_SHUTDOWN]: 'shut-down',
  [MESSAGE_TOO_BIG]: 'refused',
  [CLOSE_CODES.refused]: 'refused',
  [CLOSE_CODES.otherMap]: 'other-map',
};

/** The hero is predicted at most a second ahead of the server's word, and then waits. */
const MOST_PENDING = TICKS_PER_SECOND;
/** So many inputs may wait on the server, against jitter. More only add delay. */
const WANTED_BACKLOG = 2;

/** One player's side of a `WorldRoom`. `joinWorld` makes it. */
export class OnlineGame {
  /**
   * What the player sees, for a `WorldView`. It holds the actors that are near, with their public `data`, and plays their
   * clips `idle`, `walk`, `jump`, `fall` and `climb`, or any other that the server's actor plays. Their ids are its own,
   * and they have no velocity: rules and their listeners belong on the server. Spawn effects of your own in it freely.
   */
  readonly world: World;
  /** The Colyseus room, for messages of your own and for its `roomId` and `reconnectionToken`. */
  readonly room: Room;
  /** Resolves when the game ends. */
  readonly ended: Promise<EndReason>;

  readonly #state: WorldState;
  readonly #codec: IntentCodec;
  readonly #input: InputHandle<Input>;
  readonly #predict: Predict<WorldState>;
  readonly #prediction: Prediction;
  readonly #cast: Cast;
  readonly #timeline: Timeline;
  /** The buttons that have been down in any frame since the last tick. A frame may be shorter than one. */
  readonly #pressed = new Set<string>();
  #seat: Seat;
  #status: ConnectionStatus = 'connected';
  #end!: (reason: EndReason) => void;
  #silence = 0;
  /** The hero's heading after the last tick. Whatever differs from it is mouse look. */
  #heading: number;

  /** @internal */
  constructor(room: Room<unknown, WorldState>, { map, behaviour, equip }: JoinOptions) {
    const state = (this.#state = room.state);
    const seat = (this.#seat = state.seats.get(room.sessionId)!);
    const { gravity, gravityZ, edges } = state;
    this.room = room;
    this.world = new World(map, { gravity, gravityZ, edges });
    this.ended = new Promise((resolve) => (this.#end = resolve));
    this.#codec = new IntentCodec(JSON.parse(state.intents));
    this.#input = room.input({ type: this.#codec.Input, renderDelay: DELAY_MILLISECONDS });
    this.#timeline = new Timeline(room.clock);
    this.#predict = Predict.get(room);
    this.#cast = new Cast(this.world, state, seat, equip);
    this.#timeline.note(state.patch);
    this.#heading = this.hero.heading;
    this.#prediction = new Prediction(map, state, behaviour);
    this.#prediction.adopt(state, seat);
    this.#predict.sim({
      input: this.#input,
      world: { prediction: this.#prediction },
      adopt: ({ prediction }) => prediction.adopt(state, this.#seat),
      step: (_context, { prediction }, input) =>
        prediction.step(this.#codec.read(input), lookOf(input), this.hero.sprite?.sheet),
    });
    this.#listen();
  }

  /** The player's actor. Set its `intent` in each frame. It stays the same object unless a respawn changes its `kind`. */
  get hero(): Actor {
    return this.#cast.hero.actor;
  }

  get status(): ConnectionStatus {
    return this.#status;
  }

  /** The actor that has this id on the server, if it is in view. */
  actor(id: number): Actor | undefined {
    return this.#cast.actor(id);
  }

  /** Call it in each frame, in place of `world.advance`. It sends the hero's intent, and moves everything that is in view. */
  advance(seconds: number): void {
    const { intent } = this.hero;
    for (const name of this.#codec.buttons) if (Reflect.get(intent, name) === true) this.#pressed.add(name);
    // A frame that was long may have kept the messages waiting too.
    this.#silence += Math.min(seconds, 0.25);
    if (this.#status === 'connected' && this.#silence > LONGEST_SILENCE) {
      this.room.connection.close(CloseCode.MAY_TRY_RECONNECT);
    }
    if (this.#status === 'connected') this.#predict.tick();
    this.#prediction.settle();
    if (this.hero.behaviour !== this.#director) this.hero.behaviour = this.#director;
    // Running a little slow lets the server work off half of its excess inputs in a second.
    const excess = Math.max(this.#seat.backlog - WANTED_BACKLOG, 0);
    this.world.advance(seconds * (1 - excess / 2 / TICKS_PER_SECOND));
    this.#cast.interpolate(this.#timeline.moment);
  }

  /** Leaves the room for good. The game ends at once, and this resolves when the server has removed the hero or cannot be reached. */
  async leave(): Promise<void> {
    if (this.#status === 'ended') return;
    this.#finish('left');
    await leaveRoom(this.room);
  }

  /** Runs first in each tick of the world that is seen. */
  readonly #director: Behaviour = { update: () => this.#tick() };

  #tick(): void {
    const { hero, world } = this;
    const prediction = this.#prediction;
    const isPlaying = this.#status === 'connected' && this.#input.pendingCount < MOST_PENDING;
    if (isPlaying) this.#send(hero.intent, shortestTurn(hero.heading - this.#heading));
    this.#pressed.clear();
    this.#cast.hero.glideTo(prediction.nextPlaceOfHero());
    hero.turn(shortestTurn(prediction.hero.heading - hero.heading));
    this.#heading = hero.heading;
    const told = this.#cast.hero.replica.pose;
    const pose = ['', 'jump', 'fall', 'climb'].includes(told) ? poseOf(prediction.hero, prediction.world) : told;
    const walks = hero.intent.x !== 0 || (hero.intent.y !== 0 && (prediction.hero.gravity === 0 || pose === 'climb'));
    this.#cast.hero.animate(pose, isPlaying && walks);
    this.#cast.tick(prediction);
    // The tick then slides each door on from where it was a tick ago in the prediction.
    const doors = partsOf(prediction.world).space.doors.active.map((door) => door.save());
    partsOf(world).space.doors.load(doors.map((door) => ({ ...door, openness: door.previousOpenness })));
  }

  /** Colyseus runs the prediction's step for each input that is sent. */
  #send(intent: Intent, look: number): void {
    const pressed = Object.fromEntries(Array.from(this.#pressed, (name) => [name, true]));
    this.#codec.write({ ...intent, ...pressed }, this.#state.mouseLook ? look : 0, this.#input.data);
    this.#input.send();
  }

  #listen(): void {
    const { room } = this;
    let isOpen = true;
    room.onDrop(() => {
      isOpen = false;
      if (this.#status !== 'ended') this.#status = 'reconnecting';
    });
    room.onReconnect(() => (isOpen = true));
    room.onLeave((code) => this.#finish(REASONS[code] ?? (DROP_CODES.includes(code) ? 'lost' : 'left')));
    room.onStateChange(() => {
      const seat = this.#state.seats.get(room.sessionId);
      this.#silence = 0;
      if (!seat?.isReady || !isOpen || this.#status === 'ended') return;
      this.#seat = seat;
      this.#status = 'connected';
      this.#timeline.note(this.#state.patch);
      this.#cast.refresh(seat);
    });
  }

  #finish(reason: EndReason): void {
    this.#status = 'ended';
    this.#predict.dispose();
    this.#end(reason);
  }
}
