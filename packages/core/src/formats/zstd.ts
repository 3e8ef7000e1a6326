import { decompress } from 'fzstd';
import type { Inflate } from './inflate.js';

/*
 * fzstd takes as much memory as a frame's header asks for, unless it is given a buffer, and then it does not say how
 * much of the buffer it filled. So the frames (RFC 8878) are taken apart here, and their blocks are handed over under a
 * header of our own, followed by a block whose content marks where theirs ends.
 */

const LITTLE_ENDIAN = true;
const FRAME_MAGIC = 0xfd2fb528;
/** Its last four bits may be anything. */
const SKIPPABLE_MAGIC = 0x184d2a50;
const BLOCK_HEADER_BYTES = 3;
const MOST_BLOCK_BYTES = 128 * 1024;
const LAST_BLOCK = 1;
const REPEATED_BYTE_BLOCK = 1;

/** No content size, no checksum, and a window of one block. */
const HEADER = [0x28, 0xb5, 0x2f, 0xfd, 0x00, 0x38];
const END_MARK = [0xe7, 0x5b, 0xc9, 0x3d, 0xf1, 0x86, 0x2a, 0xd4, 0x9f, 0x63, 0xb8, 0x17, 0xac, 0x4e, 0xfb, 0x72];
const END_BLOCK = [(END_MARK.length << 3) | LAST_BLOCK, 0, 0, ...END_MARK];

/** Positions are in the packed bytes. */
interface Frame {
  /** Where each block starts, and then where the last one ends. */
  readonly borders: readonly number[];
  readonly statedBytes: number | undefined;
}

export const inflateZstd: Inflate = (packed, mostBytes) => {
  const bytes = new Uint8Array(mostBytes + END_MARK.length);
  let length = 0;
  for (const { borders, statedBytes } of framesOf(packed)) {
    const fits = (statedBytes ?? 0) <= mostBytes - length;
    const added = fits ? inflateFrame(packed, borders, bytes.subarray(length)) : undefined;
    if (added === undefined) return bytes.subarray(0, mostBytes + 1);
    if (added !== (statedBytes ?? added)) throw new Error('it is not of the length that it states');
    length += added;
  }
  return bytes.subarray(0, length);
};

function* framesOf(packed: Uint8Array): Generator<Frame> {
  const view = new DataView(packed.buffer, packed.byteOffset, packed.length);
  let at = 0;
  const skip = (count: number): number => {
    if ((at += count) > packed.length) throw new Error('it is cut short');
    return at - count;
  };
  const take = (count: number): number =>
    packed.subarray(skip(count), at).reduceRight((value, byte) => value * 256 + byte, 0);

  while (at < packed.length) {
    const magic = view.getUint32(skip(4), LITTLE_ENDIAN);
    if (magic >>> 4 === SKIPPABLE_MAGIC >>> 4) {
      skip(take(4));
      continue;
    }
    if (magic !== FRAME_MAGIC) throw new Error('it is not Zstandard');

    const flags = take(1);
    const [sizeFlag, hasNoWindow, hasChecksum, dictionaryFlag] = [flags >> 6, (flags >> 5) & 1, flags & 4, flags & 3];
    if (!hasNoWindow) skip(1);
    if (take((1 << dictionaryFlag) >> 1) !== 0) throw new Error('it needs a dictionary');
    const sizeBytes = sizeFlag === 0 ? hasNoWindow : 1 << sizeFlag;
    const statedBytes = sizeBytes === 0 ? undefined : take(sizeBytes) + (sizeBytes === 2 ? 256 : 0);

    const borders = [at];
    for (let header = 0; !(header & LAST_BLOCK); borders.push(at)) {
      header = take(BLOCK_HEADER_BYTES);
      skip(((header >> 1) & 3) === REPEATED_BYTE_BLOCK ? 1 : header >> 3);
    }
    if (hasChecksum) skip(4);
    yield { borders, statedBytes };
  }
}

/**
 * The number of bytes that a frame puts in `out`, or `undefined` if they do not fit. fzstd works on to the end of what
 * it is given, so it first gets only as many blocks as could fill `out`, and more only if they have not.
 */
function inflateFrame(packed: Uint8Array, borders: readonly number[], out: Uint8Array): number | undefined {
  for (let blocks = Math.ceil(out.length / MOST_BLOCK_BYTES) + 1; ; blocks *= 2) {
    const length = inflateBlocks(packed, borders.slice(0, blocks + 1), out);
    if (length === undefined || blocks + 1 >= borders.length) return length;
  }
}

function inflateBlocks(packed: Uint8Array, borders: readonly number[], out: Uint8Array): number | undefined {
  const [start, lastStart, end] = [borders[0]!, borders.at(-2)!, borders.at(-1)!];
  const frame = new Uint8Array(HEADER.length + end - start + END_BLOCK.length);
  frame.set(HEADER);
  frame.set(packed.subarray(start, end), HEADER.length);
  frame[HEADER.length + lastStart - start]! &= ~LAST_BLOCK;
  frame.set(END_BLOCK, frame.length - END_BLOCK.length);
  try {
    // fzstd compares its buffer with `== 1`, which would otherwise spell out all of the bytes as text.
    decompress(frame, Object.assign(out, { valueOf: () => 0 }));
  } catch (error) {
    // A block began past the end of `out`.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
  for (let at = out.indexOf(END_MARK[0]!); at >= 0; at = out.indexOf(END_MARK[0]!, at + 1)) {
    if (END_MARK.every((byte, index) => out[at + index] === byte)) return at;
  }
  return undefined;
}
