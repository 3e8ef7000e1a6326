import { describe, expect, it, vi } from 'vitest';
import { type TraitsCallback, loadMap } from '../../index.js';

const stating = (values: object) => ({ properties: Object.entries(values).map(([name, value]) => ({ name, value })) });
const tileLayer = (name: string, data: number[], rest = {}) => ({ type: 'tilelayer', name, data, ...rest });

/** A map of three cells in a row, whose only tileset has the ids 11 to 14. */
function load(tiles: object[], layers: object[], traits?: TraitsCallback) {
  const size = { tilewidth: 8, tileheight: 8 };
  const tilesets = [{ firstgid: 11, name: 'town', ...size, image: 't.png', imagewidth: 32, imageheight: 8, tiles }];
  const text = JSON.stringify({ width: 3, height: 1, ...size, tilesets, layers });
  return loadMap('a.tmj', { read: () => Buffer.from(text), traits });
}

async function solidity(...parameters: Parameters<typeof load>) {
  const map = await load(...parameters);
  return [0, 1, 2].map((column) => (map.traitsAt(column, 0).solid ? '#' : '.')).join('');
}

describe('solid', () => {
  const ground = [tileLayer('Ground', [11, 12, 13])];

  it('comes from `solid` or `collides`, typed or not, and `solid` wins', async () => {
    const tiles = [{ solid: true }, { collides: 'true' }, { solid: false, collides: true }];
    expect(
      await solidity(
        tiles.map((values, id) => ({ id, ...stating(values) })),
        ground,
      ),
    ).toBe('##.');
  });

  it.each([
    ['Collision', '#..'],
    ['collisions', '#..'],
    ['WALLS', '#..'],
    ['Wall art', '...'],
  ])('on a layer named %s gives %s', async (name, expected) => {
    expect(await solidity([{ id: 1, ...stating({ solid: false }) }], [tileLayer(name, [11, 12, 0])])).toBe(expected);
  });

  it('comes from collision shapes, unless they are only points or the tile says otherwise', async () => {
    const box = { objects: [{ width: 4, height: 4 }] };
    const tiles = [
      { id: 0, objectgroup: box },
      { id: 1, objectgroup: box, ...stating({ solid: false }) },
      { id: 2, objectgroup: { objects: [{ point: true }] } },
    ];
    expect(await solidity(tiles, ground)).toBe('#..');
  });

  it('passes from a group to the layers that do not say otherwise', async () => {
    const layers = [tileLayer('A', [11, 0, 0]), tileLayer('Walls', [0, 11, 0], stating({ solid: false }))];
    expect(await solidity([], [{ type: 'group', layers, ...stating({ solid: true }) }])).toBe('#..');
  });
});

describe.each(['oneWay', 'ladder', 'sensor'])('%s', (trait) => {
  const marked = stating({ [trait]: true });
  const instead = { solid: false, form: 'floor', [trait]: true };

  it('takes the place of solid on a tile, a layer or an object, until it is turned off', async () => {
    const tiles = [
      { id: 0, ...marked },
      { id: 1, objectgroup: { objects: [{ width: 4, height: 4 }] } },
      { id: 2, ...stating({ [trait]: false, solid: true }) },
    ];
    const objects = { type: 'objectgroup', name: 'Walls', objects: [marked] };
    const map = await load(tiles, [tileLayer('Walls', [11, 0, 0]), tileLayer('A', [0, 12, 13], marked), objects]);
    expect([0, 1, 2].map((column) => map.traitsAt(column, 0))).toMatchObject([instead, instead, { solid: true }]);
    expect(map.traitsOfObject(map.layer('Walls', 'objects'), map.objects[0]!)).toMatchObject(instead);
  });

  it('leaves a cell solid if a tile on another layer is', async () => {
    const map = await load([{ id: 0, ...marked }], [tileLayer('Walls', [12, 0, 0]), tileLayer('A', [11, 0, 0])]);
    expect(map.traitsAt(0, 0)).toMatchObject({ solid: true, [trait]: true });
  });

  it('passes from collision shapes to their tile if all of them have it', async () => {
    const box = { width: 4, height: 4 };
    const tiles = [
      { id: 0, objectgroup: { objects: [{ ...box, ...marked }] } },
      { id: 1, objectgroup: { objects: [{ ...box, ...marked }, box] } },
    ];
    const map = await load(tiles, [tileLayer('Walls', [11, 12, 0])]);
    expect([map.traitsAt(0, 0), map.traitsAt(1, 0)]).toMatchObject([instead, { solid: true, [trait]: false }]);
  });

  it('comes from the callback, which must give true or false', async () => {
    const layers = [tileLayer('Walls', [11, 0, 0])];
    expect((await load([], layers, () => ({ [trait]: true }))).traitsAt(0, 0)).toMatchObject(instead);
    await expect(load([], layers, () => ({ [trait]: 1 }))).rejects.toThrow(`${trait} from the traits callback`);
  });
});

