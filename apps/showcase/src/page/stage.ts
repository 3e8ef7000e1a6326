import { Controls, type ControlsOptions, type Input, type TouchOptions } from '@tileprism/controls';
import type { Actor, Point, TileMap, World } from '@tileprism/core';
import type { FollowOptions, WorldView } from '@tileprism/render';
import { hotReload } from '@tileprism/vite-plugin/client';
import type { Application } from 'pixi.js';
import { byId, create, showText } from './elements.js';
import { type KeyHelp, reserveKeys, showKeys } from './keys.js';
import { beginPhase } from './loading.js';
import { say } from './notice.js';
import { describePosition } from './position.js';
import { ENDING_BINDINGS, Ending, type Win } from './stage/ending.js';
import { runFrames } from './stage/frames.js';
import { type Mark, Minimap } from './stage/minimap.js';
import { Screens } from './stage/screens.js';
import { Settings } from './stage/settings.js';
import markup from './stage/stage.html?raw';
import { Steering } from './stage/steering.js';
import { Switcher, type SwitcherOptions } from './stage/switcher.js';
import { type Dial, type View, type ViewId, type ViewOptions, createViews, zoomDial } from './stage/views.js';

export type { Mark, ViewId, ViewOptions };

export interface StageOptions<Action extends string = never> extends SwitcherOptions {
  readonly world: World;
  /** Followed, and steered by the player. Without one, the player moves the camera. */
  readonly hero?: Actor;
  /** Options that name a part of the map need a function, which is given each new version of it. */
  readonly views?: ViewOptions | ((map: TileMap) => ViewOptions);
  /** About how many world pixels the overhead views show, over the mean of the screen's sides. 320 by default. */
  readonly across?: number;
  /** The least and the most doublings of that zoom. */
  readonly zooms?: readonly [number, number];
  readonly follow?: FollowOptions;
  /** The views in which a click hands the looking to the mouse. Only raycast by default. */
  readonly mouseLook?: readonly ViewId[];
  readonly bindings?: ControlsOptions<Action>['bindings'];
  /** By default, Jump in a world with `gravity` or `gravityZ`, and otherwise none. */
  readonly touchButtons?: TouchOptions<NoInfer<Action>>['buttons'];
  /** Shown after the keys that move. */
  readonly keys?: readonly KeyHelp[];
  /** The minimap's dots. */
  readonly marks?: () => Iterable<Mark>;
  /** Called in each frame, after the hero's intent is set and before the world advances, except while an ending shows. */
  readonly update?: (input: Input<NoInfer<Action>>, seconds: number) => void;
  /** Takes the place of `world.advance`, for a scene that times or limits it. */
  readonly advance?: (seconds: number) => void;
}

/** Milliseconds until a map that no view could draw is tried again, since layers may have been hidden. */
const RETRY_AFTER = 1000;

/**
 * Runs a world on the page, with its views, their settings, the minimap, the readouts and the controls. Its cameras keep
 * the hero clear of every `.panel`.
 */
export class Stage<Action extends string = never> {
  /** A column under the page's header, for the scene's own panels. */
  readonly hud = byId('hud');
  /** Shows a line over the game for a few seconds. */
  readonly say = say;
  readonly #options: StageOptions<Action>;
  readonly #screens: Screens;
  readonly #life: AbortController;
  readonly #controls: Controls<string>;
  readonly #steering: Steering;
  readonly #settings: Settings;
  readonly #minimap: Minimap;
  readonly #ending: Ending;
  readonly #switcher: Switcher;
  /** The overhead views share it. */
  readonly #zoom: Dial;
  readonly #position = byId('position');

