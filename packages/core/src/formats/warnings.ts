import type { Place } from './place.js';

const MOST_WARNINGS = 100;

/** Collects oddities. Each topic is reported once, at the first place where it was met. */
export class Warnings {
  readonly #byTopic = new Map<string, string>();

  get isFull(): boolean {
    return this.#byTopic.size >= MOST_WARNINGS;
  }

  add(topic: string, place: Place, problem: string): void {
    if (!this.isFull && !this.#byTopic.has(topic)) this.#byTopic.set(topic, place.describe(problem));
  }

  list(): string[] {
    return [...this.#byTopic.values()];
  }
}
