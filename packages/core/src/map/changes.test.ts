import { describe, expect, it } from 'vitest';
import { town } from '../../../../tests/support/saved-games.js';
import { blank, mapObject, run, worldOf } from '../../../../tests/support/worlds.js';
import {
  LayerGroup,
  ObjectLayer,
  type SaveMapOptions,
  TileLayer,
  type TileMap,
  World,
  findPath,
  loadMap,
  saveMap,
} from '../index.js';

const BOX = { x: 32, y: 0, width: 16, height: 16 };
const HERO = { x: 0, y: 2, width: 12, height: 12 };
const namesOf = (things: readonly { name: string }[]): string[] => things.map(({ name }) => name);

function scene(rows = blank(6, 1), options = {}) {
  const rock = mapObject(BOX);
  const world = worldOf(rows, { objects: [rock], ...options });
  return { world, map: world.map, rock, layer: world.map.layer('objects', 'objects') };
}

function reloaded(map: TileMap, options?: SaveMapOptions): Promise<TileMap> {
  return loadMap('maps/town.tmj', { read: () => new TextEncoder().encode(saveMap(map, options)) });
}

describe('an object', () => {
  it('blocks where it is now, and not once it is removed', () => {
    const { world, layer, rock } = scene();
    const hero = world.spawn(HERO);
    const reach = (): number => (world.move(hero, 100, 0), hero.x);
    expect(reach()).toBe(20);
    layer.update(rock, { x: 64 });
    expect(reach()).toBe(52);
    expect([layer.remove(rock), layer.remove(rock)]).toEqual([true, false]);
    expect(reach()).toBe(84);
  });

  it.each([{ gravity: 900 }, { gravityZ: 900 }])('lets go of an actor that stood on it, with %o', (options) => {
    const { world, layer, rock } = scene(blank(4, 4), options);
    layer.update(rock, { y: 32, traits: { height: 10 } });
    const hero = world.spawn({ ...HERO, x: 34, ...(options.gravity ? { y: 0 } : { y: 34, z: 20 }) });
    run(world, 40);
    expect([hero.y, hero.z]).toEqual(options.gravity ? [20, 0] : [34, 10]);
    layer.remove(rock);
    run(world, 40);
    expect([hero.y, hero.z]).toEqual(options.gravity ? [52, 0] : [34, 0]);
  });

  it('leaves an actor that it lands on where it is, and free to walk out', () => {
    const { world, layer, rock } = scene();
    const hero = world.spawn({ ...HERO, x: 58 });
    world.step();
    layer.update(rock, { x: 48 });
    world.step();
    expect([hero.x, hero.embedded]).toEqual([58, true]);
    world.move(hero, 20, 0);
    expect([hero.x, hero.embedded]).toEqual([78, false]);
  });

  it('is entered and left by an actor that stands still', () => {
    const { world, layer } = scene();
    const events: string[] = [];
    const hero = world.spawn(HERO);
    for (const name of ['enter', 'exit'] as const)
      hero.on(name, ({ object }) => events.push(`${name} ${object?.name}`));
    run(world, 3);
    const trap = layer.add({ ...HERO, name: 'trap', traits: { sensor: true } });
    for (const x of [1, 60, 0]) {
      layer.update(trap, { x });
      world.step();
    }
    layer.remove(trap);
    world.step();
    expect(events).toEqual(['enter trap', 'exit trap', 'enter trap', 'exit trap']);
  });

  it('can be removed by the listener that hears of it', () => {
    const { world, layer, rock } = scene();
    const hero = world.spawn({ ...HERO, vx: 120 });
    hero.on('contact', ({ object }) => object && layer.remove(object));
    run(world, 60, () => (hero.vx = 120));
    expect([layer.has(rock), hero.x]).toEqual([false, 84]);
  });

  it('opens and closes paths', () => {
    const { world, map, layer, rock } = scene();
    const isReachable = (): boolean => findPath(world, { x: 8, y: 8 }, { x: 88, y: 8 }) !== undefined;
    expect(isReachable()).toBe(false);
    layer.remove(rock);
    expect(isReachable()).toBe(true);
    const walls = map.addLayer(
      new TileLayer({ patches: [{ column: 3, row: 0, columns: 1, rows: 1, cells: Uint32Array.of(1) }] }),
    );
    expect(isReachable()).toBe(false);
    map.removeLayer(walls);
    expect(isReachable()).toBe(true);
  });

  it('merges properties and traits, and takes away those that are undefined', () => {
    const { layer } = scene();
    const chest = layer.add({ x: 0, y: 0, properties: { gold: 3, key: 'red' }, traits: { solid: true, light: true } });
    layer.update(chest, { properties: { gold: 0, key: undefined, items: ['map'] }, traits: { light: undefined } });
    expect([{ ...chest.properties }, chest.traits]).toEqual([{ gold: 0, items: ['map'] }, { solid: true }]);
  });

  it('takes along the box of an LDtk entity, and so does its copy', () => {
    const { world, layer } = scene();
    const properties = { $box: { x: 4, y: 0, width: 4, height: 4 } };
    const statue = layer.add({ x: 0, y: 16, shape: { kind: 'tile', id: 1 }, properties });
    layer.update(statue, { x: 16 });
    layer.add({ ...statue, x: 64 });
    const isFree = (x: number): boolean => world.isFree({ x, y: 1, width: 1, height: 1 });
    expect([5, 17, 21, 65, 69].map(isFree)).toEqual([true, true, false, true, false]);
  });

  it('moves no hand-drawn neighbour by leaving', () => {
    const objects = [mapObject({ ...BOX, y: 8.3 }), mapObject({ ...BOX, x: 48, y: 8.6 })];
    const tops = [true, false].map((isEarly) => {
      const world = worldOf(blank(6, 2), { objects: objects.map((object) => ({ ...object })) });
      const top = (): number => world.sweep({ x: 56, y: 0, width: 1, height: 0 }, 0, 16)!.time * 16;
      if (isEarly) top();
      world.map.layer('objects', 'objects').remove(world.map.objects[0]!);
      return top();
    });
    expect(tops).toEqual([expect.closeTo(8.6), expect.closeTo(8.6)]);
  });

  it.each([
    [{ x: Number.NaN }, 'x must be a finite number'],
    [{ x: 1, widht: 3 }, 'Write "width"'],
    [{ x: 1, traits: { soild: true } }, 'Write "solid"'],
    [{ x: 1, solid: true }, 'write traits: { solid: true }'],
    [{ x: 1, shape: { kind: 'square' } }, 'shape.kind must be one of'],
    [{ x: 1, properties: { when: new Date(0) } }, 'properties.when must be'],
  ])('refuses %o and stays as it was', (changes, message) => {
    const { map, layer, rock } = scene();
    expect(() => layer.update(rock, changes as never)).toThrow(message);
    expect(() => layer.add({ y: 0, ...changes } as never)).toThrow(message.replace(/^x/, ''));
    expect(map.objects).toEqual([mapObject(BOX)]);
  });
});

