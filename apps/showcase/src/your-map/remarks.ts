import type { TileMap } from '@tileprism/core';
import { byId, create } from '../page/elements.js';
import { hasSolids } from './ticks.js';

/** Shows what the loader has to say of a map: its guesses, its warnings, and a hint if nothing stops the hero. */
export function showRemarks(map: TileMap): void {
  const guesses = map.guesses.map(({ text }) => text);
  fillFolder(byId('guesses'), guesses, 'guess', 'guesses');
  fillFolder(byId('warnings'), map.warnings, 'warning', 'warnings');
  byId('no-solids').hidden = hasSolids(map);
}

function fillFolder(folder: HTMLElement, lines: readonly string[], one: string, many: string): void {
  const [summary, list] = folder.children;
  folder.hidden = lines.length === 0;
  summary!.textContent = `${lines.length} ${lines.length === 1 ? one : many}`;
  list!.replaceChildren(...lines.map((line) => create('li', line)));
}
