import { listFiles, readBytes } from '#host';
import { TileprismError } from '../../checks/error.js';
import type { ImageRef, Read } from '../../map/image.js';
import type { AbortSignalLike } from '../input/globals.js';
import { HTML_PAGE_CURE, isHtmlPage } from '../input/html-page.js';
import { type ImageSize, imageSizeOf } from '../input/image-size.js';
import { checkLimit } from '../input/limits.js';
import { type ParsedFile, parseFile } from '../input/parse-file.js';
import { folderOf, placeOfFile, resolveReference } from '../input/paths.js';
import { Place, excerpt, reasonOf } from '../input/place.js';
import { leadsOntoNetwork } from './network.js';
import { NETWORK_REFUSAL } from './network-refusal.js';

/**
 * Gives the names of the files in a folder. The folder's path or URL ends with a slash.
 *
 * @example
 * await listLevels('maps/island.world', { list: () => ['map_0_0.tmx', 'map_1_0.tmx'] });
 */
export type List = (folder: string) => Promise<readonly string[]> | readonly string[];

/** The files of one load. `from` is the place that names a file, which is where a failure to read it is reported. */
export class Files {
  readonly #read?: Read;
  #signal?: AbortSignalLike;
  readonly #list?: List;
  readonly #parsed = new Map<string, Promise<ParsedFile>>();
  readonly #images = new Map<string, ImageRef>();
  readonly #imageSizes = new Map<string, Promise<ImageSize | undefined>>();

  constructor(read?: Read, signal?: AbortSignalLike, list?: List) {
    this.#list = list;
    this.#read = read;
    this.#signal = signal;
  }

  /** Reads each file once. `listField` is that of `parseFile`. */
  parse(url: string, from?: Place, listField?: string): Promise<ParsedFile> {
    let file = this.#parsed.get(url);
    if (!file) {
      file = this.bytes(url, from).then((bytes) => parseFile(bytes, placeOfFile(url, from), listField));
      this.#parsed.set(url, file);
    }
    return file;
  }

  /**
   * Drops the parsed files once a load is done. This object can outlive the load: the stack trace of any error made
   * during a read refers to it, including those that Node makes and keeps for itself.
   */
  release(): void {
    this.#parsed.clear();
    this.#imageSizes.clear();
  }

  /** Drops one parsed file. */
  forget(url: string): void {
    this.#parsed.delete(url);
  }

  /** From now on an abort stops no read. */
  ignoreSignal(): void {
    this.#signal = undefined;
  }

  /** The names of the files in the same folder as `file`, or `undefined` where there is no way to know them. */
  async namesBeside(file: Place): Promise<readonly string[] | undefined> {
    const [list, folder] = [this.#list, folderOf(file)];
    try {
      if (list) return asNames(await list(folder));
      // With a caller's `read`, a path need not be one on the disk.
      return this.#read ? undefined : await listFiles(folder);
    } catch (cause) {
      throw file.error('unreadable-file', `the folder ${folder} could not be listed (${reasonOf(cause)}).`, cause);
    }
  }

  /** The same picture is the same object, however many tiles name it. */
  image(reference: string, colourKey: number | undefined, from: Place): ImageRef {
    const url = resolveReference(reference, from);
    const key = `${colourKey} ${url}`;
    let image = this.#images.get(key);
    if (!image) {
      image = {
        url,
        ...(colourKey !== undefined && { colourKey }),
        ...(this.#isOutOfReach(url, from) && { needsRead: true }),
        namedBy: from.label,
      };
      this.#images.set(key, image);
    }
    return image;
  }

  /** The size in a picture's header, or `undefined` if the format is not a known one. */
  imageSize({ url }: ImageRef, from: Place): Promise<ImageSize | undefined> {
    let size = this.#imageSizes.get(url);
    if (!size) this.#imageSizes.set(url, (size = this.#measure(url, from)));
    return size;
  }

  /** Reads a file, anew each time. */
  async bytes(url: string, from?: Place): Promise<Uint8Array> {
    const [read, signal] = [this.#read, this.#signal];
    signal?.throwIfAborted();
    if (from && this.#isOutOfReach(url, from)) {
      throw from.error('unreadable-file', `${excerpt(url, 300)} ${NETWORK_REFUSAL}`);
    }
    try {
      // A `data:` URL holds its own bytes, and names nothing that the caller has.
      const bytes = read && !/^data:/i.test(url) ? asBytes(await read(url)) : await readBytes(url, signal);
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

  /** A caller's `read` decides for itself what it fetches. */
  #isOutOfReach(url: string, from: Place): boolean {
    return !this.#read && leadsOntoNetwork(url, from);
  }

  async #measure(url: string, from: Place): Promise<ImageSize | undefined> {
    const bytes = await this.bytes(url, from);
    const size = imageSizeOf(bytes);
    if (size || !isHtmlPage(bytes)) return size;
    throw from.error('invalid-file', `${excerpt(url, 300)} is an HTML page, not an image. ${HTML_PAGE_CURE}`);
  }
}

function asNames(result: unknown): readonly string[] {
  if (Array.isArray(result) && result.every((name) => typeof name === 'string')) return result;
  throw new Error('list() must return an array of file names');
}

function asBytes(result: unknown): Uint8Array {
  if (ArrayBuffer.isView(result)) return new Uint8Array(result.buffer, result.byteOffset, result.byteLength);
  if (result instanceof ArrayBuffer) return new Uint8Array(result);
  throw new Error(`read() must return a Uint8Array or an ArrayBuffer, not ${typeof result}`);
}
