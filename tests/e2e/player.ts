import type { Page } from 'playwright';
import { PNG } from 'pngjs';

export interface Position {
  /** The top-left of the hero's box, in world pixels. */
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
    await this.#page.goto(url);
    await this.#page.getByLabel("The hero's position").filter({ hasText: '°' }).waitFor();
  }

  async position(): Promise<Position> {
    const text = await this.#page.getByLabel("The hero's position").innerText();
    const [, x, y, bearing] = /^x (\d+) · y (\d+) · (\d+)°$/.exec(text) ?? [];
    if (!x) throw new Error(`The readout says "${text}", which is not a position.`);
    return { x: Number(x), y: Number(y), bearing: Number(bearing) };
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

  async frames(count: number): Promise<void> {
    await this.#page.evaluate(async (frames) => {
      for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** A PNG file of the game without the overlay. */
  async screenshot(): Promise<Buffer> {
    await this.frames(2);
    return this.#page.screenshot({ style: '#overlay { visibility: hidden }' });
  }

  async picture(): Promise<PNG> {
    return PNG.sync.read(await this.screenshot());
  }
}
