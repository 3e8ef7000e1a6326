import { messageOf } from '../../page/elements.js';
import { type Offered, nameOf } from './offered.js';
import { type Match, type Project, keyOf, keyOfReference } from './project.js';

/** A path that the visitor should look at. */
export interface Doubt {
  readonly path: string;
  /** Absent if the file is missing. */
  readonly match?: Match | undefined;
  /** Whether the same file also answered to another path. */
  readonly isShared: boolean;
  /** Whether the load failed on this file. */
  readonly isRefused: boolean;
}

/** The `cause` of a load that failed for want of a file. */
export class MissingFile extends Error {}

/** One load of a map. It reads from the map's project alone, never from the network, and notes what it had to guess. */
export class Reading {
  readonly project: Project;
  readonly map: Offered;
  readonly #matches = new Map<string, Match | undefined>();
  readonly #standIns = new Map<string, () => Promise<Uint8Array>>();
  #refusedPath: string | undefined;

  constructor(project: Project, map: Offered) {
    this.project = project;
    this.map = map;
  }

  /** Every path that has been asked for. */
  get paths(): string[] {
    return [...this.#matches.keys()];
  }

  /** A file that was refused comes first, and then those that are missing. */
  get doubts(): Doubt[] {
    const uses = new Map<Offered | undefined, Set<string>>();
    for (const [path, match] of this.#matches) {
      uses.set(match?.file, (uses.get(match?.file) ?? new Set<string>()).add(path.toLowerCase()));
    }
    return Array.from(this.#matches, ([path, match]) => {
      const isShared = match !== undefined && match.file.path !== path && uses.get(match.file)!.size > 1;
      return { path, match, isShared, isRefused: path === this.#refusedPath };
    })
      .filter(({ match, isShared, isRefused }) => !match?.isSure || match.isRenamed || isShared || isRefused)
      .toSorted((first, second) => urgencyOf(second) - urgencyOf(first));
  }

  /** Whether any of some files could change what this load gives. */
  asksForAny(files: readonly Offered[]): boolean {
    const asked = new Set(this.paths.map(keyOfReference));
    return files.some(({ path }) => asked.has(keyOf(nameOf(path))) || path.endsWith('.tiled-project'));
  }

  /**
   * Notes the file that a load has failed on. Returns an error that calls it what the visitor does, as a map may name
   * it by a URL or by a path on another machine.
   */
  blame(cause: unknown): Error {
    if (cause instanceof Error && cause.cause instanceof MissingFile) {
      return new Error(`${nameOf(this.map.path)} will open once you add what is missing.`, { cause });
    }
    const message = messageOf(cause);
    // The loaders name the file at fault first, except that one which cannot be read follows the file that names it.
    const isAtFault = (path: string): boolean => message.includes(`${path} could not be read`);
    const longestFirst = this.paths.toSorted((first, second) => second.length - first.length);
    const path = longestFirst.find(isAtFault) ?? longestFirst.find((each) => message.startsWith(each));
    if (path !== this.map.path) this.#refusedPath = path;
    const asked = new RegExp(longestFirst.map(escaped).join('|'), 'g');
    return new Error(
      message.replaceAll(asked, (each) => this.#matches.get(each)?.file.path ?? each),
      { cause },
    );
  }

  readonly read = async (path: string): Promise<Uint8Array> => {
    const bytes = this.#find(path)?.file.read() ?? this.#standIns.get(path)?.();
    if (!bytes) throw new MissingFile('it is not among the files given');
    return bytes;
  };

  readonly list = (): string[] => this.project.namesBeside(this.map);

  /** From now on, `draw` supplies a picture if it is missing. It is still reported as missing. */
  standInFor(path: string, draw: () => Promise<Uint8Array>): void {
    if (!this.#find(path)) this.#standIns.set(path, draw);
  }

  #find(path: string): Match | undefined {
    if (!this.#matches.has(path)) this.#matches.set(path, this.project.find(this.map, path));
    return this.#matches.get(path);
  }
}

function urgencyOf({ match, isRefused }: Doubt): number {
  if (isRefused) return 3;
  return match ? Number(!match.isRenamed) : 2;
}

function escaped(text: string): string {
  return text.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&');
}
