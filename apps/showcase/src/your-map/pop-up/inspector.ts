import { type ArtView, type PopUpKind, type TileMap, World } from '@tileprism/core';
import type { WorldView } from '@tileprism/render';
import { byId } from '../../page/elements.js';
import { onKey } from '../../page/keys.js';
import { Card } from './card.js';
import { PopUpHistory } from './history.js';
import { Outline, showOutline } from './outline.js';
import { Pointing } from './pointing.js';
import { Survey, popUpOf } from './survey.js';
import './pop-up.css';

/** In the order of the list on the page. */
const ART_VIEWS: readonly ArtView[] = ['three-quarter', 'overhead', 'side'];
const SIDE_ON = 'From the side, whatever is solid is thick. Tick Solid to change that.';

/** Shows what pop-up makes of the visitor's map, and takes their corrections. */
export class Inspector {
  /** Should load the map again with the corrections as they now are. */
  onCorrect: (() => void) | undefined;
  readonly #isOn = byId('pops-up', HTMLInputElement);
  readonly #view = byId('art-view', HTMLSelectElement);
  readonly #indoors = byId('indoors', HTMLInputElement);
  /** The card has its own, since a phone shows it with the desk folded away. */
  readonly #undoers = ['undo', 'thing-undo'].map((id) => byId(id, HTMLButtonElement));
  readonly #pointing = new Pointing(() => this.#showSelection());
  readonly #card = new Card(
    (kind, pattern) => this.#correctSelection(kind, pattern),
    () => this.#pointing.release(),
  );
  #history = new PopUpHistory();
  #survey: Survey | undefined;
  #outline: Outline | undefined;

  constructor() {
    this.#view.addEventListener('change', () => {
      this.#correct((history) => history.correctMap({ view: ART_VIEWS[this.#view.selectedIndex]! }));
    });
    this.#indoors.addEventListener('change', () => {
      this.#correct((history) => history.correctMap({ indoors: this.#indoors.checked }));
    });
    for (const button of this.#undoers)
      button.addEventListener('click', () => this.#correct((history) => history.undo()));
    onKey(({ key }) => key === 'Escape' && this.#pointing.release());
  }

  watch(view: WorldView): void {
    this.#pointing.watch(view);
    showOutline(view, () => this.#outline);
  }

  /** Call it once a frame. */
  update(): void {
    this.#pointing.update();
  }

  /** Reads a map that is playing, with its layers as they now show. */
  async show(map: TileMap, history: PopUpHistory, hasGravity: boolean): Promise<void> {
    const found = await popUpOf(new World(map, { gravity: Number(hasGravity) }));
    const [model, refusal] = typeof found === 'string' ? [undefined, found] : [found, ''];
    const isSamePlace = history === this.#history;
    this.#history = history;
    this.#survey = model ? new Survey(map, model, () => this.#isOn.checked) : undefined;
    this.#pointing.follow(this.#survey, isSamePlace);

    byId('pop-up-refusal').textContent = refusal;
    byId('pop-up-options').hidden = !model;
    byId('no-gravity').hidden = model?.view !== 'side' || hasGravity;
    for (const button of this.#undoers) button.disabled = !history.canUndo;
    if (!model) return;
    this.#view.selectedIndex = ART_VIEWS.indexOf(model.view);
    this.#indoors.checked = model.isIndoors;
  }

  #showSelection(): void {
    const { selection, isHeld } = this.#pointing;
    const survey = this.#survey;
    this.#outline = survey && selection && new Outline(survey, selection);
    if (!survey || !selection) return this.#card.hide();
    const areaKind = this.#history.kindOver(selection.cells);
    this.#card.show({ selection, isHeld, areaKind, refusal: survey.model.view === 'side' ? SIDE_ON : undefined });
  }

  #correctSelection(kind: PopUpKind, pattern: string | undefined): void {
    const { selection } = this.#pointing;
    if (!selection) return;
    this.#correct((history) =>
      pattern ? history.correctPattern(pattern, kind) : history.correctArea(selection.cells, kind),
    );
  }

  #correct(change: (history: PopUpHistory) => void): void {
    change(this.#history);
    this.onCorrect?.();
  }
}
