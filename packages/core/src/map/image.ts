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

/** Supplies the bytes of a file. */
export type Read = (url: string) => Promise<Uint8Array | ArrayBuffer> | Uint8Array | ArrayBuffer;
