import { inAddress, keepInAddress } from './address.js';
import { byId, create } from './elements.js';
import { onShortcut } from './keys.js';

export interface Choice {
  /** For a view, its name in the page's address. */
  readonly id: string;
  readonly label: string;
  /** The digit or letter that chooses it. */
  readonly key?: string;
}

/** Offers buttons in `host`, of which one is pressed. `onChoose` is called at once with `initial`. */
export function offerChoices<Offered extends Choice>(
  host: HTMLElement,
  choices: readonly Offered[],
  initial: Offered,
  onChoose: (choice: Offered) => void,
): (choice: Offered) => void {
  const buttons = choices.map((choice) => {
    const button = create('button', choice.label);
    button.dataset['choice'] = choice.id;
    button.addEventListener('click', () => choose(choice));
    if (choice.key) {
      const cap = create('kbd', choice.key);
      cap.setAttribute('aria-hidden', 'true');
      button.prepend(cap);
      button.setAttribute('aria-keyshortcuts', choice.key);
      onShortcut(choice.key, () => choose(choice));
    }
    return button;
  });

  function choose(choice: Offered): void {
    buttons.forEach((button, index) => button.setAttribute('aria-pressed', String(choices[index] === choice)));
    onChoose(choice);
  }

  host.append(...buttons);
  choose(initial);
  return choose;
}

/** Offers a scene's views at the top of the page, and keeps the chosen one in the address. */
export function offerViews<View extends Choice>(
  views: readonly [View, ...View[]],
  onChoose: (view: View) => void,
): void {
  offerChoices(byId('views'), views, inAddress('view', views), (view) => {
    onChoose(view);
    keepInAddress('view', view.id);
  });
}
