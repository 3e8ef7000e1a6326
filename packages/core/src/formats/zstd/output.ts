import { ensure } from './readers.js';

/** Below this many bytes, a loop is faster than a call that copies. */
const SHORT_RUN = 32;

/** Thrown when there is more data than room for it. */
export class Overflow extends Error {}

/** The inflated bytes. Every step of decoding adds to them, so their room bounds its time as well as its memory. */
export class Output {
  length = 0;
  readonly #bytes: Uint8Array;

  constructor(room: Uint8Array) {
    this.#bytes = room;
  }

  fill(byte: number, count: number): void {
    this.#bytes.fill(byte, this.#reserve(count), this.length);
  }

  append(source: Uint8Array, start = 0, count = source.length - start): void {
    const [bytes, at] = [this.#bytes, this.#reserve(count)];
    if (count >= SHORT_RUN) bytes.set(source.subarray(start, start + count), at);
    else for (let i = 0; i < count; i++) bytes[at + i] = source[start + i]!;
  }

  /** Copies earlier bytes, which repeat if `count` is more than `distance`. */
  repeat(distance: number, count: number): void {
    ensure(distance > 0 && distance <= this.length, 'it refers to bytes before its start');
    const bytes = this.#bytes;
    const from = this.length - distance;
    let at = this.#reserve(count);
    if (count < SHORT_RUN) for (; at < this.length; at++) bytes[at] = bytes[at - distance]!;
    else for (; at < this.length; at += at - from) bytes.copyWithin(at, from, Math.min(at, from + this.length - at));
  }

  /** Where the next `count` bytes go. */
  #reserve(count: number): number {
    if (this.length + count > this.#bytes.length) throw new Overflow();
    return (this.length += count) - count;
  }
}