describe('a layer', () => {
  it('takes on the settings of the group that it is put in', () => {
    const { map, layer } = scene();
    const group = map.addLayer(new LayerGroup({ name: 'group', opacity: 0.5 }), { below: map.layer('tiles') });
    map.moveLayer(layer, { group });
    expect([namesOf(map.tree), namesOf(map.layers), layer.effective.opacity]).toEqual([
      ['group', 'tiles'],
      ['objects', 'tiles'],
      0.5,
    ]);
    map.moveLayer(layer);
    expect([group.layers, layer.effective.opacity]).toEqual([[], 1]);
  });

  it("that is a new group gathers the map's own layers", () => {
    const { world, map, layer } = scene();
    map.addLayer(new LayerGroup({ name: 'group', offset: { x: 16, y: 0 }, layers: [layer] }));
    expect([namesOf(map.tree), namesOf(map.layers)]).toEqual([
      ['tiles', 'group'],
      ['tiles', 'objects'],
    ]);
    expect([32, 48].map((x) => world.isFree({ ...BOX, x }))).toEqual([true, false]);
  });

  it('takes its open doors with it, and brings them back shut', () => {
    const world = worldOf(['D'], { legend: { D: { form: 'door' } } });
    const layer = world.map.layer('tiles');
    world.doorAt(0, 0)!.open();
    run(world, 90);
    world.map.removeLayer(layer);
    expect([world.doorAt(0, 0), world.openDoors]).toEqual([undefined, []]);
    world.map.addLayer(layer);
    expect(world.isFree(HERO)).toBe(false);
  });

  it('is refused where it cannot go', () => {
    const { map, layer } = scene();
    const group = map.addLayer(new LayerGroup({ name: 'group', layers: [new LayerGroup({ name: 'inner' })] }));
    const outside = new TileLayer({ patches: [{ column: 6, row: 0, columns: 1, rows: 1, cells: Uint32Array.of(1) }] });
    expect(() => map.addLayer(layer)).toThrow('Use map.moveLayer');
    expect(() => map.addLayer(scene().layer)).toThrow('belongs to another map');
    expect(() => map.addLayer(outside)).toThrow('has cells outside');
    expect(() => map.addLayer(new ObjectLayer(), { abov: layer } as never)).toThrow('Write "above"');
    expect(() => map.moveLayer(group, { group: map.layer('inner', 'group') })).toThrow('outside the one that moves');
    expect(namesOf(map.tree)).toEqual(['tiles', 'objects', 'group']);
  });
});

describe('on a loaded map', () => {
  const objects = ['<object id="1" name="wall" x="32" y="32" width="16" height="16"/>'];
  const solidity = (map: TileMap): boolean[] =>
    map.objects.map((object) => map.traitsOfObject(map.layer('things', 'objects'), object).solid);

  it('a copy is guessed to be what its original is, and saveMap keeps what each object and layer means', async () => {
    const map = await town({ objects });
    const things = map.layer('things', 'objects');
    things.add({ ...map.objects[0]!, x: 48 });
    things.add({ ...BOX, class: 'obstacle' });
    map.addLayer(new TileLayer({ name: 'collisions' })).set(2, 2, 1);
    map.removeLayer(map.layer('roofs'));
    const again = await reloaded(map);
    expect([solidity(map), solidity(again)]).toEqual([
      [true, true, false],
      [true, true, false],
    ]);
    expect(again.objects.map(({ id, x }) => [id, x])).toEqual([
      [1, 32],
      [2, 48],
      [3, 32],
    ]);
    expect(namesOf(again.layers)).toEqual(['ground', 'walls', 'things', 'collisions']);
    expect(again.traitsAt(2, 2)).toEqual(map.traitsAt(2, 2));
    expect(new World(again).isFree({ x: 50, y: 34, width: 4, height: 4 })).toBe(false);
  });
});
