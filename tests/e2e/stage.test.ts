import type { BrowserContextOptions, Route } from 'playwright';
import type { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { give, yard } from './own-map.js';
import { pixelsOf, shareChanged, visits } from './visit.js';

const VIEWS = ['Flat', 'Isometric', 'Mode 7', 'Raycast', 'Voxel', 'Diorama'];
const SMALL = { viewport: { width: 400, height: 320 } };
const PHONE = { viewport: { width: 320, height: 560 }, hasTouch: true, isMobile: true };

const visit = visits();

/** A map of the tests' own, which is quick to draw and in which nothing moves. Less motion means no morphs. */
async function play(query = '', options: BrowserContextOptions = SMALL) {
  const opened = await visit({ reducedMotion: 'reduce', ...options });
  await opened.player.open(`${opened.url}?scene=your-map${query}`);
  await give(opened.page, yard({ fence: 'Walls' }));
  return { ...opened, button: (name: string) => opened.page.getByRole('button', { name, exact: true }) };
}

test('keys and buttons show six different pictures, and then all of them, while the hero stays put', async () => {
  const { page, player, problems, button } = await play('&view=sideways');
  expect(await player.pressedButtons()).toEqual(['Flat']);
  const place = await player.position();
  const pictures: PNG[] = [];
  for (const [index, label] of [...VIEWS, 'All six'].entries()) {
    await page.keyboard.press(index % 2 ? `Digit${index + 1}` : `Numpad${index + 1}`);
    const picture = await player.picture();
    expect(await player.pressedButtons()).toEqual([label]);
    for (const other of pictures) expect(shareChanged(other, picture), label).toBeGreaterThan(0.08);
    pictures.push(picture);
  }

  expect(page.url()).toMatch(/\?scene=your-map&view=all&lead=diorama$/);
  for (const tile of await page.locator('#screens > div').all()) {
    const picture = await player.picture((await tile.boundingBox())!);
    expect(new Set(pixelsOf(picture)).size).toBeGreaterThan(3);
  }
  await button('Steer by Isometric').click();
  expect(await page.locator('#screens button').allTextContents()).toEqual(['Isometric', ...VIEWS.toSpliced(1, 1)]);

  for (const [index, label] of VIEWS.entries()) {
    await button(label).click();
    // Only the hero's breathing has moved since the key showed this view.
    expect(shareChanged(pictures[index], await player.picture()), label).toBeLessThan(0.02);
  }
  expect(await player.position()).toEqual(place);
  expect(await page.getByLabel('Frame time').textContent()).toMatch(/^\d+\.\d ms · \d+ fps/);
  expect(problems).toEqual([]);
});

test('in first person the arrows and the mouse turn the hero, and the minimap shows it', async () => {
  const { page, player, problems } = await play('&view=raycast');
  const isLocked = () => page.evaluate(() => document.pointerLockElement !== null);
  const minimap = () => page.getByLabel('Minimap').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await player.frames(3);
  const [start, before] = [await player.position(), await minimap()];
  const turned = await player.hold('ArrowRight', ({ bearing }) => bearing >= 20);
  expect(turned).toMatchObject({ x: start.x, y: start.y });
  expect(await minimap()).not.toBe(before);
  expect(await page.getByLabel('Keys').textContent()).toContain('Turn');

  await page.mouse.click(200, 150);
  await expect.poll(isLocked, { timeout: 10_000 }).toBe(true);
  await page.mouse.move(320, 150, { steps: 4 });
  await player.frames(2);
  expect((await player.position()).bearing).not.toBe(turned.bearing);
  await page.keyboard.press('Digit1');
  await expect.poll(isLocked, { timeout: 10_000 }).toBe(false);
  expect(await page.getByLabel('Keys').textContent()).not.toContain('Turn');
  expect(problems).toEqual([]);
});

test('an error in one frame is shown, and the game goes on', async () => {
  const { page, player, problems } = await play();
  const start = await player.position();
  await page.locator('#minimap').evaluate((canvas: HTMLCanvasElement) => {
    canvas.getContext = () => {
      Reflect.deleteProperty(canvas, 'getContext');
      throw new Error('A bad frame.');
    };
  });
  await page.getByRole('alert').getByText('A bad frame.').waitFor();
  expect((await player.hold('KeyD', ({ x }) => x > start.x)).y).toBe(start.y);
  expect(problems).toEqual([expect.stringContaining('A bad frame.')]);
});

test('settings are reached by keyboard and act at once, and the arrows go to a slider or the hero, never both', async () => {
  const { page, player, problems, button } = await play('&view=mode7');
  const [start, plain] = [await player.position(), await player.picture()];
  await page.keyboard.press('KeyO');
  for (let step = 0; step < 6; step++) await page.keyboard.press('ArrowRight');
  const farther = await player.picture();
  expect(await page.getByLabel('Distance').getAttribute('aria-valuetext')).toBe('11 cells');
  expect(shareChanged(plain, farther)).toBeGreaterThan(0.05);
  expect(await player.position()).toEqual(start);

  await page.keyboard.press('KeyG');
  const outlined = await player.picture();
  expect(pixelsOf(outlined)).toContain(0xff0000ff);
  expect(pixelsOf(farther)).not.toContain(0xff0000ff);
  await page.keyboard.press('KeyG');

  await page.getByLabel('Resolution').press('Home');
  const coarse = await player.picture({ x: 0, y: 128, width: 400, height: 8 });
  const pixels = pixelsOf(coarse);
  expect(pixels).toEqual(pixels.map((_, index) => pixels[(index % 400) & ~7]));

  await page.keyboard.press('Escape');
  const turned = await player.hold('ArrowRight', ({ bearing }) => bearing > 0);
  await button('Mode 7 settings').click();
  await page.getByLabel('Distance').click();
  await player.frames(2);
  expect((await player.hold('ArrowRight', ({ bearing }) => bearing !== turned.bearing)).x).toBe(start.x);
  expect(problems).toEqual([]);
});

test('the time of day and the weather change the picture, and go back to how the map is drawn', async () => {
  const { page, player, problems } = await play('&view=flat');
  const brightness = async () =>
    pixelsOf(await player.picture()).reduce((sum, pixel) => sum + ((pixel >> 16) & 255), 0);
  const asDrawn = await brightness();
  await page.keyboard.press('KeyO');
  await page.getByLabel('Time of day').press('End');
  await page.getByLabel('Weather').press('End');
  expect(await page.getByLabel('Time of day').getAttribute('aria-valuetext')).toBe('24:00');
  expect(await brightness()).toBeLessThan(0.75 * asDrawn);
  await page.getByLabel('Time of day').press('Home');
  await page.getByLabel('Weather').press('Home');
  expect((await brightness()) / asDrawn).toBeCloseTo(1, 1);
  expect(problems).toEqual([]);
});

test('on a phone the stick walks the hero', async () => {
  const { page, player, problems } = await play('', PHONE);
  const start = await player.position();
  const stick = await player.middleOf(page.locator('[part~=stick]'));
  await player.swipe([stick], [{ x: stick.x, y: stick.y - 50 }], 6);
  expect((await player.position()).y).toBeLessThan(start.y);
  expect(problems).toEqual([]);
});

describe('loading', () => {
  test('the bar waits part way for a map that is slow, and a file that fails is named', async () => {
    const { url, page } = await visit(SMALL);
    const slow = new Promise<Route>((resolve) => void page.route('**/island*.png', resolve, { times: 1 }));
    await page.goto(`${url}?scene=island`);
    const route = await slow;
    const progress = await page.getByRole('progressbar').evaluate((bar: HTMLProgressElement) => bar.value);
    expect(progress).toBeGreaterThan(0.3);
    expect(progress).toBeLessThan(1);

    await page.route('**/island*.png', (later) => later.fulfill({ status: 404 }));
    await route.fulfill({ status: 404 });
    expect(await page.getByRole('alert').innerText()).toMatch(/island.*\.png/);
    expect(await page.getByRole('link', { name: 'Terrain' }).isVisible()).toBe(true);
  });

  test('a browser without WebGL2 is told so', async () => {
    const { url, page } = await visit(SMALL);
    await page.addInitScript(`{
      const getContext = HTMLCanvasElement.prototype.getContext;
      HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return kind.startsWith('webgl') ? null : getContext.call(this, kind, options);
      };
    }`);
    await page.goto(url);
    expect(await page.getByRole('alert').innerText()).toMatch(/WebGL ?2/);
  });
});
