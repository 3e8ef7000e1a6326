import type { Actor } from '@tileprism/core';
import { create } from './elements.js';
import type { KeyHelp } from './views.js';

const ARROWS: Readonly<Record<string, string>> = { ArrowUp: '↑', ArrowLeft: '←', ArrowDown: '↓', ArrowRight: '→' };

function keyCap(code: string): HTMLElement {
  return create('kbd', ARROWS[code] ?? code.replace('Key', ''));
}

export function showKeys(list: HTMLElement, keys: readonly KeyHelp[]): void {
  list.replaceChildren(...keys.map(([action, codes]) => create('li', create('span', action), ...codes.map(keyCap))));
}

/** The top-left of the actor's box in world pixels, and its compass bearing. */
export function showPosition(output: HTMLElement, { x, y, heading }: Actor): void {
  const bearing = (Math.round((heading * 180) / Math.PI) + 450) % 360;
  const text = `x ${Math.round(x)} · y ${Math.round(y)} · ${bearing}°`;
  // Writing the same text would still lay the page out again.
  if (output.textContent !== text) output.textContent = text;
}
