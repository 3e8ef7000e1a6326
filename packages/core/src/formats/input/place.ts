import { type ErrorCode, TileprismError } from '../../checks/error.js';

/** Shortens text from a file, which may be of any length, to fit in a message of one line. */
export function excerpt(text: string, length = 60): string {
  return text.slice(0, length).replaceAll(/\s*[\r\n]\s*/g, ' ') + (text.length > length ? '…' : '');
}

/** A value from a file as messages show it. */
export function quote(value: unknown): string {
  if (typeof value === 'string') return `"${excerpt(value)}"`;
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  return String(value);
}

/** What another library's error says, without the lines of context that parsers add. */
export function reasonOf(cause: unknown): string {
  const [firstLine = ''] = (cause instanceof Error ? cause.message : String(cause)).split('\n', 1);
  return excerpt(firstLine, 300);
}

/** A file, or somewhere in one, as messages name it: `maps/town.tmx, layer "Roofs"`. */
export class Place {
  /** The file. */
  readonly url: string;
  /** The file from which the paths written at this place are resolved. */
  readonly base: string;
  /** As messages show it. */
  readonly label: string;

  // A `data:` URL is as long as the file that it holds.
  constructor(url: string, label = url.startsWith('data:') ? excerpt(url) : url, base = url) {
    this.url = url;
    this.base = base;
    this.label = label;
  }

  /** A part of this place, such as `at('layer', 'Roofs')`. */
  at(part: string, name?: unknown): Place {
    return new Place(this.url, `${this.label}, ${part}${name === undefined ? '' : ` ${quote(name)}`}`, this.base);
  }

  describe(problem: string): string {
    return `${this.label}: ${problem}`;
  }

  error(code: ErrorCode, problem: string, cause?: unknown): TileprismError {
    return new TileprismError(code, this.describe(problem), cause === undefined ? undefined : { cause });
  }
}
