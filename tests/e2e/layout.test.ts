import { expect, test } from 'vitest';
import { findLayoutFaults } from './layout-faults.js';
import type { Spot } from './player.js';
import { type Visit, visits } from './visit.js';

const PHONE = { hasTouch: true, isMobile: true };
const DEVICES = [
  {
    name: 'phone',
    options: PHONE,
    sizes: ['390×720', '375×553', '360×640', '568×320', '667×331', '844×390', '768×960'],
  },
  { name: 'laptop', options: {}, sizes: ['1280×720', '960×600', '800×500', '660×700'] },
];
/** Mode 7 stands for the views that keep the hero in the middle. */
const VIEWS = ['flat', 'mode7', 'all'];

const visit = visits();

/** Puts the hero at shares of the map's width and height, and plays two frames without waiting for the browser's. */
function standAt({ page }: Visit, place: Spot): Promise<void> {
  return page.evaluate(({ x, y }) => {
    const { camera, world } = shownViews()[0]!;
    const { hero } = camera;
    const { width, height } = world.map.grid.cellsToWorld(world.map.bounds);
    if (hero) {
      hero.behaviour = undefined;
      Object.assign(hero, { x: x * (width - hero.width), y: y * (height - hero.height), vx: 0, vy: 0, gravity: 0 });
    }
    for (let frame = 0; frame < 2; frame++) pixiApp.ticker.update(pixiApp.ticker.lastTime + 17);
  }, place);
}

/** Real input would wait for a frame. */
function press({ page }: Visit, selector: string): Promise<void> {
  return page.evaluate((button) => document.querySelector<HTMLElement>(button)!.click(), selector);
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
    { ...device, scene: 'village', places: [{ x: 0.02, y: 0.04 }], controls: ['.card'] },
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
  // Painting the page at each size would take most of the time.
  await page.addStyleTag({ content: 'body { opacity: 0 }' });

  const faults = new Set<string>();
  const look = async (state: string): Promise<void> => {
    for (const place of scene.places) {
      await standAt(opened, place);
      for (const fault of await page.evaluate(findLayoutFaults, options === PHONE)) faults.add(`${state}: ${fault}`);
    }
  };
  for (const size of sizes) {
    const [width, height] = size.split('×').map(Number);
    await page.setViewportSize({ width, height });
    await player.frames(2);
    for (const view of VIEWS) {
      await press(opened, `[data-choice=${view}]`);
      await look(`${size}, ${view}`);
      for (const control of [...scene.controls, '#settings-opener'])
        if (!(await page.locator(control).isVisible())) faults.add(`${size}, ${view}: ${control} is hidden`);
      await press(opened, '#settings-opener');
      await look(`${size}, ${view}, with settings`);
      await press(opened, '#settings-opener');
    }
  }
  expect([...faults]).toEqual([]);
  expect(problems).toEqual([]);
});
