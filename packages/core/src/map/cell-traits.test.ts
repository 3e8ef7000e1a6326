import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { type StatedTraits, TileLayer, TileMap } from './index.js';

/** An infinite map with an empty layer for each of `layerTraits`, and a tile, from id 1, for each of `tileTraits`. */
function mapOf(layerTraits: StatedTraits[], tileTraits: StatedTraits[]): TileMap {
  const legend = Object.fromEntries(tileTraits.map((traits, index) => ['abcdef'[index], traits]));
  const { tilesets } = TileMap.fromRows(['.'], { tileSize: 16, legend });
  const layers = layerTraits.map((traits) => new TileLayer({ traits }));
  return new TileMap({ columns: 0, rows: 0, tileWidth: 16, tileHeight: 16, infinite: true, tilesets, layers });
}

/** The traits of a cell that holds these tiles, from the bottom up. */
function stacked(...tiles: StatedTraits[]) {
  const map = mapOf(
    tiles.map(() => ({})),
    tiles,
  );
  map.tileLayers.forEach((layer, index) => layer.set(0, 0, index + 1));
  return map.traitsAt(0, 0);
}

it('makes a solid tile a block one cell high, and any other floor', () => {
  expect(stacked({ solid: true })).toMatchObject({ solid: true, form: 'block', height: 16, side: 0 });
  expect(stacked({})).toMatchObject({ solid: false, form: 'floor' });
});

it("lets a tile's own traits win over its layer's, one by one", () => {
  const map = mapOf([{ solid: true, height: 40 }], [{ solid: false }, { height: 5 }]);
  const layer = map.tileLayers[0]!;
  expect(map.traitsOfTile(layer, 1)).toMatchObject({ solid: false, height: 40 });
  expect(map.traitsOfTile(layer, 2)).toMatchObject({ solid: true, height: 5 });
  expect(map.traitsOfTile(layer, 0).solid).toBe(false);
});

it('blocks with the tiles of a hidden layer', () => {
  const map = mapOf([{ solid: true }], [{}]);
  map.tileLayers[0]!.visible = false;
  map.tileLayers[0]!.set(0, 0, 1);
  expect(map.traitsAt(0, 0).solid).toBe(true);
});

it('keeps a wall under a decoration or a roof', () => {
  for (const form of ['floor', 'upright', 'ceiling'] as const) {
    expect(stacked({ solid: true, height: 30 }, { form, height: 50 })).toMatchObject({
      solid: true,
      form: 'block',
      height: 30,
    });
  }
});

it('shapes a cell as its tallest block, in either order', () => {
  const [low, tall] = [8, 48].map((height) => ({ solid: true, height, side: height }));
  expect(stacked(low!, tall!)).toMatchObject({ height: 48, side: 48 });
  expect(stacked(tall!, low!)).toMatchObject({ height: 48, side: 48 });
});

it('keeps water solid and flat', () => {
  expect(stacked({}, { solid: true, form: 'floor' }, {})).toMatchObject({ solid: true, form: 'floor' });
});

it('is solid wherever any layer is, through any mix of reads and edits', () => {
  const place = fc.constantFrom(-33, -1, 0, 1);
  const edits = fc.array(fc.tuple(fc.nat(1), place, place, fc.nat(2), place, place), { minLength: 40, maxLength: 80 });
  const property = fc.property(edits, (steps) => {
    const map = mapOf([{}, {}], [{}, { solid: true }]);
    for (const [layer, column, row, id, ...other] of steps) {
      map.tileLayers[layer]!.set(column, row, id);
      for (const cell of [other, [column, row] as const].slice(0, layer + 1)) {
        const [across, down] = cell;
        expect(map.traitsAt(across, down).solid).toBe(map.tileLayers.some((tiles) => tiles.get(across, down) === 2));
      }
    }
  });
  fc.assert(property, { seed: 1 });
});

it('is open ground far beyond the map', () => {
  const map = TileMap.fromRows(['#'], { tileSize: 16 });
  expect([-1, 2 ** 32, Infinity, Number.NaN].some((column) => map.traitsAt(column, 0).solid)).toBe(false);
});
