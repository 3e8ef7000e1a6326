import type { Actor } from '@tileprism/core';
import type { Projection, WorldView } from '@tileprism/render';
import type { Text } from 'pixi.js';
import { PNG } from 'pngjs';
import { preview } from 'vite';
import { expect } from 'vitest';
import { launchBrowser } from '../support/browser.js';

declare const game: { hero: Actor; view: WorldView; score: Text; cabinet: Projection };

/** To append to the first game's script. */
export const LOOK_INSIDE = `
import { cabinet } from './cabinet.js';
Object.assign(window, { game: { hero, view, score, cabinet } });
`;

const PATIENTLY = { timeout: 30_000 };

/** Plays `release/first-game.ts`, built in `root`, with real key presses. */
export async function playFirstGame(root: string): Promise<void> {
  const server = await preview({ root, preview: { port: 0 } });
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ viewport: { width: 320, height: 200 }, reducedMotion: 'reduce' });
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(server.resolvedUrls!.local[0]!);
    await page.waitForFunction(() => 'game' in window);
    const state = () => page.evaluate(() => ({ x: game.hero.x, score: game.score.text }));

    // The door is the sixth column of 16 px, the east wall the eleventh, and the hero is 12 px wide.
    await page.keyboard.down('ArrowRight');
    await expect.poll(state, PATIENTLY).toEqual({ x: 5 * 16 - 12, score: '1 of 3 coins' });
    await page.keyboard.press('f');
    await expect.poll(state, PATIENTLY).toEqual({ x: 10 * 16 - 12, score: 'You win!' });
    await page.keyboard.up('ArrowRight');

    const pictures = new Set<string>();
    for (const [index, name] of ['flat', 'isometric', 'mode7', 'raycast', 'voxel'].entries()) {
      await page.keyboard.press(String(index + 1));
      expect(await page.evaluate(() => game.view.projection.name)).toBe(name);
      pictures.add((await page.screenshot()).toString('base64'));
    }
    expect(pictures.size).toBe(5);

    const found = await page.evaluate(() => {
      const { view, hero, cabinet } = game;
      view.projection = cabinet;
      const at = (x: number, y: number, z: number) => view.toScreen({ x: hero.x + x, y: hero.y + y, z })!;
      const [top, floor, south] = [at(6, 6, 12), at(-20, 0, 0), at(-20, 8, 0)];
      const step = { x: south.x - floor.x, y: south.y - floor.y };
      return { top, step, picksHero: view.pick(top.x, top.y)?.actor === hero, colour: hero.colour };
    });
    // At a zoom of 4, eight pixels south are sixteen left and sixteen down.
    expect(found).toMatchObject({ step: { x: -16, y: 16 }, picksHero: true });
    const { data } = PNG.sync.read(await page.screenshot({ clip: { ...found.top, width: 1, height: 1 } }));
    expect(data.readUIntBE(0, 3)).toBe(found.colour);
    expect(errors).toEqual([]);
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
