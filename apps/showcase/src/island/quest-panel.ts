import { byId, create, showText } from '../page/elements.js';
import { capOf, onShortcut } from '../page/keys.js';
import markup from './island.html?raw';
import type { Quest } from './quest.js';

/** Shows how the quest stands: the shards found, and where to go next. */
export class QuestPanel {
  readonly #quest: Quest;
  readonly #gems: readonly HTMLElement[];

  constructor(host: HTMLElement, quest: Quest, guide: () => void) {
    this.#quest = quest;
    host.insertAdjacentHTML('beforeend', markup);
    this.#gems = quest.shards.map(({ colour }) => {
      const gem = create('i');
      gem.style.setProperty('--gem', colour);
      return gem;
    });
    byId('gems').append(...this.#gems);
    byId('guide').addEventListener('click', guide);
    byId('guide').append(capOf(byId('guide'), 'T'));
    onShortcut('T', guide);
  }

  /** @param direction To the nearest goal, in radians clockwise from the right of the screen. */
  update(direction: number): void {
    const { shards, nearest } = this.#quest;
    const found = shards.filter((shard) => this.#quest.has(shard)).length;
    this.#gems.forEach((gem, index) => gem.classList.toggle('found', this.#quest.has(shards[index]!)));
    showText(byId('count'), `${found} of ${shards.length}`);
    showText(byId('hint'), this.#hint(found));
    byId('guide').hidden = nearest === undefined;
    byId('compass').style.rotate = `${direction.toFixed(1)}rad`;
  }

  #hint(found: number): string {
    const { shards, nearest } = this.#quest;
    if (!nearest) return 'The prism is whole again.';
    if (found === shards.length) return `Bring the shards to the altar, ${nearest.hint}.`;
    if (found === 0) return `The prism has shattered! Find its shards. One lies ${nearest.hint}.`;
    return `The ${nearest.name} shard lies ${nearest.hint}.`;
  }
}
