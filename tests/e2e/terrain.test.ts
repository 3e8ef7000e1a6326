import { readFile } from 'node:fs/promises';
import { loadMap } from '@tileprism/core';
import type { BrowserContextOptions, Page } from 'playwright';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { Player, type Spot } from './player.js';
import { shareChanged, visits } from './visit.js';

const DESKTOP = { viewport: { width: 720, height: 380 } };
const PHONE = { viewport: { width: 320, height: 560 }, hasTouch: true, isMobile: true };

const visit = visits();

/** A browser opens a dropped file unless the page cancels both events. */
function drop(page: Page, name: string, buffer: Buffer): Promise<'taken' | 'left to the browser'> {
  return page.evaluate(
    (file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.text], file.name));
      const isLeft = ['dragover', 'drop'].map((type) =>
        document.body.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true })),
      );
      return isLeft.includes(true) ? 'left to the browser' : 'taken';
    },
    { name, text: buffer.toString() },
  );
}

async function edit(options: BrowserContextOptions = DESKTOP, query = '') {
  const { url, page, player, problems } = await visit(options);
  await player.open(`${url}?scene=terrain${query}`);
  const [flight, chart] = [page.getByLabel('3D view'), page.getByLabel('Map view')];
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const brushAt = async (spot: Spot) => {
    await page.mouse.move(spot.x, spot.y);
    await player.frames(2);
    const [, column, row, ground, height] = /^(\d+), (\d+) · (\w+) · height (\d+)$/.exec(
      await page.getByLabel('Under the brush').innerText(),
    )!;
    return { column: Number(column), row: Number(row), ground, height: Number(height) };
  };
  const press = async (spot: Spot, frames = 2) => {
    await page.mouse.move(spot.x, spot.y);
    await page.mouse.down();
    await player.frames(frames);
    await page.mouse.up();
    await player.frames(2);
  };
  const download = async () => {
    const [file] = await Promise.all([page.waitForEvent('download'), button('Download').click()]);
    return readFile(await file.path());
  };
  const upload = async (label: string, name: string, buffer: Buffer) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(label).click()]);
    await chooser.setFiles({ name, buffer, mimeType: 'application/octet-stream' });
    await page.locator('#notice', { hasText: name }).waitFor();
  };
  const saved = async () => {
    const bytes = await download();
    return loadMap('terrain.tmj', { read: async () => bytes });
  };
  return { url, page, player, problems, flight, chart, button, brushAt, press, download, upload, saved };
}

test('a dropped file does not leave the first scene, whose link leads to the terrain, whose view stays in the address', async () => {
  const { url, page, player, problems } = await visit(DESKTOP);
  await player.open(url);
  expect(await drop(page, 'town.tmx', Buffer.from('<map/>'))).toBe('taken');
  expect(await page.locator('#notice').textContent()).toContain('drop it on Your map');
  await page.getByRole('link', { name: 'Terrain' }).click();
  await page.getByRole('button', { name: 'Map', exact: true }).click();
  expect(page.url()).toBe(`${url}?scene=terrain&view=map`);
  await page.reload();
  await page.getByLabel('Map view').waitFor();
  expect(await page.getByLabel('3D view').isVisible()).toBe(false);
  expect(problems).toEqual([]);
});

test.each(['3D view', 'Map view'])('a stroke in the %s shows in both, and is undone and redone', async (name) => {
  const { page, player, problems, flight, chart, button, brushAt, press, download } = await edit();
  const spot = await player.middleOf(page.getByLabel(name));
  await brushAt(spot);
  const rings = [await flight.locator('.brush').boundingBox(), await chart.locator('.brush').boundingBox()];
  const underRings = async () => [await player.picture(rings[0]!), await player.picture(rings[1]!)];
  const [fileBefore, before] = [await download(), await underRings()];
  const changes = async () => (await underRings()).map((picture, pane) => shareChanged(before[pane], picture));
  expect(await button('Undo').isDisabled()).toBe(true);

  await page.keyboard.press('KeyL');
  await press(spot, 6);
  expect(Math.min(...(await changes()))).toBeGreaterThan(0.25);
  const fileAfter = await download();

  await page.keyboard.press('Control+z');
  // The sea moves by itself.
  expect(Math.max(...(await changes()))).toBeLessThan(0.1);
  expect((await download()).equals(fileBefore)).toBe(true);
  await button('Redo').click();
  expect((await download()).equals(fileAfter)).toBe(true);
  expect(problems).toEqual([]);
});

