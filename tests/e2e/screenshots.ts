// Writes the pictures of the README and the docs: `pnpm --filter @tileprism/showcase screenshots [NAME...]`.
import { writeFile } from 'node:fs/promises';
import { PNG } from 'pngjs';
import { launchBrowser } from '../support/browser.js';
import { Player } from './player.js';
import { serveApp } from './site.js';

const IMAGES = new URL('../../docs/images/', import.meta.url);
const [VIEW, PAGE, FRONT] = [
  { width: 640, height: 400 },
  { width: 1000, height: 600 },
  { width: 1280, height: 640 },
];
/** A frame time in software WebGL says nothing about a visitor's. */
const WHOLE_PAGE =
  '#frame-time { color: transparent !important; & * { display: none } &:not([data-scene=terrain] *) { opacity: 0 } }';
const GAME_ALONE = '#overlay { opacity: 0 }';

const PICTURES = [
  ...['flat', 'isometric', 'mode7', 'raycast', 'voxel', 'diorama'].map((view) => ({
    name: view,
    query: `view=${view}`,
    viewport: VIEW,
    style: GAME_ALONE,
  })),
  { name: 'front', query: 'view=voxel', viewport: FRONT, style: WHOLE_PAGE },
  { name: 'island', query: 'view=all', viewport: FRONT, style: `${WHOLE_PAGE} #hud { opacity: 0 }` },
  { name: 'caves', query: 'scene=caves&view=diorama', viewport: PAGE, style: WHOLE_PAGE },
  { name: 'crowd', query: 'scene=crowd&view=voxel', viewport: VIEW, style: GAME_ALONE },
  { name: 'terrain', query: 'scene=terrain', viewport: PAGE, style: WHOLE_PAGE },
  { name: 'your-map', query: 'scene=your-map', viewport: PAGE, style: WHOLE_PAGE },
];

/** These are gradients and fine grain, which as PNG files would be three times the size. */
const SMOOTH = ['crowd', 'terrain', 'your-map'];

/** Pixel art repeats itself, which deflate finds best in rows that no filter has touched. */
function shrink(file: Buffer): Buffer {
  const repacked = PNG.sync.write(PNG.sync.read(file), { colorType: 2, filterType: 0, deflateStrategy: 0 });
  return repacked.length < file.length ? repacked : file;
}

const asked = process.argv.slice(2);
const site = await serveApp();
const browser = await launchBrowser();
try {
  for (const { name, query, viewport, style } of PICTURES) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    const page = await browser.newPage({ viewport });
    const player = new Player(page);
    await player.open(`${site.url}?${query}`);
    // The crowd arrives a batch at a time.
    await player.frames(name === 'crowd' ? 30 : 2);
    if (SMOOTH.includes(name)) {
      await writeFile(new URL(`${name}.jpg`, IMAGES), await page.screenshot({ style, type: 'jpeg', quality: 82 }));
    } else {
      await writeFile(new URL(`${name}.png`, IMAGES), shrink(await page.screenshot({ style })));
    }
    await page.close();
  }
} finally {
  await browser.close();
  await site.close();
}
