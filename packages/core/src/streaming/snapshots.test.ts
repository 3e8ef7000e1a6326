import * as fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { LEVEL_WIDTH, ROAD, namesIn, openRoad, roadLevels, run } from '../../../../tests/support/streamed-road.js';
import { objectLayer, tileLayer, tileset } from '../../../../tests/support/tiled-world.js';
import { type Snapshot, type StreamedMap, TileLayer, TileMap, World, fogOf } from '../index.js';

const BOX = { width: 12, height: 12 };
const ORIGIN = { x: 0, y: 0 };

const stored = (world: World): Snapshot => JSON.parse(JSON.stringify(world.snapshot()));

/** All that a game can change, with tiles by their art, as their ids depend on the order of loading. */
function stateOf(map: StreamedMap, world: World): unknown {
  const artOf = (id: number): string => `${map.tile(id)?.art?.image.url ?? ''}${map.tile(id)?.art?.x ?? ''}`;
  const area = { column: -2, row: -2, columns: 60, rows: 8 };
  return {
    cells: map.tileLayers.map((layer) => [
      layer.name,
      layer.visible,
      Array.from(layer.copyPatch(area).cells).flatMap((id, index) => (id ? `${index} ${artOf(id)}` : [])),
    ]),
    heights: Array.from(map.elevation.copy(area)).flatMap((z, index) => (z ? `${index} ${z}` : [])),
    objects: map.objects
      .map(({ iid, id, x, shape }) => `${iid ?? id} ${x} ${'id' in shape ? artOf(shape.id) : ''}`)
      .toSorted(),
    doors: world.openDoors.map(({ column }) => column),
  };
}

/** The last level alone has a second tileset and a second layer. */
function variedLevels() {
  const levels = roadLevels();
  const tilesets = [
    { ...tileset({ name: 'snow', image: 'snow.png' }), firstgid: 1 },
    { firstgid: 9, source: 'art.tsj' },
  ];
  const layers = [tileLayer('Ground', ROAD, {}, 9), tileLayer('Snow', ROAD.toReversed())];
  return { ...levels, l5: { ...levels['l5']!, fields: { tilesets, layers } } };
}

