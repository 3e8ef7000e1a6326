/**
 * Notices when the browser takes the keys and the mouse for a context menu or for a drag of a link or picture. The
 * window keeps the focus, and yet hears of no release until that is over.
 */
export class Interruptions {
  readonly #page: Window;
  readonly #onInterruption: () => void;
  /** The event that starts one, unless some listener of the page prevents it. */
  #pending: Event | undefined;
  /** Whether the right button went down with Shift, and no `contextmenu` has followed. */
  #isMenuForced = false;

  constructor(page: Window, onInterruption: () => void, signal: AbortSignal) {
    this.#page = page;
    this.#onInterruption = onInterruption;
    const options = { signal, capture: true };
    page.addEventListener('contextmenu', this.#begin, options);
    page.addEventListener('dragstart', this.#begin, options);
    page.addEventListener('mousedown', this.#press, options);
    page.addEventListener('mouseup', this.#lift, options);
  }

  /** Reports one that has begun. Only after its event has been to every listener is it known whether it has. */
  readonly check = (): void => {
    const event = this.#pending;
    if (!event || event.eventPhase !== event.NONE) return;
    this.#pending = undefined;
    if (!event.defaultPrevented) this.#onInterruption();
  };

  readonly #begin = (event: MouseEvent): void => {
    this.#isMenuForced = false;
    if (this.#isLockedClick(event)) return;
    this.#pending = event;
    this.#page.setTimeout(this.check);
  };

  /** With Shift down, Firefox opens its menu and sends no `contextmenu`. */
  readonly #press = (event: MouseEvent): void => {
    if (event.button === 2) this.#isMenuForced = event.shiftKey && !this.#isLockedClick(event);
  };

  /** Windows sends `contextmenu` just after the release, so its absence is known only then. */
  readonly #lift = (event: MouseEvent): void => {
    if (event.button !== 2 || !this.#isMenuForced) return;
    this.#page.setTimeout(() => this.#isMenuForced && this.#onInterruption());
  };

  /** A locked pointer opens no menu. */
  #isLockedClick({ button }: MouseEvent): boolean {
    return button === 2 && Boolean(this.#page.document.pointerLockElement);
  }
}
