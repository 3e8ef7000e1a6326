import { inAddress, keepInAddress } from './address.js';
import { byId, create } from './elements.js';
import { capOf, onShortcut } from './keys.js';
import { say } from './notice.js';

export interface Choice {
  /** For a view, its name in the page's address. */
  readonly id: string;
  readonly label: string;
  /** The digit or letter that chooses it. */
  readonly key?: string;
  /** Why it cannot be chosen. Its button can still be reached and pressed, and then says this. */
  readonly refusal?: string | undefined;
}

/** Offers buttons in `host` until `signal` aborts. One is pressed, and `onChoose` is called at once with `initial`. */
export function offerChoices<Offered extends Choice>(
  host: HTMLElement,
  choices: readonly Offered[],
  initial: Offered,
  onChoose: (choice: Offered) => void,
  signal?: AbortSignal,
): (choice: Offered) => void {
  const buttons = choices.map((choice) => {
    const button = create('button', choice.label);
    button.dataset['choice'] = choice.id;
    button.addEventListener('click', () => choose(choice));
    if (choice.key) {
      button.prepend(capOf(button, choice.key));
      onShortcut(choice.key, () => choose(choice), signal);
    }
    signal?.addEventListener('abort', () => button.remove());
    return button;
  });

  function choose(choice: Offered): void {
    if (choice.refusal) return say(choice.refusal);
    for (const [index, button] of buttons.entries()) {
      const { refusal } = choices[index]!;
      button.ariaPressed = String(choices[index] === choice);
      if (refusal) Object.assign(button, { ariaDisabled: 'true', title: refusal });
    }
    onChoose(choice);
  }

  host.append(...buttons);
  choose(initial);
  return choose;
}

export function addressNamesView(): boolean {
  return new URLSearchParams(location.search).has('view');
}

/**
 * Offers a scene's views, and keeps the one that the visitor chooses in the address. `first` is shown if that names none
 * that can be. It returns a function that chooses for the visitor.
 */
export function offerViews<View extends Choice>(
  views: readonly View[],
  first: View,
  onChoose: (view: View) => void,
  signal?: AbortSignal,
): (view: View, isRemembered?: boolean) => void {
  const asked = inAddress('view', [first, ...views]);
  if (asked.refusal) say(asked.refusal);
  // An address that names no view is left so, but a wrong one is put right.
  let remembers = addressNamesView();
  const show = (view: View): void => {
    onChoose(view);
    if (remembers) keepInAddress('view', view.id);
    remembers = true;
  };
  const choose = offerChoices(byId('views'), views, asked.refusal ? first : asked, show, signal);
  return (view, isRemembered = true) => {
    remembers = isRemembered;
    choose(view);
  };
}
