import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { FENCE_COLOUR, type Files, give, settled, tilesPng, tilesTsx, yard, yardTmx } from './own-map.js';
import { pixelsOf, visits } from './visit.js';

const visit = visits();

async function openDesk(query = '') {
  const { url, page, player, problems } = await visit({ viewport: { width: 720, height: 540 } });
  await player.open(`${url}?scene=your-map${query}`);
  const showsArt = async () => pixelsOf(await player.picture()).includes(FENCE_COLOUR);
  const doubts = () => page.getByLabel('Files to check').locator('b').allTextContents();
  return { url, page, player, problems, showsArt, doubts, alert: page.locator('#problem') };
}

function zipOf(files: Files) {
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, data]) => [path, Buffer.from(data)])));
}

const PROJECT: Files = {
  'game/maps/yard.tmx': yardTmx({ tileset: '..\\Sets\\TILES.tsx' }),
  'game/maps/small.tmx': yardTmx({ tileset: '../sets/tiles.tsx', fence: 'B' }),
  'game/sets/tiles.tsx': tilesTsx('C:\\Users\\ann\\game\\art\\tiles.png'),
  'game/art/tiles.png': tilesPng(),
  'game/ui/tiles.png': 'another file of that name',
};

test('a ticked layer stops the hero, an unticked one does not, and gravity takes it to the bottom', async () => {
  const { page, player, problems } = await openDesk();
  await give(page, yard());
  await page.getByLabel('Stripe is solid').check();
  await settled(page);
  let pushes = 0;
  expect(await player.hold('KeyA', ({ x }) => x <= 48 && ++pushes > 3)).toMatchObject({ x: 48 });

  await page.getByLabel('Stripe is solid').uncheck();
  await settled(page);
  expect((await player.hold('KeyA', ({ x }) => x < 40)).x).toBeLessThan(40);

  await page.getByLabel('Gravity').check();
  await settled(page);
  await expect.poll(async () => (await player.position()).y, { timeout: 30_000 }).toBe(9 * 16 - 10);
  expect(problems).toEqual([]);
});

test('the guesses are shown as text, and a hint where nothing is solid', async () => {
  const { page, problems } = await openDesk();
  await give(page, yard());
  expect([await page.locator('#no-solids').isVisible(), await page.locator('#guesses').isVisible()]).toEqual([
    true,
    false,
  ]);

  await give(page, yard({ fence: '&lt;b&gt;Walls' }));
  expect(await page.locator('#no-solids').isVisible()).toBe(false);
  expect(await page.getByLabel('<b>Walls is solid').isChecked()).toBe(true);
  expect(await page.locator('#guesses li').allTextContents()).toEqual([
    'Layer "<b>Walls": solid, because its name says so, and the map has no collision layer.',
  ]);
  expect(problems).toEqual([]);
});

test("a dropped folder opens, whatever the author's paths, and offers its maps", async () => {
  const root = await mkdtemp(join(tmpdir(), 'tileprism-folder-'));
  onTestFinished(() => rm(root, { recursive: true }));
  for (const [path, content] of Object.entries(PROJECT)) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), content);
  }
  const { page, problems, showsArt, doubts } = await openDesk();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [join(root, 'game')], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  }
  await settled(page);
  expect([await showsArt(), await doubts()]).toEqual([true, []]);

  await give(page, join(root, 'game'), 'Open folder');
  expect(await page.locator('#map-list option').allTextContents()).toEqual(['small.tmx', 'yard.tmx']);
  await page.locator('#map-list').selectOption('small.tmx');
  await page.getByLabel('B is solid').waitFor();
  expect(problems).toEqual([]);
});

