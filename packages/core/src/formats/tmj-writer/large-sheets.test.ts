import { expect, it } from 'vitest';
import { town } from '../../../../../tests/support/saved-games.js';
import { type LoadMapOptions, loadMap, saveMap } from '../../index.js';

function savedTiles(text: string): unknown[] {
  return JSON.parse(text).tilesets.map(({ tilecount, tiles }: { tilecount: number; tiles?: { id: number }[] }) => [
    tilecount,
    tiles?.map(({ id }) => id),
  ]);
}

it('saves a sheet of more tiles than a file could describe, with those that the game has given properties', async () => {
  const map = await town({ tilesets: [{ name: 'vast', firstId: 1, columns: 2048, rows: 2048 }] });
  Object.assign(map.tile(3_000_001)!.properties, { price: 3 });
  expect(savedTiles(saveMap(map))).toEqual([[2048 * 2048, [3_000_000]]]);
});

it('saves what a callback says of a tile that was never used', async () => {
  const text = saveMap(await town({ tilesets: [{ name: 'wide', firstId: 1, columns: 64, rows: 64 }] }));
  const traits: LoadMapOptions['traits'] = ({ kind, id }) =>
    kind === 'tile' && id === 4000 ? { solid: true } : undefined;
  const map = await loadMap('town.tmj', { read: () => new TextEncoder().encode(text), traits });
  expect(savedTiles(saveMap(map))).toEqual([[64 * 64, [3999]]]);
});
