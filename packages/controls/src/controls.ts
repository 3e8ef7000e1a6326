import type { Device, Input } from './input.js';
import { Keyboard } from './keyboard.js';

/** The player's input as plain data. It knows nothing of worlds or views: pass what it reads to `view.steer`. */
export class Controls {
  readonly #listening = new AbortController();
  readonly #devices: readonly Device[];

  /** Starts listening to the page that holds `canvas`. The canvas needs no focus. */
  constructor(canvas: HTMLElement) {
    const page = canvas?.ownerDocument?.defaultView;
    if (!page) throw new TypeError('Controls needs a canvas of the page, such as app.canvas after app.init().');
    this.#devices = [new Keyboard(page, this.#listening.signal)];
  }

  /** What is asked for now. Call it once a frame: a key pressed and released since the last call counts once. */
  read(): Input {
    const input = { x: 0, y: 0, turn: 0, strafe: 0, jump: false };
    for (const device of this.#devices) device.addTo(input);
    return input;
  }

  /** Stops listening. From then on `read` asks for nothing. */
  destroy(): void {
    this.#listening.abort();
  }
}