describe('form, height and side', () => {
  it('count `side` from the tileset on a tile, and from the map on a layer', async () => {
    const tiles = [{ id: 1, ...stating({ form: 'block', height: '20', side: 0 }) }];
    const map = await load(tiles, [tileLayer('A', [12, 13, 0], stating({ solid: true, side: 14 }))]);
    expect(map.traitsAt(0, 0)).toMatchObject({ solid: true, form: 'block', height: 20, side: 11 });
    expect(map.traitsAt(1, 0)).toMatchObject({ solid: true, form: 'block', height: 8, side: 14 });
  });

  it("on an object lie over its tile's", async () => {
    const objects = [{ gid: 11, ...stating({ height: 5 }) }];
    const map = await load(
      [{ id: 0, ...stating({ height: 9, side: 2 }) }],
      [{ type: 'objectgroup', name: 'A', objects }],
    );
    expect(map.traitsOfObject(map.layer('A', 'objects'), map.objects[0]!)).toMatchObject({ height: 5, side: 13 });
  });

  it('that mean something else are ignored, with one warning for each name', async () => {
    const tiles = [
      { id: 0, ...stating({ form: 'wolf', height: 'tall', side: 'enemy' }) },
      { id: 1, ...stating({ form: 3, height: -1, side: 4 }) },
    ];
    const map = await load(tiles, []);
    expect([map.tile(11)?.traits, map.tile(12)?.traits]).toEqual([{}, {}]);
    expect(map.tile(11)?.properties.side).toBe('enemy');
    expect(map.warnings).toEqual(
      ['form', 'height', 'side'].map((name) => expect.stringContaining(`"${name}" is ignored`)),
    );
  });

  it('make a door solid and a panel not, unless they say otherwise', async () => {
    const stated = [{ form: 'door' }, { form: 'panel' }, { form: 'door', solid: false }];
    const tiles = stated.map((values, id) => ({ id, ...stating(values) }));
    expect(await solidity(tiles, [tileLayer('A', [11, 12, 13])])).toBe('#..');
    expect(await solidity(tiles, [tileLayer('Walls', [11, 12, 13])])).toBe('##.');
  });
});

describe('the traits callback', () => {
  it('overrides what it returns and leaves the rest', async () => {
    const tiles = [{ id: 0, type: 'Water', ...stating({ height: 3, solid: false }) }];
    const map = await load(tiles, [tileLayer('A', [11, 0, 0])], (subject) =>
      subject.class === 'Water' ? { solid: true, height: undefined } : undefined,
    );
    expect(map.traitsAt(0, 0)).toMatchObject({ solid: true, height: 3 });
  });

  it('reaches tiles that the file says nothing about', async () => {
    const onlyTwelve: TraitsCallback = ({ kind, id }) => ({ solid: kind === 'tile' && id === 12 });
    expect(await solidity([], [tileLayer('Walls', [11, 12, 13])], onlyTwelve)).toBe('.#.');
  });

  it('is asked once about each layer, object and tile in use', async () => {
    const traits = vi.fn();
    const map = await load([], [{ type: 'objectgroup', id: 2, name: 'Walls', objects: [{ id: 7, gid: 12 }] }], traits);
    map.tile(12);
    expect(traits.mock.calls.flat().toSorted((a, b) => a.id - b.id)).toMatchObject([
      { kind: 'layer', id: 2, name: 'Walls', traits: { solid: true } },
      { kind: 'object', id: 7 },
      { kind: 'tile', id: 12, name: 'town' },
    ]);
  });

  it.each([{ solid: 'yes' }, { form: 'cube' }, { height: 0 }, { side: 1.5 }])('may not return %o', async (traits) => {
    const loading = load([], [tileLayer('A', [0, 0, 0])], () => traits as never);
    await expect(loading).rejects.toMatchObject({ code: 'invalid-argument' });
  });
});
