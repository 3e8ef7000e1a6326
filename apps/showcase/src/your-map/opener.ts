import { type Level, type TileMap, listLevels, loadMap } from '@tileprism/core';
import { explainUnused, unpack } from './files/drop.js';
import { type Offered, nameOf } from './files/offered.js';
import type { Project } from './files/project.js';
import { Reading } from './files/reading.js';
import { Shelf } from './files/shelf.js';
import { standInForMissingArt } from './stand-ins.js';
import { Ticks } from './ticks.js';

/** One try at opening a level of a map. */
export interface Attempt {
  readonly reading: Reading;
  /** Empty if the file could not be read. */
  levels: readonly Level[];
  level: number;
}

/** An attempt that has given a map. */
export interface Opened extends Readonly<Attempt> {
  readonly map: TileMap;
  readonly name: string;
  /** The same object for all the levels and versions of a file. */
  readonly ticks: Ticks;
  /** Absent until the visitor has said. */
  readonly hasGravity: boolean | undefined;
}

/** What the visitor has ticked for one project. It outlasts a change of level, and a new version of a map. */
interface Choices {
  hasGravity?: boolean;
  /** By the map's path. */
  readonly ticks: Map<string, Ticks>;
}

/** Decides which map to open as files are given and choices are made. Each method rejects with what to tell the visitor. */
export class Opener {
  readonly shelf = new Shelf();
  /** The last one. If that failed, another may be playing. */
  attempt: Attempt | undefined;
  playing: Opened | undefined;
  readonly #show: (opened: Opened) => Promise<void>;
  readonly #choices = new Map<Project, Choices>();

  /** @param show If it rejects, the last map plays on. */
  constructor(show: (opened: Opened) => Promise<void>) {
    this.#show = show;
  }

  /** Opens the likeliest map among new files. Without one, it opens again the map that has asked for any of them. */
  async take(given: readonly Offered[]): Promise<void> {
    const drop = await unpack(given);
    const { attempt, playing } = this;
    if (drop.maps.length === 0) {
      const asker = [attempt, playing].find((each) => each?.reading.asksForAny(drop.files));
      const lacksFiles = attempt?.reading.doubts.some(({ match }) => !match);
      const open = asker ?? (lacksFiles ? attempt : (playing ?? attempt));
      // What no map has asked for is kept too, as a picture may come before its tileset.
      await this.shelf.add(drop, open?.reading);
      if (!asker) throw new Error(await explainUnused(drop.files, open?.reading.map));
      return this.open(asker.reading.map, asker.level);
    }

    const maps = await this.shelf.add(drop, attempt?.reading);
    if (!attempt || this.shelf.projectOf(maps[0]!) !== attempt.reading.project) return this.open(maps[0]!);
    const last = attempt.reading.map;
    // A world stays open when it is given its maps.
    const again = maps.find(({ path }) => path === last.path) ?? (last.path.endsWith('.world') ? last : undefined);
    return again ? this.open(again, attempt.level) : this.open(maps[0]!);
  }

  /** Says which file is meant by a path that the last attempt asked for, and tries again. */
  async answer(path: string, file: Offered): Promise<void> {
    if (!this.attempt) return;
    this.attempt.reading.project.answer(path, file);
    await this.open(this.attempt.reading.map, this.attempt.level);
  }

  /** Ticks belong to the map that is playing, even after another has failed to open. */
  async replay(hasGravity?: boolean): Promise<void> {
    if (!this.playing) return;
    const { reading, level } = this.playing;
    if (hasGravity !== undefined) this.#choicesOf(reading.project).hasGravity = hasGravity;
    await this.open(reading.map, level);
  }

  async open(file: Offered, level = 0): Promise<void> {
    const reading = new Reading(this.shelf.projectOf(file), file);
    const attempt: Attempt = (this.attempt = { reading, levels: [], level });
    const { read, list } = reading;
    const choices = this.#choicesOf(reading.project);
    const ticks = choices.ticks.get(file.path) ?? new Ticks();
    choices.ticks.set(file.path, ticks);
    try {
      const levels = (attempt.levels = await listLevels(file.path, { read, list }));
      if (level >= levels.length) attempt.level = 0;
      const chosen = levels[attempt.level];
      const project = reading.project.tiledProjectOf(file)?.path;
      const options = { read, list, level: attempt.level, ...(project && { project }) };
      const map = await ticks.load(chosen?.id ?? '', (guess) => loadMap(file.path, { ...options, guess }));
      standInForMissingArt(map, reading);
      const name = levels.length > 1 ? chosen!.name : nameOf(file.path);
      const opened = { ...attempt, map, name, ticks, hasGravity: choices.hasGravity };
      await this.#show(opened);
      this.playing = opened;
    } catch (error) {
      throw reading.blame(error);
    }
  }

  #choicesOf(project: Project): Choices {
    const choices = this.#choices.get(project) ?? { ticks: new Map() };
    this.#choices.set(project, choices);
    return choices;
  }
}
