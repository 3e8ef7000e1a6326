// Keys that are held to play go by their place, so that they lie under the hand, and their hints follow the layout.
// Shortcuts go by their letter, wherever the layout has it.
import { create } from './elements.js';
import { KeyboardLayout, capOfKey, digitOfKey, isLetterPlace } from './keyboard-layout.js';

declare global {
  interface Navigator {
    /** Only Chromium has it, and only on a secure page. */
    readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  }
}

/** An action, and each key that does it: a place such as `KeyW`, or else the words to show. */
export type KeyHelp = readonly [action: string, caps: readonly string[]];

const layout = new KeyboardLayout();
/** The places of the letter keys that play. A shortcut whose letter lies on one takes Shift. */
const playingPlaces = new Set<string>();

/** Keeps the hints true to the visitor's layout, as far as the browser or the keys that are pressed tell of it. */
export function followKeyboardLayout(): void {
  addEventListener('keydown', learnFrom, { capture: true });
  navigator.keyboard?.getLayoutMap().then(
    (keys) => {
      for (const [code, key] of keys) layout.learn({ code, key });
      relabel();
    },
    // It is refused inside a frame.
    () => undefined,
  );
}

/** Says which keys play, so that no shortcut takes them. */
export function reserveKeys(bindings: Readonly<Record<string, readonly string[]>>): void {
  for (const code of Object.values(bindings).flat().filter(isLetterPlace)) playingPlaces.add(code);
  relabel();
}

export function showKeys(list: HTMLElement, keys: readonly KeyHelp[]): void {
  const item = ([action, caps]: KeyHelp): HTMLElement =>
    create('li', create('span', action), ...caps.map((cap) => createCap('place', cap)));
  list.replaceChildren(...keys.map(item));
}

/** Hears of the keys that are not being typed into a field, a list or a dialog, before the game does, until `signal` aborts. */
export function onKey(listener: (event: KeyboardEvent) => void, signal?: AbortSignal): void {
  const hear = (event: KeyboardEvent): void => {
    if (!(event.target instanceof Element && event.target.matches('[type=text], select, dialog *'))) listener(event);
  };
  addEventListener('keydown', hear, { capture: true, ...(signal && { signal }) });
}

/** Calls `listener` when the key that bears a digit or a capital letter goes down. Browsers use them with modifiers. */
export function onShortcut(cap: string, listener: () => void, signal?: AbortSignal): void {
  onKey((event) => {
    if (hasModifier(event) || (digitOfKey(event) ?? capOfKey(event)) !== cap) return;
    if (playingPlaces.has(event.code)) {
      if (!event.shiftKey) return;
      event.stopPropagation();
    }
    if (!event.repeat) listener();
  }, signal);
}

/** The cap that a control wears to show its shortcut. Screen readers have `aria-keyshortcuts` instead. */
export function capOf(control: HTMLElement, key: string): HTMLElement {
  control.dataset['shortcut'] = key;
  label(control);
  return Object.assign(createCap('shortcut', key), { ariaHidden: 'true' });
}

function learnFrom(event: KeyboardEvent): void {
  if (!event.shiftKey && !hasModifier(event) && layout.learn(event)) relabel();
}

function hasModifier(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey || event.getModifierState('AltGraph');
}

function createCap(kind: 'place' | 'shortcut', key: string): HTMLElement {
  const cap = create('kbd');
  cap.dataset[kind] = key;
  label(cap);
  return cap;
}

function relabel(): void {
  for (const element of document.querySelectorAll<HTMLElement>('[data-place], [data-shortcut]')) label(element);
}

function label(element: HTMLElement): void {
  const { place, shortcut = '' } = element.dataset;
  const takesShift = [...playingPlaces].some((code) => layout.capAt(code) === shortcut);
  if (place) element.textContent = isLetterPlace(place) ? layout.capAt(place) : place;
  else if (element.localName === 'kbd') element.textContent = (takesShift ? '⇧' : '') + shortcut;
  else element.setAttribute('aria-keyshortcuts', (takesShift ? 'Shift+' : '') + shortcut);
}
