// Searching and filling rows of bits, 32 to a word with the first lowest. A row of walls is one word of each of some
// chunks, all at the place `at`. A row of a bitmap is the words from `start` on.

/** The first bit from `first` to `last` that is set, or with a `flip` of -1 clear. Without one, `last + 1`. */
export function findNext(chunks: readonly Int32Array[], at: number, first: number, last: number, flip: 0 | -1): number {
  for (let index = first >> 5, mask = -1 << first; index <= last >> 5; index++, mask = -1) {
    const word = (chunks[index]![at]! ^ flip) & mask;
    if (word !== 0) return Math.min((index << 5) + 31 - Math.clz32(word & -word), last + 1);
  }
  return last + 1;
}

/** The last bit from `first` to `last` that is set. Without one, `first - 1`. */
export function findPrevious(chunks: readonly Int32Array[], at: number, first: number, last: number): number {
  for (let index = last >> 5, mask = ~(-2 << last); index >= first >> 5; index--, mask = -1) {
    const word = chunks[index]![at]! & mask;
    if (word !== 0) return Math.max((index << 5) + 31 - Math.clz32(word), first - 1);
  }
  return first - 1;
}

/** Sets a bitmap's bits from `first` to `last`, which must not be before it. */
export function fillBits(words: Int32Array, start: number, first: number, last: number): void {
  let index = first >> 5;
  let mask = -1 << first;
  for (; index < last >> 5; index++, mask = -1) words[start + index]! |= mask;
  words[start + index]! |= mask & ~(-2 << last);
}

/** Sets those of them that are set in a row of walls. */
export function copyBits(
  words: Int32Array,
  start: number,
  chunks: readonly Int32Array[],
  at: number,
  first: number,
  last: number,
): void {
  let index = first >> 5;
  let mask = -1 << first;
  for (; index < last >> 5; index++, mask = -1) words[start + index]! |= chunks[index]![at]! & mask;
  words[start + index]! |= chunks[index]![at]! & mask & ~(-2 << last);
}
