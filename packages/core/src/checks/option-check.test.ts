import { describe, expect, it } from 'vitest';
// prettier-ignore
import {
  EditHistory, ImageLayer, LayerGroup, ObjectLayer, TileLayer, TileMap, World,
  findPath, findStart, flattenGround, importElevation, listLevels, loadMap, loadSheet, lowerGround, paintTiles,
  flowField, flowFollower, pathFollower, platformer, raiseGround, saveMap, sliceSheet, smoothGround, walker, wanderer,
} from '../index.js';

const room = () => TileMap.fromRows(['#####', '#...#', '#...#', '#####'], { tileSize: 16 });
const world = () => new World(room());
const read = () => new TextEncoder().encode(saveMap(room()));
const box = { x: 20, y: 20, width: 8, height: 8 };
const goal = { x: 52, y: 36 };
const cell = { column: 1, row: 1 };
const grid = { columns: 2, rows: 2, tileWidth: 16, tileHeight: 16 };
const slices = { image: 'hero.png', frameWidth: 8, frameHeight: 8, columns: 2 };
const sheet = sliceSheet(slices);
const pixel = { data: Uint8Array.of(0), width: 1, height: 1 };

/** A misspelling, the option it stands for, and a call that is sound but for the keys given to it. */
// prettier-ignore
const CALLS: Record<string, [typed: string, meant: string, call: (keys: object) => unknown]> = {
  World: ['gravty', 'gravity', (keys) => new World(room(), keys)],
  spawn: ['oneway', 'oneWay', (keys) => world().spawn({ ...keys, ...box })],
  'a sprite': ['flipx', 'flipX', (keys) => world().spawn({ ...box, sprite: { ...keys, sheet } })],
  'an assigned sprite': ['shadows', 'shadow', (keys) => (world().spawn(box).sprite = { ...keys, sheet })],
  queryPoint: ['trait', 'traits', (keys) => world().queryPoint(box, keys)],
  queryBox: ['maks', 'mask', (keys) => world().queryBox(box, keys)],
  isFree: ['fitler', 'filter', (keys) => world().isFree(box, keys)],
  sweep: ['step_height', 'stepHeight', (keys) => world().sweep(box, 1, 0, keys)],
  raycast: ['throughDoor', 'throughDoors', (keys) => world().raycast(box, goal, keys)],
  lineOfSight: ['Mask', 'mask', (keys) => world().lineOfSight(box, goal, keys)],
  findFreePlace: ['withn', 'within', (keys) => world().findFreePlace({ ...keys, ...box })],
  findStart: ['masks', 'mask', (keys) => findStart(world(), { ...keys, ...box })],
  restore: ['reviver', 'revive', (keys) => world().restore(world().snapshot(), keys)],
  findPath: ['diagonal', 'diagonals', (keys) => findPath(world(), box, goal, keys)],
  flowField: ['diagonal', 'diagonals', (keys) => flowField(world(), goal, keys)],
  flowFollower: ['throughDoor', 'throughDoors', (keys) => flowFollower({ ...keys, speed: 1 })],
  pathFollower: ['retrytime', 'retryTime', (keys) => pathFollower({ ...keys, speed: 1 })],
  platformer: ['jumpHieght', 'jumpHeight', (keys) => platformer(keys)],
  walker: ['direction', 'directions', (keys) => walker({ ...keys, speed: 1 })],
  wanderer: ['walk-time', 'walkTime', (keys) => wanderer({ ...keys, speed: 1 })],
  loadMap: ['onprogress', 'onProgress', (keys) => loadMap('room.tmj', { ...keys, read })],
  'the traits callback': ['soild', 'solid', (keys) => loadMap('room.tmj', { read, traits: () => keys })],
  listLevels: ['singal', 'signal', (keys) => listLevels('room.tmj', { ...keys, read })],
  loadSheet: ['clip', 'clips', (keys) => loadSheet('hero.json', { ...keys, read: readAtlas })],
  saveMap: ['embedTileset', 'embedTilesets', (keys) => saveMap(room(), keys)],
  sliceSheet: ['colorKey', 'colourKey', (keys) => sliceSheet({ ...keys, ...slices })],
  fromRows: ['legends', 'legend', (keys) => TileMap.fromRows(['#'], { ...keys, tileSize: 16 })],
  'a legend entry': ['shpae', 'shape', (keys) => TileMap.fromRows(['#'], { tileSize: 16, legend: { '#': keys } })],
  TileMap: ['tileSets', 'tilesets', (keys) => new TileMap({ ...keys, ...grid })],
  stagger: ['sidelength', 'sideLength', (keys) => new TileMap({ ...grid, orientation: 'hexagonal', stagger: keys })],
  TileLayer: ['visable', 'visible', (keys) => new TileLayer(keys)],
  "a layer's traits": ['overHead', 'overhead', (keys) => new TileLayer({ traits: keys })],
  'a stacked tile': ['flip', 'flips', (keys) => new TileLayer({ stacked: [{ ...keys, ...cell, id: 1 }] })],
  ObjectLayer: ['color', 'colour', (keys) => new ObjectLayer({ ...keys, objects: [] })],
  ImageLayer: ['repeatx', 'repeatX', (keys) => new ImageLayer(keys)],
  LayerGroup: ['paralax', 'parallax', (keys) => new LayerGroup(keys)],
  EditHistory: ['maxbytes', 'maxBytes', (keys) => new EditHistory(room(), keys)],
  importElevation: ['whtie', 'white', (keys) => importElevation(room(), pixel, { ...keys, resample: 'nearest' })],
  raiseGround: ['strenght', 'strength', (keys) => raiseGround(room(), cell, { ...keys, radius: 1 })],
  lowerGround: ['softnes', 'softness', (keys) => lowerGround(room(), cell, { ...keys, radius: 1 })],
  smoothGround: ['Strength', 'strength', (keys) => smoothGround(room(), cell, { ...keys, radius: 1 })],
  flattenGround: ['Z', 'z', (keys) => flattenGround(room(), cell, { ...keys, radius: 1 })],
  paintTiles: ['flip', 'flips', (keys) => paint(room(), keys)],
};