test('each tool does what it says', async () => {
  const { page, player, problems, chart, button, brushAt, press, saved } = await edit(DESKTOP, '&view=map');
  const spot = await player.middleOf(chart);
  const { column, row, height } = await brushAt(spot);
  const use = async (tool: string) => {
    await button(tool).click();
    await press(spot, 4);
    const map = await saved();
    const heights = map.elevation.copy({ column: column - 2, row: row - 2, columns: 5, rows: 5 });
    const bends = [...heights].map((z, at) => (at % 5 > 1 ? Math.abs(z - 2 * heights[at - 1] + heights[at - 2]) : 0));
    return { middle: heights[12], spread: Math.max(...heights) - Math.min(...heights), bend: Math.max(...bends) };
  };
  const lowered = await use('Lower');
  expect(lowered.middle).toBeLessThan(height);
  const raised = await use('Raise');
  expect(raised.middle).toBeGreaterThan(lowered.middle);
  const smoothed = await use('Smooth');
  expect(smoothed.bend).toBeLessThan(raised.bend);
  const flattened = await use('Flatten');
  expect(flattened.spread).toBeLessThan(smoothed.spread * 0.7);
  expect(flattened.middle).toBe(smoothed.middle);

  await use('Path');
  expect(await page.getByRole('button', { name: 'Paint', pressed: true }).count()).toBe(1);
  expect(await brushAt(spot)).toMatchObject({ ground: 'path', height: Math.round(flattened.middle) });
  expect(problems).toEqual([]);
});

test('the keyboard alone flies, with the marker following, and sculpts', async () => {
  const { page, player, problems, flight, button } = await edit();
  const marker = () => player.middleOf(page.locator('#marker-arrow'));
  const [start, markerAtStart] = [await player.position(), await marker()];
  await flight.focus();
  await player.hold('KeyW', ({ y }) => y < start.y - 100);
  expect((await marker()).y).toBeLessThan(markerAtStart.y - 3);
  await player.hold('ArrowRight', ({ bearing }) => bearing > start.bearing);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await player.frames(3);
  expect(await button('Undo').isEnabled()).toBe(true);
  expect(problems).toEqual([]);
});

test('the map zooms at the pointer, and pans no farther than its corner', async () => {
  const { page, player, problems, chart, brushAt } = await edit(DESKTOP, '&view=map');
  const box = (await chart.boundingBox())!;
  const middle = await player.middleOf(chart);
  const before = await brushAt(middle);
  await page.mouse.wheel(0, -800);
  const after = await brushAt({ x: middle.x + 0.5, y: middle.y });
  expect(Math.hypot(after.column - before.column, after.row - before.row)).toBeLessThan(2);
  for (let drag = 0; drag < 3; drag++) {
    await page.mouse.move(box.x + 5, box.y + 5);
    await page.mouse.down({ button: 'right' });
    await page.mouse.move(box.x + box.width - 5, box.y + box.height - 5);
    await page.mouse.up({ button: 'right' });
  }
  expect(await brushAt({ x: box.x + 2, y: box.y + 2 })).toMatchObject({ column: 0, row: 0 });
  expect(problems).toEqual([]);
});

test('a seed gives its own island every time, and a downloaded one opens again', async () => {
  const { page, player, problems, button, download } = await edit();
  const first = await download();
  expect(JSON.parse(first.toString()).tilesets[0].image).toBe('wild-ground.png');
  await page.getByLabel('Seed').fill('');
  await page.keyboard.type('w 3 lr');
  await page.keyboard.press('Enter');
  const second = await download();
  expect(second.equals(first)).toBe(false);
  expect(await player.pressedButtons()).toEqual(expect.arrayContaining(['Both', 'Raise']));

  await player.open(page.url());
  expect((await download()).equals(second)).toBe(true);
  expect(await drop(page, 'my land #1.tmj', first)).toBe('taken');
  await page.locator('#notice', { hasText: 'Loaded my land #1.tmj' }).waitFor();
  expect((await download()).equals(first)).toBe(true);
  const seeds = async () => [await page.getByLabel('Seed').inputValue(), new URL(page.url()).searchParams.get('seed')];
  expect(await seeds()).toEqual(['prism', 'prism']);
  await button('Undo').click();
  expect(await seeds()).toEqual(['w 3 lr', 'w 3 lr']);
  expect(problems).toEqual([]);
});

test('strokes and added layers outlast a reload, the links, and a link to another seed', async () => {
  const { url, page, player, problems, chart, button, press, download, upload } = await edit(DESKTOP, '&view=map');
  const file = JSON.parse((await download()).toString());
  file.layers.push({ type: 'objectgroup', id: 3, name: 'Places', objects: [{ id: 1, name: 'start', x: 8, y: 9 }] });
  await upload('Open map', 'mine.tmj', Buffer.from(JSON.stringify(file)));
  await press(await player.middleOf(chart));
  const work = await download();
  expect(JSON.parse(work.toString()).layers).toEqual([expect.anything(), expect.anything(), file.layers[2]]);
  expect(JSON.parse(work.toString()).properties).not.toEqual(file.properties);

  await player.open(page.url());
  expect((await download()).equals(work)).toBe(true);
  // The scene's own tab loads nothing.
  await page.getByRole('link', { name: 'Terrain' }).click();
  for (const name of ['Your map', 'Terrain']) {
    await Promise.all([page.waitForEvent('load'), page.getByRole('link', { name }).click()]);
    await page.locator('#loading').waitFor({ state: 'hidden' });
  }
  expect((await download()).equals(work)).toBe(true);

  await player.open(`${url}?scene=terrain&view=map&seed=other`);
  expect((await download()).equals(work)).toBe(false);
  await player.open(page.url());
  await button('Undo').click();
  expect((await download()).equals(work)).toBe(true);
  expect(page.url()).toContain('seed=prism');
  expect(problems).toEqual([]);
});

