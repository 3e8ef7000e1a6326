import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { pixelsOf, visits } from './visit.js';

const visit = visits('rpg');

test('the example RPG loads a save in a far level, and takes the hero down its stairs into fog', async () => {
  const { url, page, problems } = await visit({ viewport: { width: 480, height: 300 } });
  const shareOfBlack = async () => {
    const pixels = pixelsOf(PNG.sync.read(await page.screenshot()));
    return pixels.filter((pixel) => (pixel & 0xf0f0e000) === 0).length / pixels.length;
  };
  await page.goto(url);
  await page.getByText('♥♥♥♥♥ · isle').waitFor();
  expect(await shareOfBlack()).toBeLessThan(0.02);
  await page.keyboard.press('k');
  await page.getByText('Saved.').waitFor();

  // The hero is put on the road at the foot of the tower's stairs, in a level that has not been loaded.
  await page.evaluate(() => {
    const save = JSON.parse(localStorage.getItem('the-lost-shard'));
    Object.assign(save.maps[0].snapshot.actors[0], { x: 84 * 16 + 3, y: 13 * 16 + 3 });
    localStorage.setItem('the-lost-shard', JSON.stringify(save));
  });
  await page.keyboard.press('l');
  await page.getByText('Loaded.').waitFor();
  await page.keyboard.down('ArrowUp');
  await page.getByText('· crypt').waitFor();
  await page.keyboard.up('ArrowUp');
  await expect.poll(shareOfBlack, { timeout: 20_000 }).toBeGreaterThan(0.2);
  expect(problems).toEqual([]);
});
