import { readBytes } from '#host';
import { TileprismError } from '../error.js';
import type { ImageRef, Read } from '../image.js';
import type { AbortSignalLike } from './host/standard.js';
import { type ImageSize, imageSizeOf } from './image-size.js';
import { checkLimit } from './limits.js';
import { type ParsedFile, parseFile } from './parse-file.js';
import { resolveReference } from './paths.js';
import { Place, excerpt, reasonOf } from './place.js';

/** The files of one load. `from` is the place that names a file, which is where a failure to read it is reported. */
export class Files {
  readonly #read?: Read;
  readonly #signal?: AbortSignalLike;
  readonly #images = new Map<string, ImageRef>();
  readonly #imageSizes = new Map<string, Promise<ImageSize | undefined>>();

  constructor(read?: Read, signal?: AbortSignalLike) {
    this.#read = read;
    this.#signal = signal;
  }

  async parse(url: string, from?: Place): Promise<ParsedFile> {
    return parseFile(await this.#bytes(url, from), new Place(url));
  }

  /** The same picture is the same object, however many tiles name it. */
  image(reference: string, colourKey: number | undefined, from: Place): ImageRef {
    const url = resolveReference(reference, from);
    const key = `${colourKey} ${url}`;
    let image = this.#images.get(key);
    if (!image) {
      image = { url, ...(colourKey !== undefined && { colourKey }), namedBy: from.label };
      this.#images.set(key, image);
    }
    return image;
  }

  /** The size in a picture's header, or `undefined` if the format is not a known one. */
  imageSize({ url }: ImageRef, from: Place): Promise<ImageSize | undefined> {
    let size = this.#imageSizes.get(url);
    if (!size) this.#imageSizes.set(url, (size = this.#bytes(url, from).then(imageSizeOf)));
    return size;
  }

  async #bytes(url: string, from?: Place): Promise<Uint8Array> {
    const [read, signal] = [this.#read, this.#signal];
    signal?.throwIfAborted();
    try {
      const bytes = read ? asBytes(await read(url)) : await readBytes(url, signal);
      signal?.throwIfAborted();
      checkLimit('fileBytes', bytes.length, new Place(url));
      return bytes;
    } catch (cause) {
      signal?.throwIfAborted();
      if (cause instanceof TileprismError) throw cause;
      const problem = `could not be read (${reasonOf(cause)}).`;
      if (!from) throw new Place(url).error('unreadable-file', `the file ${problem} Check the path.`, cause);
      const cure = 'Put the file there, or correct its path in the editor.';
      throw from.error('unreadable-file', `${excerpt(url, 300)} ${problem} ${cure}`, cause);
    }
  }
}

function asBytes(result: unknown): Uint8Array {
  if (ArrayBuffer.isView(result)) return new Uint8Array(result.buffer, result.byteOffset, result.byteLength);
  if (result instanceof ArrayBuffer) return new Uint8Array(result);
  throw new Error(`read() must return a Uint8Array or an ArrayBuffer, not ${typeof result}`);
}
