import type { Page } from 'playwright';
import type { PNG } from 'pngjs';
import { beforeEach, describe, expect, test } from 'vitest';
import type { Player } from './player.js';
import { pixelsOf, shareChanged, visits } from './visit.js';

const VIEWS = ['Flat', 'Isometric', 'Mode 7', 'Raycast', 'Voxel'];

// Read off island.tmx: the hero's 10 px box is centred on "start", and a cottage's wall lies due west of it.
const START = { x: 419, y: 579, bearing: 0 };
const COTTAGE_WALL_X = 15 * 16;

const visit = visits();
let url: string;
let page: Page;
let player: Player;
let problems: readonly string[];

beforeEach(async () => {
  ({ url, page, player, problems } = await visit({ viewport: { width: 400, height: 300 } }));
});

describe('playing', () => {
  test('the hero walks from the start and stops flush against a wall', async () => {
    await player.open(url);
    expect(await player.position()).toEqual(START);

    const atWall = { x: COTTAGE_WALL_X, y: START.y, bearing: 270 };
    await player.hold('ArrowLeft', ({ x }) => x <= atWall.x);
    let pushes = 0;
    expect(await player.hold('KeyA', () => ++pushes > 10)).toEqual(atWall);

    const alongWall = await player.hold('KeyW', ({ y }) => y < START.y);
    expect(alongWall).toMatchObject({ x: atWall.x, bearing: 0 });
    expect(problems).toEqual([]);
  });

  test('keys and buttons show five different pictures while the hero stays put', async () => {
    await player.open(url);
    const place = await player.hold('ArrowUp', ({ y }) => y < START.y);

    const pictures: PNG[] = [];
    for (const [index, label] of VIEWS.entries()) {
      await page.keyboard.press(index % 2 ? `Digit${index + 1}` : `Numpad${index + 1}`);
      const picture = await player.picture();
      expect(await player.pressedButtons()).toEqual([label]);
      expect(await player.position()).toEqual(place);
      expect(new Set(pixelsOf(picture)).size, `colours in ${label}`).toBeGreaterThan(30);
      for (const other of pictures) expect(shareChanged(other, picture), label).toBeGreaterThan(0.5);
      pictures.push(picture);
    }

    for (const [index, label] of VIEWS.entries()) {
      await page.getByRole('button', { name: label, exact: true }).click();
      // Only the water, the flames and the hero's breathing have moved since the key showed this view.
      expect(shareChanged(pictures[index]!, await player.picture()), label).toBeLessThan(0.15);
      expect(await player.pressedButtons()).toEqual([label]);
      expect(await player.position()).toEqual(place);
    }
    expect(problems).toEqual([]);
  });

  test('in first person the arrows turn the hero on the spot, and W walks the way it faces', async () => {
    await player.open(`${url}?view=raycast`);
    const lookingNorth = await player.picture();

    const turned = await player.hold('ArrowRight', ({ bearing }) => bearing >= 30);
    expect(turned).toMatchObject({ x: START.x, y: START.y });
    expect(turned.bearing).toBeLessThan(180);
    expect(shareChanged(lookingNorth, await player.picture())).toBeGreaterThan(0.3);

    const walked = await player.hold('KeyW', ({ x }) => x >= START.x + 6);
    expect(walked.bearing).toBe(turned.bearing);
    expect(problems).toEqual([]);
  });

  test('in a view that turns, a click hands the turning to the mouse, and an overhead view frees it', async () => {
    const isLocked = () => page.evaluate(() => document.pointerLockElement !== null);
    await player.open(`${url}?view=voxel`);
    await page.mouse.click(200, 150);
    await expect.poll(isLocked, { timeout: 10_000 }).toBe(true);
    await page.mouse.move(320, 150, { steps: 4 });
    await player.frames(2);
    const { bearing } = await player.position();
    expect(bearing).toBeGreaterThan(2);
    expect(bearing).toBeLessThan(90);

    await page.keyboard.press('Digit1');
    await expect.poll(isLocked, { timeout: 10_000 }).toBe(false);
    expect(problems).toEqual([]);
  });

  test('on a phone the stick walks the hero', async () => {
    const phone = await visit({ viewport: { width: 320, height: 480 }, hasTouch: true, isMobile: true });
    await phone.player.open(url);
    const stick = await phone.player.middleOf(phone.page.getByLabel('Move'));
    await phone.player.swipe([stick], [{ x: stick.x, y: stick.y - 50 }], 4);
    expect((await phone.player.position()).y).toBeLessThan(START.y);
    expect(phone.problems).toEqual([]);
  });

  test('a reload keeps the view, and an unknown view in the address opens the first', async () => {
    await player.open(`${url}?view=sideways`);
    expect(await player.pressedButtons()).toEqual(['Flat']);
    expect(await page.getByLabel('Keys').innerText()).not.toContain('Turn');

    await page.keyboard.press('Digit3');
    await page.waitForURL(/view=mode7$/);
    await player.open(page.url());
    expect(await player.pressedButtons()).toEqual(['Mode 7']);
    expect(await page.getByLabel('Keys').innerText()).toContain('Turn');
    expect(problems).toEqual([]);
  });
});

test('every panel and button is inside the window, from a small phone up', async () => {
  await player.open(`${url}?view=raycast`);
  for (const width of [320, 400, 460, 680, 760]) {
    await page.setViewportSize({ width, height: 320 });
    const outside = await page.locator('.panel, button').evaluateAll((elements) =>
      elements
        .filter((element) => {
          const { left, right, bottom } = element.getBoundingClientRect();
          return left < 0 || right > innerWidth || bottom > innerHeight;
        })
        .map((element) => element.textContent),
    );
    expect(outside, `at ${width} px`).toEqual([]);
  }
});

describe('when it cannot start', () => {
  test('a missing tileset is named on the page', async () => {
    await page.route('**/trees.tsx', (route) => route.fulfill({ status: 404 }));
    await page.goto(url);
    expect(await page.getByRole('alert').innerText()).toContain('trees.tsx');
  });

  test('a browser without WebGL2 is told so', async () => {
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
