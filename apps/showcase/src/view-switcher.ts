import { create } from './elements.js';
import { VIEWS, type ViewChoice } from './views.js';

/** Offers the views as buttons in `host` and on the number keys. `onChoose` is called at once with `initial`. */
export function offerViews(host: HTMLElement, initial: ViewChoice, onChoose: (choice: ViewChoice) => void): void {
  const buttons = VIEWS.map((choice, index) => {
    const key = create('kbd', String(index + 1));
    key.setAttribute('aria-hidden', 'true');
    const button = create('button', key, choice.label);
    button.setAttribute('aria-keyshortcuts', String(index + 1));
    button.addEventListener('click', () => choose(choice));
    return button;
  });

  function choose(choice: ViewChoice): void {
    buttons.forEach((button, index) => button.setAttribute('aria-pressed', String(VIEWS[index] === choice)));
    onChoose(choice);
  }

  addEventListener('keydown', (event) => {
    // Browsers change tabs on a modifier and a number.
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const choice = VIEWS.find((_, index) => [`Digit${index + 1}`, `Numpad${index + 1}`].includes(event.code));
    if (choice) choose(choice);
  });

  host.append(...buttons);
  choose(initial);
}
