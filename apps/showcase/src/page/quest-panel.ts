import { byId, create, showText } from './elements.js';
import { capOf, onShortcut } from './keys.js';
import markup from './quest-panel.html?raw';
import './quest-panel.css';

export interface QuestPanelOptions {
  /** What the count is of, for a screen reader. */
  readonly label: string;
  /** The CSS colour of each thing that is to be found. */
  readonly colours: readonly string[];
  /** Sends the hero to the next goal. */
  readonly guide: () => void;
}

export interface Progress {
  /** For each thing, in the order of the colours. */
  readonly found: readonly boolean[];
  readonly hint: string;
  /** To the next goal, in radians clockwise from the right of the screen, unless the quest is over. */
  readonly direction: number | undefined;
}

/** Shows how a search stands: what has been found, and where to go next. */
export class QuestPanel {
  readonly #gems: readonly HTMLElement[];

  constructor(host: HTMLElement, { label, colours, guide }: QuestPanelOptions) {
    host.insertAdjacentHTML('beforeend', markup);
    this.#gems = colours.map((colour) => {
      const gem = create('i');
      gem.style.setProperty('--gem', colour);
      return gem;
    });
    byId('gems').append(...this.#gems);
    byId('count').ariaLabel = label;
    byId('guide').addEventListener('click', guide);
    byId('guide').append(capOf(byId('guide'), 'T'));
    onShortcut('T', guide);
  }

  update({ found, hint, direction }: Progress): void {
    this.#gems.forEach((gem, index) => gem.classList.toggle('found', found[index]));
    showText(byId('count'), `${found.filter(Boolean).length} of ${found.length}`);
    showText(byId('hint'), hint);
    byId('guide').hidden = direction === undefined;
    byId('compass').style.rotate = `${(direction ?? 0).toFixed(1)}rad`;
  }
}