it('holds any edits, wherever the hero is at the time of each, of the save and of the restore', async () => {
  const [level, column, row] = [fc.nat(5), fc.integer({ min: -2, max: 50 }), fc.integer({ min: -1, max: 3 })];
  const kind = fc.constantFrom('go', 'go', 'cell', 'cell', 'height', 'move', 'remove', 'add', 'door', 'hide', 'layer');
  const steps = fc.array(fc.record({ kind, level, column, row, pick: fc.nat(15) }), { minLength: 8, maxLength: 24 });
  const property = fc.asyncProperty(steps, level, async (list, start) => {
    const [game, whole] = [await openRoad(variedLevels()), await openRoad(variedLevels(), {}, { loadRadius: 9999 })];
    // Both have read every level, so that the game can name all layers, tiles, objects and doors.
    for (const { map } of [game, whole]) await map.loadAround(ORIGIN, Infinity);
    for (const each of [game, whole]) {
      const { map, world } = each;
      const things = map.layer('Things', 'objects');
      const objects = things.objects.toSorted((a, b) => a.id - b.id);
      const doors = map.levels.map((_, index) => world.doorAt(8 * index + 5, 0)!);
      await map.loadAround({ x: -999, y: 0 }, 0);
      for (const step of list) {
        const { pick } = step;
        const [layer, object] = [map.tileLayers[pick % map.tileLayers.length]!, objects[pick % objects.length]!];
        const id = [0, 4, 2, 10][pick >> 2]!;
        if (step.kind === 'go') await each.goTo(step.level);
        if (step.kind === 'cell' && step.column % 8 !== 5) layer.set(step.column, step.row, id);
        if (step.kind === 'height') map.setElevation(step.column, step.row, pick & 12);
        if (step.kind === 'remove') things.remove(object);
        if (step.kind === 'add') things.add({ x: step.column * 16, y: 0, shape: { kind: 'tile', id: id || 1 } });
        if (step.kind === 'door') doors[step.level]!.open(0);
        if (step.kind === 'hide') layer.visible = false;
        if (step.kind === 'layer') map.addLayer(new TileLayer({ name: `Built ${pick}` }), { above: layer });
        if (step.kind !== 'move') continue;
        const isThere = !list
          .slice(0, list.indexOf(step))
          .some((other) => other.kind === 'remove' && objects[other.pick % objects.length] === object);
        if (isThere) things.update(object, { x: step.column * 16 + 1 });
      }
    }
    const expected = stateOf(whole.map, whole.world);
    const [rollback, save] = [game.world.snapshot(), stored(game.world)];

    const later = await openRoad(variedLevels(), {}, { level: start });
    later.map.layer('Ground').set(start * 8, 1, 2);
    expect(later.world.restore(save)).toMatchObject({ mapChanged: false, lost: [], moved: [] });
    // Saved again at once, with most levels still unread.
    const again = await openRoad(variedLevels());
    again.world.restore(stored(later.world));
    await game.goTo(start);
    game.map.layer('Ground').set(start * 8, 1, 2);
    game.map.layer('Things', 'objects').remove(game.map.objects[0] ?? later.map.objects[0] ?? whole.map.objects[0]!);
    game.world.restore(rollback);
    for (const { map, world } of [game, later, again]) {
      await map.loadAround(ORIGIN, Infinity);
      expect(stateOf(map, world)).toEqual(expected);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 8 });
});

it('lets restored actors wait for their level, in their triggers, and spawns no creature twice', async () => {
  const play = async () => {
    const game = await openRoad(roadLevels(), { gravity: 900 });
    const log: string[] = [];
    game.map.on('load', ({ level, isFirst }) => {
      if (isFirst) game.world.spawn({ kind: level.name, x: level.x + 100, y: 0, ...BOX });
    });
    for (const type of ['enter', 'exit'] as const) game.world.on(type, () => log.push(type));
    return { ...game, log };
  };
  const first = await play();
  await first.goTo(3);
  await run(first.world, 5);
  expect(first.log).toEqual(['enter']);
  const later = await play();
  later.world.restore(stored(first.world));
  for (let tick = 0; tick < 30; tick++) later.world.step();
  expect(later.world.actors.map(({ y }) => y)).toEqual(first.world.actors.map(({ y }) => y));
  await run(later.world, 30);
  expect([namesIn(later.map), later.log]).toEqual(['l3', []]);
  expect(later.world.actors.map(({ kind }) => kind).join()).toBe(',l0,l3');
  expect(later.world.actors[2]!.y).toBe(36);
});

it('tells again of a level that is in, after a rollback to before it came', async () => {
  const { map, world, hero } = await openRoad();
  const firsts: string[] = [];
  map.on('load', ({ level, isFirst }) => isFirst && firsts.push(level.name));
  hero.x = 110;
  const before = world.snapshot();
  await run(world, 2);
  world.restore(before);
  await run(world, 2);
  expect(firsts).toEqual(['l0', 'l1', 'l1']);
});

it('offers objects that no listener has heard of, even after a restore', async () => {
  const { map, world } = await openRoad();
  world.restore(stored(world));
  const listener = vi.fn();
  map.on('load', listener);
  expect(listener.mock.calls).toMatchObject([[{ isFirst: true, newObjects: { length: 2 } }]]);
});

it('keeps actors still until the tiles that a save needs have been fetched', async () => {
  const first = await openRoad(variedLevels(), { gravity: 900 });
  await first.goTo(5);
  await first.goTo(0);
  first.map.layer('Ground').set(0, 2, 10);
  Object.assign(first.hero, { x: 0, y: 20 });
  const { map, world } = await openRoad(variedLevels(), { gravity: 900 });
  world.restore(stored(first.world));
  for (let tick = 0; tick < 20; tick++) world.step();
  await run(world, 20);
  expect([world.actors[0]!.y, map.tile(map.layer('Ground').get(0, 2))?.tileset.name, namesIn(map)]).toEqual([
    20,
    'snow',
    'l0',
  ]);
});

it('follows levels that an update has moved, renamed, rebuilt or removed', async () => {
  const old = await openRoad(variedLevels());
  old.map.on('load', () => {});
  for (const index of [5, 4, 3, 2]) {
    await old.goTo(index);
    old.map.layer('Ground').set(index * 8 + 1, 3, 0);
  }
  old.map.layer('Snow').set(17, 1, 10);
  old.map.layer('Things', 'objects').remove(old.map.objects[0]!);
  old.world.doorAt(21, 0)!.open(0);
  const { l0, l2, l3, l5 } = roadLevels();
  const things = [1, 2, 3].map((id) => ({ id, name: `thing ${id}`, x: 0, y: 0 }));
  const rows = ['....#D^.', '........', '...##...', '########'];
  const updated = {
    l0: l0!,
    l2: { ...l2!, y: 160, rows, layers: [objectLayer('Things', things)] },
    renamed: l3!,
    l5: l5!,
  };
  const { map, world } = await openRoad(updated);
  const log: unknown[] = [];
  map.on('load', ({ level, newObjects, lost }) =>
    log.push([level.name, newObjects.map(({ name }) => name), lost.map(({ layer }) => layer)]),
  );
  log.length = 0;

  expect(() => world.restore(stored(old.world), { match: 'exact' })).toThrow(/has changed/);
  const report = world.restore(stored(old.world));
  expect(report).toMatchObject({ mapChanged: true, lost: [{ message: expect.stringMatching(/"l4\.tmj"/) }] });
  await run(world, 4);
  const hero = world.actors[0]!;
  expect(log).toEqual([['l2', ['thing 3'], ['Snow']]]);
  expect([hero.embedded, map.levelAt(hero)?.name, world.doorAt(21, 10)?.isOpen]).toEqual([false, 'l2', true]);
  expect(map.objects.map(({ name }) => name)).toEqual(['thing 2', 'thing 3']);
  await map.loadAround({ x: 3 * LEVEL_WIDTH, y: 0 }, 1);
  expect([map.layer('Ground').get(17, 13), map.layer('Ground').get(25, 3), map.layer('Ground').get(26, 3)]).toEqual([
    0, 0, 2,
  ]);
});

it("keeps a changed object's place in its layer's order, through its level's absence and a restore", async () => {
  const [game, later] = [await openRoad(roadLevels(3)), await openRoad(roadLevels(3))];
  await game.map.loadAround(ORIGIN, Infinity);
  const things = game.map.layer('Things', 'objects');
  const [first, , second, , third] = things.objects;
  const order = things.objects.map(({ iid }) => iid);
  things.update(second!, { y: 1 });
  await game.map.loadAround(ORIGIN, 0);
  await game.goTo(0);
  expect(namesIn(game.map)).toBe('l0');
  for (const object of [third!, first!]) things.update(object, { y: 1 });
  later.world.restore(stored(game.world));
  for (const { map } of [game, later]) {
    await map.loadAround(ORIGIN, Infinity);
    expect(map.objects.map(({ iid }) => iid)).toEqual(order);
  }
});

it('moves explored cells with their levels, and leaves unexplored what takes their place', async () => {
  const plan = (index: number, y = 0) => ({ x: index * 64, y, rows: [',,,,'] });
  const old = await openRoad({ stays: plan(0), moves: plan(1), goes: plan(2) }, {}, { loadRadius: 999 });
  await old.map.loadAround(ORIGIN, Infinity);
  for (const column of [1, 6, 11])
    fogOf(old.world).addViewer(old.world.spawn({ ...BOX, x: column * 16 + 2, y: 2 }), 16);
  old.world.step();
  const save = stored(old.world);
  const exploredIn = async (levels: Parameters<typeof openRoad>[0]): Promise<string> => {
    const { world } = await openRoad(levels);
    world.restore(save);
    for (const actor of world.actors) world.remove(actor);
    return Array.from({ length: 16 }, (_, column) => (fogOf(world).stateAt(column, 0) === 'unseen' ? '.' : 'o')).join(
      '',
    );
  };
  expect(await exploredIn({ stays: plan(0), moves: plan(1), goes: plan(2) })).toMatch(/^ooo\.\.ooo\.\.oo/);
  expect(await exploredIn({ stays: plan(0), added: plan(1), moves: plan(3), other: plan(2, -1) })).toBe(
    'ooo..........ooo',
  );
});

it('refuses a save of another map, or a damaged one, and stays as it was', async () => {
  const { map, world } = await openRoad();
  map.layer('Ground').set(0, 0, 2);
  const save = JSON.stringify(world.snapshot());
  const plain = new World(TileMap.fromRows(['.'], { tileSize: 16, legend: {} }));
  const other = await openRoad({ elsewhere: { x: 0, rows: ROAD } });
  expect(() => plain.restore(JSON.parse(save))).toThrow(/streamMap/);
  expect(() => world.restore(plain.snapshot())).toThrow(/loadMap/);
  expect(() => other.world.restore(JSON.parse(save))).toThrow(/none of the saved levels/);
  expect(() => world.restore(JSON.parse(save.replace('"cells":[1]', '"cells":[2]')))).toThrow(
    /damaged: map\.world\.levels\[0\]\.edits/,
  );
  expect(JSON.stringify(world.snapshot())).toBe(save);
});