  static async create<Action extends string = never>(
    app: Application,
    options: StageOptions<Action>,
  ): Promise<Stage<Action>> {
    beginPhase('art');
    const furniture = Object.assign(create('div'), { id: 'stage', innerHTML: markup });
    byId('overlay').append(furniture);
    const life = new AbortController();
    life.signal.addEventListener('abort', () => furniture.remove());
    try {
      const screens = await Screens.create(app, options.world, options.across ?? 320);
      life.signal.addEventListener('abort', () => screens.destroy());
      const stage = new Stage(app, options, screens, life);
      await stage.#minimap.drawMap();
      runFrames(app, { play: (seconds) => stage.#play(seconds), cannotDraw: () => stage.#fallBack() }, life.signal);
      return stage;
    } catch (error) {
      life.abort();
      throw error;
    }
  }

  private constructor(app: Application, options: StageOptions<Action>, screens: Screens, life: AbortController) {
    const { world, hero, views = {} } = options;
    const { signal } = life;
    this.#options = options;
    this.#screens = screens;
    this.#life = life;
    const latest = (): ViewOptions => (typeof views === 'function' ? views(world.map) : views);

    const buttons: Partial<Record<string, string>> =
      options.touchButtons ?? (world.gravity > 0 || world.gravityZ > 0 ? { jump: 'Jump' } : {});
    const bindings = { ...options.bindings, ...ENDING_BINDINGS };
    this.#controls = new Controls<string>(app.canvas, { bindings, touch: { buttons } });
    reserveKeys(this.#controls.bindings);
    this.#steering = new Steering(screens, hero, options.follow);
    this.#settings = new Settings(screens, signal);
    // An opening is there to be watched, and the panel would cover a fifth of it.
    if (options.opening) this.#settings.isOpen = false;
    const { flat } = latest();
    const overhead = typeof flat === 'object' ? flat : {};
    this.#minimap = new Minimap(byId('minimap', HTMLCanvasElement), app.renderer, screens.main, overhead);
    const stopReloading = hotReload(world, () => screens.retune());
    signal.addEventListener('abort', () => {
      stopReloading();
      this.#controls.destroy();
      this.#minimap.destroy();
    });
    this.#position.ariaLabel = `The ${hero ? 'hero' : 'camera'}'s position`;

    this.#ending = new Ending(() => this.#offerControls(this.#switcher.lead), signal);
    this.#zoom = zoomDial(options.zooms);
    const all = createViews(latest, world.map, this.#zoom);
    this.#switcher = new Switcher(screens, all, options, (lead) => this.#offerControls(lead), signal);
  }

  /** The view that steers: the only one, or the largest of six. */
  get view(): WorldView {
    return this.#screens.main;
  }

  get viewId(): ViewId {
    return this.#switcher.lead.id;
  }

  /** Every `WorldView`, whether it shows or not. */
  get views(): readonly WorldView[] {
    return this.#screens.all;
  }

  /** For what each `WorldView` needs of its own, such as listeners, attached containers and the ambient light. */
  eachView(setUp: (view: WorldView) => void): void {
    for (const view of this.views) setUp(view);
  }

  /** Call it when the map has been replaced, or when the scene's `views` function would give other options. */
  retune(): void {
    this.#screens.retune();
    this.#offerControls(this.#switcher.lead);
  }

  /** Zooms the overhead views, as their slider does. What shows at `point` of the view that steers stays there. */
  zoomBy(factor: number, point?: Point): void {
    const zoom = this.#zoom;
    zoom.value = Math.min(Math.max(zoom.value + Math.log2(factor), zoom.min), zoom.max);
    this.#screens.zoom(point);
    this.#settings.refresh();
  }

  /** Shows the ending. Until that is closed the mouse is free and the hero takes no input. */
  win(win: Win): void {
    this.#ending.show(win);
  }

  destroy(): void {
    this.#life.abort();
  }

  /** The settings, the keys and the mouse look that suit the view that steers. */
  #offerControls(lead: View): void {
    const { keys = [], mouseLook = ['raycast'] } = this.#options;
    const look = !this.#screens.showsSeveral && mouseLook.includes(lead.id) && this.#steering.turns(lead);
    this.#settings.show(lead);
    this.#controls.configure({ look: look && !this.#ending.isOpen });
    const lookKeys: KeyHelp[] = look ? [['Mouse look', ['Click']]] : [];
    const ownKeys = keys.filter(([, caps]) => !(look && caps.includes('Click')));
    showKeys(byId('keys'), [...this.#steering.keysFor(lead), ...lookKeys, ...ownKeys]);
  }

  #play(seconds: number): void {
    const { world, hero, update, advance, marks } = this.#options;
    this.#screens.keepClearOfPanels(seconds);
    this.#switcher.update(seconds);
    const input = this.#controls.read();
    if (this.#ending.isOpen) this.#steering.rest();
    else {
      this.#steering.steer(input, this.#switcher.lead, seconds);
      update?.(input, seconds);
    }
    this.#ending.hear(input);
    if (advance) advance(seconds);
    else world.advance(seconds);
    this.#minimap.update(marks);
    showText(this.#position, describePosition(hero ?? this.view.camera, world.gravityZ > 0 ? hero?.z : undefined));
  }

  #fallBack(): void {
    if (this.#switcher.fallBack()) return;
    this.view.visible = false;
    setTimeout(() => !this.view.destroyed && (this.view.visible = true), RETRY_AFTER);
  }
}
