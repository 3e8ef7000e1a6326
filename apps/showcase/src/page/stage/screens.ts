import { type Point, TileprismError, type World } from '@tileprism/core';
import { type MorphOptions, WorldView, flat, morph } from '@tileprism/render';
import { type Application, Container } from 'pixi.js';
import { byId, create } from '../elements.js';
import { measurePanels } from './panels.js';
import { Screen } from './screen.js';
import type { View } from './views.js';

/** One for each view. */
const SCREENS = 6;

/** The main `WorldView`, which steers, and the small ones that show the other views beside it. */
export class Screens {
  readonly #app: Application;
  /** Holds an element for each screen while several show, so that the style sheet lays them out. */
  readonly #grid = byId('screens');
  readonly #container = new Container();
  readonly #screens: Screen[] = [];
  readonly #layout = new ResizeObserver(() => this.#place());

  /** @param across About how many world pixels an overhead view shows, over the mean of its sides. */
  static async create(app: Application, world: World, across: number): Promise<Screens> {
    const screens = new Screens(app);
    try {
      // One after another, so that a failure leaves none half made. They share their textures, so only the first waits.
      while (screens.#screens.length < SCREENS) {
        const worldView = await WorldView.create({ renderer: app.renderer, world, projection: flat() });
        screens.#screens.push(new Screen(screens.#container.addChild(worldView), across));
      }
    } catch (error) {
      screens.destroy();
      throw error;
    }
    app.stage.addChildAt(screens.#container, 0);
    screens.#layout.observe(screens.#grid);
    return screens;
  }

  private constructor(app: Application) {
    this.#app = app;
  }

  get all(): WorldView[] {
    return this.#screens.map(({ worldView }) => worldView);
  }

  get main(): WorldView {
    return this.#screens[0]!.worldView;
  }

  /** Whether the main screen's view has it. None has while it stands a side view upright. */
  get hasPerspective(): boolean {
    return this.#screens[0]!.hasPerspective;
  }

  get showsSeveral(): boolean {
    return this.#screens[1]?.view !== undefined;
  }

  set debugging(isOn: boolean) {
    for (const { debug } of this.#screens) debug.visible = isOn;
  }

  /** Why the library cannot show this map in a view, if it cannot. */
  refusalOf(view: View): string | undefined {
    try {
      this.#tryOut(view);
      return undefined;
    } catch (error) {
      if (error instanceof TileprismError && error.code !== 'invalid-argument') return forVisitors(error.message, view);
      throw error;
    }
  }

  /** Shows `lead` on the main screen and `others` beside it. A press on the name of one calls `onLead`. */
  show(lead: View, others: readonly View[], onLead: (view: View) => void, pace?: MorphOptions): void {
    const shown = [lead, ...others];
    const staysAlone = others.length === 0 && !this.showsSeveral;
    for (const [index, screen] of this.#screens.entries()) {
      const [before, view] = [screen.view, shown[index]];
      screen.view = view;
      screen.worldView.visible = view !== undefined;
      if (!view || view === before) continue;
      if (before && staysAlone) {
        screen.hasPerspective = this.#tryOut(view);
        morph(screen.worldView, view.project(), pace);
      } else screen.project();
      screen.worldView.camera.pitch = 0;
    }

    const hadFocus = this.#grid.querySelector(':focus-visible');
    const tiles = shown.map((view) => createTile(view, view === lead, () => onLead(view)));
    this.#grid.replaceChildren(...(others.length > 0 ? tiles : []));
    this.#grid.dataset['count'] = String(shown.length);
    this.#grid.style.setProperty('--others', String(others.length));
    if (hadFocus) this.#grid.querySelector('button')?.focus();
    this.#place();
  }

  /** Makes the projections anew, after a change to their settings or to the map. */
  retune(): void {
    for (const screen of this.#screens) screen.project();
    this.#place();
  }

  /** Has the cameras agree with the zoom's slider. What shows at `point` of an overhead main view stays there. */
  zoom(point?: Point): void {
    const { view, usualZoom } = this.#screens[0]!;
    if (point && view?.zoom) this.main.camera.zoomAt(usualZoom * 2 ** view.zoom.value, point);
    for (const screen of this.#screens) screen.zoom();
  }

  /** Call it in each frame before anything writes to the page, when measuring it costs no layout. */
  keepClearOfPanels(seconds: number): void {
    const panels = measurePanels();
    for (const screen of this.#screens) screen.keepClearOf(panels, seconds);
  }

  destroy(): void {
    this.#layout.disconnect();
    this.#container.destroy({ children: true });
  }

  /** Aims a view on the last screen, which must be hidden, and says whether it has perspective. */
  #tryOut(view: View): boolean {
    const { worldView } = this.#screens.at(-1)!;
    try {
      worldView.projection = view.project();
      return worldView.lens.perspective;
    } finally {
      worldView.projection = flat();
    }
  }

  #place(): void {
    const areaAt = (index: number): DOMRect => (this.#grid.children[index] ?? this.#grid).getBoundingClientRect();
    for (const [index, screen] of this.#screens.entries()) {
      if (!screen.view) continue;
      screen.place(areaAt(index));
      screen.worldView.resolution = this.#app.renderer.resolution / screen.view.pixelSize;
    }
    // The style sheet keeps the panels on the main screen.
    const main = areaAt(0);
    for (const edge of ['top', 'right', 'bottom', 'left'] as const) {
      byId('overlay').style.setProperty(`--main-${edge}`, `${main[edge]}px`);
    }
  }
}

function createTile({ label }: View, isLead: boolean, onPress: () => void): HTMLElement {
  const button = create('button', Object.assign(create('span', label), { className: 'panel' }));
  Object.assign(button, { ariaLabel: `Steer by ${label}`, ariaCurrent: String(isLead) });
  button.addEventListener('click', onPress);
  return create('div', button);
}

/** The library speaks of `mode7()`, and ends with advice for programmers. */
function forVisitors(message: string, { id, label }: View): string {
  return message.replace(`${id}()`, label).replace(/ Use \w+\(\).*/, '');
}