test('a zip opens, and bad files that follow it are refused while it plays on', async () => {
  const { page, problems, showsArt, alert } = await openDesk();
  await give(page, { 'game.zip': zipOf({ ...PROJECT, '__MACOSX/game/maps/._yard.tmx': 'x'.repeat(9000) }) });
  expect(await alert.textContent()).toBe('');

  const bomb = Buffer.from(zipSync({ 'bomb.tmx': new Uint8Array(20e6) }));
  bomb.writeUInt32LE(100, 22);
  bomb.writeUInt32LE(100, bomb.lastIndexOf('PK\x01\x02') + 24);
  for (const [files, reason] of [
    [{ 'photo.zip': tilesPng() }, 'photo.zip could not be opened as a zip'],
    [{ 'bomb.zip': bomb }, 'bomb.zip is damaged'],
    [{ 'cut.tmx': yardTmx().slice(0, 300) }, 'cut.tmx'],
    [{ ...yard(), 'tiles.png': 'not a picture' }, 'tiles.png'],
    [{ 'notes.txt': 'no map' }, 'There is no map in notes.txt'],
  ] as const) {
    await give(page, files);
    expect(await alert.textContent()).toContain(reason);
  }
  expect(await showsArt()).toBe(true);
  await page.getByLabel('Stripe is solid').check();
  await settled(page);
  expect(await alert.textContent()).toBe('');
  expect(problems).toEqual([]);
});

