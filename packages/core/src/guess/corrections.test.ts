import { describe, expect, it } from 'vitest';
import { box, collisionsOf, having, objects, sketch, tiles } from '../../../../tests/support/sketched-map.js';
import { type LoadMapOptions, TileLayer, TileMap, loadMap, saveMap } from '../index.js';

const layers = [
  tiles('Floor', ['aaab']),
  tiles('Walls', ['c...']),
  tiles('Roofs', ['d...']),
  objects('Things', [box(1, 0, { id: 7, name: 'blocker' }), box(2, 0, { id: 8, type: 'Crate' })]),
];
const art = { b: { type: 'Water', ...having({ collision: true }) } };
const load = (guess?: LoadMapOptions['guess']) => sketch(layers, { art, guess });
const row = async (guess?: LoadMapOptions['guess']) => collisionsOf(await load(guess))[0];
const reload = (map: TileMap, options: LoadMapOptions = {}) =>
  loadMap('map.tmj', { read: () => Buffer.from(saveMap(map)), ...options });

describe('map.guesses', () => {
  it('says what was guessed and why, from the bottom layer up', async () => {
    expect((await load()).guesses.map(({ text }) => text)).toEqual([
      'Layer "Floor", 1 tile: solid, because of the property collision = true.',
      'Layer "Walls": only art, because the layer "Things" says what blocks.',
      'Layer "Roofs": over the actors, because its name says so.',
      'Layer "Things", 1 object: solid, because of the name or class "blocker".',
    ]);
  });

  it('names the layer, the tiles and the objects', async () => {
    const map = await load();
    expect(map.guesses[0]).toMatchObject({ layer: map.layer('Floor'), tiles: [2], traits: { solid: true } });
    expect(map.guesses[3]!.objects).toEqual([map.objects[0]]);
  });

  it('leaves out what is stated or corrected', async () => {
    const stated = [tiles('Floor', ['aaab']), tiles('Collision', ['c...'], having({ solid: false }))];
    expect((await sketch(stated, { art: { b: having({ collides: true }) } })).guesses).toEqual([]);
    const corrected = await load({ layers: { Roofs: { overhead: false } } });
    expect(corrected.guesses.map(({ layer }) => layer.name)).toEqual(['Floor', 'Walls', 'Things']);
  });
});

describe('the guess option', () => {
  it('turns guessing off, with or without corrections', async () => {
    expect(await row()).toBe('.#.#');
    expect(await row(false)).toBe('....');
    expect((await load(false)).guesses).toEqual([]);
    expect(await row({ auto: false, layers: { walls: { solid: true } } })).toBe('#...');
  });

  it.each([
    ['##.#', { layers: { Walls: { solid: true } } }],
    ['.#..', { layers: { '#1': { solid: false } } }],
    ['.#..', { tiles: { water: { solid: false } } }],
    ['.#.-', { tiles: { 'art#1': { oneWay: true } } }],
    ['.###', { objects: { Crate: { solid: true } } }],
    ['.###', { objects: { '#8': { solid: true } } }],
  ])('gives %s with %j', async (expected, guess) => {
    expect(await row(guess)).toBe(expected);
  });

  it('makes walls block again when the only blocker is corrected', async () => {
    expect(await row({ objects: { blocker: { solid: false } } })).toBe('#..#');
  });

  it('speaks for all that a layer holds, on that layer alone', async () => {
    const both = [tiles('World', ['bc..']), tiles('Decor', ['..bc'])];
    const stated = { b: having({ collides: true }), c: { objectgroup: { objects: [{ width: 16, height: 16 }] } } };
    const map = await sketch(both, { art: stated, guess: { layers: { Decor: { solid: false } } } });
    expect(collisionsOf(map)).toEqual(['##..']);
  });

  it('can give way to a callback that heeds the names walls and collision alone', async () => {
    const map = await sketch([tiles('Walls', ['bcd.']), tiles('Collision', ['....']), tiles('Obstacles', ['...b'])], {
      art: { c: having({ solid: false }), d: having({ oneWay: true }) },
      guess: false,
      traits: (subject) =>
        /^(walls|collisions?)$/i.test(subject.name) && subject.kind === 'layer' && subject.class !== 'AutoLayer'
          ? subject.traits
          : undefined,
    });
    expect(collisionsOf(map)).toEqual(['#.-.']);
  });

  it('warns of a layer that the map lacks', async () => {
    const { warnings } = await load({ layers: { Rooves: { overhead: true } } });
    expect(warnings).toContainEqual(expect.stringContaining('a layer "Rooves", which this map does not have'));
  });

  it.each([
    [{ layer: {} }, 'auto, layers, tiles, objects'],
    [{ layers: { Walls: { sollid: true } } }, 'sollid'],
    [{ layers: { Walls: { solid: 'yes' } } }, 'solid in guess.layers["Walls"]'],
    [{ tiles: [] }, 'guess.tiles'],
    ['off', 'guess must be an object'],
  ])('may not be %j', async (guess, words) => {
    await expect(load(guess as never)).rejects.toMatchObject({
      code: 'invalid-argument',
      message: expect.stringContaining(words),
    });
  });
});

describe('a saved map', () => {
  it('plays as it did, with no guess written into it', async () => {
    const map = await load();
    const again = await reload(map);
    expect(again.guesses.map(({ text }) => text)).toEqual(map.guesses.map(({ text }) => text));
    expect(saveMap(map)).not.toContain('"solid"');
  });

  it('keeps its corrections, under those of the next load', async () => {
    const map = await load({ auto: false, layers: { Walls: { solid: true } } });
    expect(collisionsOf(await reload(await reload(map)))).toEqual(['#...']);
    expect((await reload(map)).properties).toEqual({});
    const guess = { auto: true, layers: { Floor: { solid: false } } };
    expect(collisionsOf(await reload(map, { guess }))).toEqual(['##..']);
  });

  it('adds a later correction of a layer to the saved one', async () => {
    const again = await reload(await load({ layers: { Walls: { solid: true } } }), {
      guess: { layers: { Walls: { overhead: true } } },
    });
    expect(again.traitsOfLayer(again.layer('Walls'))).toMatchObject({ solid: true, overhead: true });
  });

  it('plays as it did after an edit that would change a guess', async () => {
    const map = await sketch([tiles('Walls', ['bb..']), tiles('Collision', ['....'])]);
    map.layer('Collision').set(3, 0, 101);
    expect(collisionsOf(await reload(map))).toEqual(['##.#']);
  });

  it('that a program built gains no guesses', async () => {
    const { tilesets } = await load();
    const patches = [{ column: 0, row: 0, columns: 1, rows: 1, cells: Uint32Array.of(1) }];
    const size = { columns: 1, rows: 1, tileWidth: 16, tileHeight: 16 };
    const map = new TileMap({ ...size, url: 'map.tmj', tilesets, layers: [new TileLayer({ name: 'Walls', patches })] });
    expect(collisionsOf(await reload(map))).toEqual(['.']);
  });

  it('is refused by name if its corrections are damaged', async () => {
    const text = saveMap(await load(false)).replace('auto', 'motor');
    await expect(loadMap('map.tmj', { read: () => Buffer.from(text) })).rejects.toMatchObject({
      code: 'invalid-file',
      message: expect.stringContaining('property "tileprism.guess"'),
    });
  });
});
