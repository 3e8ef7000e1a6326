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

it('keeps a wall under a torch, and takes its light', () => {
  const light = { colour: 0xff0000, radius: 20, strength: 2 };
  expect(stacked({ solid: true, height: 30 }, { light }, {})).toMatchObject({ form: 'block', height: 30, light });
  expect(stacked({ light }, { solid: true }, { light: false })).toMatchObject({ form: 'block', light });
  expect(stacked({ light: true }, { light }).light).toEqual(light);
});

it.each(['panel', 'door'] as const)('shapes a cell as its %s, over or under any other tile', (form) => {
  const others: StatedTraits[] = [{}, { solid: true, height: 99, side: 1 }, { form: 'upright' }, { form: 'ceiling' }];
  for (const other of others) {
    const expected = { form, height: 10, side: 0, solid: form === 'door' || other.solid === true };
    expect(stacked(other, { form, height: 10 })).toMatchObject(expected);
    expect(stacked({ form, height: 10 }, other)).toMatchObject(expected);
  }
});

it('makes a door in a fence a door', () => {
  expect(stacked({ form: 'door' }, { form: 'panel', height: 99 }).form).toBe('door');
});

it("completes a tile's lamp from its layer's, and then from the defaults", () => {
  const map = mapOf([{ light: { radius: 7 } }, {}], [{ light: { strength: 3 } }, { light: false }, { light: true }]);
  const [lit, plain] = map.tileLayers;
  expect(map.traitsOfTile(lit!, 1).light).toEqual({ colour: 0xffd9a0, radius: 7, strength: 3 });
  expect(map.traitsOfTile(lit!, 2).light).toBeUndefined();
  expect(map.traitsOfTile(plain!, 3).light).toEqual({ colour: 0xffd9a0, radius: 80, strength: 1 });
});

it.each([
  [{ light: '#ff0000' }, 'light of "a" in the legend must be true, false or an object'],
  [{ light: { color: 0xff0000 } }, 'must be one of colour, radius, strength, not "color"'],
  [{ light: { colour: 0x1000000 } }, 'light.colour of "a"'],
  [{ light: { radius: 0 } }, 'light.radius of "a"'],
  [{ light: { strength: Number.NaN } }, 'light.strength of "a"'],
  [{ elevation: Infinity }, 'elevation of "a"'],
])('refuses %o in a legend', (traits, message) => {
  expect(() => mapOf([], [traits as never])).toThrow(message);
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

it('takes the face of a cliff from the top floor that has one, unless a block stands on it', () => {
  expect(stacked({ side: 3 }).side).toBe(3);
  expect(stacked({}, { side: 3 }, {}).side).toBe(3);
  expect(stacked({ side: 2 }, { side: 3 }, { form: 'upright' }).side).toBe(3);
  expect(stacked({ form: 'upright' }, { side: 3 }).side).toBe(3);
  expect(stacked({ solid: true, side: 2 }, { side: 3 }).side).toBe(2);
});
