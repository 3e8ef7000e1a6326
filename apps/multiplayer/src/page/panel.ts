import type { EndReason, OnlineGame } from '@tileprism/colyseus';

export const ENDINGS: Readonly<Record<EndReason, string>> = {
  left: 'You have left the game.',
  lost: 'The connection was lost. Reload to play again.',
  refused: 'The server refused this page. Reload to play again.',
  'shut-down': 'The server has shut down.',
  'other-map': 'The map has changed. Reload to get it.',
};

const message = document.getElementById('message')!;
const players = document.getElementById('players')!;

export function say(text: string): void {
  if (message.textContent !== text) message.textContent = text;
}

/** Shows how near the treasure is, and the scores of the players in view. */
export function showGame({ hero, world, status }: OnlineGame): void {
  const paces = Number(hero.data.paces);
  if (status === 'reconnecting') say('Reconnecting…');
  if (status === 'connected') say(paces > 1 ? `Your treasure is ${paces} paces away` : 'Dig here!');

  const lines = world.actors
    .filter(({ kind }) => kind === 'hero')
    .toSorted((a, b) => Number(b.data.found) - Number(a.data.found))
    .slice(0, 8)
    .map((each) => `${nameOf(each)}${each === hero ? ' (you)' : ''}: ${Number(each.data.found)}`);
  if (players.textContent === lines.join('')) return;
  players.replaceChildren(...lines.map((textContent) => Object.assign(document.createElement('li'), { textContent })));
}

export function nameOf({ data: { name } }: OnlineGame['hero']): string {
  return typeof name === 'string' ? name : '';
}
