import type { Actions } from '../actions.js';
import type { Drag } from '../drag.js';
import type { TouchLayout } from '../options.js';
import { GAUGE, STYLE } from './style.js';
import { addButton, addPart, addStick } from './widgets.js';

/** The stick and buttons. They are the canvas's next sibling, so they follow its parent into a dialog or full screen. */
export class Overlay {
  readonly #canvas: HTMLElement;
  readonly #host: HTMLElement;
  readonly #frame: HTMLElement;
  readonly #drags: Drag[] = [];
  readonly #listening = new AbortController();

  constructor(
    canvas: HTMLElement,
    page: Window & typeof globalThis,
    actions: Actions,
    layout: TouchLayout,
    strafes: boolean,
  ) {
    const { signal } = this.#listening;
    this.#canvas = canvas;
    this.#host = page.document.createElement('div');
    this.#host.className = 'tileprism-touch';
    const shadow = this.#host.attachShadow({ mode: 'open' });
    // Unlike a style element, this passes a strict content security policy.
    const sheet = new page.CSSStyleSheet();
    sheet.replaceSync(STYLE);
    shadow.adoptedStyleSheets = [sheet];
    this.#frame = shadow.appendChild(page.document.createElement('div'));
    this.#frame.className = 'frame';

    if (layout.stick) this.#drags.push(addStick(this.#frame, layout.stick, strafes, { actions, signal }));
    const buttons = addPart(this.#frame, 'div', 'buttons');
    for (const [action, label] of layout.buttons)
      this.#drags.push(addButton(buttons, action, label, { actions, signal }));

    // A long press would open a menu and cancel the pointer.
    this.#frame.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    page.addEventListener('scroll', () => this.place(), { signal, capture: true, passive: true });
    page.addEventListener('resize', () => this.place(), { signal });
    this.place();
  }

  /** Covers the canvas. The frame undoes its ancestors' scale, because a finger stays the same size. */
  place(): void {
    if (this.#host.parentNode !== this.#canvas.parentNode) {
      this.#host.remove();
      this.#canvas.after(this.#host);
    }
    const canvas = this.#canvas.getBoundingClientRect();
    const gauge = this.#host.getBoundingClientRect();
    const { style } = this.#frame;
    const isDrawn = canvas.width > 0 && canvas.height > 0 && gauge.width > 0 && gauge.height > 0;
    style.display = isDrawn ? '' : 'none';
    if (!isDrawn) return this.release();
    style.width = `${canvas.width}px`;
    style.height = `${canvas.height}px`;
    const unscale = `scale(${GAUGE / gauge.width}, ${GAUGE / gauge.height})`;
    style.transform = `${unscale} translate(${canvas.left - gauge.left}px, ${canvas.top - gauge.top}px)`;
  }

  release(): void {
    for (const drag of this.#drags) drag.end();
  }

  destroy(): void {
    this.release();
    this.#listening.abort();
    this.#host.remove();
  }
}
