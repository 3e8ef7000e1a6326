import type { Drop } from './drop.js';
import { type Offered, isLoose, nameOf } from './offered.js';
import { Project, keyOf, keyOfReference } from './project.js';
import { Reading } from './reading.js';
import { compareVersions } from './versions.js';

/** A file that another project has, which the visitor may choose to use. */
export interface Loan {
  readonly file: Offered;
  /** A map that it came with. */
  readonly owner: Offered;
}

/** Every file given so far, sorted into projects so that no map reads another project's files. */
export class Shelf {
  /** The newest first. Until there is a map, the only one holds whatever has been given. */
  readonly #projects = [new Project()];
  /** Also holds maps that a newer version has replaced, as one of those may still be playing. */
  readonly #projectOfMap = new WeakMap<Offered, Project>();

  /** Those of the oldest project come first. */
  get maps(): readonly Offered[] {
    return this.#projects.toReversed().flatMap(({ maps }) => maps);
  }

  /**
   * Adds files, and returns the maps among them with the likeliest first.
   *
   * Files with no map go to the project that is open, and so do maps that an open world lacks. A new version of a map
   * goes to that map's project. Any other map starts a project.
   * @param open The last attempt to open a map.
   */
  async add(drop: Drop, open?: Reading): Promise<readonly Offered[]> {
    if (open && (drop.maps.length === 0 || isLacking(open, drop.maps))) return this.#put(drop, open.project, open);
    const [newest] = this.#projects;
    if (newest!.maps.length === 0 || drop.maps.length === 0) return this.#put(drop, newest!);
    const update = await this.#asUpdate(drop);
    if (update) return this.#put(...update);
    this.#projects.unshift(new Project());
    return this.#put(drop, this.#projects[0]!);
  }

  projectOf(map: Offered): Project {
    return this.#projectOfMap.get(map)!;
  }

  /** Files of the name that a map asks for, from the other projects. */
  loansFor(map: Offered, path: string): Loan[] {
    return this.#projects.flatMap((project) => {
      const file = project === this.projectOf(map) ? undefined : project.namesake(path);
      return file ? { file, owner: project.maps[0]! } : [];
    });
  }

  #put({ files, maps }: Drop, project: Project, open?: Reading): readonly Offered[] {
    project.add(files, maps, open && { map: open.map, paths: open.paths });
    for (const map of maps) this.#projectOfMap.set(map, project);
    return maps;
  }

  /** The project of which a drop is a new version. Names such as `level1.tmx` are common, so the maps' contents decide. */
  async #asUpdate(drop: Drop): Promise<[Drop, Project] | undefined> {
    let repair: [Drop, Project] | undefined;
    for (const project of this.#projects) {
      for (const earlier of namesakesIn(project, drop.maps)) {
        const placed = placedBeside(earlier, project, drop);
        const trial = project.copy();
        trial.add(placed.files, placed.maps);
        const later = placed.maps.find(({ path }) => path === earlier.path)!;
        const likeness = await compareVersions(new Reading(project, earlier), new Reading(trial, later));
        // Other art in a folder of the same name was repainted. Loose files have no folder to vouch for them.
        if (likeness === 'alike' || (likeness === 'other-art' && !drop.maps.some(isLoose))) return [placed, project];
        if (likeness === 'earlier-damaged') repair ??= [placed, project];
      }
    }
    return repair;
  }
}

/** Whether a world has asked in vain for one of these maps, by its name or by a pattern. */
function isLacking(open: Reading, maps: readonly Offered[]): boolean {
  if (!open.map.path.endsWith('.world') || maps.some(({ path }) => path.endsWith('.world'))) return false;
  const hasNoMap = open.project.maps.every(({ path }) => path.endsWith('.world'));
  const missing = new Set(open.doubts.filter(({ match }) => !match).map(({ path }) => keyOfReference(path)));
  return (hasNoMap && missing.size === 0) || maps.some(({ path }) => missing.has(keyOf(nameOf(path))));
}

/** The maps of a project that may be earlier versions of one of `maps`: the first that has any. */
function namesakesIn(project: Project, maps: readonly Offered[]): Offered[] {
  const known = new Set(project.maps.flatMap(({ path }) => [path, nameOf(path)]));
  const wanted = maps.find(({ path }) => known.has(path))?.path;
  return project.maps.filter(({ path }) => path === wanted || nameOf(path) === wanted);
}

/** Gives loose maps the paths of their namesakes in a project, so that they replace those. `earlier` beats any other. */
function placedBeside(earlier: Offered, project: Project, { files, maps }: Drop): Drop {
  const paths = new Map([...project.maps, earlier].map(({ path }) => [nameOf(path), path]));
  const placed = new Map(maps.map((map) => [map, { ...map, path: paths.get(map.path) ?? map.path }]));
  return { files: files.map((file) => placed.get(file) ?? file), maps: [...placed.values()] };
}
