import { expect, test } from 'vitest';
import { visits } from './visit.js';

const PATIENCE = { timeout: 60_000 };

const visit = visits();

test('the showcase opens on the village, flat, which rises into the diorama and can be played', async () => {
  const { url, page, player, problems } = await visit({ viewport: { width: 480, height: 400 } });
  await player.open(url);
  expect(await page.title()).toBe('Village · Tileprism');
  expect(await player.pressedButtons()).toEqual(['Flat']);
  await expect.poll(() => player.pressedButtons(), PATIENCE).toEqual(['Diorama']);
  // A reload or a shared link opens as this visit did.
  expect(page.url()).toBe(url);
  await player.frames(2);
  await player.stopDrawing();

  const found = () => page.getByLabel('Ducklings found').innerText();
  expect(await found()).toBe('0 of 5');
  await page.getByRole('button', { name: 'Take me there' }).click();
  await expect.poll(found, PATIENCE).toBe('1 of 5');
  expect(problems).toEqual([]);
});