test('missing files are named and added one by one, and a URL is never fetched', async () => {
  const { url, page, problems, showsArt, doubts, alert } = await openDesk();
  const requests: string[] = [];
  page.context().on('request', (request) => requests.push(`${request.method()} ${request.url()}`));
  await give(page, { 'notes.txt': 'no map' });
  expect(await alert.textContent()).toContain('There is no map');

  await give(page, { 'yard.tmx': yardTmx({ tileset: `${url}private/tiles.tsx` }) });
  expect(await doubts()).toEqual(['tiles.tsx is missing']);
  expect(await alert.textContent()).toBe('yard.tmx will open once you add what is missing.');
  await give(page, { 'tiles.tsx': tilesTsx(`${url}private/tiles.png`) });
  expect([await doubts(), await alert.textContent(), await showsArt()]).toEqual([['tiles.png is missing'], '', false]);
  await give(page, { 'letter.txt': 'Dear Ann' }, 'Add tiles.png');
  expect(await alert.textContent()).toMatch(/^letter.txt \(named by tiles.tsx\b.*not an image/);
  await give(page, { 'renamed.png': tilesPng() }, 'Replace tiles.png');
  expect([await doubts(), await alert.textContent(), await showsArt()]).toEqual([['tiles.png is replaced'], '', true]);

  // Only the site's own scripts and the hero's picture may still arrive.
  const isOwn = (request: string) => /^GET assets\/[\w-]+\.(js|css|png|svg)$/.test(request.replace(url, ''));
  expect(requests.filter((request) => !isOwn(request) || request.includes('tiles'))).toEqual([]);
  expect(problems).toEqual([]);
});

test('the levels of a world are offered, and names are shown as text', async () => {
  const { page, problems, doubts, alert } = await openDesk();
  const name = '<img src=x onerror=alert(1)>';
  const escaped = name.replace('<', '&lt;');
  const maps = [`${name}.tmx`, 'lost.tmx'].map((fileName) => ({ fileName, x: 0, y: 0 }));
  await give(page, {
    [`${name}.tmx`]: yardTmx({ fence: escaped }),
    [`${name}.world`]: JSON.stringify({ type: 'world', maps, padding: ' '.repeat(2000) }),
    'tiles.tsx': tilesTsx(`${escaped}.png`),
  });
  expect(await page.locator('#level-list option').allTextContents()).toEqual([name, 'lost']);
  expect(await page.locator('#desk-name').textContent()).toBe(name);
  expect(await page.getByLabel(`${name} is solid`).count()).toBe(1);
  expect(await doubts()).toEqual([`${name}.png is missing`]);
  expect(await page.locator('#warnings li').textContent()).toContain(name);
  expect(await page.locator('img').count()).toBe(0);

  await page.locator('#level-list').selectOption('lost');
  await settled(page);
  expect([await doubts(), await alert.textContent()]).toEqual([['lost.tmx is missing'], expect.stringContaining(name)]);
  expect(await page.locator('img').count()).toBe(0);
  expect(problems).toEqual([]);
});

test('a view that cannot show a hexagonal map is disabled, and says why', async () => {
  const { page, player, problems } = await openDesk('&view=raycast');
  await give(page, yard({ shape: 'orientation="hexagonal" hexsidelength="8" staggeraxis="y" staggerindex="odd"' }));
  expect(await page.getByRole('button', { name: 'Raycast', exact: true }).isDisabled()).toBe(true);
  await page.keyboard.press('Digit4');
  expect(await page.locator('#notice').textContent()).toMatch(/^Raycast cannot show a hexagonal map[^()]*$/);
  expect(await player.pressedButtons()).toEqual(['Flat']);
  await page.keyboard.press('Digit7');
  expect(await page.getByRole('button', { name: /^Steer by/ }).allTextContents()).toEqual(['Flat', 'Isometric']);

  await page.keyboard.press('Digit4');
  await give(page, yard());
  expect(await page.locator('#notice').textContent()).toBe('');
  expect(problems).toEqual([]);
});

test('of two files that fit, the visitor is told which was taken and can take the other', async () => {
  const { page, problems, showsArt, doubts } = await openDesk();
  const entries = {
    'yard.tmx': yardTmx(),
    'tiles.tsx': tilesTsx(),
    'a/tiles.png': 'damaged',
    'b/tiles.png': tilesPng(),
  };
  await give(page, { 'game.zip': zipOf(entries) });
  expect(await doubts()).toEqual(['Check tiles.png']);
  await page.getByRole('button', { name: 'Use b/tiles.png' }).click();
  await settled(page);
  expect([await doubts(), await showsArt()]).toEqual([[], true]);
  expect(problems).toEqual([]);
});

test('a map that is refused only when drawn is explained, and the page goes on', async () => {
  const { page, player, problems, showsArt } = await openDesk('&view=mode7');
  const layer = `<layer name="More" width="9" height="9"><data encoding="csv">2${',0'.repeat(80)}</data></layer>`;
  await give(page, { ...yard(), 'yard.tmx': yardTmx().replace('</map>', `${layer.repeat(220)}</map>`) });
  await player.frames(3);
  expect(await page.locator('#notice').textContent()).toContain('layers');
  await give(page, yard());
  await expect.poll(showsArt, { timeout: 20_000 }).toBe(true);
  expect(problems).toEqual([]);
});

test("two maps of one name keep their own ticks, and use each other's files only when asked to", async () => {
  const { page, problems, showsArt, doubts } = await openDesk();
  const ticks = async (layer: string) => {
    const labels = [`${layer} is solid`, 'Floor is shown', 'Gravity'];
    return Promise.all(labels.map((label) => page.getByLabel(label).isChecked()));
  };
  await give(page, yard({ fence: 'Red' }));
  await page.getByLabel('Floor is shown').uncheck();
  for (const label of ['Red is solid', 'Gravity']) {
    await page.getByLabel(label).check();
    await settled(page);
  }

  await give(page, { 'yard.tmx': yardTmx({ fence: 'Pink' }), 'tiles.tsx': tilesTsx() });
  expect([await doubts(), await showsArt()]).toEqual([['tiles.png is missing'], false]);
  expect(await ticks('Pink')).toEqual([false, true, false]);
  await page.getByRole('button', { name: 'Use the one that came with yard.tmx' }).click();
  await settled(page);
  expect([await doubts(), await showsArt()]).toEqual([[], true]);

  await give(page, { 'yard.tmx': yardTmx({ fence: 'Red' }).replace('1,1,1', '1,2,1') });
  expect([await doubts(), await ticks('Red')]).toEqual([[], [true, false, true]]);
  expect(await page.locator('#map-list option').allTextContents()).toEqual(['yard.tmx', 'yard.tmx (2)']);
  expect(problems).toEqual([]);
});
