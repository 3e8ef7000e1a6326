import type { Input } from '@tileprism/controls';
import { byId, create } from '../elements.js';
import { say } from '../notice.js';

/** What the player is told on winning. */
export interface Win {
  readonly title: string;
  readonly text: string;
  /** Starts the game over. */
  readonly again: () => void;
}

/** A gamepad cannot reach a dialog's buttons, so it has these. */
export const ENDING_BINDINGS = { playAgain: ['PadStart'], keepExploring: ['PadEast'] };

/** The dialog that ends a game, and the Play again button that stays for one who goes on exploring. */
export class Ending {
  readonly #dialog = byId('ending', HTMLDialogElement);
  readonly #button = Object.assign(create('button', 'Play again'), { id: 'again' });
  readonly #onToggle: () => void;
  #win: Win | undefined;

  /** @param onToggle Called when the dialog has opened or closed. */
  constructor(onToggle: () => void, signal: AbortSignal) {
    this.#onToggle = onToggle;
    this.#dialog.addEventListener('close', onToggle);
    byId('ending-stay').addEventListener('click', () => this.#dialog.close());
    for (const button of [byId('ending-again'), this.#button]) button.addEventListener('click', () => this.#restart());
    signal.addEventListener('abort', () => this.#button.remove());
  }

  get isOpen(): boolean {
    return this.#dialog.open;
  }

  show(win: Win): void {
    this.#win = win;
    byId('ending-title').textContent = win.title;
    byId('ending-text').textContent = win.text;
    (byId('hud').querySelector('.card') ?? byId('hud')).append(this.#button);
    say('');
    this.#dialog.showModal();
    this.#onToggle();
  }

  /** Call it in each frame. */
  hear({ actions }: Input<string>): void {
    if (actions['playAgain']?.pressed) this.#restart();
    if (actions['keepExploring']?.pressed) this.#dialog.close();
  }

  #restart(): void {
    const win = this.#win;
    this.#win = undefined;
    this.#dialog.close();
    this.#button.remove();
    win?.again();
  }
}
