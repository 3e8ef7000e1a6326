import { describe, expect, it } from 'vitest';
import {
  CAVE,
  GROUND,
  LAND,
  ROOFS,
  STONE,
  TOWN,
  WALLS,
  cave,
  entities,
  entity,
  saveOf,
  sensor,
  town,
} from '../../../../../tests/support/saved-games.js';
import { ImageLayer, LayerGroup, ObjectLayer, TileLayer, type TileMap, World, propertyType } from '../../index.js';
import { createProperties } from '../../map/properties.js';

const thingsOf = (map: TileMap): ObjectLayer => map.layer('things', 'objects');
const placesOf = (map: TileMap): unknown[] => map.objects.map(({ id, name, x, y }) => [id, name, x, y]);
const namesOf = (map: TileMap): string[] => map.layers.map(({ name }) => name);

/** A save of the town after `change`, restored on `next`. */
async function carry(change: (map: TileMap, world: World) => unknown, next = town()) {
  const before = new World(await town());
  change(before.map, before);
  const world = new World(await next);
  return { world, map: world.map, ...world.restore(saveOf(before)) };
}

it('a snapshot of a map whose objects and layers are as loaded says nothing of them', async () => {
  const world = new World(await town());
  const untouched = saveOf(world);
  for (const x of [5, 96]) thingsOf(world.map).update(world.map.objects[0]!, { x });
  world.map.moveLayer(world.map.layer('ground'));
  world.map.moveLayer(world.map.layer('ground'), { below: world.map.layer('walls') });
  expect(saveOf(world)).toEqual(untouched);
});

it('a rollback gives out the same ids again', async () => {
  const world = new World(await town());
  const snapshot = world.snapshot();
  const ids = (): number[] => [thingsOf(world.map).add({ x: 0, y: 0 }).id, world.map.addLayer(new TileLayer()).id];
  expect(ids()).toEqual([3, 10]);
  world.restore(snapshot);
  expect(ids()).toEqual([3, 10]);
});

it('an overlap with an added object goes on, and ends with the restored one', async () => {
  const { world, map } = await carry((first, earlier) => {
    thingsOf(first).add({ name: 'trap', x: 48, y: 80, width: 16, height: 16, traits: { sensor: true } });
    earlier.spawn({ x: 50, y: 82, width: 4, height: 4 }).on('enter', () => {});
    earlier.step();
  });
  const events: unknown[] = [];
  for (const name of ['enter', 'exit'] as const)
    world.on(name, (_, { object }) => events.push([name, object === map.objects[2]]));
  world.step();
  world.move(world.actors[0]!, -20, 0);
  expect(events).toEqual([['exit', true]]);
});

it('properties keep their types', async () => {
  const properties = createProperties([
    ['tint', '#ff102030', { kind: 'color' }],
    ['loot', [1, { deep: true }]],
  ]);
  const { map } = await carry((first) => thingsOf(first).add({ x: 0, y: 0, properties }));
  const restored = map.objects[2]!.properties;
  expect([JSON.stringify(restored), propertyType(restored, 'tint')]).toEqual([
    JSON.stringify(properties),
    { kind: 'color' },
  ]);
});

it("a save cannot make views fetch from a stranger's host", async () => {
  const urls = ['maps/rain.png', 'https://stranger.example/a.png', ' /\\stranger.example/a.png'];
  const { map } = await carry((first) => urls.map((url) => first.addLayer(new ImageLayer({ image: { url } }))));
  expect(map.layers.flatMap((layer) => (layer.kind === 'image' ? [layer.image?.needsRead] : []))).toEqual([
    undefined,
    true,
    true,
  ]);
});

