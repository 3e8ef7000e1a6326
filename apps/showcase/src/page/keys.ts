import { create } from './elements.js';

/** An action, and the cap of each key that does it. */
export type KeyHelp = readonly [action: string, caps: readonly string[]];

export function showKeys(list: HTMLElement, keys: readonly KeyHelp[]): void {
  const item = ([action, caps]: KeyHelp): HTMLElement =>
    create('li', create('span', action), ...caps.map((cap) => create('kbd', cap)));
  list.replaceChildren(...keys.map(item));
}

/** Hears of the keys that are not being typed into a field or a list, until `signal` aborts. */
export function onKey(listener: (event: KeyboardEvent) => void, signal?: AbortSignal): void {
  const hear = (event: KeyboardEvent): void => {
    if (!(event.target instanceof Element && event.target.matches('[type=text], select'))) listener(event);
  };
  addEventListener('keydown', hear, signal && { signal });
}

/** Calls `listener` when a digit or a capital letter's key goes down alone. Browsers use them with modifiers. */
export function onShortcut(cap: string, listener: () => void, signal?: AbortSignal): void {
  onKey((event) => {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.code.replace(/^(Digit|Numpad|Key)/, '') === cap) listener();
  }, signal);
}

/** The cap that a control wears to show its shortcut. Screen readers have `aria-keyshortcuts` instead. */
export function capOf(control: HTMLElement, key: string): HTMLElement {
  control.setAttribute('aria-keyshortcuts', key);
  return Object.assign(create('kbd', key), { ariaHidden: 'true' });
}