test('a second tab follows the first, so that it cannot overwrite its work', async () => {
  const { page, problems, download } = await edit(DESKTOP, '&view=map');
  const before = await download();
  const other = await page.context().newPage();
  await new Player(other).open(page.url());
  await other.getByLabel('Random island').click();
  await page.locator('#notice', { hasText: 'another tab' }).waitFor();
  expect(await page.getByLabel('Seed').inputValue()).toBe(await other.getByLabel('Seed').inputValue());
  expect((await download()).equals(before)).toBe(false);
  expect(problems).toEqual([]);
});

test('with its storage full, the page says so and asks before it is left', async () => {
  const { page, player, chart, press } = await edit(DESKTOP, '&view=map');
  await page.evaluate(() => localStorage.setItem('other', 'x'.repeat(5_200_000)));
  await press(await player.middleOf(chart));
  await page.getByRole('alert').getByText('Download the terrain').waitFor();
  const dialogs: string[] = [];
  page.on('dialog', (dialog) => dialogs.push(dialog.type()) && void dialog.dismiss());
  await page.getByRole('link', { name: 'Island' }).click({ noWaitAfter: true });
  await expect.poll(() => dialogs).toEqual(['beforeunload']);
  expect(page.url()).toContain('scene=terrain');
});

test('a picture sets the heights, and lifts the camera that it buries', async () => {
  const { page, problems, upload, saved } = await edit();
  const height = async () =>
    Number(/height (\d+)/.exec(await page.getByLabel("The camera's position").innerText())![1]);
  await page.keyboard.down('KeyC');
  await expect.poll(height, { timeout: 30_000 }).toBeLessThan(500);
  await page.keyboard.up('KeyC');
  const picture = Object.assign(new PNG({ width: 4, height: 4 }), {
    data: Buffer.alloc(64, 255).fill(Buffer.from([0, 0, 0, 255]), 0, 32),
  });
  await upload('Import heights', 'cliff.png', PNG.sync.write(picture));
  const map = await saved();
  expect([map.elevationAt(80, 10), map.elevationAt(80, 150)]).toEqual([0, 520]);
  expect(await height()).toBeGreaterThan(520);
  expect(problems).toEqual([]);
});

test('a bad file is named as text, and loses nothing', async () => {
  const { page, problems, button, download, upload } = await edit(DESKTOP, '&view=map');
  const before = await download();
  const small = { ...JSON.parse(before.toString()), layers: [], width: 4, height: 4, properties: [] };
  const files = [
    ['Import heights', '<b>notes.png', 'not a picture', 'not a picture that this browser can read'],
    ['Open map', 'cut.tmj', before.subarray(0, 5000), 'JSON'],
    ['Open map', 'small.tmj', JSON.stringify(small), '160 × 160 cells'],
  ] as const;
  for (const [label, name, content, reason] of files) {
    await upload(label, name, Buffer.from(content));
    expect(await page.getByRole('alert').innerText()).toContain(reason);
  }
  expect((await download()).equals(before)).toBe(true);
  expect(await button('Undo').isDisabled()).toBe(true);
  expect(problems).toEqual([]);
});

test('on a phone the views are stacked, two fingers look, the stick flies and one finger sculpts', async () => {
  const { page, player, problems, flight, chart, button } = await edit(PHONE);
  const [top, bottom] = [await player.middleOf(flight), await player.middleOf(chart)];
  expect([top.x, top.y < bottom.y]).toEqual([bottom.x, true]);
  expect(await page.evaluate(() => document.querySelector('#overlay')!.scrollWidth)).toBe(320);

  const start = await player.position();
  const fingers = (right: number) => [-20, 20].map((apart) => ({ x: top.x + apart + right, y: top.y - 50 }));
  await player.swipe(fingers(0), fingers(60));
  const turned = await player.position();
  expect(turned.bearing).toBeGreaterThan(start.bearing);
  const stick = await player.middleOf(page.locator('[part=stick]'));
  await player.swipe([stick], [{ x: stick.x, y: stick.y - 40 }], 3);
  expect((await player.position()).y).toBeLessThan(turned.y);
  expect(await button('Undo').isDisabled()).toBe(true);

  await page.touchscreen.tap(bottom.x, bottom.y);
  await player.frames(3);
  expect(await button('Undo').isEnabled()).toBe(true);
  expect(problems).toEqual([]);
});
