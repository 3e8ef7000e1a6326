import { expect, it, onTestFinished, vi } from 'vitest';
import { inflateZstd } from './zstd.js';

/** Three blocks' worth, packed below by the `zstd` program. */
const BYTES = Uint8Array.from({ length: 300_000 }, (_, index) => Math.floor((index * index) / 8) % 23);
const WITH_SIZE = Buffer.from(
  'KLUv/aDgkwQAXAIAsoUPlTQTMkATISQTEREiVcDOQTFpoBJ8kQ6HY5jJP+TI2XKYsNeUUKY3wkdpGp2cOyXaGfBScSRFRpoS+AxoVQUCAJ7/X0jYWGAGTAAACAYBAPz/ORACTQAACAEBANwTHQgB',
  'base64',
);
/** With a checksum, no size, and a window of 128 MB. */
const STREAMED = Buffer.from(
  'KLUv/QSINAIAwsUOCDBmD5RkSpx+dweYKkbpxB6WUcs1C7eb8grMtD+UHuSXI1fOeFSNtzIOi7X14jKbDfGGs9RlCE0Ev7sBAFzo/5eHKEQAAAABAP3/Xx6ARQAAAAEA3RMdAAGv1tP5',
  'base64',
);

const MAGIC = [0x28, 0xb5, 0x2f, 0xfd];
const LARGEST_WINDOW = [0x00, 0xff];
/** A block that repeats one byte. */
const run = (byte: number, count: number, last = 0) => [
  ((count << 3) | 2 | last) & 0xff,
  (count >> 5) & 0xff,
  count >> 13,
  byte,
];
const frame = (header: number[], ...blocks: number[][]) => [...MAGIC, ...header, ...blocks.flat()];
const inflate = (packed: number[], mostBytes: number) => [...inflateZstd(Uint8Array.from(packed), mostBytes)];

it.each([
  ['states its size', WITH_SIZE],
  ['does not', STREAMED],
])('inflates a frame that %s, and tells when it is shorter or longer than expected', (_name, packed) => {
  expect(Buffer.compare(inflateZstd(packed, BYTES.length), BYTES)).toBe(0);
  expect(Buffer.compare(inflateZstd(packed, BYTES.length + 4), BYTES)).toBe(0);
  for (const room of [BYTES.length - 1, BYTES.length - 20, 200_000]) {
    expect(inflateZstd(packed, room)).toHaveLength(room + 1);
  }
});

it('never has its output spelled out as text, which takes longer than inflating it', () => {
  const join = vi.spyOn(Uint8Array.prototype, 'join');
  onTestFinished(() => join.mockRestore());
  inflateZstd(WITH_SIZE, BYTES.length);
  expect(join).not.toHaveBeenCalled();
});

it('joins frames, and steps over skippable ones', () => {
  const skippable = [0x5a, 0x2a, 0x4d, 0x18, 2, 0, 0, 0, 9, 9];
  const packed = [...frame([0x20, 2], run(7, 2, 1)), ...skippable, ...frame(LARGEST_WINDOW, run(8, 1, 1))];
  expect(inflate(packed, 3)).toEqual([7, 7, 8]);
});

it('inflates a frame of many small blocks', () => {
  const bytes = Array.from({ length: 50 }, (_, index) => index);
  expect(inflate(frame(LARGEST_WINDOW, ...bytes.map((byte) => run(byte, 1, Number(byte === 49)))), 50)).toEqual(bytes);
});

it.each([
  ['a stated size of 4 EB', frame([0xe0, 0, 0, 0, 0, 0, 0, 0, 0x40], run(0, 1, 1))],
  ['blocks of 1 GB in all', frame(LARGEST_WINDOW, ...Array(8000).fill(run(0, 131_072)), run(0, 1, 1))],
  [
    'frames that each fit',
    Array(8000)
      .fill(frame([0x20, 60], run(0, 60, 1)))
      .flat(),
  ],
])('says that there is more, in little memory, of %s', (_name, packed) => {
  const bytes = inflateZstd(Uint8Array.from(packed), 100);
  expect(bytes).toHaveLength(101);
  expect(bytes.buffer.byteLength).toBeLessThan(200);
});

it.each([
  ['cut short', frame([0x20, 2], run(7, 2))],
  ['not of the length that it states', frame([0x20, 3], run(7, 2, 1))],
  ['needs a dictionary', frame([0x21, 5, 2], run(7, 2, 1))],
  ['not Zstandard', [1, 2, 3, 4]],
])('refuses data that is damaged: %s', (problem, packed) => {
  expect(() => inflate(packed, 10)).toThrow(problem);
});
