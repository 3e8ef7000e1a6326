import type { WorldFile } from '../formats/open-world.js';
import { savedChecksumOf } from '../map/checksum.js';
import type { MapViewer } from '../map/map-stream.js';
import { type TileMap, heightsOf } from '../map/tile-map.js';
import { checkFit } from './check-fit.js';
import { backgroundOf } from './layer-placement.js';
import type { LevelSlot } from './level-slot.js';
import type { Levels } from './levels.js';

/** Loads that nobody awaits are kept to so many at a time. */
const MOST_LOADS = 4;
/** The same for each call of `load`. A browser or a disk fails requests by the hundred. */
const MOST_AWAITED_LOADS = 16;
/** The work on a level with more cells than this, all layers together, is spread over several frames. */
const MOST_CELLS_AT_ONCE = 1 << 14;
/** The wait before a failed level is tried again, in updates. It doubles with each failure. */
const FIRST_WAIT = 30;
const LONGEST_WAIT = 600;

interface Failure {
  readonly tries: number;
  readonly retryAt: number;
  readonly warning: string;
}

/** Fetches levels, puts them in, and tries again those that fail. */
export class Loader {
  readonly viewers: MapViewer[] = [];
  readonly #file: WorldFile;
  readonly #levels: Levels;
  readonly #loading = new Map<LevelSlot, Promise<Attempt>>();
  readonly #failures = new Map<LevelSlot, Failure>();
  /** Each lets a large level's load go on. */
  readonly #paused: (() => void)[] = [];
  #updates = 0;
  /** How many calls of `load` are under way. */
  #awaiters = 0;

  constructor(file: WorldFile, levels: Levels) {
    this.#file = file;
    this.#levels = levels;
  }

  /** Starts or resumes one load at most, so that no frame works on several levels. */
  update(wanted: readonly LevelSlot[]): void {
    this.#updates++;
    if (this.#paused.length > 0) return this.#paused.shift()!();
    for (let index = 0; index < wanted.length && this.#loading.size < MOST_LOADS; index++) {
      const slot = wanted[index]!;
      if (slot.content || this.#loading.has(slot) || (this.#failures.get(slot)?.retryAt ?? 0) > this.#updates) continue;
      // A failure has been reported. What a listener has thrown is left unhandled, to show as any uncaught error does.
      void this.#start(slot).then(throwFromListeners);
      return;
    }
  }

  /** Rejects with the first failure, once all the levels have been tried. */
  async load(slots: readonly LevelSlot[]): Promise<void> {
    const attempts: Attempt[] = [];
    const queue = slots.values();
    const work = async (): Promise<void> => {
      for (const slot of queue) if (!slot.content) attempts.push(await (this.#loading.get(slot) ?? this.#start(slot)));
    };
    this.#awaiters++;
    for (const resume of this.#paused.splice(0)) resume();
    await Promise.all(Array.from({ length: MOST_AWAITED_LOADS }, work));
    this.#awaiters--;
    for (const attempt of attempts) throwFromListeners(attempt);
    for (const attempt of attempts) if ('error' in attempt) throw attempt.error;
  }

  #start(slot: LevelSlot): Promise<Attempt> {
    const attempt = this.#try(slot);
    this.#loading.set(slot, attempt);
    return attempt;
  }

  async #try(slot: LevelSlot): Promise<Attempt> {
    const levels = this.#levels;
    const thrown: unknown[] = [];
    try {
      const source = await this.#fetch(slot);
      await this.#warmUp(source);
      if (levels.lendersOf(slot).length > 0) levels.learn(slot, source);
      // A restore may change what the level's edits need while these are fetched.
      for (let lender; (lender = levels.lendersOf(slot)[0]);) levels.learn(lender, await this.#fetch(lender));
      this.#loading.delete(slot);
      this.#forgive(slot);
      levels.putIn(slot, source, thrown);
      return { thrown };
    } catch (error) {
      this.#loading.delete(slot);
      this.#report(slot, error, thrown);
      return { thrown, error };
    }
  }

  async #fetch(slot: LevelSlot): Promise<TileMap> {
    const { map } = this.#levels.parts;
    const source = await this.#file.read(slot.level);
    checkFit(source, slot, map);
    const layers = [backgroundOf(map, source, slot.level), ...source.layers];
    const images = [
      ...source.tilesets.flatMap((tileset) => tileset.images),
      ...layers.flatMap((layer) => (layer?.kind === 'image' && layer.image) || []),
    ];
    // A view may be added while the others fetch.
    const told = new Set<MapViewer>();
    for (let viewer; (viewer = this.viewers.find((each) => !told.has(each))); told.add(viewer)) {
      await viewer.prepare(images);
    }
    return source;
  }

  /** Works out ahead, a frame at a time, what a large level's arrival needs and the level then keeps. */
  async #warmUp(source: TileMap): Promise<void> {
    if (source.bounds.columns * source.bounds.rows * source.tileLayers.length <= MOST_CELLS_AT_ONCE) return;
    for (const work of [heightsOf, savedChecksumOf]) {
      await this.#pause();
      work(source);
    }
    await this.#pause();
  }

  /** No frame need come while a game awaits `loadAround`. */
  async #pause(): Promise<void> {
    if (this.#awaiters === 0) await new Promise<void>((resume) => this.#paused.push(resume));
  }

  #report(slot: LevelSlot, error: unknown, thrown: unknown[]): void {
    const tries = (this.#failures.get(slot)?.tries ?? 0) + 1;
    const wait = Math.min(FIRST_WAIT << Math.min(tries - 1, 8), LONGEST_WAIT);
    const warning = `The level "${slot.level.name}" did not load. ${error instanceof Error ? error.message : String(error)}`;
    this.#forgive(slot);
    this.#failures.set(slot, { tries, retryAt: this.#updates + wait, warning });
    this.#levels.warnings.add(warning);
    this.#levels.listeners.tell('error', { level: slot.level, error, tries }, thrown);
  }

  #forgive(slot: LevelSlot): void {
    const failure = this.#failures.get(slot);
    if (failure) this.#levels.warnings.delete(failure.warning);
    this.#failures.delete(slot);
  }
}

interface Attempt {
  /** By listeners. */
  readonly thrown: unknown[];
  readonly error?: unknown;
}

/** Each error is thrown once, however many wait for the attempt. */
function throwFromListeners({ thrown }: Attempt): void {
  if (thrown.length > 0) throw thrown.splice(0)[0];
}
