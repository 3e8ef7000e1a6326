// Searching and filling a row of bits, which is kept in 32-bit words with its first bit lowest.

/** The first bit from `first` to `last` that is set in the row, or with a `flip` of -1 clear. Without one, `last + 1`. */
export function findNext(row: Int32Array, first: number, last: number, flip: 0 | -1): number {
  let index = first >> 5;
  let word = (row[index]! ^ flip) & (-1 << first);
  while (word === 0) {
    if (++index > last >> 5) return last + 1;
    word = row[index]! ^ flip;
  }
  return Math.min((index << 5) + 31 - Math.clz32(word & -word), last + 1);
}

/** The last bit from `first` to `last` that is set in the row. Without one, `first`. */
export function findPrevious(row: Int32Array, first: number, last: number): number {
  let index = last >> 5;
  let word = row[index]! & (-1 >>> ~last);
  while (word === 0) {
    if (--index < first >> 5) return first;
    word = row[index]!;
  }
  return Math.max((index << 5) + 31 - Math.clz32(word), first);
}

/** Sets the bits from `first` to `last`, if there are any. */
export function fillBits(row: Int32Array, first: number, last: number): void {
  if (first > last) return;
  let index = first >> 5;
  let mask = -1 << first;
  for (; index < last >> 5; index++, mask = -1) row[index]! |= mask;
  row[index]! |= mask & (-1 >>> ~last);
}
