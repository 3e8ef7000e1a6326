import { type Offered, folderOf, isClutter, nameOf, namesIn, refuseIfMany } from './offered.js';
import { unzip } from './zip.js';

/** What answers to a path that a map names. */
export interface Match {
  readonly file: Offered;
  /** Others that fit as well. */
  readonly rivals: readonly Offered[];
  /** False if it has rivals, or lies in a folder of another name than the map says. */
  readonly isSure: boolean;
}

const MAP_FILE = /\.(?:tmx|tmj|world|ldtk)$/i;
/** Maps are saved under these too, among many other things. */
const MAYBE_MAP_FILE = /\.(?:json|xml)$/i;
const MAP_CONTENT = /<map\s[^>]*\borientation=|"type"\s*:\s*"map"|"renderorder"\s*:|"defaultGridSize"\s*:/;
/** How much of such files one drop may have read, in bytes. */
const MOST_SNIFFED = 64e6;

/** Every file given so far. A later drop adds to them, and never takes one away that it does not replace. */
export class Shelf {
  /** Each file with the number of its drop, by its name in `keyOf`. */
  readonly #byName = new Map<string, { file: Offered; drop: number }[]>();
  /** The visitor's own answers, by the drop of the map that asked and the path. */
  readonly #answers = new Map<string, Offered>();
  readonly #dropsWithMaps = new Set<number>();
  #maps: Offered[] = [];
  #drops = 0;

  get maps(): readonly Offered[] {
    return this.#maps;
  }

  /** Adds files, opening zips, and returns the maps among them with the likeliest first. A refusal adds nothing. */
  async add(given: readonly Offered[]): Promise<Offered[]> {
    const wanted = given.filter(({ path }) => !isClutter(path));
    refuseIfMany(wanted.length, 'That folder');
    // A zip inside a folder is a backup or a download, not the project.
    const files = (
      await Promise.all(wanted.map(async (file) => (/^[^/]*\.zip$/i.test(file.path) ? unzip(file) : file)))
    ).flat();
    const maps = await mapsAmong(files);

    const drop = ++this.#drops;
    if (maps.length > 0) this.#dropsWithMaps.add(drop);
    for (const file of files) {
      const key = keyOf(nameOf(file.path));
      this.#byName.set(key, [...(this.#byName.get(key) ?? []), { file, drop }]);
    }
    const paths = new Set(maps.map(({ path }) => path));
    this.#maps = [...this.#maps.filter(({ path }) => !paths.has(path)), ...maps];
    return maps;
  }

  /** Says which file a map means by a path, whatever that file is called. */
  answer(map: Offered, path: string, file: Offered): void {
    this.#answers.set(`${this.#dropOf(map)} ${path}`, file);
  }

  /**
   * The file that a map most likely means. A path may come from another machine and the files may have lost their
   * folders, so any file of that name will do, in any case. The more of its folders agree the better, and of equals the
   * newest, then the nearest to the map. Files from before its drop, or that came with another map, come last.
   */
  find(map: Offered, path: string): Match | undefined {
    const home = this.#dropOf(map);
    const answer = path === map.path ? map : this.#answers.get(`${home} ${path}`);
    if (answer) return { file: answer, rivals: [], isSure: true };

    const wanted = namesOfReference(path).map(keyOf).toReversed();
    const ranked = (this.#byName.get(wanted[0] ?? '') ?? []).map(({ file, drop }) => {
      const names = namesIn(file.path).map(keyOf);
      const agreeing = sharedLength(names.toReversed(), wanted);
      const isAstray = agreeing === 1 && names.length > 1 && wanted.length > 1;
      // What comes later without a map of its own is there to mend or update this one.
      const isLaterHelp = drop > home && !this.#dropsWithMaps.has(drop);
      const isMend = isLaterHelp && names.length === 1;
      const nearness = sharedLength(names, namesIn(map.path).map(keyOf));
      const rank = [drop === home || isLaterHelp, isMend, file.path === path, agreeing, !isAstray, drop, nearness].map(
        Number,
      );
      return { file, rank, isAstray };
    });
    const [best, ...others] = ranked.toSorted((first, second) => compareRanks(second.rank, first.rank));
    if (!best) return undefined;
    const rivals = others.filter(({ rank }) => compareRanks(rank, best.rank) === 0).map(({ file }) => file);
    return { file: best.file, rivals, isSure: rivals.length === 0 && !best.isAstray };
  }

  /** The names of the files beside a map, and of loose ones, for the patterns of a Tiled world. */
  namesBeside(map: Offered): string[] {
    const home = this.#dropOf(map);
    const beside = this.#all().filter(
      ({ file, drop }) => drop >= home && ['', folderOf(map.path)].includes(folderOf(file.path)),
    );
    return [...new Set(beside.map(({ file }) => nameOf(file.path)))];
  }

  /** The Tiled project that came with a map, in its folder or the nearest above. */
  projectOf(map: Offered): Offered | undefined {
    const home = this.#dropOf(map);
    return this.#all()
      .filter(
        ({ file: { path }, drop }) =>
          drop === home && path.endsWith('.tiled-project') && map.path.startsWith(folderOf(path)),
      )
      .map(({ file }) => file)
      .toSorted((first, second) => folderOf(second.path).length - folderOf(first.path).length)[0];
  }

  #all(): { file: Offered; drop: number }[] {
    return [...this.#byName.values()].flat();
  }

  #dropOf(map: Offered): number {
    return this.#byName.get(keyOf(nameOf(map.path)))?.find(({ file }) => file === map)?.drop ?? 0;
  }
}

/** Windows and macOS ignore case, and macOS stores accents apart from their letters. */
function keyOf(name: string): string {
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

function depthOf({ path }: Offered): number {
  return namesIn(path).length;
}

/** A project's real maps are larger than its rule maps and tests, and lie above its backups. */
async function mapsAmong(files: readonly Offered[]): Promise<Offered[]> {
  const maps = files.filter(({ path }) => MAP_FILE.test(path));
  let sniffed = 0;
  for (const file of files.filter(({ path }) => MAYBE_MAP_FILE.test(path))) {
    if (sniffed + file.size > MOST_SNIFFED) continue;
    sniffed += file.size;
    const bytes = await file.read().catch(() => undefined);
    if (MAP_CONTENT.test(new TextDecoder().decode(bytes))) maps.push(file);
  }
  return maps.toSorted((first, second) => depthOf(first) - depthOf(second) || second.size - first.size);
}