it.each([
  ['objects.0.fields.x', 'left', 'changes.objects[0].fields.x must be'],
  ['objects.0.of.index', 7, 'changes.objects[0].of.index must be'],
  ['objects.1.layer', 0, 'changes.objects[1].layer must be'],
  ['addedLayers.0.kind', 'sky', 'changes.addedLayers[0].kind must be'],
  ['arrangement.1.layer', 0, 'changes.arrangement[1].layer must be'],
  ['arrangement.1.group', 0, 'changes.arrangement[1].group must be'],
])('a snapshot with a wrong %s is refused, and changes nothing', async (path, value, message) => {
  const [first, world] = [new World(await town()), new World(await town())];
  thingsOf(first.map).update(first.map.objects[0]!, { x: 0 });
  first.map.addLayer(new ObjectLayer()).add({ x: 0, y: 0 });
  const [saved, untouched] = [saveOf(first), saveOf(world)];
  const keys = path.split('.');
  Reflect.set(
    keys.slice(0, -1).reduce((part: object, key) => Reflect.get(part, key), saved.map.changes!),
    keys.at(-1)!,
    value,
  );
  expect(() => world.restore(saved)).toThrow(message);
  expect(saveOf(world)).toEqual(untouched);
});

describe('on an updated map', () => {
  it("changes follow their objects, and the update's own show where the game made none", async () => {
    const objects = [sensor(3, 'new', 0, 0), sensor(2, 'lake', 20, 20), sensor(1, 'well', 96, 64)];
    const { map, lost, newObjects } = await carry((first) => {
      const [well, pond] = first.objects;
      thingsOf(first).remove(well!);
      thingsOf(first).update(pond!, { x: 48 });
      thingsOf(first).add({ name: 'mine', x: 1, y: 2 });
    }, town({ objects }));
    expect(placesOf(map)).toEqual([
      [3, 'new', 0, 0],
      [2, 'lake', 48, 16],
      [4, 'mine', 1, 2],
    ]);
    expect([lost, newObjects]).toEqual([[], [map.objects[0]]]);
  });

  it('added tiles and objects move with the content, and keep their pictures', async () => {
    const widen = ({ rows, ...rest }: typeof GROUND) => ({
      ...rest,
      rows: rows.map((row) => `.${row.replaceAll(/[5-8]/g, (id) => (Number(id) + 2).toString(36))}`),
    });
    const tilesets = [
      { ...LAND, rows: 3 },
      { ...STONE, firstId: 7 },
    ];
    const objects = [sensor(1, 'well', 112, 64), sensor(2, 'pond', 32, 16)];
    const { map } = await carry(
      (first) => {
        first.addLayer(new TileLayer({ name: 'built' })).set(2, 2, 6);
        thingsOf(first).add({ x: 16, y: 32, shape: { kind: 'tile', id: 5 } });
      },
      town({ tilesets, objects, layers: TOWN.layers.map(widen) }),
    );
    expect(map.layer('built').get(3, 2)).toBe(8);
    expect(map.objects[2]).toMatchObject({ x: 32, y: 32, shape: { id: 7 } });
  });

  it("the game's layers keep their places among the update's", async () => {
    const layers = [GROUND, { ...ROOFS, id: 4, name: 'paths' }, WALLS, ROOFS];
    const { map } = await carry((first) => {
      const group = first.addLayer(new LayerGroup({ layers: [new TileLayer({ name: 'built' })] }), {
        above: first.layer('walls'),
      });
      first.moveLayer(thingsOf(first), { group });
      first.removeLayer(first.layer('roofs'));
      first.layer('built').visible = false;
    }, town({ layers }));
    expect(namesOf(map)).toEqual(['ground', 'paths', 'walls', 'built', 'things']);
    expect([thingsOf(map).group === map.layer('built').group, map.layer('built').visible]).toEqual([true, false]);
  });

  it('what has no place is reported, unless the game had removed it', async () => {
    const { map, lost } = await carry(
      (first) => {
        thingsOf(first).update(first.objects[0]!, { x: 0 });
        thingsOf(first).remove(first.objects[1]!);
      },
      town({ objects: [] }),
    );
    expect([map.objects, lost]).toEqual([
      [],
      [{ kind: 'object', message: 'Lost a change to the object "well": the map no longer has it.' }],
    ]);
  });

  it("LDtk's entities are followed by their iid", async () => {
    const first = new World(await cave());
    first.map.layer('Entities', 'objects').remove(first.map.objects[0]!);
    const more = entities(entity('Key', 24, 8), entity('Shrine', 8, 8), entity('Trap', 40, 24));
    const world = new World(await cave(Object.values({ ...CAVE, entities: more })));
    world.restore(saveOf(first));
    expect(world.map.objects.map(({ iid }) => iid)).toEqual(['iid-Key', 'iid-Shrine']);
  });
});
