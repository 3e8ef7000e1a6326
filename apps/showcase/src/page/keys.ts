import { create } from './elements.js';

/** An action, and the cap of each key that does it. */
export type KeyHelp = readonly [action: string, caps: readonly string[]];

export function showKeys(list: HTMLElement, keys: readonly KeyHelp[]): void {
  const item = ([action, caps]: KeyHelp): HTMLElement =>
    create('li', create('span', action), ...caps.map((cap) => create('kbd', cap)));
  list.replaceChildren(...keys.map(item));
}

/** Hears of the keys that are not being typed into a field. */
export function onKey(listener: (event: KeyboardEvent) => void): void {
  addEventListener('keydown', (event) => {
    if (!(event.target instanceof HTMLInputElement && event.target.type === 'text')) listener(event);
  });
}

/** Calls `listener` when a digit or a capital letter's key goes down alone. Browsers use them with modifiers. */
export function onShortcut(cap: string, listener: () => void): void {
  onKey((event) => {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.code.replace(/^(Digit|Numpad|Key)/, '') === cap) listener();
  });
}
