import { downloadJson } from '../page/download.js';
import { byId, create, messageOf } from '../page/elements.js';
import { listDoubts } from './doubt-list.js';
import { type Offered, folderOf } from './files/offered.js';
import type { Loan } from './files/shelf.js';
import { gravityOf } from './gravity.js';
import { listLayers } from './layer-list.js';
import { type Attempt, type Opened, Opener } from './opener.js';
import type { Inspector } from './pop-up/inspector.js';
import { showRemarks } from './remarks.js';
import type { Change, Walk } from './walk.js';

/** Where the panel would cover most of the map that it has just opened. */
const CRAMPED = '(width < 700px) or (height < 520px)';

/** The panel that takes the visitor's files, and offers the maps and levels among them. */
export class Desk {
  readonly #walk: Walk;
  readonly #inspector: Inspector;
  readonly #opener = new Opener((opened) => this.#play(opened));
  readonly #element = byId('desk', HTMLDetailsElement);
  readonly #mapList = byId('map-list', HTMLSelectElement);
  readonly #levelList = byId('level-list', HTMLSelectElement);
  readonly #gravity = byId('gravity', HTMLInputElement);
  #work = Promise.resolve();

  constructor(walk: Walk, inspector: Inspector) {
    const opener = this.#opener;
    this.#walk = walk;
    this.#inspector = inspector;
    inspector.onCorrect = this.#replay;
    this.#mapList.addEventListener('change', () => {
      const file = this.#sortedMaps()[this.#mapList.selectedIndex]!;
      this.#queue(() => opener.open(file));
    });
    this.#levelList.addEventListener('change', () => {
      const level = this.#levelList.selectedIndex;
      this.#queue(() => opener.open(opener.attempt!.reading.map, level));
    });
    this.#gravity.addEventListener('change', () => {
      const { checked } = this.#gravity;
      this.#queue(() => opener.replay(checked));
    });
    byId('restart').addEventListener('click', () => walk.restart());
    byId('download').addEventListener('click', () => this.#download());
  }

  take(files: Promise<readonly Offered[]> | readonly Offered[]): void {
    this.#queue(async () => this.#opener.take(await files));
  }

  readonly #replay = (): void => this.#queue(() => this.#opener.replay());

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
        this.#element.scrollTop = 0;
      }
      if (this.#opener.attempt) this.#showAttempt(this.#opener.attempt);
      this.#element.dataset['state'] = this.#walk.isRunning ? 'playing' : 'empty';
      this.#element.ariaBusy = 'false';
      byId('busy').textContent = '';
    };
    this.#work = this.#work.then(run);
  }

  async #play(opened: Opened): Promise<void> {
    const { map, ticks, name } = opened;
    const change = changeBetween(this.#opener.playing, opened);
    const hasGravity = await gravityOf(opened);
    await this.#walk.show(map, hasGravity, change);
    this.#gravity.checked = hasGravity;
    if (change !== 'choices' && matchMedia(CRAMPED).matches) this.#element.open = false;

    const inspect = (): Promise<void> => this.#inspector.show(map, ticks.popUpOf(map), hasGravity);
    byId('desk-name').textContent = name;
    listLayers(byId('layers'), map, ticks, this.#replay, () => void inspect());
    showRemarks(map);
    await inspect();
  }

  #showAttempt({ reading: { map, doubts }, levels, level }: Attempt): void {
    const maps = this.#sortedMaps();
    fill(this.#mapList, labelsOf(maps), maps.indexOf(map));
    fill(
      this.#levelList,
      levels.map(({ name }) => name),
      level,
    );
    const onAnswer = (path: string, file: Offered): void => this.#queue(() => this.#opener.answer(path, file));
    const loansFor = (path: string): Loan[] => this.#opener.shelf.loansFor(map, path);
    byId('doubts').replaceChildren(...listDoubts(doubts, loansFor, onAnswer));
    if (doubts.some(({ match }) => !match?.isRenamed)) this.#element.open = true;
  }

  /** Saves the ticks under Over and Solid, and the corrections to pop-up, as the `guess` option of `loadMap`. */
  #download(): void {
    if (!this.#opener.playing) return;
    const { map, ticks, name } = this.#opener.playing;
    downloadJson(`${JSON.stringify(ticks.correctionsFor(map), null, 2)}\n`, `${name.replace(/\.\w+$/, '')}.guess.json`);
  }

  #sortedMaps(): Offered[] {
    const { maps } = this.#opener.shelf;
    return maps.toSorted((first, second) => first.path.localeCompare(second.path, 'en', { numeric: true }));
  }
}

function changeBetween(before: Opened | undefined, after: Opened): Change {
  if (before?.ticks !== after.ticks) return 'map';
  return before.levels[before.level]?.id === after.levels[after.level]?.id ? 'choices' : 'level';
}

/** The list is narrow, so a folder that holds all the maps is left out. Maps of one path are numbered. */
function labelsOf(maps: readonly Offered[]): string[] {
  let folder = folderOf(maps[0]?.path ?? '');
  for (const { path } of maps) while (!path.startsWith(folder)) folder = folderOf(folder.slice(0, -1));
  const counts = new Map<string, number>();
  return maps.map(({ path }) => {
    const count = (counts.get(path) ?? 0) + 1;
    counts.set(path, count);
    return path.slice(folder.length) + (count > 1 ? ` (${count})` : '');
  });
}

/** A list with nothing to choose between is hidden. */
function fill(list: HTMLSelectElement, labels: readonly string[], chosen: number): void {
  list.replaceChildren(...labels.map((label) => create('option', label)));
  list.selectedIndex = chosen;
  list.parentElement!.hidden = labels.length < 2;
}
