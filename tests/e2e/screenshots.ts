// Writes the pictures of the README and the docs: `pnpm --filter @tileprism/showcase screenshots [NAME...]`.
import { writeFile } from 'node:fs/promises';
import { PNG } from 'pngjs';
import { launchBrowser } from '../support/browser.js';
import { Player } from './player.js';
import { serveApp } from './site.js';

const IMAGES = new URL('../../docs/images/', import.meta.url);
const VIEW = { width: 800, height: 450 };
const GAME_ALONE = '#overlay { opacity: 0 }';
/** A frame time in software WebGL says nothing about a visitor's. */
const WITHOUT_HUD = '#frame-time, #hud { opacity: 0 }';

const PICTURES = [
  ...['flat', 'isometric', 'mode7', 'raycast', 'voxel', 'diorama'].map((view) => ({
    name: view,
    // The village has no hills for the voxel view to show.
    query: `scene=${view === 'voxel' ? 'island' : 'village'}&view=${view}`,
    viewport: VIEW,
    style: GAME_ALONE,
  })),
  { name: 'island', query: 'scene=island&view=all', viewport: { width: 1280, height: 640 }, style: WITHOUT_HUD },
];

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
    await writeFile(new URL(`${name}.png`, IMAGES), shrink(await page.screenshot({ style })));
    await page.close();
  }
} finally {
  await browser.close();
  await site.close();
}
