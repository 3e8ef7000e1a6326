import { deflateSync, gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { inflateGzip, inflateZlib } from './inflate.js';

it.each([0, 1, 3800, 3801, 100_000])("agrees with zlib's own checksums on %d bytes", (length) => {
  const highest = Buffer.alloc(length, 0xff);
  for (const bytes of [highest, highest.map((_, index) => index * index)]) {
    expect(Buffer.compare(inflateZlib(deflateSync(bytes), length), bytes)).toBe(0);
    expect(Buffer.compare(inflateGzip(gzipSync(bytes), length), bytes)).toBe(0);
  }
});
