import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { intGrid, layer, project } from '../support/ldtk-project.js';
import { findLayoutFaults } from './layout-faults.js';
import { give, settled } from './own-map.js';
import { visits } from './visit.js';

const DEVICES = [
  { name: 'phone', isTouch: true, sizes: ['390×720', '375×553', '568×320', '667×331', '844×390'] },
  { name: 'laptop', isTouch: false, sizes: ['1200×720', '1000×600', '960×600', '800×500'] },
];

/** Two levels of 40 × 24 cells, with a floor of two values that are guessed to be solid. The hero starts in the south-west corner. */
function caverns(): string {
  const rows = [...Array<string>(22).fill('.'.repeat(40)), '2'.repeat(40), '1'.repeat(40)];
  const player = { __identifier: 'Player', iid: 'player', defUid: 5, px: [8, 160], __pivot: [0, 0] };
  const layers = [
    intGrid('Things', rows, ['moss', 'grass']),
    layer('Actors', 'Entities', { entityInstances: [player] }),
  ];
  const file = project(layers, {
    level: { pxWid: 320, pxHei: 192 },
    defs: { entities: [{ uid: 5, width: 8, height: 8 }] },
  });
  const [first] = file.levels as [object];
  return JSON.stringify({ ...file, levels: [first, { ...first, identifier: 'Pit', iid: 'pit', uid: 1 }] });
}

const visit = visits();

async function open(scene: string, isTouch: boolean) {
  const viewport = { width: 375, height: 331 };
  const opened = await visit({ viewport, hasTouch: isTouch, isMobile: isTouch, reducedMotion: 'reduce' });
  await opened.player.open(`${opened.url}?scene=${scene}`);
  await opened.player.stopDrawing();
  const faultsAt = async (sizes: string[]) => {
    const faults = [];
    for (const size of sizes) {
      const [width, height] = size.split('×').map(Number);
      await opened.page.setViewportSize({ width, height });
      await opened.player.frames(3);
      faults.push(...(await opened.page.evaluate(findLayoutFaults, isTouch)).map((fault) => `${size}: ${fault}`));
    }
    return faults;
  };
  return { ...opened, faultsAt };
}

function unfold(page: Page): Promise<void> {
  return page.locator('#desk').evaluate((desk) => desk.setAttribute('open', ''));
}

test.for(DEVICES)('on a $name, nothing in Terrain is covered or out of reach', async ({ isTouch, sizes }) => {
  const { faultsAt, problems } = await open('terrain&view=map', isTouch);
  expect([await faultsAt(sizes), problems]).toEqual([[], []]);
});

test.for(DEVICES)("on a $name, Your map's panel leaves the hero clear, and keeps LDtk's ticks", async (device) => {
  const { page, faultsAt, problems } = await open('your-map&view=flat', device.isTouch);
  await give(page, { 'caverns.ldtk': caverns() });
  expect(await page.locator('#problem').textContent()).toBe('');
  await unfold(page);
  const tick = page.getByLabel('Things: grass is solid');
  await tick.uncheck();
  await settled(page);
  await page.locator('#level-list').selectOption('Pit');
  await page.locator('#desk-name', { hasText: 'Pit' }).waitFor();
  await settled(page);
  await unfold(page);
  expect(await tick.isChecked()).toBe(false);
  expect([await faultsAt(device.sizes), problems]).toEqual([[], []]);
});
