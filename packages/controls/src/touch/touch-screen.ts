import type { Actions } from '../actions.js';
import type { Settings } from '../options.js';
import { Overlay } from './overlay.js';

/** Shows the overlay once the player is known to use touch, and keeps touches on the canvas from moving the page. */
export class TouchScreen {
  readonly #canvas: HTMLElement;
  readonly #page: Window & typeof globalThis;
  readonly #actions: Actions;
  #inUse: boolean;
  #layout: Settings['touch'] = false;
  #strafes = false;
  #overlay: Overlay | undefined;
  /** The canvas's own `touch-action`, while ours replaces it. */
  #touchAction: string | undefined;

  constructor(canvas: HTMLElement, page: Window & typeof globalThis, actions: Actions, signal: AbortSignal) {
    this.#canvas = canvas;
    this.#page = page;
    this.#actions = actions;
    this.#inUse = page.matchMedia('(pointer: coarse)').matches;
    page.addEventListener('pointerdown', this.#notice, { signal, capture: true });
  }

  configure({ touch, look }: Pick<Settings, 'touch' | 'look'>): void {
    this.#holdPageStill(Boolean(touch || look));
    const strafes = Boolean(look);
    // Building the same overlay again would drop the fingers that are on it.
    if (strafes === this.#strafes && JSON.stringify(touch) === JSON.stringify(this.#layout)) return;
    this.#layout = touch;
    this.#strafes = strafes;
    this.#build();
  }

  place(): void {
    this.#overlay?.place();
  }

  release(): void {
    this.#overlay?.release();
  }

  readonly #notice = (event: PointerEvent): void => {
    if (this.#inUse || event.pointerType !== 'touch') return;
    this.#inUse = true;
    this.#build();
  };

  #build(): void {
    this.#overlay?.destroy();
    this.#overlay = undefined;
    if (!this.#inUse || !this.#layout) return;
    this.#overlay = new Overlay(this.#canvas, this.#page, this.#actions, this.#layout, this.#strafes);
  }

  #holdPageStill(still: boolean): void {
    const { style } = this.#canvas;
    if (still) {
      this.#touchAction ??= style.touchAction;
      style.touchAction = 'none';
    } else if (this.#touchAction !== undefined) {
      style.touchAction = this.#touchAction;
      this.#touchAction = undefined;
    }
  }
}
