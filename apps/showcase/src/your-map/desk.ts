import { type Level, type TileMap, listLevels, loadMap } from '@tileprism/core';
import { byId, create, messageOf } from '../page/elements.js';
import { listDoubts } from './doubt-list.js';
import { type Offered, nameOf } from './files/offered.js';
import { Reading } from './files/reading.js';
import { Shelf } from './files/shelf.js';
import { type LayerChoices, listLayers } from './layer-list.js';
import { Solids } from './solids.js';
import { standInForMissingArt } from './stand-ins.js';
import type { Walk } from './walk.js';

const NO_MAP = 'There is no map among those files. Add a .tmx, .tmj or .world file from Tiled, or a .ldtk file.';
/** Where the panel would cover most of the map that it has just opened. */
const CRAMPED = '(width < 700px) or (height < 520px)';

/** The panel that takes the visitor's files, and opens the map and level that are chosen from them. */
export class Desk {
  readonly #walk: Walk;
  readonly #shelf = new Shelf();
  readonly #element = byId('desk', HTMLDetailsElement);
  readonly #mapList = byId('map-list', HTMLSelectElement);
  readonly #levelList = byId('level-list', HTMLSelectElement);
  readonly #gravity = byId('gravity', HTMLInputElement);
  /** Kept for each level that has been opened. */
  readonly #choices = new Map<Offered, LayerChoices[]>();
  /** What was last asked for. If that failed, something else may be playing. */
  #wanted: { file: Offered; level: number } | undefined;
  #playing: LayerChoices | undefined;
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
    this.#gravity.addEventListener('change', () => this.#reopen());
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
      if (again) this.#wanted = { file: again, level: 0 };
      else if (maps[0] && !isForWorld) this.#wanted = { file: maps[0], level: 0 };
      await this.#open();
    });
  }

  #reopen(change?: () => unknown): void {
    this.#queue(() => {
      change?.();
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
    const { file, level } = this.#wanted;
    const reading = new Reading(this.#shelf, file);
    const { read, list } = reading;
    const maps = this.#sortedMaps();
    fill(
      this.#mapList,
      maps.map(({ path }) => path),
      maps.indexOf(file),
    );
    let levels: Level[] = [];
    try {
      levels = await listLevels(file.path, { read, list });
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
      await this.#play(map, choices, levels.length > 1 ? levels[level]!.name : nameOf(file.path));
    } finally {
      fill(
        this.#levelList,
        levels.map(({ name }) => name),
        level,
      );
      this.#showDoubts(file, reading);
    }
  }

  async #play(map: TileMap, choices: LayerChoices, name: string): Promise<void> {
    for (const layer of map.layers) layer.visible = choices.shown.get(layer.id) ?? layer.visible;
    const isSamePlace = choices === this.#playing;
    await this.#walk.show(map, this.#gravity.checked, isSamePlace);
    this.#playing = choices;
    if (!isSamePlace && matchMedia(CRAMPED).matches) this.#element.open = false;

    byId('desk-name').textContent = name;
    listLayers(byId('layers'), map, choices, () => this.#reopen());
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
    const levels = this.#choices.get(file) ?? [];
    this.#choices.set(file, levels);
    return (levels[level] ??= { solids: new Solids(), shown: new Map() });
  }

  #sortedMaps(): Offered[] {
    return this.#shelf.maps.toSorted((first, second) => first.path.localeCompare(second.path, 'en', { numeric: true }));
  }
}

/** A list with nothing to choose between is hidden. */
function fill(list: HTMLSelectElement, labels: readonly string[], chosen: number): void {
  list.replaceChildren(...labels.map((label) => create('option', label)));
  list.selectedIndex = chosen;
  list.parentElement!.hidden = labels.length < 2;
}
