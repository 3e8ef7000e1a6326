import type { Rect } from '../maths/rect.js';

/** Where a picture is. core never decodes one. */
export interface ImageRef {
  /** Resolved from the file that named it. */
  readonly url: string;
  /** Pixels of this `0xRRGGBB` colour are drawn transparent. */
  readonly colourKey?: number;
  /** The file and the place in it that name the picture, for messages: `maps/town.tmx, tileset "Roofs"`. */
  readonly namedBy?: string;
  /** A file on a disk names this picture on the network. Views fetch it only through a `read` that the game gave. */
  readonly needsRead?: boolean;
}

/** A rectangle of a picture. */
export interface ImageRegion extends Rect {
  readonly image: ImageRef;
}

/**
 * Supplies the bytes of a file. It gets every address, and decides what to fetch, so load players' maps with one that
 * serves only the files that they may have.
 *
 * Without one, the files that a map or a sheet can name depend on where it lies:
 *
 * - A file on a disk can name any path on that computer, but no web address, and no network share such as `\\nas\art`
 *   or `file://nas/`.
 * - A file on a network share can also name paths on its own server.
 * - A file on the web can name any web address, but no local file.
 *
 * A `data:` URL counts as lying where the file that holds it does. A picture out of reach is treated as a missing one.
 *
 * @example
 * ```ts
 * // A local map with remote tilesets, in Node.
 * const map = await loadMap('maps/town.tmx', {
 *   read: async (url) => (url.startsWith('https://art.example.com/') ? (await fetch(url)).arrayBuffer() : readFile(url)),
 * });
 * ```
 */
export type Read = (url: string) => Promise<Uint8Array | ArrayBuffer> | Uint8Array | ArrayBuffer;
