/**
 * What went wrong, for programs to branch on. Codes never change meaning; later versions may add more.
 *
 * - `invalid-argument`: an argument, an option, an assigned value, a legend or the result of the `traits` callback is
 *   out of range or of the wrong kind.
 * - `not-found`: a layer, level, clip, tile or free place that was asked for is not there.
 * - `unreadable-file`: a map, sheet or image could not be fetched or opened, or is out of the reach of the file that
 *   names it. `error.cause` has the original error.
 * - `invalid-file`: a file is damaged or is not what it should be, such as a server's HTML page.
 * - `unsupported`: a file uses an orientation, a compression or a version that is not known; or a projection or light
 *   cannot show a map of this orientation, or cannot turn it.
 * - `limit-exceeded`: input is over a stated limit, or an image layer, a tile or a `renderMap` picture is larger than
 *   the GPU's textures. A view refuses too many layers or tiles when it draws them.
 * - `webgl2-required`: the renderer is WebGL1, WebGPU or canvas, or is not running; or `renderMap` was called while the
 *   context was lost.
 */
export type ErrorCode =
  /** A value passed to the library is out of range or of the wrong kind. */
  | 'invalid-argument'
  /** A layer, clip or other thing was asked for by a name that does not exist. */
  | 'not-found'
  /** A file could not be fetched or opened. */
  | 'unreadable-file'
  /** A file was read but is damaged, or is not what it should be. */
  | 'invalid-file'
  /** Valid input that uses something the library does not handle. */
  | 'unsupported'
  /** Input is larger than a stated limit. */
  | 'limit-exceeded'
  /** The renderer cannot draw with WebGL2. */
  | 'webgl2-required';

/**
 * What Tileprism throws for bad input. Where it can, the message names the file and the place in it, and says what to
 * do.
 *
 * A misspelt option is refused, with the right name. That covers case, separators, plurals, American spellings and a
 * slip of a letter or two. Keys that resemble no option are ignored, so you can spread a map object into `spawn`, or
 * give several functions one object.
 *
 * No error or warning quotes a file that turns out not to be a map, tileset, template, project or sheet.
 */
export class TileprismError extends Error {
  override readonly name = 'TileprismError';
  /** What went wrong, for programs to branch on. */
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
