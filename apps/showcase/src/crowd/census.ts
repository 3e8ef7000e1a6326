import type { World } from '@tileprism/core';
import { create, showText } from '../page/elements.js';
import { countOverlaps } from './overlaps.js';

/** Milliseconds between two readings of the tick's time and the overlaps. */
const PERIOD = 500;
/** The most world time in one frame, in seconds. A slow machine then sees slow motion, and its page still answers. */
const LONGEST_FRAME = 3 / 60;

export const formatCount = (count: number): string => count.toLocaleString('en');

/** Advances the world, and shows how many are in it, how long a tick takes and how many pairs overlap. */
export class Census {
  readonly element = Object.assign(create('dl'), { className: 'census' });
  readonly #world: World;
  readonly #count = this.#readout('Walking');
  readonly #tick = this.#readout('One tick');
  readonly #overlaps = this.#readout('Overlapping pairs');
  #ticks = 0;
  #milliseconds = 0;
  #dueAt = 0;

  constructor(world: World) {
    this.#world = world;
  }

  advance(seconds: number): void {
    const world = this.#world;
    const before = performance.now();
    this.#ticks += world.advance(Math.min(seconds, LONGEST_FRAME));
    this.#milliseconds += performance.now() - before;
    showText(this.#count, formatCount(world.actors.length));
    if (before < this.#dueAt || this.#ticks === 0) return;

    const { columns, rows, grid } = world.map;
    showText(this.#tick, `${(this.#milliseconds / this.#ticks).toFixed(1)} ms`);
    showText(
      this.#overlaps,
      formatCount(countOverlaps(world.actors, columns * grid.cellWidth, rows * grid.cellHeight)),
    );
    this.#ticks = this.#milliseconds = 0;
    this.#dueAt = before + PERIOD;
  }

  #readout(label: string): HTMLElement {
    const value = Object.assign(create('output', '–'), { ariaLabel: label, ariaLive: 'off' });
    this.element.append(create('div', create('dt', label), create('dd', value)));
    return value;
  }
}
