// Writes the pictures of the README and the docs: `pnpm --filter @tileprism/showcase screenshots`.
import { mkdir, writeFile } from 'node:fs/promises';
import { launchBrowser } from '../support/browser.js';
import { Player } from './player.js';
import { serveShowcase } from './site.js';

const IMAGES = new URL('../../docs/images/', import.meta.url);

await mkdir(IMAGES, { recursive: true });
const site = await serveShowcase();
const browser = await launchBrowser();
try {
  const player = new Player(await browser.newPage({ viewport: { width: 800, height: 500 } }));
  for (const view of ['flat', 'isometric', 'mode7', 'raycast', 'voxel']) {
    await player.open(`${site.url}?view=${view}`);
    await writeFile(new URL(`${view}.png`, IMAGES), await player.screenshot());
  }
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await new Player(page).open(`${site.url}?scene=terrain`);
  await page.mouse.move(480, 470);
  await new Player(page).frames(2);
  await writeFile(new URL('terrain.png', IMAGES), await page.screenshot());
} finally {
  await browser.close();
  await site.close();
}
