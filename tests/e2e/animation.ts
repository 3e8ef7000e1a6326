// Writes the README's animation: `pnpm --filter @tileprism/showcase animation`.
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { launchBrowser } from '../support/browser.js';
import { serveApp } from './site.js';

declare global {
  /** Moves the page's clock on by so many milliseconds, and runs one animation frame. */
  var stepFrame: (milliseconds: number) => void;
}

const FILE = fileURLToPath(new URL('../../docs/images/village.webp', import.meta.url));
const VIEWPORT = { width: 800, height: 450 };
const FRAME_MS = 70;
const FRAMES = 94;

/** What the player does, by the frame. The scene rises into the diorama by itself. */
const KEYS: Readonly<Record<number, readonly ['down' | 'up', string]>> = {
  52: ['down', 'ArrowRight'],
  82: ['up', 'ArrowRight'],
};

/** It runs in the page, before its scripts. Time then passes only in `stepFrame`, however slowly frames are drawn. */
const STOPPED_CLOCK = `{
  let [now, lastId] = [0, 0];
  const waiting = new Map();
  performance.now = () => now;
  requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  cancelAnimationFrame = (id) => waiting.delete(id);
  globalThis.stepFrame = (milliseconds) => {
    now += milliseconds;
    for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now);
  };
}`;

const site = await serveApp();
const browser = await launchBrowser();
const frames: Buffer[] = [];
try {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.addInitScript(STOPPED_CLOCK);
  await page.goto(site.url);
  await page.waitForFunction("document.getElementById('loading').hidden", null, { polling: 200, timeout: 90_000 });
  await page.addStyleTag({ content: '.panel, #notice, #loading { display: none !important }' });
  // At half the zoom, the flat view shows the whole village.
  await page.getByLabel('Zoom').evaluate((slider: HTMLInputElement) => {
    slider.value = '-1';
    slider.dispatchEvent(new Event('input', { bubbles: true }));
  });
  for (let frame = 0; frame < FRAMES; frame++) {
    const [action, key] = KEYS[frame] ?? [];
    if (action && key) await page.keyboard[action](key);
    await page.evaluate((milliseconds) => stepFrame(milliseconds), FRAME_MS);
    frames.push(await page.screenshot());
  }
} finally {
  await browser.close();
  await site.close();
}

const { size } = await sharp(frames, { join: { animated: true } })
  .webp({ loop: 0, delay: frames.map(() => FRAME_MS), quality: 40, effort: 6, smartSubsample: true })
  .toFile(FILE);
console.log(`${FILE}: ${(size / 1e6).toFixed(1)} MB`);
