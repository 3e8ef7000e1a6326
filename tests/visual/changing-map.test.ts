import { ImageLayer, LayerGroup, ObjectLayer, TileLayer, type TileMap } from '@tileprism/core';
import { diorama, flat, isometric, mode7, raycast, voxel } from '@tileprism/render';
import { expect, onTestFinished, test, vi } from 'vitest';
import { bringTileset } from '../../packages/core/src/map/original-content.js';
import { countGlCalls } from '../support/gl-counts.js';
import { type Viewing, look, lookAfresh, openView, pixelsApart } from './fixtures/oracle.js';
import { OWN_TILES, idOf, paintedMap } from './fixtures/painted-map.js';
import { CLEAR_DAY, renderer, shoot } from './fixtures/stage.js';
import { NORTH, town } from './fixtures/town.js';

type Step = (map: TileMap) => unknown;

const GROUND = ['gggggggggg', 'gwwwwwwwwg', 'gwgggggRwg', 'gwggggggwg', 'gwggggggwg', 'gwggggggwg', 'gggggggggg'];
const CAMERA = { x: 80, y: 84, heading: NORTH };
const LIT = { camera: CAMERA, ambient: 0x707070 };
const AS_DRAWN = { ...CLEAR_DAY, popUp: false };
const VIEWINGS: Record<string, Viewing> = {
  flat: { ...LIT, projection: flat(), camera: { x: 80, y: 56 } },
  isometric: { ...LIT, projection: isometric({ popUp: false }), camera: { x: 80, y: 56 } },
  mode7: { ...LIT, projection: mode7(AS_DRAWN) },
  raycast: { ...LIT, projection: raycast({ ...AS_DRAWN, range: 12 }), camera: { ...CAMERA, y: 108 } },
  voxel: { ...LIT, projection: voxel({ popUp: false, range: 16 }) },
  diorama: { ...LIT, projection: diorama({ popUp: false, cells: 9 }), camera: { x: 80, y: 56 } },
  'the side-on stage': { projection: diorama({ cells: 9 }), camera: { x: 80, y: 56 }, world: { gravity: 900 } },
};

const PICTURES = { 'a.png': ['o'], 'b.png': ['mm', 'mo'] };
const painted = () =>
  paintedMap({
    layers: [GROUND, { type: 'objectgroup', name: 'things', objects: [] }, { type: 'imagelayer', image: 'a.png' }],
    pictures: PICTURES,
  });
const things = (map: TileMap) => map.layer('things', 'objects');
const named = (map: TileMap, name: string) => map.objects.find((object) => object.name === name)!;
const change = (map: TileMap, name: string, changes: object) => things(map).update(named(map, name), changes);
const picture = (name: string, id: number, x: number, y: number) => ({
  name,
  x,
  y,
  shape: { kind: 'tile', id } as const,
});

function addTiles(map: TileMap, name: string, letters: string, row: number, place = {}): void {
  const layer = new TileLayer({ name });
  map.addLayer(layer, place);
  Array.from(letters).forEach((letter, column) => layer.set(3 + column, row, idOf(letter)));
}

const STEPS: Record<string, Step> = {
  'objects come': (map) => {
    const layer = things(map);
    layer.add(picture('front', idOf('q'), 64, 64));
    layer.add(picture('back', idOf('b'), 70, 58));
    layer.add({ name: 'wall', x: 84, y: 36, width: 20, height: 8, traits: { solid: true, height: 20 } });
    layer.add({ name: 'bridge', x: 40, y: 32, width: 30, height: 10, traits: { solid: true, base: 20, height: 4 } });
    layer.add({ name: 'lamp', x: 90, y: 60, traits: { light: { radius: 48 } } });
  },
  'objects move': (map) => {
    change(map, 'back', { y: 70 });
    change(map, 'wall', { x: 50, y: 40 });
    change(map, 'bridge', { x: 90 });
    change(map, 'lamp', { x: 60, y: 30 });
  },
  'layers come': (map) => {
    addTiles(map, 'upper', 'yBu^', 3);
    addTiles(map, 'lower', 'cc.m', 3, { below: map.layer('upper') });
    map.addLayer(new ObjectLayer({ name: 'more' }));
    map.layer('more', 'objects').add(picture('flag', idOf('r'), 96, 70));
  },
  'layers move': (map) => {
    const group = new LayerGroup({ layers: [], offset: { x: 8, y: 0 }, tint: { rgb: 0x8080ff, alpha: 1 } });
    map.addLayer(group);
    map.moveLayer(map.layer('lower'));
    map.moveLayer(map.layer('more', 'objects'), { group });
  },
  'some of each go': (map) => {
    map.removeLayer(map.layer('upper'));
    map.removeLayer(map.layer('more', 'objects'));
    map.removeLayer(map.layers.find(({ kind }) => kind === 'image')!);
    for (const name of ['front', 'wall', 'bridge', 'lamp']) things(map).remove(named(map, name));
  },
};

/** Takes the steps under an open view, and lists those after which it differs from a new view, or shows no change. */
async function followSteps(load: () => Promise<TileMap>, viewing: Viewing, steps: Record<string, Step>) {
  const view = await openView(await load(), viewing);
  onTestFinished(() => view.destroy());
  const taken: Step[] = [];
  const faults: string[] = [];
  let before = look(view);
  for (const [name, step] of Object.entries(steps)) {
    const other = await load();
    step(view.world.map);
    taken.push(step);
    for (const each of taken) each(other);
    const [seen, expected] = [look(view), await lookAfresh(other, viewing)];
    if (pixelsApart(seen, before) === 0) faults.push(`${name}: nothing changed`);
    if (pixelsApart(seen, expected) > 0) faults.push(`${name}: ${pixelsApart(seen, expected)} pixels differ`);
    if (seen.picks.join() !== expected.picks.join()) faults.push(`${name}: picks differ`);
    before = seen;
  }
  return faults;
}

