const WORD = 2 ** 32;

/** The Mulberry32 generator. Its state is one word and its arithmetic is integer, so every engine agrees on it. */
export class Random {
  /** A signed 32-bit integer. */
  state = 0;

  constructor(seed: number) {
    this.state = ((seed | 0) + Math.imul(Math.floor(seed / WORD), 0x9e3779b1)) | 0;
  }

  /** From 0 up to, but without, 1. */
  next(): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / WORD;
  }
}
