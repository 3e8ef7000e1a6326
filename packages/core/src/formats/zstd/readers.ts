/** Throws unless the data keeps a rule of the format. */
export function ensure(holds: unknown, problem: string): asserts holds {
  if (!holds) throw new Error(problem);
}

/** The position of the highest bit that is set. */
export function highestBit(value: number): number {
  return 31 - Math.clz32(value);
}

/** Up to 24 bits from a position in bits. Those past the end are 0. */
export function bitsAt(bytes: Uint8Array, position: number, count: number): number {
  const at = position >> 3;
  const word = bytes[at]! | (bytes[at + 1]! << 8) | (bytes[at + 2]! << 16) | (bytes[at + 3]! << 24);
  return (word >>> (position & 7)) & ((1 << count) - 1);
}

export class ByteReader {
  readonly #bytes: Uint8Array;
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  /** The bytes not taken yet. */
  get rest(): Uint8Array {
    return this.#bytes.subarray(this.#at);
  }

  take(count: number): Uint8Array {
    ensure(this.#at + count <= this.#bytes.length, 'it is cut short');
    return this.#bytes.subarray(this.#at, (this.#at += count));
  }

  /** An unsigned little-endian number of `count` bytes. */
  number(count: number): number {
    return this.take(count).reduceRight((value, byte) => value * 256 + byte, 0);
  }
}

/** Reads an entropy-coded stream, which runs from below the highest set bit of its last byte down to its first byte. */
export class BitReader {
  /** In bits. Reading on past the end gives zeros, and makes it negative. */
  left: number;
  readonly #bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    const last = bytes.at(-1);
    ensure(last, 'a stream of bits has no end mark');
    this.#bytes = bytes;
    this.left = (bytes.length - 1) * 8 + highestBit(last);
  }

  /** Up to 24 bits. */
  peek(count: number): number {
    const { left } = this;
    if (left >= count) return bitsAt(this.#bytes, left - count, count);
    return left > 0 ? bitsAt(this.#bytes, 0, left) << (count - left) : 0;
  }

  read(count: number): number {
    if (count > 24) return this.read(count - 16) * 0x10000 + this.read(16);
    const value = this.peek(count);
    this.left -= count;
    return value;
  }

  finish(): void {
    ensure(this.left === 0, 'a stream of bits is of the wrong length');
  }
}
