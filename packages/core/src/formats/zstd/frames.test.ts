import { expect, it } from 'vitest';
import { inflateZstd } from './frames.js';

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
/** A last block of literals and sequences. */
const compressed = (...bytes: number[]) => [(bytes.length << 3) | 5, 0, 0, ...bytes];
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

/** Random numbers below `kinds`, mostly low ones, as the ids of a map are. */
function ids(count: number, kinds: number): number[] {
  let seed = 1;
  return Array.from({ length: count }, () =>
    Math.floor(((seed = (seed * 48_271) % 0x7fffffff) / 0x7fffffff) ** 3 * kinds),
  );
}

// Packed by the `zstd` program. Blocks of 1 kB make it reuse codes and tables.
it.each([
  [
    'cells in several blocks',
    new Uint8Array(Uint32Array.from(ids(900, 40)).buffer),
    'KLUv/QAAhAgABqQsDjDkzhrc9fhWDraLI5EpJwAlACkAz5e3/3Pn0af7+uN36ot/BDr15XfJB6+c8ebPD+wv/debv+SOP/8Bzzh/55D/B/w3fHvg7Yw/5ZH1RODszJv/0Z+98upLOvvpC2eueIk3nW+nfPnq9/blJ59+r95ccfbnd8KbN3x6dcin6c4RhLMjvi79oH9+L/j/6tHvlX83nLq0F/4OAzHp1AdHQK/+hFPevvi6T/6HZ2/83weCXyooMI7IVNkNEMaEvcwBz7PMTB0DlhP9uh55sXdJ/jX334G75+Vo/0rP62X7coGec+QE1heXb4On8gJdvm/ElZ11EzhG8ecM3VFDX/7HziF7RE/WndL7c4quy/UUCADmEx8OMOA6B1FKPRRdKs0skSkVABgAIAADZ6f+3pz9m1cdg3f2T11w6Mndf/3LCX+XvnjW25ezB079B/tn2AHO2/pLnw477hFUgd53rMejQ553K5mY1Stm4nMIbinP2zuGJYX/8l80tDOiJ374Kz5d+vrbXnhHMP4NajMyeMEDQLhRlCPBi1OSOsViEUwUrFMFha2fAV/z2nxPp+l5D9+03l3dkOuB1bFVdlRmdyh7MMxu+CbPt1do8V65D9jlGWjBDRwfk+5k+BYcoYbBHPKG2jf4ovnt9/T0tFJO79C8j9R7Oj6219nKFMyOB1c45Z9C2kWPjGvGQd3sr3I/4x+bXgN8BwAiDxkOQOJ5DqIgJZbtt8G6Jyl3vq0DQn2M0v6cubE/8+Xt7n/jXqvy9xfcPSnSV1+cnXmTXTUcynmjQVrPC3c84wiaeAb19c4B6HKlIciTBLGr6EX+f/cU/pi+AAbQD5plO+IqMCMEUbwxuBKl0ta3GH+wEXVuH1Ob44M5n0eYpmdyQnuBG/KOHP8MA7+Jp6kDwAvn27HrLOpFO8G9apMs8A+8juh/ckf8xwazJ5fzgdb/dEfj+BOREfaZuahzeMeTI7d9cuvNf37kU2jFR+5pv2VOpACHGjtr5ffViYvigv8w/Gi1cyOj3MjXbwfGBlUEAMJFDQywsnPwc3zCb3KOyBTrxZ8/ezzznJMuydcJYeyxF9N3IGJpz6AAtVEuCe1bRnR1ZNAAhiEuL7xB3NFM2wG+J7saNTfcTbT4ix7fk3Ae//7+s3w2t+wIrOKZXOu9Dmf22nxb++rpM9MbB6bvOz3jcYdnWrIVLFW/sIHaw3S8mO7ee+v6P5elAw==',
  ],
  [
    'literals in four streams',
    Uint8Array.from(ids(2200, 7)),
    'KLUv/QAArAoAxjNBhUIhET4AOwBDAFVPFk/CKMITHsVzZ48lNWrCUs+BMqRwAciAguAmuO+q/lRyqQiWpjjzeLoa+aThMFSlwUuJI5JnEwXS/YQOInfDNFjK5BhNb3grPnTw5SdG4us6o6oa26S6BEKpysOV4CYhuFVSz75a74uoTG+mzoM7l0W97IDsQRALOIygSBKMOFdgrEoyqU7SdaKqI04JD20hRR5YSI3jBKTGgbvEEFYLaHm2CMKEBmyuZRgtt/Ht1ioUZSOQZYCUI2AEW7MOuxXcZrgrRvOIwnhAGm5S6RqE+oMJCKvOp+N8AL+T947gRIiCuwMQ4zQ3zdUieUMlqXgxMLU26HvCqQIcAAYl67otl2IY2ftt5yINIXgSa5Q0ZZvtqMn3hMhYaIRqfYMVt82peXMtyevKJbToswwRmy0bywMfy2TRmhxFZQBLXJbz/pg0gBUAAaLMCgC3cDw3ADwAOwAalrgaQCIJxu4Y+9A8WiNipDB4br17xkOXdbG8ipZAJxB1i8IoJ+4fgTrD6eP1Qx1CuxB/C1cBQRsPAFSJIKd3ILRCBwK94Qzvml6JJghcow5hRMXeAIChmqjNgLWA9INxMKD6BsbTPJnA1SqP6APqOuMktSLwM5DeYvEsuIdiRldK4x1QKJ93BAmQhp1hjEMlBzk07qqfnWR6pDKeEI5FQJZaqnviyEeS8MaEIRHP1iirWGedcihIGHokSqRnUMlO1AwqUMNumM3R3A2WXhtULBEdhp4z3KA6xXURc5C8JGtgUQZmIjDHKRUBIwBWk3W9IresIhe3EPklFHloKzlwrCwWkby/m+/AyoQoMghK5lVkQ7qSA9tqIRloq7juLl0XwFgul0Yc7uh9+xbPYvW6fbAn5Lfey+MW5LugtudA1s0m9mWnbFwEQZTImnNmQQrNAQBjBgj7ENtVExuDczbXJvPABQBpnNCUHfHWClRG8dyFUw7xCgcAIyvrypILHDYBMQQxjSJbXRYLIAE=',
  ],
  [
    'literals in one stream',
    Uint8Array.from(ids(200, 7)),
    'KLUv/QBINQIAwgsPhUISEffco3jCgceSGjW31HNWhnTXJjOdFkALh1D1QSWXirYEijOPQaFGDtL7hqoEeylxRPLARE0KP6EDAgBAaIAAZg==',
  ],
])('inflates %s', (_name, bytes, packed) => {
  expect(inflateZstd(Buffer.from(packed, 'base64'), bytes.length)).toEqual(bytes);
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
    '98,047 matches of 65,539 bytes each',
    frame(LARGEST_WINDOW, run(0, 8), compressed(0, 255, 255, 255, 0x54, 0, 0, 52, 1)),
  ],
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
  ['refers to bytes before its start', frame(LARGEST_WINDOW, compressed(0, 1, 0x54, 0, 0, 0, 1))],
  ['too few literals', frame(LARGEST_WINDOW, compressed(0, 1, 0x54, 1, 0, 0, 1))],
  ['reuses a table that is not there', frame(LARGEST_WINDOW, compressed(0, 1, 0xfc, 1))],
  // Its table has one symbol, whose states read no bits.
  [
    'a code has too many symbols',
    frame(LARGEST_WINDOW, compressed(0x42, 0, 3, 6, 0xf0, 3, 255, 255, 255, 1, 1, 1, 1, 1, 1, 0)),
  ],
])('refuses data that is damaged: %s', (problem, packed) => {
  expect(() => inflate(packed, 10)).toThrow(problem);
});
