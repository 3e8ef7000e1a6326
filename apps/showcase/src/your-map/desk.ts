import { type Level, type TileMap, listLevels, loadMap } from '@tileprism/core';
import { byId, create, messageOf } from '../page/elements.js';
import { listDoubts } from './doubt-list.js';
import { type Offered, folderOf, nameOf } from './files/offered.js';
import { MissingFile, Reading } from './files/reading.js';
import { Shelf } from './files/shelf.js';
import { type LayerChoices, listLayers } from './layer-list.js';
import { Solids } from './solids.js';
import { standInForMissingArt } from './stand-ins.js';
import type { Walk } from './walk.js';

const NO_MAP = 'There is no map among those files. Add a .tmx, .tmj or .world file from Tiled, or a .ldtk file.';
/** Where the panel would cover most of the map that it has just opened. */
const CRAMPED = '(width < 700px) or (height < 520px)';

interface Wish {
  readonly file: Offered;
  readonly level: number;
}

/** The panel that takes the visitor's files, and opens the map and level that are chosen from them. */
export class Desk {
  readonly #walk: Walk;
  readonly #shelf = new Shelf();
  readonly #element = byId('desk', HTMLDetailsElement);
  readonly #mapList = byId('map-list', HTMLSelectElement);
  readonly #levelList = byId('level-list', HTMLSelectElement);
  readonly #gravity = byId('gravity', HTMLInputElement);
  /** Kept for each level that has been opened, by its file's path, so they outlast a new version of that. */
  readonly #choices = new Map<string, LayerChoices[]>();
  /** What was last asked for. If that failed, something else may be playing. */
  #wanted: Wish | undefined;
  #playing: Wish | undefined;
  #work = Promise.resolve();

  constructor(walk: Walk) {
    this.#walk = walk;
    this.#mapList.addEventListener('change', () => {
      const file = this.#sortedMaps()[this.#mapList.selectedIndex]!;
      this.#reopen(() => (this.#wanted = { file, level: 0 }));
    });
    this.#levelList.addEventListener('change', () => {
      const level = this.#levelList.selectedIndex;
      this.#reopen(() => (this.#wanted &&= { ...this.#wanted, level }));
    });
    this.#gravity.addEventListener('change', this.#replay);
    byId('restart').addEventListener('click', () => walk.restart());
  }

  /** Opens the likeliest map among new files, or else the last one again, since they may be what it lacked. */
  take(files: Promise<readonly Offered[]> | readonly Offered[]): void {
    this.#queue(async () => {
      const given = await files;
      if (given.length === 0) throw new Error('That holds no files. Give a folder, a zip or the files themselves.');
      const maps = await this.#shelf.add(given);
      const last = this.#wanted;
      const again = maps.find(({ path }) => path === last?.file.path);
      // A world's maps are among the files that it may have lacked.
      const isForWorld = last?.file.path.endsWith('.world') && byId('doubts').childElementCount > 0;
      if (last && again) this.#wanted = { ...last, file: again };
      else if (maps[0] && !isForWorld) this.#wanted = { file: maps[0], level: 0 };
      await this.#open();
    });
  }

  /** The ticks belong to the map that is playing, even after another has failed to open. */
  readonly #replay = (): void => this.#reopen(() => (this.#wanted = this.#playing));

  #reopen(change: () => unknown): void {
    this.#queue(() => {
      change();
      return this.#open();
    });
  }

  /** One job at a time, so that the last thing asked for is the last one shown. */
  #queue(job: () => Promise<void>): void {
    const run = async (): Promise<void> => {
      this.#element.ariaBusy = 'true';
      byId('busy').textContent = 'Reading…';
      byId('problem').textContent = '';
      try {
        await job();
      } catch (error) {
        byId('problem').textContent = messageOf(error);
        this.#element.open = true;
      }
      this.#element.dataset['state'] = this.#walk.isRunning ? 'playing' : 'empty';
      this.#element.ariaBusy = 'false';
      byId('busy').textContent = '';
    };
    this.#work = this.#work.then(run);
  }

  async #open(): Promise<void> {
    if (!this.#wanted) throw new Error(NO_MAP);
    const { file } = this.#wanted;
    let { level } = this.#wanted;
    const reading = new Reading(this.#shelf, file);
    const { read, list } = reading;
    const maps = this.#sortedMaps();
    fill(this.#mapList, labelsOf(maps), maps.indexOf(file));
    let levels: Level[] = [];
    try {
      levels = await listLevels(file.path, { read, list });
      if (level >= levels.length) level = 0;
      const choices = this.#choicesOf(file, level);
      const project = this.#shelf.projectOf(file)?.path;
      const map = await loadMap(file.path, {
        read,
        list,
        level,
        traits: choices.solids.traits,
        ...(project && { project }),
      });
      standInForMissingArt(map, reading);
      await this.#play(map, { file, level }, levels.length > 1 ? levels[level]!.name : nameOf(file.path));
    } catch (error) {
      const isForWantOfFile = error instanceof Error && error.cause instanceof MissingFile;
      throw isForWantOfFile ? new Error(`${nameOf(file.path)} will open once you add what is missing.`) : error;
    } finally {
      fill(
        this.#levelList,
        levels.map(({ name }) => name),
        level,
      );
      this.#showDoubts(file, reading);
    }
  }

  async #play(map: TileMap, wish: Wish, name: string): Promise<void> {
    const choices = this.#choicesOf(wish.file, wish.level);
    for (const layer of map.layers) layer.visible = choices.shown.get(layer.id) ?? layer.visible;
    const isSamePlace = wish.file.path === this.#playing?.file.path && wish.level === this.#playing.level;
    await this.#walk.show(map, this.#gravity.checked, isSamePlace);
    this.#playing = wish;
    if (!isSamePlace && matchMedia(CRAMPED).matches) this.#element.open = false;

    byId('desk-name').textContent = name;
    listLayers(byId('layers'), map, choices, this.#replay);
    const [summary, list] = byId('warnings').children;
    byId('warnings').hidden = map.warnings.length === 0;
    summary!.textContent = `${map.warnings.length} ${map.warnings.length === 1 ? 'warning' : 'warnings'}`;
    list!.replaceChildren(...map.warnings.map((warning) => create('li', warning)));
  }

  #showDoubts(map: Offered, { doubts }: Reading): void {
    const onAnswer = (path: string, file: Offered): void => this.#reopen(() => this.#shelf.answer(map, path, file));
    byId('doubts').replaceChildren(...listDoubts(doubts, onAnswer));
    if (doubts.length > 0) this.#element.open = true;
  }

  #choicesOf(file: Offered, level: number): LayerChoices {
    const levels = this.#choices.get(file.path) ?? [];
    this.#choices.set(file.path, levels);
    return (levels[level] ??= { solids: new Solids(), shown: new Map() });
  }

  #sortedMaps(): Offered[] {
    return this.#shelf.maps.toSorted((first, second) => first.path.localeCompare(second.path, 'en', { numeric: true }));
  }
}

/** The list is narrow, so a folder that holds all the maps is left out. */
function labelsOf(maps: readonly Offered[]): string[] {
  let folder = folderOf(maps[0]?.path ?? '');
  for (const { path } of maps) while (!path.startsWith(folder)) folder = folderOf(folder.slice(0, -1));
  return maps.map(({ path }) => path.slice(folder.length));
}

/** A list with nothing to choose between is hidden. */
function fill(list: HTMLSelectElement, labels: readonly string[], chosen: number): void {
  list.replaceChildren(...labels.map((label) => create('option', label)));
  list.selectedIndex = chosen;
  list.parentElement!.hidden = labels.length < 2;
}
