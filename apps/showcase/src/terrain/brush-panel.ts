import { offerChoices } from '../page/choices.js';
import { byId } from '../page/elements.js';
import { onKey } from '../page/keys.js';
import { PAINT, TOOLS, type Tool } from './tools.js';

const NATURAL = { id: 'natural', label: 'By height' };
const GROUNDS = [
  { id: 'sand', label: 'Sand' },
  { id: 'grass', label: 'Grass' },
  { id: 'woodland', label: 'Woods' },
  { id: 'path', label: 'Path' },
  { id: 'rock', label: 'Rock' },
  { id: 'snow', label: 'Snow' },
];

/** By the character, or by its place in QWERTY, since many layouts have brackets only behind AltGr. */
const SIZE_STEPS: Readonly<Record<string, number>> = { '[': -1, ']': 1, BracketLeft: -1, BracketRight: 1 };

/** The part of the panel that sets the brush, and what it is set to. */
export class BrushPanel {
  tool: Tool = TOOLS[0];
  /** What to paint, or `undefined` for what would lie there by nature. */
  ground: string | undefined;
  readonly #size = byId('size', HTMLInputElement);
  readonly #strength = byId('strength', HTMLInputElement);

  constructor() {
    const grounds = byId('grounds');
    offerChoices(grounds, [...GROUNDS, NATURAL], GROUNDS[2]!, (choice) => {
      this.ground = choice === NATURAL ? undefined : choice.id;
    });
    for (const button of grounds.querySelectorAll('button')) button.title = button.textContent ?? '';

    const chooseTool = offerChoices(byId('tools'), TOOLS, this.tool, (tool) => {
      this.tool = tool;
      byId('panes').dataset['tool'] = grounds.dataset['tool'] = tool.id;
    });
    grounds.addEventListener('click', () => chooseTool(PAINT));

    onKey(({ key, code }) => {
      const step = SIZE_STEPS[key] ?? SIZE_STEPS[code];
      if (step === -1) this.#size.stepDown();
      if (step === 1) this.#size.stepUp();
    });
  }

  /** In cells. */
  get radius(): number {
    return this.#size.valueAsNumber;
  }

  /** Up to 1. */
  get strength(): number {
    return this.#strength.valueAsNumber / Number(this.#strength.max);
  }
}
