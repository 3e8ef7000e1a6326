/** What went wrong, for programs to branch on. Codes never change meaning; later versions may add more. */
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

/** Every refusal. The message names the file, the place and the cure, where there are such. */
export class TileprismError extends Error {
  override readonly name = 'TileprismError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
