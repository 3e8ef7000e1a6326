import { byId } from '../elements.js';
import { type Slider, slider, toggle } from '../fields.js';
import { capOf, onKey, onShortcut } from '../keys.js';
import { climateSliders } from './climate.js';
import type { Screens } from './screens.js';
import type { Dial, View } from './views.js';

/** Where the panel covers little enough of the game to be open from the start. */
const ROOMY = '(width >= 1100px) and (height >= 640px) and (hover: hover)';
const LARGEST_PIXEL = 8;

/** The panel of the present view's sliders, the time of day and the weather, and the debug toggle. */
export class Settings {
  readonly #screens: Screens;
  readonly #opener = byId('settings-opener');
  readonly #panel = byId('settings');
  #sliders = new Map<Dial, Slider>();
  #wereSeveral = false;

  constructor(screens: Screens, signal: AbortSignal) {
    this.#screens = screens;
    const debug = toggle({ label: 'Debug overlay', value: false, onChange: (isOn) => (screens.debugging = isOn) });
    const checkbox = debug.querySelector('input')!;
    checkbox.before(capOf(checkbox, 'G'));
    this.#panel.append(...climateSliders(screens.all), debug);
    this.#opener.append(capOf(this.#opener, 'O'));
    this.isOpen = matchMedia(ROOMY).matches;

    this.#opener.addEventListener('click', () => (this.isOpen = !this.isOpen));
    onShortcut('G', () => checkbox.click(), signal);
    onShortcut('O', () => this.#toggleByKey(), signal);
    onKey(({ key }) => key === 'Escape' && this.#leave(), signal);
  }

  get isOpen(): boolean {
    return !this.#panel.hidden;
  }
  set isOpen(isOpen: boolean) {
    this.#panel.hidden = !isOpen;
    this.#opener.ariaExpanded = String(isOpen);
  }

  show(view: View): void {
    const screens = this.#screens;
    const dials = view.uprightZoom && !screens.hasPerspective ? [view.uprightZoom] : view.dials;
    const sliderFor = (dial: Dial): Slider =>
      slider({
        ...dial,
        onChange(value) {
          dial.value = value;
          screens.retune();
        },
      });
    this.#sliders = new Map(dials.map((dial) => [dial, sliderFor(dial)]));
    // Counted downwards, so that the finest picture is at the right.
    const resolution = slider({
      label: 'Resolution',
      min: -LARGEST_PIXEL,
      max: -1,
      value: -view.pixelSize,
      format: (value) => (value === -1 ? 'Full' : `1/${-value}`),
      onChange(value) {
        view.pixelSize = -value;
        screens.retune();
      },
    });
    byId('settings-name').textContent = `${view.label} settings`;
    byId('dials').replaceChildren(...this.#sliders.values(), resolution);
    // It would take much of the main picture, so it waits to be asked for.
    if (screens.showsSeveral && !this.#wereSeveral) this.isOpen = false;
    this.#wereSeveral = screens.showsSeveral;
  }

  /** Call it when something other than its slider has changed a dial. */
  refresh(): void {
    for (const [dial, shown] of this.#sliders) shown.setValue(dial.value);
  }

  /** Opens the panel and goes into it, or closes it from inside. */
  #toggleByKey(): void {
    this.isOpen = !this.#panel.contains(document.activeElement);
    if (this.isOpen) this.#panel.querySelector('input')?.focus();
    else this.#leave();
  }

  /** Gives the keys back to the game. */
  #leave(): void {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    if (!matchMedia(ROOMY).matches) this.isOpen = false;
  }
}
