/** In pixels. */
export interface ImageSize {
  readonly width: number;
  readonly height: number;
}

const LITTLE_ENDIAN = true;
/** No picture is shorter, and most sizes lie within this many bytes of the start. */
const HEADER_BYTES = 26;
const LONGEST_BMP_HEADER = 124;

/** The size stated in the header of a PNG, GIF, BMP, WebP or JPEG file, or `undefined` for anything else. */
export function imageSizeOf(bytes: Uint8Array): ImageSize | undefined {
  if (bytes.length < HEADER_BYTES) return undefined;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (start === '\x89PNG') return { width: view.getUint32(16), height: view.getUint32(20) };
  if (start === 'GIF8') return { width: view.getUint16(6, LITTLE_ENDIAN), height: view.getUint16(8, LITTLE_ENDIAN) };
  // Text can begin with these two letters too, but has no small number where the header's length is.
  if (start.startsWith('BM') && view.getUint32(14, LITTLE_ENDIAN) <= LONGEST_BMP_HEADER) {
    // A negative height only means that the rows are stored from the top down.
    return { width: view.getUint32(18, LITTLE_ENDIAN), height: Math.abs(view.getInt32(22, LITTLE_ENDIAN)) };
  }
  if (start === 'RIFF') return webpSize(view, String.fromCharCode(...bytes.subarray(8, 16)));
  return start.startsWith('\xff\xd8') ? jpegSize(view) : undefined;
}

/** By the magic numbers of the file and of its first frame. */
export function isAseprite(bytes: Uint8Array): boolean {
  return bytes[4] === 0xe0 && bytes[5] === 0xa5 && bytes[132] === 0xfa && bytes[133] === 0xf1;
}

/** A WebP file is lossless, lossy or extended, and each kind states the size in its own way. */
function webpSize(view: DataView, kind: string): ImageSize | undefined {
  const word = (at: number): number => view.getUint32(at, LITTLE_ENDIAN);
  if (kind === 'WEBPVP8L') return { width: (word(21) & 0x3fff) + 1, height: ((word(21) >>> 14) & 0x3fff) + 1 };
  if (view.byteLength < 30) return undefined;
  if (kind === 'WEBPVP8 ') return { width: word(26) & 0x3fff, height: (word(26) >>> 16) & 0x3fff };
  return kind === 'WEBPVP8X' ? { width: (word(23) >>> 8) + 1, height: (word(26) >>> 8) + 1 } : undefined;
}

/** Steps from segment to segment as far as the start of the frame. */
function jpegSize(view: DataView): ImageSize | undefined {
  for (let at = 2; at + 9 <= view.byteLength && view.getUint8(at) === 0xff; at += 2 + view.getUint16(at + 2)) {
    const marker = view.getUint8(at + 1);
    if (marker >= 0xc0 && marker <= 0xc3) return { width: view.getUint16(at + 7), height: view.getUint16(at + 5) };
  }
  return undefined;
}
