import type { Actions } from './actions.js';
import { targetOf } from './event-target.js';

/** Inputs that take no text. A click on one leaves it focused, and must not stop the game. */
const CLICKED_TYPES = ['button', 'checkbox', 'color', 'file', 'image', 'radio', 'range', 'reset', 'submit'];
const FORM_FIELDS = `textarea, select, input:not(${CLICKED_TYPES.map((type) => `[type="${type}"]`).join()})`;
const SLIDERS = 'input[type="range"], [role="slider"]';
const STEPPED = `${SLIDERS}, input[type="radio"], [role="radio"]`;
const BUTTONS = 'button, input:not([type="range"]), summary, [role="button"], [role="checkbox"], [role="switch"]';
/** For each key that the page's own controls need, the elements that it works. */
const WORKED_BY = new Map<string, string>([
  ['Space', BUTTONS],
  ['Enter', `${BUTTONS}, a[href]`],
  ...['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'].map((code) => [code, STEPPED] as const),
  ...['Home', 'End', 'PageUp', 'PageDown'].map((code) => [code, SLIDERS] as const),
]);
const MODIFIERS = new Set(['Shift', 'Control', 'Alt']);

/**
 * The keys of a whole page, so that the player need not click the game first. They go by `event.code`, which names a
 * key by its place: `KeyW` is the key marked Z on a French keyboard.
 */
export class Keyboard {
  readonly #actions: Actions;
  /** The `key` of each code that is down. */
  readonly #held = new Map<string, string>();
  /** The codes that were down when a menu opened. Their repeats can still be on the way, and no release will follow. */
  readonly #interrupted = new Set<string>();
  /** An element that was reached by keyboard, and so keeps its keys. One that was clicked does not, or play would work it. */
  #tabbedTo: ReturnType<typeof targetOf>;

  constructor(actions: Actions) {
    this.#actions = actions;
  }

  /** Listens until `signal` aborts. */
  listen(page: Window, signal: AbortSignal): void {
    // A setting may have been tabbed to before now. A button is likelier to have started the game, and must not again.
    this.#tabbedTo = page.document.querySelector<HTMLElement>('input:focus-visible') ?? undefined;
    page.addEventListener('keydown', this.#capture, { signal, capture: true });
    page.addEventListener('keydown', this.#press, { signal });
    // Capturing hears of a release even if an element stops the event on its way up.
    page.addEventListener('keyup', this.#release, { signal, capture: true });
    page.document.documentElement.addEventListener('mousemove', this.#checkModifiers, { signal, capture: true });
    page.addEventListener('focusin', this.#focus, { signal, capture: true });
  }

  /** Releases every key until it is pressed anew. */
  interrupt(): void {
    for (const code of this.#held.keys()) this.#interrupted.add(code);
    this.#releaseAll();
  }

  #releaseAll(): void {
    for (const code of this.#held.keys()) this.#letGo(code);
  }

  /** Every event says which modifiers are down. With both Shift keys down, Windows reports only one release. */
  readonly #checkModifiers = (event: KeyboardEvent | MouseEvent): void => {
    for (const [code, key] of this.#held) if (MODIFIERS.has(key) && !event.getModifierState(key)) this.#letGo(code);
  };

  readonly #focus = (event: FocusEvent): void => {
    if (isTyping(event)) this.#releaseAll();
    const target = targetOf(event);
    // This cannot wait for Space: any key makes the focus visible.
    this.#tabbedTo = target?.matches?.(':focus-visible') ? target : undefined;
  };

  /** Keeps a key that is being captured, and its repeats, from the rebinding screen's own buttons and shortcuts. */
  readonly #capture = (event: KeyboardEvent): void => {
    // macOS reports no key's release while Meta is down, so whatever is held now could stay held for ever.
    if (event.metaKey) this.#releaseAll();
    if (event.metaKey || !(this.#actions.capturing || this.#actions.isMuted(event.code))) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) this.#hold(event);
  };

  readonly #press = (event: KeyboardEvent): void => {
    if (!this.#actions.isBound(event.code) || this.#isShortcut(event) || isTyping(event)) return;
    const worked = WORKED_BY.get(event.code);
    if (worked && targetOf(event) === this.#tabbedTo && this.#tabbedTo?.matches?.(worked)) return;
    // Arrows and Space would scroll the page, and letters start Firefox's search as you type.
    event.preventDefault();
    if (!event.repeat) this.#interrupted.delete(event.code);
    if (!this.#interrupted.has(event.code)) this.#hold(event);
  };

  readonly #release = (event: KeyboardEvent): void => {
    // A button is pressed by the release of Space, which would start the capture again.
    if (this.#actions.isMuted(event.code)) event.preventDefault();
    this.#letGo(event.code);
    this.#checkModifiers(event);
  };

  #hold({ code, key }: KeyboardEvent): void {
    this.#held.set(code, key);
    this.#actions.set(code, 1);
  }

  #letGo(code: string): void {
    this.#held.delete(code);
    this.#actions.set(code, 0);
  }

  /** A modifier that the game has bound is a key like any other, so that the player can crouch and walk. */
  #isShortcut({ metaKey, ctrlKey, altKey }: KeyboardEvent): boolean {
    const actions = this.#actions;
    return metaKey || (ctrlKey && !actions.usesModifier('Control')) || (altKey && !actions.usesModifier('Alt'));
  }
}

function isTyping(event: Event): boolean {
  const target = targetOf(event);
  return Boolean(target?.isContentEditable || target?.closest?.(FORM_FIELDS));
}
