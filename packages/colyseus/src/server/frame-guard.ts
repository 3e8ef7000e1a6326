import { Protocol, ProtocolModifier } from '@colyseus/core';
import { OPERATION, decode } from '@colyseus/schema';
import { TICKS_PER_SECOND } from '@tileprism/core/internal';

/** Twice what a player's inputs need. The rest is for a game's own messages. */
const FRAMES_PER_SECOND = 2 * TICKS_PER_SECOND;
/** A connection that has stalled delivers all that was sent meanwhile at once. */
const MOST_AT_ONCE = 3 * FRAMES_PER_SECOND;

const BARE: ReadonlySet<number> = new Set([Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING]);
const MESSAGES: ReadonlySet<number> = new Set([Protocol.ROOM_DATA, Protocol.ROOM_DATA_BYTES, Protocol.ROOM_REQUEST]);

/**
 * Checks the rate and the shape of one connection's frames before Colyseus decodes them. Its own decoders skip what
 * they cannot read, and that of unreliable inputs, which our clients never send, loops for ever on a negative length.
 */
export class FrameGuard {
  readonly #sizes: readonly number[];
  #allowance = MOST_AT_ONCE;
  #countedAt = performance.now();

  /** @param sizes How many bytes each field of an input takes. */
  constructor(sizes: readonly number[]) {
    this.#sizes = sizes;
  }

  /** Counts a frame of any kind, and says whether the connection is still within its rate. */
  count(): boolean {
    const now = performance.now();
    const earned = ((now - this.#countedAt) / 1000) * FRAMES_PER_SECOND;
    this.#countedAt = now;
    this.#allowance = Math.min(this.#allowance + earned, MOST_AT_ONCE) - 1;
    return this.#allowance >= 0;
  }

  isWellFormed(frame: Uint8Array): boolean {
    const [code = 0] = frame;
    if (BARE.has(code)) return frame.length === 1;
    if (MESSAGES.has(code)) return frame.length > 1;
    return (code & ~ProtocolModifier.TIMED) === Protocol.ROOM_INPUT_RELIABLE && this.#isInput(frame);
  }

  /** After the code comes a time, if the code says so, and then the index and the value of each field that has changed. */
  #isInput(frame: Uint8Array): boolean {
    const cursor = { offset: 1 };
    if (frame[0]! & ProtocolModifier.TIMED && !Number.isFinite(decode.number(frame, cursor))) return false;
    while (cursor.offset < frame.length) {
      const size = this.#sizes[frame[cursor.offset]! & ~OPERATION.ADD];
      if (size === undefined) return false;
      cursor.offset += 1 + size;
    }
    return cursor.offset === frame.length;
  }
}
