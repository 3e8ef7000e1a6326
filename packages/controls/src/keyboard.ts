import type { Device, Input } from './input.js';

type Axis = Exclude<keyof Input, 'jump'>;

/** By `event.code`, which names a key by its place: `KeyW` is the key marked Z on a French keyboard. */
const KEYS: Readonly<Record<Axis, { readonly less: readonly string[]; readonly more: readonly string[] }>> = {
  x: { less: ['KeyA', 'ArrowLeft'], more: ['KeyD', 'ArrowRight'] },
  y: { less: ['KeyW', 'ArrowUp'], more: ['KeyS', 'ArrowDown'] },
  turn: { less: ['KeyQ', 'ArrowLeft'], more: ['KeyE', 'ArrowRight'] },
  strafe: { less: ['KeyA'], more: ['KeyD'] },
};
const JUMP_KEY = 'Space';

/** Inputs that have no use for letters or arrows. A click on one leaves it focused, and must not stop the game. */
const CLICKED_TYPES = ['button', 'checkbox', 'color', 'file', 'image', 'reset', 'submit'];
const FORM_FIELDS = `textarea, select, input:not(${CLICKED_TYPES.map((type) => `[type="${type}"]`).join()})`;
const PRESSED_BY_SPACE = 'button, input, summary, [role="button"], [role="checkbox"], [role="switch"]';

/** The keys of a whole page, so that the player need not click the game first. It listens until `signal` aborts. */
export class Keyboard implements Device {
  readonly #held = new Set<string>();
  /** Pressed since the last read, so that a key that is up again by then still counts once. */
  readonly #tapped = new Set<string>();
  /** A button that was reached by keyboard, and so keeps Space. One that was clicked does not, or jumps would press it. */
  #tabbedTo: EventTarget | undefined;

  constructor(page: Window, signal: AbortSignal) {
    page.addEventListener('keydown', this.#press, { signal });
    // Capturing hears of a release even if an element stops the event on its way up.
    page.addEventListener('keyup', this.#release, { signal, capture: true });
    page.addEventListener('focusin', this.#focus, { signal, capture: true });
    page.addEventListener('blur', this.#releaseAll, { signal });
    page.document.addEventListener('visibilitychange', () => page.document.hidden && this.#releaseAll(), { signal });
    signal.addEventListener('abort', this.#releaseAll);
  }

  addTo(input: Input): void {
    input.x += this.#axis('x');
    input.y += this.#axis('y');
    input.turn += this.#axis('turn');
    input.strafe += this.#axis('strafe');
    input.jump ||= this.#isDown(JUMP_KEY);
    this.#tapped.clear();
  }

  #axis(name: Axis): number {
    return Number(KEYS[name].more.some(this.#isDown)) - Number(KEYS[name].less.some(this.#isDown));
  }

  readonly #isDown = (code: string): boolean => this.#held.has(code) || this.#tapped.has(code);

  readonly #focus = (event: FocusEvent): void => {
    if (isTyping(event)) this.#releaseAll();
    const target = targetOf(event);
    // This cannot wait for Space: any key makes the focus visible.
    this.#tabbedTo = target?.matches?.(`:is(${PRESSED_BY_SPACE}):focus-visible`) ? target : undefined;
  };

  readonly #press = (event: KeyboardEvent): void => {
    // macOS reports no key's release while Meta is down, so whatever is held now could stay held for ever.
    if (event.metaKey) this.#releaseAll();
    if (event.metaKey || event.ctrlKey || event.altKey || isTyping(event) || !isBound(event.code)) return;
    if (event.code === JUMP_KEY && targetOf(event) === this.#tabbedTo) return;
    // Arrows and Space would scroll the page, and letters start Firefox's search as you type.
    event.preventDefault();
    this.#held.add(event.code);
    if (!event.repeat) this.#tapped.add(event.code);
  };

  readonly #release = (event: KeyboardEvent): void => {
    this.#held.delete(event.code);
  };

  readonly #releaseAll = (): void => {
    this.#held.clear();
    this.#tapped.clear();
  };
}

function isBound(code: string): boolean {
  return code === JUMP_KEY || Object.values(KEYS).some(({ less, more }) => less.includes(code) || more.includes(code));
}

function targetOf(event: Event): (EventTarget & Partial<HTMLElement>) | undefined {
  // `event.target` stops at the host of a shadow tree. `instanceof` would fail for a page in another frame.
  return event.composedPath()[0];
}

function isTyping(event: Event): boolean {
  const target = targetOf(event);
  return Boolean(target?.isContentEditable || target?.closest?.(FORM_FIELDS));
}
