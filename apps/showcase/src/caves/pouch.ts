import { create, showText } from '../page/elements.js';
import type { Game } from './game.js';

const icon = (className: string): HTMLElement => Object.assign(create('i'), { className });

/** The panel of what has been found, with a function that brings it up to date. */
export function createPouch(game: Game): { panel: HTMLElement; refresh: () => void } {
  const sockets = game.gems.map(({ colour }) => {
    const socket = create('i');
    socket.style.color = colour;
    return socket;
  });
  const [gems, coins, blocks] = ['Gems', 'Coins', 'Blocks'].map((ariaLabel) => {
    return Object.assign(create('output'), { ariaLabel, ariaLive: 'off' });
  });
  const panel = create(
    'div',
    create('p', ...sockets, gems!),
    create('p', icon('coin'), coins!, icon('block'), blocks!),
  );
  panel.className = 'panel card pouch';

  const refresh = (): void => {
    game.gems.forEach(({ actor }, index) => sockets[index]!.classList.toggle('found', actor.removed));
    showText(gems!, `${game.gems.filter(({ actor }) => actor.removed).length}/${game.gems.length}`);
    showText(coins!, `${game.coins.filter(({ removed }) => removed).length}/${game.coins.length}`);
    showText(blocks!, String(game.blocks));
  };
  return { panel, refresh };
}
