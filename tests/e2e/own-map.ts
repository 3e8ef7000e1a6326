import type { Page } from 'playwright';
import { PNG } from 'pngjs';

export type Files = Record<string, string | Uint8Array>;

export const [FLOOR_COLOUR, FENCE_COLOUR] = [0x20c040ff, 0xe03020ff];

/** A fence runs down the third column of 9 × 9 cells of 16 px, so its east side is at x = 48. */
const FENCE = Array.from({ length: 81 }, (_, cell) => (cell % 9 === 2 ? 2 : 0));

/** Two tiles side by side: the floor, with a dark dot to tell views apart by, and the fence. */
export function tilesPng(): Buffer {
  const png = new PNG({ width: 32, height: 16 });
  for (let pixel = 0; pixel < 512; pixel++) {
    const floor = pixel % 32 < 4 && pixel < 128 ? 0x104020ff : FLOOR_COLOUR;
    png.data.writeUInt32BE(pixel % 32 < 16 ? floor : FENCE_COLOUR, pixel * 4);
  }
  return PNG.sync.write(png);
}

export function tilesTsx(image = 'tiles.png'): string {
  return `<tileset name="tiles" tilewidth="16" tileheight="16" tilecount="2" columns="2">
    <image source="${image}" width="32" height="16"/></tileset>`;
}

export function yardTmx({ tileset = 'tiles.tsx', fence = 'Stripe', shape = 'orientation="orthogonal"' } = {}): string {
  const layer = (id: number, name: string, cells: number[]) =>
    `<layer id="${id}" name="${name}" width="9" height="9"><data encoding="csv">${cells.join()}</data></layer>`;
  return `<map ${shape} width="9" height="9" tilewidth="16" tileheight="16"><tileset firstgid="1" source="${tileset}"/>
    ${layer(1, 'Floor', Array(81).fill(1))}${layer(2, fence, FENCE)}</map>`;
}

export function yard(options?: Parameters<typeof yardTmx>[0]): Files {
  return { 'yard.tmx': yardTmx(options), 'tiles.tsx': tilesTsx(), 'tiles.png': tilesPng() };
}

/** Waits until Your map has done all that it was asked to. */
export async function settled(page: Page): Promise<void> {
  await page.locator('#desk[aria-busy=false]').waitFor();
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** Gives Your map loose files, or a folder by its path, through one of its buttons. */
export async function give(page: Page, files: Files | string, button = 'Open files or zip'): Promise<void> {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: button }).click(),
  ]);
  // The last answer must not pass for this one's.
  await page.locator('#desk').evaluate((desk) => desk.removeAttribute('aria-busy'));
  const loose = ([name, content]: [string, string | Uint8Array]) => ({
    name,
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(content),
  });
  await chooser.setFiles(typeof files === 'string' ? files : Object.entries(files).map(loose));
  await settled(page);
}
