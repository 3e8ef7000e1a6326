import type { MorphOptions } from '@tileprism/render';
import { inAddress, keepInAddress } from '../address.js';
import { type Choice, addressNamesView, offerViews } from '../choices.js';
import { REDUCED_MOTION } from '../motion.js';
import type { Screens } from './screens.js';
import type { View, ViewId } from './views.js';

/** A morph that a scene makes by itself, unless the address or the visitor chooses a view first. */
export interface Opening {
  readonly to: ViewId;
  /** In seconds. */
  readonly after: number;
  readonly duration: number;
}

export interface SwitcherOptions {
  /** Shown when the address names no view. By default the first that can be. */
  readonly firstView?: ViewId;
  /** With reduced motion, the scene opens in the view that this ends in. */
  readonly opening?: Opening;
}

const ALL = { id: 'all', label: 'All six', key: '7' } as const satisfies Choice;

/** Which view steers, and whether the others show beside it. The buttons, the keys and the address all choose. */
export class Switcher {
  readonly #screens: Screens;
  readonly #possible: readonly View[];
  readonly #onChange: (lead: View) => void;
  readonly #choose: (choice: View | typeof ALL, isRemembered?: boolean) => void;
  #lead: View;
  /** The opening, until it begins or is overruled, and the seconds that it has waited. */
  #opening: Opening | undefined;
  #waited = 0;
  #pace: MorphOptions | undefined;

  /** It calls `onChange` at once, for the first view. */
  constructor(
    screens: Screens,
    views: readonly View[],
    { firstView, opening }: SwitcherOptions,
    onChange: (lead: View) => void,
    signal: AbortSignal,
  ) {
    for (const view of views) view.refusal ??= screens.refusalOf(view);
    this.#screens = screens;
    this.#possible = views.filter(({ refusal }) => !refusal);
    this.#onChange = onChange;
    const first = this.#find(opening && REDUCED_MOTION.matches ? opening.to : firstView);
    this.#lead = inAddress('lead', [first, ...this.#possible]);
    this.#choose = offerViews([...views, ALL], first, (choice) => this.#show(choice), signal);
    this.#opening = addressNamesView() ? undefined : opening;
  }

  get lead(): View {
    return this.#lead;
  }

  /** Runs the opening's clock. */
  update(seconds: number): void {
    if (!this.#opening) return;
    const { to, after, duration } = this.#opening;
    this.#waited += seconds;
    if (this.#waited < after) return;
    this.#pace = { duration };
    this.#choose(this.#find(to), false);
  }

  /** Goes back to the plainest view alone. False if that is what shows already. */
  fallBack(): boolean {
    const plainest = this.#find(undefined);
    if (this.#lead === plainest && !this.#screens.showsSeveral) return false;
    this.#choose(plainest);
    // A cross-fade would draw the failed view once more.
    this.#screens.retune();
    return true;
  }

  #find(id: ViewId | undefined): View {
    return this.#possible.find((view) => view.id === id) ?? this.#possible[0]!;
  }

  #show(choice: View | typeof ALL): void {
    if (choice.id === 'all') this.#arrange(this.#lead, true);
    else this.#arrange(choice, false);
  }

  #arrange(lead: View, withOthers: boolean): void {
    const others = withOthers ? this.#possible.filter((view) => view !== lead) : [];
    const pace = this.#pace;
    this.#opening = this.#pace = undefined;
    this.#lead = lead;
    this.#screens.show(lead, others, (view) => this.#arrange(view, true), pace);
    keepInAddress('lead', withOthers ? lead.id : undefined);
    this.#onChange(lead);
  }
}
