import type { WorldView } from '@tileprism/render';
import type { Application } from 'pixi.js';
import type { Locator, Page } from 'playwright';
import { PNG } from 'pngjs';

declare global {
  /** Of the open page, as Pixi hands it to its developer tools. */
  var pixiApp: Application;
  /** Those that show, with the one that steers first. */
  var shownViews: () => WorldView[];
}

const EXPOSE_VIEWS = `
  globalThis.__PIXI_APP_INIT__ = (app) => (globalThis.pixiApp = app);
  globalThis.shownViews = () => pixiApp.stage.children[0].children.filter((view) => view.visible);
`;

/** In the page's pixels. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Area extends Spot {
  readonly width: number;
  readonly height: number;
}

export interface Position {
  /** The top-left of the hero's box, or the free camera, in world pixels. */
  readonly x: number;
  readonly y: number;
  /** Degrees clockwise from north. */
  readonly bearing: number;
}

/** Plays the showcase with what a person has: the keyboard, the buttons and what the page shows. */
export class Player {
  readonly #page: Page;

  constructor(page: Page) {
    this.#page = page;
  }

  async open(url: string): Promise<void> {
    await this.#page.addInitScript(EXPOSE_VIEWS);
    await this.#page.goto(url);
    await this.#page.locator('#loading').waitFor({ state: 'hidden', timeout: 90_000 });
    await this.frames(2);
  }

  async position(): Promise<Position> {
    const text = await this.#page.getByLabel(/'s position$/).innerText();
    const [, x, y, bearing] = /^x (\d+) · y (\d+) · (\d+)°/.exec(text) ?? [];
    if (!x) throw new Error(`The readout says "${text}", which is not a position.`);
    return { x: Number(x), y: Number(y), bearing: Number(bearing) };
  }

  /** Where the main view shows the hero's middle, or a point so many world pixels from it, once the camera has settled. */
  async hero(east = 0, south = 0): Promise<Spot> {
    return this.#page.evaluate(
      async (away) => {
        const view = shownViews()[0]!;
        for (let before = ''; before !== JSON.stringify(view.camera.insets);) {
          before = JSON.stringify(view.camera.insets);
          await new Promise(requestAnimationFrame);
        }
        const { middle, z } = view.camera.hero!;
        const { x, y } = view.toGlobal(view.toScreen({ x: middle.x + away.east, y: middle.y + away.south, z })!);
        return { x, y };
      },
      { east, south },
    );
  }

  /** Lets the game go on unseen, for a test that needs many frames and no picture. */
  async stopDrawing(): Promise<void> {
    await this.#page.evaluate(() => void (pixiApp.render = () => {}));
  }

  /** The labels of the buttons that are pressed. */
  pressedButtons(): Promise<string[]> {
    return this.#page.getByRole('button', { pressed: true }).evaluateAll((buttons) => {
      return buttons.map((button) => button.lastChild?.textContent ?? '');
    });
  }

  /** Holds a key until the hero gets somewhere, and returns where it comes to rest. */
  async hold(code: string, hasArrived: (position: Position) => boolean): Promise<Position> {
    await this.#page.keyboard.down(code);
    const deadline = Date.now() + 30_000;
    for (let position = await this.position(); !hasArrived(position); position = await this.position()) {
      if (Date.now() > deadline) throw new Error(`Holding ${code} only led to ${JSON.stringify(position)}.`);
      await this.frames(1);
    }
    await this.#page.keyboard.up(code);
    await this.frames(3);
    return this.position();
  }

  async middleOf(element: Locator): Promise<Spot> {
    const { x, y, width, height } = (await element.boundingBox())!;
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Puts a finger on each of `from`, slides it to its place in `to`, and lifts it so many frames later. */
  async swipe(from: readonly Spot[], to: readonly Spot[], frames = 1): Promise<void> {
    const session = await this.#page.context().newCDPSession(this.#page);
    const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', spots: readonly Spot[]) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: spots.map((spot, id) => ({ ...spot, id })) });
    await touch('touchStart', from);
    await touch('touchMove', to);
    await this.frames(frames);
    await touch('touchEnd', []);
    await this.frames(2);
  }

  async frames(count: number): Promise<void> {
    await this.#page.evaluate(async (frames) => {
      for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** A PNG file of the game, or of a part of it, without the overlay. */
  async screenshot(clip?: Area): Promise<Buffer> {
    await this.frames(2);
    return this.#page.screenshot({ clip, style: '#overlay { opacity: 0 }' });
  }

  async picture(clip?: Area): Promise<PNG> {
    return PNG.sync.read(await this.screenshot(clip));
  }
}
