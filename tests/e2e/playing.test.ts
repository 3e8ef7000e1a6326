import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { findLayoutFaults } from './layout-faults.js';
import { visits } from './visit.js';

const viewport = { width: 375, height: 553 };
const PATIENCE = { timeout: 30_000 };

const visit = visits();

/** Takes the hero to every treasure, and then to the altar if there is one. */
function win(page: Page): Promise<void> {
  return page.evaluate(() => {
    const { camera, world } = shownViews()[0]!;
    const goals = ['gem', 'shard', 'altar'].flatMap((wanted) => world.actors.filter(({ kind }) => kind === wanted));
    for (const { kind, x, y, z } of goals) {
      Object.assign(camera.hero!, { x, y: kind === 'altar' ? y + 30 : y, z });
      world.step();
    }
  });
}

test('a win frees the mouse and stops the keys, and the game can be played again', async () => {
  const { url, page, player, problems } = await visit({ viewport });
  const isLocked = () => page.evaluate(() => document.pointerLockElement !== null);
  await player.open(`${url}?scene=island&view=flat`);
  await player.stopDrawing();
  const start = await player.position();
  // It comes by a morph, during which the lens is not yet first person's.
  await page.keyboard.press('4');
  await page.mouse.click(190, 300);
  await expect.poll(isLocked, PATIENCE).toBe(true);

  await win(page);
  await expect.poll(isLocked, PATIENCE).toBe(false);
  const readout = page.getByLabel("The hero's position");
  await player.frames(2);
  const atAltar = await readout.textContent();
  for (const key of ['KeyS', 'Space']) await page.keyboard.press(key, { delay: 100 });
  await player.frames(2);
  expect(await readout.textContent()).toBe(atAltar);

  await page.getByRole('button', { name: 'Keep exploring' }).click();
  await page.keyboard.press('7');
  await page.getByRole('button', { name: 'Play again' }).click();
  await page.keyboard.press('1');
  await player.frames(2);
  expect(await player.position()).toEqual(start);
  expect(await page.getByLabel('Shards found').innerText()).toBe('0 of 6');
  expect(await page.getByRole('button', { name: 'Play again' }).count()).toBe(0);
  expect(problems).toEqual([]);
});

test('Caves ends clear of the miner, and starts over with its gems and its rock as they were', async () => {
  const { url, page, player, problems } = await visit({ viewport, hasTouch: true, reducedMotion: 'reduce' });
  await player.open(`${url}?scene=caves`);
  await player.stopDrawing();
  const start = await player.position();
  await page.keyboard.press('KeyC');
  await expect.poll(() => page.getByLabel('Blocks').innerText(), PATIENCE).toBe('9');
  await win(page);
  await player.frames(2);
  expect(await page.evaluate(findLayoutFaults, true)).toEqual([]);

  await page.getByRole('button', { name: 'Play again' }).tap();
  await expect.poll(() => page.getByLabel('Gems').innerText(), PATIENCE).toBe('0/6');
  expect(await page.getByLabel('Blocks').innerText()).toBe('10');
  expect(await player.position()).toMatchObject({ x: start.x, y: start.y });
  // The block was built in the next cell.
  await player.hold('KeyD', ({ x }) => x > start.x + 16);
  expect(problems).toEqual([]);
});

test("a swipe only looks round, a tap walks, and neither the scene's tab nor a reload of All six loses anything", async () => {
  const { url, page, player, problems } = await visit({ viewport, hasTouch: true, isMobile: true });
  await player.open(`${url}?scene=island&view=raycast`);
  const start = await player.position();
  await player.swipe([{ x: 170, y: 330 }], [{ x: 230, y: 330 }]);
  await player.frames(3);
  expect(await player.position()).toEqual({ ...start, bearing: expect.closeTo(21, -0.5) });
  await page.touchscreen.tap(230, 330);
  await expect.poll(async () => (await player.position()).y, PATIENCE).toBeLessThan(start.y);

  await player.stopDrawing();
  await page.getByRole('link', { name: 'Island' }).tap();
  await page.getByRole('button', { name: 'All six' }).tap();
  expect(await page.evaluate(() => shownViews()[0]!.camera.hero!.y)).toBeLessThan(start.y);

  await page.getByRole('button', { name: 'Steer by Mode 7' }).tap();
  await player.open(page.url());
  expect(await page.locator('#screens button').first().textContent()).toBe('Mode 7');
  expect(problems).toEqual([]);
});

test("Crowd's slider tells the zoom, which outlasts a change of setting or of view", async () => {
  const { url, page, player, problems } = await visit({ viewport, reducedMotion: 'reduce' });
  const zoom = () => page.evaluate(() => shownViews()[0]!.camera.zoom);
  const shown = () => page.getByRole('slider', { name: 'Zoom' }).getAttribute('aria-valuetext');
  await player.open(`${url}?scene=crowd`);
  await page.getByRole('button', { name: 'Flat settings' }).click();
  await page.mouse.move(80, 300);
  await page.mouse.wheel(0, -400);
  await expect.poll(shown, PATIENCE).toBe('200%');
  await player.stopDrawing();
  await page.getByLabel('Roof opacity').press('Home');
  expect(await zoom()).toBe(2);
  for (const key of ['3', '2']) await page.keyboard.press(key);
  expect([await zoom(), await shown()]).toEqual([2, '200%']);
  expect(problems).toEqual([]);
});
