import { expect, test } from 'vitest';
import { visits } from './visit.js';

const visit = visits();

/** @param layout What the browser says that keys type. Without it, it says nothing, as Firefox and Safari do. */
async function open(query: string, layout?: Record<string, string>) {
  const { url, page, player, problems } = await visit({ viewport: { width: 720, height: 380 } });
  await page.addInitScript((keys) => {
    const value = keys && { getLayoutMap: async () => new Map(Object.entries(keys)) };
    Object.defineProperty(navigator, 'keyboard', { value });
  }, layout);
  await player.open(url + query);
  const session = await page.context().newCDPSession(page);
  const press = async (code: string, key: string, modifier?: 'Control' | 'Shift') => {
    const modifiers = modifier ? { Control: 2, Shift: 8 }[modifier] : 0;
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code, key, modifiers });
    await player.frames(3);
    await session.send('Input.dispatchKeyEvent', { type: 'keyUp', code, key, modifiers });
    await player.frames(3);
  };
  const hint = async (action: string) =>
    (await page.locator('.keys li', { hasText: action }).locator('kbd').allTextContents()).join(' ');
  return { page, player, problems, press, hint };
}

test('shortcuts go by the letter on a French keyboard, and by its place on a Russian one', async () => {
  const { page, player, problems, press, hint } = await open('?scene=terrain');
  await press('Digit3', '"');
  await press('KeyM', ',');
  expect(await player.pressedButtons()).toEqual(expect.arrayContaining(['Map', 'Raise']));
  expect(await hint('Fly')).toBe('Z Q S D');
  await press('Semicolon', 'm');
  expect(await player.pressedButtons()).toContain('Smooth');

  await press('KeyL', 'д');
  expect(await player.pressedButtons()).toContain('Lower');
  await page.getByLabel('Random island').click();
  await press('KeyZ', 'я', 'Control');
  expect(await page.getByLabel('Seed').inputValue()).toBe('prism');
  await press('Minus', '[');
  expect(await page.getByLabel('Size').inputValue()).toBe('5');
  expect(problems).toEqual([]);
});

test('a letter that lies on a key that moves needs Shift to be a shortcut, and its hint says so', async () => {
  const dvorak = { KeyW: ',', KeyA: 'a', KeyS: 'o', KeyD: 'e', KeyK: 't', KeyT: 'y' };
  const { page, player, problems, press, hint } = await open('?scene=island', dvorak);
  const opener = page.locator('#settings-opener');
  expect([await hint('Move'), await opener.locator('kbd').textContent()]).toEqual([', A O E', '⇧O']);
  const start = await player.position();
  await press('KeyS', 'O', 'Shift');
  expect([await opener.getAttribute('aria-expanded'), await player.position()]).toEqual(['true', start]);
  await press('Escape', 'Escape');

  await press('KeyT', 'y');
  expect(await player.position()).toEqual(start);
  await press('KeyS', 'o');
  const walked = await player.position();
  expect([await opener.getAttribute('aria-expanded'), walked.y > start.y]).toEqual(['false', true]);
  await press('KeyK', 't');
  await expect.poll(async () => (await player.position()).y, { timeout: 20_000 }).toBeLessThan(walked.y);
  expect(problems).toEqual([]);
});
