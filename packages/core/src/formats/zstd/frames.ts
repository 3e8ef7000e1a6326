import type { Inflate } from '../compression/inflate.js';
import { LiteralReader } from './literals.js';
import { Output, Overflow } from './output.js';
import { ByteReader, ensure } from './readers.js';
import { SequenceReader } from './sequences.js';

/*
 * Zstandard (RFC 8878), without dictionaries. It is decoded here because fzstd, the usual decoder in JavaScript, trusts
 * its input: a damaged block of 20 bytes keeps it busy for ever, and nothing can interrupt it.
 */

const FRAME_MAGIC = 0xfd2fb528;
/** Its last four bits may be anything. */
const SKIPPABLE_MAGIC = 0x184d2a50;
const LAST_BLOCK = 1;
const [RAW, REPEATED, COMPRESSED] = [0, 1, 2];

export const inflateZstd: Inflate = (packed, mostBytes) => {
  const bytes = new Uint8Array(mostBytes + 1);
  const input = new ByteReader(packed);
  let length = 0;
  try {
    while (input.rest.length > 0) length += inflateFrame(input, bytes.subarray(length, mostBytes));
  } catch (error) {
    if (error instanceof Overflow) return bytes;
    throw error;
  }
  return bytes.subarray(0, length);
};

/** The number of bytes that the next frame puts in `room`. */
function inflateFrame(input: ByteReader, room: Uint8Array): number {
  const magic = input.number(4);
  if (magic >>> 4 === SKIPPABLE_MAGIC >>> 4) {
    input.take(input.number(4));
    return 0;
  }
  ensure(magic === FRAME_MAGIC, 'it is not Zstandard');

  const flags = input.number(1);
  const [sizeFlag, hasNoWindow, hasChecksum, dictionaryFlag] = [flags >> 6, (flags >> 5) & 1, flags & 4, flags & 3];
  // All of the output is kept, so the size of the window does not matter.
  if (!hasNoWindow) input.take(1);
  ensure(input.number((1 << dictionaryFlag) >> 1) === 0, 'it needs a dictionary');
  const sizeBytes = sizeFlag === 0 ? hasNoWindow : 1 << sizeFlag;
  const statedBytes = input.number(sizeBytes) + (sizeBytes === 2 ? 256 : 0);
  if (statedBytes > room.length) throw new Overflow();

  const output = new Output(room);
  inflateBlocks(input, output);
  if (hasChecksum) input.take(4);
  ensure(sizeBytes === 0 || output.length === statedBytes, 'it is not of the length that it states');
  return output.length;
}

function inflateBlocks(input: ByteReader, output: Output): void {
  const literals = new LiteralReader();
  const sequences = new SequenceReader();
  for (let header = 0; !(header & LAST_BLOCK);) {
    header = input.number(3);
    const [type, size] = [(header >> 1) & 3, header >> 3];
    if (type === RAW) output.append(input.take(size));
    else if (type === REPEATED) output.fill(input.number(1), size);
    else {
      ensure(type === COMPRESSED, 'a block is of no known type');
      const block = new ByteReader(input.take(size));
      sequences.play(block, literals.read(block), output);
    }
  }
}
