import { expect, test } from 'vitest';
import { findLayoutFaults } from './layout-faults.js';
import type { Spot } from './player.js';
import { type Visit, visits } from './visit.js';

const PHONE = { hasTouch: true, isMobile: true };
const DEVICES = [
  { name: 'phone', options: PHONE, sizes: ['390×720', '375×553', '360×640', '667×331', '844×390', '768×960'] },
  { name: 'laptop', options: {}, sizes: ['1280×720', '960×600', '800×500', '660×700'] },
];
/** The keys of the flat view, one in perspective, and All six. */
const VIEW_KEYS = ['1', '6', '7'];

const visit = visits();

/** Puts the hero at shares of the map's width and height. */
function standAt({ page }: Visit, place: Spot): Promise<void> {
  return page.evaluate(({ x, y }) => {
    const { camera, world } = shownViews()[0]!;
    const { hero } = camera;
    const { width, height } = world.map.grid.cellsToWorld(world.map.bounds);
    if (!hero) return;
    hero.behaviour = undefined;
    Object.assign(hero, { x: x * (width - hero.width), y: y * (height - hero.height), vx: 0, vy: 0, gravity: 0 });
  }, place);
}

/** A message of the greatest length that the games have. It stays, as the test takes longer than one would show. */
function showMessage({ page }: Visit): Promise<void> {
  return page.locator('#notice').evaluate((notice) => {
    notice.textContent = 'Find the 6 gems. Some take digging or building.';
    notice.replaceChildren = () => {};
  });
}

test.for(
  DEVICES.flatMap((device) => [
    { ...device, scene: 'island', places: [{ x: 0.5, y: 0.1 }], controls: ['#guide'] },
    { ...device, scene: 'crowd', places: [{ x: 0, y: 0 }], controls: ['.crowd input', '.census'] },
    {
      ...device,
      scene: 'caves',
      places: [
        { x: 0.01, y: 0.98 },
        { x: 0.99, y: 0.02 },
      ],
      controls: ['.pouch'],
    },
  ]),
)('on a $name, nothing in $scene covers the hero or is out of reach', async ({ options, sizes, ...scene }) => {
  const opened = await visit({ ...options, viewport: { width: 375, height: 331 }, reducedMotion: 'reduce' });
  const { url, page, player, problems } = opened;
  await player.open(`${url}?scene=${scene.scene}&view=flat`);
  await player.stopDrawing();
  if (scene.scene === 'crowd') await page.locator('.crowd input').fill('0');
  await showMessage(opened);

  const faults = new Set<string>();
  const look = async (state: string): Promise<void> => {
    for (const place of scene.places) {
      await standAt(opened, place);
      await player.frames(2);
      for (const fault of await page.evaluate(findLayoutFaults, options === PHONE)) faults.add(`${state}: ${fault}`);
    }
  };
  for (const size of sizes) {
    const [width, height] = size.split('×').map(Number);
    await page.setViewportSize({ width, height });
    for (const key of VIEW_KEYS) {
      await page.keyboard.press(key);
      await look(`${size}, view ${key}`);
      for (const control of [...scene.controls, '#settings-opener'])
        if (!(await page.locator(control).isVisible())) faults.add(`${size}, view ${key}: ${control} is hidden`);
      await page.keyboard.press('o');
      await look(`${size}, view ${key}, with settings`);
      await page.keyboard.press('o');
    }
  }
  expect([...faults]).toEqual([]);
  expect(problems).toEqual([]);
});
