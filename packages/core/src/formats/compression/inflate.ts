import { gunzipSync, unzlibSync } from 'fflate';
import { adler32, crc32 } from './checksums.js';

const LITTLE_ENDIAN = true;

/**
 * Inflates `packed`, and throws if it is damaged. Whatever the data claims, it stops one byte after `mostBytes`, so a
 * result longer than that says only that there was more.
 */
export type Inflate = (packed: Uint8Array, mostBytes: number) => Uint8Array;

export const inflateZlib: Inflate = (packed, mostBytes) => {
  const bytes = unzlibSync(packed, { out: new Uint8Array(mostBytes + 1) });
  if (bytes.length <= mostBytes) verify(adler32(bytes), lastBytes(packed, 4).getUint32(0));
  return bytes;
};

export const inflateGzip: Inflate = (packed, mostBytes) => {
  const bytes = gunzipSync(packed, { out: new Uint8Array(mostBytes + 1) });
  if (bytes.length <= mostBytes) verify(crc32(bytes), lastBytes(packed, 8).getUint32(0, LITTLE_ENDIAN));
  return bytes;
};

function lastBytes({ buffer, byteOffset, length }: Uint8Array, count: number): DataView {
  return new DataView(buffer, byteOffset + length - count, count);
}

/** fflate skips checksums, and damaged data often inflates to the right length. */
function verify(checksum: number, stated: number): void {
  if (checksum !== stated) throw new Error('its checksum does not match');
}
