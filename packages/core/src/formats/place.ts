import { type ErrorCode, TileprismError } from '../error.js';

/** Shortens text from a file, which may be of any length, to fit in a message. */
export function excerpt(text: string, length = 60): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

/** A value from a file as messages show it. */
export function quote(value: unknown): string {
  if (typeof value === 'string') return `"${excerpt(value)}"`;
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  return String(value);
}

export function reasonOf(cause: unknown): string {
  return excerpt(cause instanceof Error ? cause.message : String(cause), 300);
}

/** A file, or somewhere in one, as messages name it: `maps/town.tmx, layer "Roofs"`. */
export class Place {
  /** The file, from which the paths written at this place are resolved. */
  readonly url: string;
  readonly #label: string;

  // A `data:` URL is as long as the file that it holds.
  constructor(url: string, label = url.startsWith('data:') ? excerpt(url) : url) {
    this.url = url;
    this.#label = label;
  }

  /** A part of this place, such as `at('layer', 'Roofs')`. */
  at(part: string, name?: unknown): Place {
    return new Place(this.url, `${this.#label}, ${part}${name === undefined ? '' : ` ${quote(name)}`}`);
  }

  describe(problem: string): string {
    return `${this.#label}: ${problem}`;
  }

  error(code: ErrorCode, problem: string, cause?: unknown): TileprismError {
    return new TileprismError(code, this.describe(problem), cause === undefined ? undefined : { cause });
  }
}
