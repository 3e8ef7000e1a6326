import { Drag } from './drag.js';
import type { Settings } from './options.js';

/** Radians for each pixel. A thumb has less room than a mouse, so it turns farther. */
const MOUSE_RATE = 0.0025;
const TOUCH_RATE = 0.006;
/** In seconds. After a longer wait between reads, the stick was probably not pushed all that time. */
const LONGEST_FRAME = 0.25;

/** Gathers the locked mouse, a finger dragged over the canvas and the stick into angles. */
export class Look {
  readonly #canvas: HTMLElement;
  readonly #clock: Performance;
  readonly #drag: Drag;
  #settings: Settings['look'] = false;
  /** Radians right and down since the last read. */
  #right = 0;
  #down = 0;
  #readAt: number;
  /** The first move under a lock may hold the cursor's leap to the middle of the window. */
  #firstMoveSeen = false;
  #lockRefused = false;
  #pressedByMouse = false;

  constructor(canvas: HTMLElement, page: Window, signal: AbortSignal) {
    this.#canvas = canvas;
    this.#clock = page.performance;
    this.#readAt = this.#clock.now();
    // Not every browser says which kind of pointer made a click.
    canvas.addEventListener('pointerdown', (event) => (this.#pressedByMouse = event.pointerType === 'mouse'), {
      signal,
    });
    canvas.addEventListener('click', this.#lock, { signal });
    canvas.addEventListener('mousemove', this.#moveMouse, { signal });
    page.document.addEventListener('pointerlockchange', this.#lockChanged, { signal });
    page.document.addEventListener('pointerlockerror', () => (this.#lockRefused = true), { signal });
    this.#drag = new Drag(
      canvas,
      {
        accepts: (event) => event.pointerType !== 'mouse',
        move: (event, previous = event) =>
          this.#add(event.clientX - previous.clientX, event.clientY - previous.clientY, TOUCH_RATE),
      },
      signal,
    );
  }

  /** Whether the next click is for locking the pointer, and so must not also fire. */
  get awaitsClick(): boolean {
    return Boolean(this.#settings) && !this.#isLocked() && !this.#lockRefused;
  }

  configure(settings: Settings['look']): void {
    if (!settings) this.release();
    this.#settings = settings;
  }

  /** Frees the pointer and forgets what has not been read. */
  release(): void {
    if (this.#settings && this.#isLocked()) this.#canvas.ownerDocument.exitPointerLock();
    this.#drag.end();
    this.#right = this.#down = 0;
  }

  /** The angles since the last call, with the stick taken to have been at `stickX` and `stickY` all that time. */
  read(stickX: number, stickY: number): { yaw: number; pitch: number } {
    const now = this.#clock.now();
    const seconds = Math.min((now - this.#readAt) / 1000, LONGEST_FRAME);
    this.#readAt = now;
    if (!this.#settings) return { yaw: 0, pitch: 0 };
    const { stickSpeed, invertY } = this.#settings;
    const yaw = this.#right + stickX * stickSpeed * seconds;
    const down = this.#down + stickY * stickSpeed * seconds;
    this.#right = this.#down = 0;
    // Subtracting gives 0 where negating would give -0.
    return { yaw, pitch: invertY ? down : 0 - down };
  }

  #isLocked(): boolean {
    // The document's `pointerLockElement` stops at the host of a shadow tree.
    const root = this.#canvas.getRootNode();
    return 'pointerLockElement' in root && root.pointerLockElement === this.#canvas;
  }

  #add(right: number, down: number, rate: number): void {
    if (!this.#settings) return;
    this.#right += right * rate * this.#settings.sensitivity;
    this.#down += down * rate * this.#settings.sensitivity;
  }

  readonly #lock = (): void => {
    if (!this.#settings || !this.#pressedByMouse || this.#isLocked()) return;
    this.#lockRefused = !this.#canvas.requestPointerLock;
    // Older browsers return no promise. A refusal, as just after Escape, is no fault: the next click asks again.
    Promise.resolve(this.#canvas.requestPointerLock?.()).then(
      // The lock comes a moment later, by when looking may have been turned off.
      () => !this.#settings && this.#isLocked() && this.#canvas.ownerDocument.exitPointerLock(),
      () => (this.#lockRefused = true),
    );
  };

  readonly #lockChanged = (): void => {
    this.#firstMoveSeen = this.#lockRefused = false;
  };

  readonly #moveMouse = (event: MouseEvent): void => {
    if (!this.#isLocked()) return;
    if (this.#firstMoveSeen) this.#add(event.movementX, event.movementY, MOUSE_RATE);
    this.#firstMoveSeen = true;
  };
}
