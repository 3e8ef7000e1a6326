import type { AnyBindings } from './bindings.js';
import { isInputName, onScreen } from './input-names.js';
import type { ActionState } from './input.js';

/** The gap between the two keeps a stick that trembles at the threshold from pressing again and again. */
const PRESS_LEVEL = 0.5;
const RELEASE_LEVEL = 0.35;

/** Turns the levels of inputs into the states of actions. It sees each change as it happens, so no tap is lost. */
export class Actions {
  /** From 0 to 1. An input at rest has no entry. */
  readonly #levels = new Map<string, number>();
  /** Inputs that were in use during a capture. Each drives nothing until it has come to rest. */
  readonly #muted = new Set<string>();
  readonly #actions = new Map<string, Action>();
  #bound = new Set<string>();
  #captor: ((input: string) => void) | undefined;

  get capturing(): boolean {
    return this.#captor !== undefined;
  }

  bind(bindings: AnyBindings): void {
    this.#bound = new Set(Object.values(bindings).flat());
    for (const [name, inputs] of Object.entries(bindings)) {
      const action = this.#actions.get(name) ?? new Action();
      action.inputs = [...inputs, onScreen('stick', name), onScreen('button', name)];
      this.#actions.set(name, action);
    }
    this.#refresh();
  }

  isBound(input: string): boolean {
    return this.#bound.has(input);
  }

  /** Whether the left or the right key of that name is bound. */
  usesModifier(key: 'Control' | 'Alt'): boolean {
    return this.isBound(`${key}Left`) || this.isBound(`${key}Right`);
  }

  isMuted(input: string): boolean {
    return this.#muted.has(input);
  }

  set(input: string, level: number): void {
    const before = this.#levels.get(input) ?? 0;
    if (level === before) return;
    if (level === 0) {
      this.#levels.delete(input);
      this.#muted.delete(input);
    } else {
      this.#levels.set(input, level);
      if (this.#captor) this.#muted.add(input);
    }
    this.#refresh();
    if (before < PRESS_LEVEL && level >= PRESS_LEVEL && isInputName(input)) this.#captor?.(input);
  }

  /** Sends new presses to `captor` in place of the actions, or with `undefined` to the actions again. */
  divert(captor: ((input: string) => void) | undefined): void {
    this.#captor = captor;
    if (!captor) return;
    for (const input of this.#levels.keys()) this.#muted.add(input);
    this.#cancel();
  }

  releaseAll(): void {
    this.#levels.clear();
    this.#muted.clear();
    this.#cancel();
  }

  read(): Record<string, ActionState> {
    return Object.fromEntries(Array.from(this.#actions, ([name, action]) => [name, action.read()]));
  }

  #cancel(): void {
    for (const action of this.#actions.values()) action.cancel();
  }

  #refresh(): void {
    for (const action of this.#actions.values()) {
      let level = 0;
      for (const input of action.inputs) {
        if (!this.#muted.has(input)) level = Math.max(level, this.#levels.get(input) ?? 0);
      }
      action.set(level);
    }
  }
}

class Action {
  inputs: readonly string[] = [];
  #level = 0;
  #down = false;
  #downAtRead = false;
  #pressed = false;
  #released = false;

  set(level: number): void {
    const down = level >= (this.#down ? RELEASE_LEVEL : PRESS_LEVEL);
    this.#pressed ||= down && !this.#down;
    this.#released ||= !down && this.#down;
    this.#down = down;
    this.#level = level;
  }

  /** Lets go, and forgets a press that has not been read. */
  cancel(): void {
    this.set(0);
    this.#pressed = false;
    this.#released = this.#downAtRead;
  }

  read(): ActionState {
    const tapped = this.#pressed && !this.#down;
    const state = {
      held: this.#down || tapped,
      pressed: this.#pressed,
      released: this.#released,
      value: tapped ? 1 : this.#level,
    };
    this.#downAtRead = this.#down;
    this.#pressed = this.#released = false;
    return state;
  }
}