test.each(Object.entries(VIEWINGS))('%s follows objects and layers that come, move and go', async (_, viewing) => {
  expect(await followSteps(painted, viewing, STEPS)).toEqual([]);
});

const IN_TOWN: Viewing = { projection: diorama({ cells: 12 }), camera: { x: 170, y: 280 } };
const shed = (map: TileMap, name: string, x: number, y: number) => ({
  ...picture(name, map.layer('Objects').get(4, 16), x, y),
  traits: { solid: true, popUp: 'building' } as const,
});
async function townWithShed(): Promise<TileMap> {
  const map = await town();
  map.addLayer(new ObjectLayer({ name: 'things' }));
  things(map).add(shed(map, 'shed', 180, 304));
  return map;
}
const rest = (view: Awaited<ReturnType<typeof openView>>) => {
  for (let frame = 0; frame < 31; frame++) renderer.render(view.parent!);
};

test('pop-up follows objects and layers', async () => {
  const faults = await followSteps(townWithShed, IN_TOWN, {
    'an object moves to another chunk': (map) => change(map, 'shed', { x: 130, y: 240 }),
    'one comes': (map) => things(map).add(shed(map, 'other', 200, 310)),
    'a layer goes': (map) => map.removeLayer(map.layer('Above')),
  });
  expect(faults).toEqual([]);
});

test('an object that keeps moving is in its place in every frame, and pops up again where it comes to rest', async () => {
  const [view, other] = [await openView(await townWithShed(), IN_TOWN), await townWithShed()];
  onTestFinished(() => view.destroy());
  view.resolution = 0.25;
  const pickAt = (x: number) => {
    const onScreen = view.toScreen({ x: x + 8, y: 297, z: 6 })!;
    return view.pick(onScreen.x, onScreen.y);
  };
  look(view);
  for (const x of [170, 160, 150, 140]) {
    change(view.world.map, 'shed', { x });
    shoot(view.parent!);
    expect(pickAt(x)?.z).toBeGreaterThan(1);
  }
  // Pop-up begins again when a layer comes, and must still leave the object out.
  for (const map of [view.world.map, other]) map.addLayer(new ObjectLayer());
  expect(pickAt(140)?.thing).toBeUndefined();
  rest(view);
  view.resolution = undefined;
  change(other, 'shed', { x: 140 });
  expect(pixelsApart(look(view), await lookAfresh(other, IN_TOWN))).toBe(0);
  expect(pickAt(140)?.thing).toBeDefined();
});

test('a view goes on drawing while the picture of a new layer loads, and then shows it', async () => {
  const view = await openView(await painted(), VIEWINGS['flat']);
  onTestFinished(() => view.destroy());
  const before = look(view);
  view.world.map.addLayer(new ImageLayer({ image: { url: 'b.png' }, offset: { x: 32, y: 32 } }));
  expect(pixelsApart(look(view), before)).toBe(0);
  await expect.poll(() => look(view).shot.find('m').count, { timeout: 20_000 }).toBe(3 * 64);
});

test.each(['flat', 'diorama'])(
  '%s goes on drawing while a new tileset loads, and then shows its tiles',
  async (name) => {
    const addArt = async (map: TileMap) => {
      const { tilesets } = await paintedMap({ layers: [GROUND], tileset: { image: 'b.png' }, pictures: PICTURES });
      bringTileset(map, tilesets[1]!);
      map.tileLayers[0]!.set(5, 3, OWN_TILES);
      things(map).add(picture('new', OWN_TILES, 50, 60));
    };
    const [view, other] = [await openView(await painted(), VIEWINGS[name]), await painted()];
    onTestFinished(() => view.destroy());
    look(view);
    await addArt(other);
    const expected = await lookAfresh(other, VIEWINGS[name]);
    await addArt(view.world.map);
    const { shot } = look(view);
    expect([shot.find('m').count, shot.find('g').count > 0]).toEqual([0, true]);
    await expect.poll(() => pixelsApart(look(view), expected), { timeout: 20_000 }).toBe(0);
  },
);

test.each(['flat', 'voxel'])('layers that come and go in %s compile no shader and leave no texture', async (name) => {
  const view = await openView(await painted(), VIEWINGS[name]);
  const { map } = view.world;
  const { image } = map.layers.find((layer) => layer.kind === 'image')!;
  look(view);
  const counter = countGlCalls(renderer.gl);
  const [made, deleted] = [vi.spyOn(renderer.gl, 'createTexture'), vi.spyOn(renderer.gl, 'deleteTexture')];
  onTestFinished(() => {
    vi.restoreAllMocks();
    counter.stop();
    view.destroy();
  });
  const alive = Array.from({ length: 4 }, () => {
    addTiles(map, 'new', 'yb', 3, { above: map.tileLayers[0] });
    map.addLayer(new ImageLayer({ image }));
    shoot(view.parent!);
    for (const layer of [map.layer('new'), map.layers.at(-1)!]) map.removeLayer(layer);
    shoot(view.parent!);
    return made.mock.calls.length - deleted.mock.calls.length;
  });
  expect([counter.take().shadersCompiled, alive[3] - alive[0]]).toEqual([0, 0]);
});
