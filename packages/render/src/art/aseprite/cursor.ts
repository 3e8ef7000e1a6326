import type { ImagePlace } from '../image-place.js';

const LITTLE_ENDIAN = true;

export function damaged(place: ImagePlace, problem: string, cause?: unknown): Error {
  const cure = 'Restore the file, or save it again in Aseprite.';
  return place.error('invalid-file', `the Aseprite file is damaged: ${problem}. ${cure}`, cause);
}

/** Reads Aseprite's data types in turn, and refuses to read past the end. */
export class Cursor {
  readonly place: ImagePlace;
  readonly #bytes: Uint8Array<ArrayBuffer>;
  readonly #view: DataView;
  #at = 0;

  constructor(bytes: Uint8Array<ArrayBuffer>, place: ImagePlace) {
    this.place = place;
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  byte(): number {
    return this.#view.getUint8(this.#advance(1));
  }

  word(): number {
    return this.#view.getUint16(this.#advance(2), LITTLE_ENDIAN);
  }

  short(): number {
    return this.#view.getInt16(this.#advance(2), LITTLE_ENDIAN);
  }

  dword(): number {
    return this.#view.getUint32(this.#advance(4), LITTLE_ENDIAN);
  }

  string(): string {
    return new TextDecoder().decode(this.bytes(this.word()));
  }

  /** The next `count` bytes, or all that are left. They are not copied. */
  bytes(count = this.#bytes.length - this.#at): Uint8Array<ArrayBuffer> {
    return this.#bytes.subarray(this.#advance(count), this.#at);
  }

  skip(count: number): this {
    this.#advance(count);
    return this;
  }

  #advance(count: number): number {
    if (count < 0 || this.#at + count > this.#bytes.length) throw damaged(this.place, 'it is cut short');
    return (this.#at += count) - count;
  }
}