function readAtlas() {
  const atlas = { frames: { hero: { frame: { x: 0, y: 0, w: 8, h: 8 } } }, meta: { image: 'hero.png' } };
  return new TextEncoder().encode(JSON.stringify(atlas));
}

function paint(map: TileMap, keys: object) {
  paintTiles(map, cell, { ...keys, radius: 1, layer: map.layer('tiles'), id: 1 });
}

function refusal(typed: string, meant: string) {
  return expect.objectContaining({
    code: 'invalid-argument',
    message: expect.stringContaining(`cannot have "${typed}". Write "${meant}".`),
  });
}

describe.each(Object.entries(CALLS))('%s', (_, [typed, meant, call]) => {
  it(`passes a key like no option, and refuses ${typed} every time`, async () => {
    await call({ hitPoints: 3 });
    await expect(async () => call({ [typed]: 1 })).rejects.toEqual(refusal(typed, meant));
    await expect(async () => call({ [typed]: 1 })).rejects.toEqual(refusal(typed, meant));
  });
});

it('names the option that a clip misspells', () => {
  const clips = { walk: { frames: [0], looop: false } };
  expect(() => sliceSheet({ ...slices, clips })).toThrow('Clip "walk" cannot have "looop". Write "loop".');
});

it('refuses a misspelling that was meant to replace a default', () => {
  const options = { gravity: 100, gravty: 900 };
  expect(() => new World(room(), options)).toThrow(refusal('gravty', 'gravity'));
});

it('passes an American spelling beside the British one', () => {
  const properties = { color: '#ff0000' };
  expect(world().spawn({ ...box, ...properties, colour: 0xff0000 }).colour).toBe(0xff0000);
});

it('spawns from a map object, a level, a start, a hit and another actor', () => {
  const game = world();
  const object = {
    id: 1,
    iid: 'a',
    name: '',
    class: '',
    rotation: 0,
    visible: true,
    opacity: 1,
    shape: {},
    traits: {},
  };
  const level = { name: '', id: 'a', world: '', depth: 0, properties: {} };
  const hit = game.raycast(box, { x: 0, y: 20 });
  for (const source of [object, level, findStart(game, box), hit, game.spawn(box).toJSON()]) {
    expect(game.spawn({ ...source, ...box })).toMatchObject(box);
  }
});

it('takes one object of options for a world, its actors, their behaviours, queries and paths', () => {
  const shared = { ...box, gravity: 0, seed: 7, speed: 60, mask: 1, layer: 1, stepHeight: 4, diagonals: false };
  const game = new World(room(), shared);
  const actors = [walker, wanderer, platformer, pathFollower].map((make) =>
    game.spawn({ ...shared, behaviour: make(shared) }),
  );
  expect(game.queryBox(box, shared).map(({ actor }) => actor)).toEqual(expect.arrayContaining(actors));
  expect(findPath(game, box, goal, shared)?.at(-1)).toEqual(goal);
});

it('copies maps and layers by spreading them', () => {
  const map = room();
  const { columns, rows, tileWidth, tileHeight } = map;
  const layers = [new TileLayer(map.layer('tiles'))];
  const fields = Object.fromEntries(Object.entries(map));
  expect(
    new TileMap({ ...fields, ...map.bounds, columns, rows, tileWidth, tileHeight, layers }).layer('tiles').id,
  ).toBe(1);
});
