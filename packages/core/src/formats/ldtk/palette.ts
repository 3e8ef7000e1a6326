import { adler32, crc32 } from '../compression/checksums.js';
import { encodeBase64 } from '../input/base64.js';

const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** Bit depth, colour type, compression, filtering and interlacing. */
const RGB_FORMAT = [8, 2, 0, 0, 0];
const NO_FILTER = 0;
/** The zlib header, and that of one last block that is stored as it is. It holds up to 65,535 bytes. */
const STORED_ZLIB = [0x78, 0x01, 0x01];

/** A PNG as a `data:` URL, with a pixel for each `0xRRGGBB` colour. They must fill whole rows. */
export function paletteUrl(colours: readonly number[], columns: number): string {
  const rows = colours.flatMap((rgb, index) => [...(index % columns ? [] : [NO_FILTER]), ...bigEndian(rgb).slice(1)]);
  const length = [rows.length & 0xff, rows.length >> 8];
  const zlib = [...STORED_ZLIB, ...length, ...length.map((byte) => byte ^ 0xff), ...rows];
  const png = [
    ...PNG_SIGNATURE,
    ...chunk('IHDR', [...bigEndian(columns), ...bigEndian(colours.length / columns), ...RGB_FORMAT]),
    ...chunk('IDAT', [...zlib, ...bigEndian(adler32(Uint8Array.from(rows)))]),
    ...chunk('IEND', []),
  ];
  return `data:image/png;base64,${encodeBase64(Uint8Array.from(png))}`;
}

function chunk(type: string, data: readonly number[]): number[] {
  const body = [...Array.from(type, (letter) => letter.charCodeAt(0)), ...data];
  return [...bigEndian(data.length), ...body, ...bigEndian(crc32(Uint8Array.from(body)))];
}

function bigEndian(value: number): number[] {
  return [24, 16, 8, 0].map((shift) => (value >>> shift) & 0xff);
}
