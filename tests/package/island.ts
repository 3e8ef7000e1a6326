// What is known of the map in `game/public`.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright';
import { PNG } from 'pngjs';
import { intGrid, project } from '../support/ldtk-project.js';

/** The island's east wall is its tenth column of 16 px tiles, and the hero is 12 px wide. */
export const AGAINST_EAST_WALL = { x: 9 * 16 - 12, y: 64 };

/** The island's floor is green and its walls are red, however a view shades them. */
export async function tileShownAt(page: Page, { x, y }: { x: number; y: number }) {
  const { data } = PNG.sync.read(await page.screenshot({ clip: { x, y, width: 1, height: 1 } }));
  const [red = 0, green = 0, blue = 0] = data;
  if (green > 2 * Math.max(red, blue)) return 'floor';
  if (red > 2 * Math.max(green, blue)) return 'wall';
  return `rgb(${red} ${green} ${blue})`;
}

/** The island's walls, as the `zstd` program packs them. */
const ZSTD_WALLS = 'KLUv/QRYxQAAIAIAAAAHACsGK0NAaSkKAMMSXgA4eOmI99r93g==';

/** Maps that need the lazy parts of the library, by file name. Each has a wall in its corner, and none next to that diagonally. */
export function islandInOtherFormats(): Record<string, string> {
  const tmx = readFileSync(new URL('game/public/island.tmx', import.meta.url), 'utf8');
  const walls = intGrid('Walls', ['1111', '1...'], ['Wall']);
  return {
    'zstd.tmx': tmx.replace(
      /<data encoding="csv">\s2[^<]*/,
      `<data encoding="base64" compression="zstd">${ZSTD_WALLS}`,
    ),
    'isometric.tmx': tmx.replace('orthogonal', 'isometric'),
    'cave.ldtk': JSON.stringify(project([walls], { defs: { tilesets: [] } })),
  };
}
