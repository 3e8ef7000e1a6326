import { type Offered, folderOf, isLoose, nameOf, namesIn } from './offered.js';

/** What answers to a path that a map names. */
export interface Match {
  readonly file: Offered;
  /** Others that fit as well. */
  readonly rivals: readonly Offered[];
  /** False if it has rivals, or lies in a folder of another name than the map says. */
  readonly isSure: boolean;
  /** Set if the visitor picked it for this path although it has another name, which may have been a slip. */
  readonly isRenamed?: true;
}

/** The map that was open when files came, and the paths that it had asked for. */
export interface OpenMap {
  readonly map: Offered;
  readonly paths: readonly string[];
}

interface Entry {
  readonly file: Offered;
  /** Counts the project's drops from 1. */
  readonly drop: number;
  /** Set if the file is loose and the open map had asked for one of its name, which is then all that it stands for. */
  readonly givenFor?: OpenMap | undefined;
}

/** Maps that belong together, and the only files that they may read. A later drop takes away none that it does not replace. */
export class Project {
  /** By the file's name in `keyOf`. */
  #byName = new Map<string, readonly Entry[]>();
  /** The visitor's own answers, by the path that was asked for. */
  #answers = new Map<string, Entry>();
  #maps: readonly Offered[] = [];
  #drops = 0;

  /** The newest version of each. */
  get maps(): readonly Offered[] {
    return this.#maps;
  }

  /** @param maps Those of `files` that are maps. */
  add(files: readonly Offered[], maps: readonly Offered[], open?: OpenMap): void {
    const drop = ++this.#drops;
    const askedNames = new Set(open?.paths.map(keyOfReference));
    for (const file of files) {
      const key = keyOf(nameOf(file.path));
      const givenFor = isLoose(file) && askedNames.has(key) ? open : undefined;
      this.#byName.set(key, [...(this.#byName.get(key) ?? []), { file, drop, givenFor }]);
    }
    const paths = new Set(maps.map(({ path }) => path));
    this.#maps = [...this.#maps.filter(({ path }) => !paths.has(path)), ...maps];
  }

  /** A project with the same files, to which more can be added on trial. */
  copy(): Project {
    const copy = new Project();
    copy.#byName = new Map(this.#byName);
    copy.#answers = new Map(this.#answers);
    copy.#maps = this.#maps;
    copy.#drops = this.#drops;
    return copy;
  }

  /** Says which file is meant by a path, whatever that file is called, until another of the path's name is given. */
  answer(path: string, file: Offered): void {
    this.#answers.set(path, { file, drop: this.#drops });
  }

  /**
   * The file that a map most likely means. A path may come from another machine and the files may have lost their
   * folders, so any file of that name will do, in any case. The more of its folders agree the better, and of equals the
   * newest, then the nearest to the map. A loose file that was given later replaces that one.
   */
  find(map: Offered, path: string): Match | undefined {
    if (path === map.path) return { file: map, rivals: [], isSure: true };
    const entries = (this.#byName.get(keyOfReference(path)) ?? []).filter(
      ({ givenFor }) => !givenFor || givenFor.map.path === map.path || givenFor.paths.includes(path),
    );
    const answer = this.#answers.get(path);
    if (answer && entries.every(({ drop }) => drop <= answer.drop)) {
      const isRenamed = keyOf(nameOf(answer.file.path)) !== keyOfReference(path);
      return { file: answer.file, rivals: [], isSure: true, ...(isRenamed && { isRenamed }) };
    }

    const wanted = namesOfReference(path).map(keyOf).toReversed();
    const ranked = entries.map(({ file, drop }) => {
      const names = namesIn(file.path).map(keyOf);
      const agreeing = sharedLength(names.toReversed(), wanted);
      const isAstray = agreeing === 1 && names.length > 1 && wanted.length > 1;
      const nearness = sharedLength(names, namesIn(map.path).map(keyOf));
      return { file, drop, isAstray, rank: [file.path === path, agreeing, !isAstray, drop, nearness].map(Number) };
    });
    const [best, ...others] = ranked.toSorted((first, second) => compareRanks(second.rank, first.rank));
    if (!best) return undefined;
    const replacement = entries.findLast(({ file, drop }) => drop > best.drop && isLoose(file));
    if (replacement) return { file: replacement.file, rivals: [], isSure: true };
    const rivals = others.filter(({ rank }) => compareRanks(rank, best.rank) === 0).map(({ file }) => file);
    return { file: best.file, rivals, isSure: rivals.length === 0 && !best.isAstray };
  }

  /** The newest file with the name that a path ends in. */
  namesake(path: string): Offered | undefined {
    return this.#byName.get(keyOfReference(path))?.at(-1)?.file;
  }

  /** The names of the files beside a map, and of loose ones, for the patterns of a Tiled world. */
  namesBeside(map: Offered): string[] {
    const beside = this.#files().filter(({ path }) => ['', folderOf(map.path)].includes(folderOf(path)));
    return [...new Set(beside.map(({ path }) => nameOf(path)))];
  }

  /** The `.tiled-project` file in a map's folder, or the nearest above. */
  tiledProjectOf(map: Offered): Offered | undefined {
    return this.#files()
      .filter(({ path }) => path.endsWith('.tiled-project') && map.path.startsWith(folderOf(path)))
      .toSorted((first, second) => folderOf(second.path).length - folderOf(first.path).length)[0];
  }

  #files(): Offered[] {
    return [...this.#byName.values()].flat().map(({ file }) => file);
  }
}

/** What a path has in common with every file that can stand for it. */
export function keyOfReference(path: string): string {
  return keyOf(namesOfReference(path).at(-1) ?? '');
}

/** Windows and macOS ignore case, and macOS stores accents apart from their letters. */
export function keyOf(name: string): string {
  return name.normalize().toLowerCase();
}

/** A URL is never fetched, but a file of its name can stand for it. */
export function namesOfReference(path: string): string[] {
  if (!/^[a-z][a-z\d+.-]+:\//i.test(path)) return namesIn(path);
  const plain = path.replace(/[?#].*/s, '');
  try {
    return namesIn(decodeURIComponent(plain));
  } catch {
    return namesIn(plain);
  }
}

function sharedLength(first: readonly string[], second: readonly string[]): number {
  const index = first.findIndex((name, place) => name !== second[place]);
  return index < 0 ? first.length : index;
}

function compareRanks(first: readonly number[], second: readonly number[]): number {
  return first.map((value, index) => value - second[index]!).find(Boolean) ?? 0;
}
