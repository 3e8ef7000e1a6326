import type { Offered } from './offered.js';
import type { Match, Project } from './project.js';

/** A path that the visitor should look at. */
export interface Doubt {
  readonly path: string;
  /** Absent if the file is missing. */
  readonly match?: Match | undefined;
  /** Whether the same file also answered to another path. */
  readonly isShared: boolean;
}

/** The `cause` of a load that failed for want of a file. */
export class MissingFile extends Error {}

/** One load of a map. It reads from the map's project alone, never from the network, and notes what it had to guess. */
export class Reading {
  readonly project: Project;
  readonly map: Offered;
  readonly #matches = new Map<string, Match | undefined>();
  readonly #standIns = new Map<string, () => Promise<Uint8Array>>();

  constructor(project: Project, map: Offered) {
    this.project = project;
    this.map = map;
  }

  /** Every path that has been asked for. */
  get paths(): string[] {
    return [...this.#matches.keys()];
  }

  /** Missing files come first. */
  get doubts(): Doubt[] {
    const uses = new Map<Offered | undefined, Set<string>>();
    for (const [path, match] of this.#matches) {
      uses.set(match?.file, (uses.get(match?.file) ?? new Set<string>()).add(path.toLowerCase()));
    }
    return Array.from(this.#matches, ([path, match]) => {
      const isShared = match !== undefined && match.file.path !== path && uses.get(match.file)!.size > 1;
      return { path, match, isShared };
    })
      .filter(({ match, isShared }) => !match?.isSure || isShared)
      .toSorted((first, second) => Number(!second.match) - Number(!first.match));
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
