import { type BitReader, type ByteReader, bitsAt, ensure, highestBit } from './readers.js';

/** The share of a symbol that is rarer than one state in all. It gets one state, at the end of the table. */
const RARE = -1;

/** A table of Finite State Entropy (RFC 8878, section 4.1). Each state stands for a symbol, and leads to the next. */
export class StateTable {
  /** By state. */
  readonly symbols: Uint8Array;
  readonly #accuracy: number;
  readonly #bitCounts: Uint8Array;
  readonly #baselines: Uint16Array;

  /** Reads the description of a table, of at most `2 ** mostAccuracy` states. */
  static read(input: ByteReader, mostAccuracy: number, symbolCount: number): StateTable {
    const { rest } = input;
    let position = 0;
    const read = (count: number): number => bitsAt(rest, (position += count) - count, count);
    const accuracy = read(4) + 5;
    ensure(accuracy <= mostAccuracy, 'a table has too many states');

    const shares: number[] = [];
    for (let states = 1 << accuracy; states > 0;) {
      // The values run from 0 to `states + 1`, and the lowest of them are written a bit shorter.
      const shortBits = highestBit(states + 1);
      const shortValues = (2 << shortBits) - states - 2;
      let value = read(shortBits);
      if (value >= shortValues && read(1)) value += (1 << shortBits) - shortValues;
      const share = value - 1;
      shares.push(share);
      states -= Math.abs(share);
      for (let zeros = share === 0 ? 3 : 0; zeros === 3 && shares.length <= symbolCount;) {
        shares.push(...[0, 0, 0].slice(0, (zeros = read(2))));
      }
      ensure(shares.length <= symbolCount, 'a table has too many symbols');
    }
    input.take(Math.ceil(position / 8));
    return new StateTable(accuracy, shares);
  }

  /** @param shares How many of the `2 ** accuracy` states each symbol has. */
  constructor(accuracy: number, shares: readonly number[]) {
    const size = 1 << accuracy;
    this.#accuracy = accuracy;
    this.symbols = new Uint8Array(size);
    this.#bitCounts = new Uint8Array(size);
    this.#baselines = new Uint16Array(size);

    let end = size;
    for (const [symbol, share] of shares.entries()) if (share === RARE) this.symbols[--end] = symbol;
    const step = (size >> 1) + (size >> 3) + 3;
    let slot = 0;
    for (const [symbol, share] of shares.entries()) {
      for (let placed = 0; placed < share; placed++) {
        this.symbols[slot] = symbol;
        do slot = (slot + step) & (size - 1);
        while (slot >= end);
      }
    }

    const ranks = shares.map(Math.abs);
    for (let state = 0; state < size; state++) {
      const rank = ranks[this.symbols[state]!]!++;
      const bitCount = accuracy - highestBit(rank);
      this.#bitCounts[state] = bitCount;
      this.#baselines[state] = (rank << bitCount) - size;
    }
  }

  first(bits: BitReader): number {
    return bits.read(this.#accuracy);
  }

  next(state: number, bits: BitReader): number {
    return this.#baselines[state]! + bits.read(this.#bitCounts[state]!);
  }
}
