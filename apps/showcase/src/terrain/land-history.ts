import { EditHistory, type TileMap } from '@tileprism/core';

interface Step<State> {
  /** Whether it is also a stroke of the map's history. */
  readonly hasEdits: boolean;
  /** On the other side of the step. */
  readonly state: State;
}

/** Undo and redo for a map's tiles and heights, together with a state that the map does not hold. */
export class LandHistory<State> {
  readonly #edits: EditHistory;
  /** Is cleared after each step, and so tells whether the one under way has changed the map. */
  readonly #pending: EditHistory;
  readonly #done: Step<State>[] = [];
  readonly #undone: Step<State>[] = [];
  #state: State;

  constructor(map: TileMap, state: State) {
    this.#edits = new EditHistory(map);
    this.#pending = new EditHistory(map);
    this.#state = state;
  }

  get state(): State {
    return this.#state;
  }

  get canUndo(): boolean {
    return this.#done.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** Makes one step of the edits since the last and of a new state. If nothing has changed, there is no step. */
  endStep(state: State = this.#state): void {
    const hasEdits = this.#pending.canUndo;
    this.#pending.clear();
    this.#edits.endStroke();
    if (!hasEdits && state === this.#state) return;
    this.#done.push({ hasEdits, state: this.#state });
    this.#undone.length = 0;
    this.#state = state;
  }

  undo(): void {
    this.#travel('undo', this.#done, this.#undone);
  }

  redo(): void {
    this.#travel('redo', this.#undone, this.#done);
  }

  /** Forgets every step. */
  clear(): void {
    this.#edits.clear();
    this.#pending.clear();
    this.#done.length = this.#undone.length = 0;
  }

  #travel(way: 'undo' | 'redo', from: Step<State>[], to: Step<State>[]): void {
    this.endStep();
    const step = from.pop();
    if (!step) return;
    // The map's history forgets its oldest strokes when it is full.
    if (step.hasEdits && !this.#edits[way]()) {
      from.length = 0;
      return;
    }
    this.#pending.clear();
    to.push({ hasEdits: step.hasEdits, state: this.#state });
    this.#state = step.state;
  }
}
