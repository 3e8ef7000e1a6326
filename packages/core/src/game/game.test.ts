import { describe, expect, test } from 'vitest';
import { WORLD, objectLayer, servingWorld } from '../../../../tests/support/tiled-world.js';
import { LEGEND, mapObject, run, worldOf } from '../../../../tests/support/worlds.js';
import { Game, TileMap, fogOf, pathFollower, sliceSheet, streamMap, walker, wanderer } from '../index.js';

const BOX = { width: 12, height: 12 };
const legend = { ...LEGEND, D: { form: 'door' } };

const at = (column, row, fields) => ({ x: 16 * column, y: 16 * row, width: 16, height: 16, traits: {}, ...fields });
const doorTo = (map, column, row) => at(column, row, { name: map, class: 'door', traits: { sensor: true } });

/** Each door is named for the map that it leads to. */
const PLANS = {
  town: {
    rows: ['########', '#......#', '#..D...#', '#......#', '########'],
    objects: [at(1, 1, { name: 'Player' }), doorTo('cave', 6, 1), at(2, 3, { class: 'slime' })],
  },
  cave: {
    rows: ['#####', '#...#', '#.#.#', '#...#', '#...#', '#####'],
    objects: [doorTo('town', 3, 4), at(1, 1, { class: 'coin' }), at(1, 4, { class: 'slime' })],
  },
};

function mapOf({ rows, objects }) {
  return worldOf(rows, { legend, objects: objects.map((fields, index) => mapObject({ id: index + 1, ...fields })) })
    .map;
}

function start(options = {}, plans = PLANS) {
  return Game.start({
    map: 'town',
    load: (name) => (plans[name] ? mapOf(plans[name]) : Promise.reject(new Error(`no ${name}`))),
    hero: { ...BOX, kind: 'hero', behaviour: walker({ speed: 120 }), data: { coins: 0 } },
    populate({ class: kind, x, y }, game) {
      if (kind === 'slime' || kind === 'coin') game.spawn({ x, y, ...BOX, kind, sensor: kind === 'coin' });
    },
    equip(actor, game) {
      if (actor.kind === 'slime') actor.behaviour = wanderer({ speed: 20 });
      if (actor !== game.hero) return;
      actor.on('enter', ({ object, actor: coin }) => {
        if (object) void game.travel(object.name, game.mapName);
        if (!coin) return;
        game.hero.data.coins++;
        game.world.remove(coin);
      });
    },
    ...options,
  });
}

const kindsIn = ({ world }) => world.actors.map(({ kind }) => kind);
const stored = (game) => JSON.parse(JSON.stringify(game.save()));
const settle = () => new Promise((resolve) => setTimeout(resolve));

describe('a door', () => {
  test('takes the same hero to the named place, where he stays until he steps off and on again', async () => {
    const game = await start();
    const { hero, world } = game;
    expect([hero.x, hero.y, kindsIn(game)]).toEqual([18, 18, ['hero', 'slime']]);
    hero.intent = { x: 1, y: 0 };
    run(world, 40);
    hero.intent = { x: 0, y: 0 };
    expect(game.isTravelling).toBe(true);
    await settle();
    expect([game.mapName, hero.x, hero.y, hero.vx, kindsIn(game)]).toEqual([
      'cave',
      50,
      66,
      0,
      ['hero', 'coin', 'slime'],
    ]);
    run(world, 5);
    expect([game.isTravelling, world.actors[0], world.time]).toEqual([false, hero, 45 / 60]);

    world.move(hero, 0, -20);
    world.move(hero, 0, 20);
    await settle();
    expect([game.mapName, hero.x, hero.y]).toEqual(['town', 98, 18]);
  });

  test('leaves a map with its actors, edits and doors as they were, and gives no id twice', async () => {
    const game = await start();
    const { world } = game;
    world.map.layer('tiles').set(5, 3, 1);
    world.doorAt(3, 2).open();
    run(world, 100);
    const slime = JSON.stringify(world.actors[1]);
    await game.travel('cave', { x: 24, y: 24 });
    expect([game.hero.data.coins, world.openDoors, world.actors.map(({ id }) => id)]).toEqual([1, [], [1, 4]]);
    run(world, 100);
    await game.travel('town', 'cave');
    expect(JSON.stringify(world.actors[1])).toBe(slime);
    expect([world.map.layer('tiles').get(5, 3), world.doorAt(3, 2).isOpen]).toEqual([1, true]);
    expect(world.spawn({ x: 20, y: 20, ...BOX }).id).toBe(5);
    await game.travel('cave', 'town');
    expect([kindsIn(game), game.hero.data.coins]).toEqual([['hero', 'slime'], 1]);
  });

  test('takes companions along, side by side, and forgets where they were going', async () => {
    const follower = pathFollower({ speed: 50 });
    const game = await start({ populate: undefined });
    const dog = game.spawn({ x: 30, y: 18, ...BOX, kind: 'dog', behaviour: follower });
    follower.goTo(dog, { x: 100, y: 56 });
    game.world.move(game.hero, 5, 0);
    await game.travel('cave', 'town', { with: [dog] });
    expect([game.hero.x, game.hero.y, follower.statusOf(dog), game.world.isFree(dog)]).toEqual([50, 66, 'idle', true]);
    expect(Math.hypot(dog.x - 50, dog.y - 66)).toBe(12);
    await game.travel('town');
    expect(kindsIn(game)).toEqual(['hero']);
    await expect(game.travel('cave')).rejects.toThrow(/"dog" had a behaviour.*equip/);
  });

  test('tells listeners that the hero has left what he stood on, before the map is put by', async () => {
    const game = await start({ equip: undefined });
    const plate = game.spawn({ x: 18, y: 18, ...BOX, kind: 'plate', sensor: true, data: { isPressed: false } });
    plate.on('enter', () => (plate.data.isPressed = true));
    plate.on('exit', () => (plate.data.isPressed = false));
    game.world.step();
    expect(plate.data.isPressed).toBe(true);
    await game.travel('cave');
    await game.travel('town', 'cave');
    expect(game.world.actor(plate.id).data.isPressed).toBe(false);
  });

  test('keeps the fog of each map, and the hero as its viewer', async () => {
    const game = await start({ populate: undefined });
    const fog = fogOf(game.world);
    fog.addViewer(game.hero, 20);
    const states = () => [fog.stateAt(1, 1), fog.stateAt(3, 4), fog.stateAt(6, 1)];
    expect(states()).toEqual(['seen', 'unseen', 'unseen']);
    await game.travel('cave', 'town');
    expect(states()).toEqual(['unseen', 'seen', 'unseen']);
    await game.restore(stored(game));
    await game.travel('town', 'cave');
    expect(states()).toEqual(['remembered', 'unseen', 'seen']);
  });

  test("keeps the hero's own listeners beside one set from `equip`, and so does a restore", async () => {
    const heard = [];
    const game = await start({ populate: undefined, equip: (hero) => hero.on('contact', () => heard.push('equip')) });
    const hitWall = () => {
      game.world.move(game.hero, 0, -100);
      return heard.splice(0).toSorted((a, b) => a.localeCompare(b));
    };
    game.hero.on('contact', () => heard.push('own'));
    await game.travel('cave', 'town');
    const save = stored(game);
    expect(hitWall()).toEqual(['equip', 'own']);
    game.hero.on('contact', () => heard.push('later'));
    await game.restore(save);
    expect(hitWall()).toEqual(['equip', 'later', 'own']);
  });

  test('keeps the settings that the hero has in place of those of his behaviour', async () => {
    const game = await start({ hero: { ...BOX, behaviour: walker({ speed: 120 }), cornerCorrection: 0 } });
    game.hero.gravity = 50;
    await game.travel('cave');
    expect([game.hero.cornerCorrection, game.hero.gravity]).toEqual([0, 50]);
  });

  test('leads from a map with fog to one that can have none, and so does a save', async () => {
    const hills = new TileMap({ columns: 4, rows: 4, tileWidth: 32, tileHeight: 16, orientation: 'staggered' });
    const game = await start({ load: (name) => (name === 'hills' ? hills : mapOf(PLANS[name])) });
    const fog = fogOf(game.world);
    fog.addViewer(game.world.actors[1], 20);
    await game.travel('hills');
    const save = stored(game);
    await game.travel('town');
    fog.addViewer(game.hero, 20);
    expect(fog.viewers.map(({ actor }) => actor.kind)).toEqual(['hero', 'slime']);
    await game.restore(save);
    run(game.world, 1);
    expect(game.mapName).toBe('hills');
  });

  test.each([
    ['nowhere', undefined, /no nowhere/],
    ['cave', 'cellar', 'The map has no place named "cellar". It has: "town", "coin", "slime".'],
    ['town', 'cellar', /no place named/],
    [7, undefined, /must be a string/],
  ])('to %s at %s rejects, and changes nothing', async (map, place, message) => {
    const game = await start();
    run(game.world, 30);
    const before = { save: game.save(), actors: game.world.actors, map: game.world.map };
    await expect(game.travel(map, place)).rejects.toThrow(message);
    expect(game.save()).toEqual(before.save);
    expect(game.world.map).toBe(before.map);
    expect(game.world.actors.map((actor, index) => actor === before.actors[index])).toEqual([true, true]);
    await game.travel('cave');
    expect(game.mapName).toBe('cave');
  });
});

async function playedGame(options) {
  const game = await start(options);
  game.world.map.layer('tiles').set(5, 3, 1);
  run(game.world, 50);
  await game.travel('cave', { x: 24, y: 24 });
  run(game.world, 50);
  return game;
}

describe('a saved game', () => {
  test('goes on in a new game exactly as the old one does, through doors too', async () => {
    const [old, loaded] = [await playedGame(), await start({ seed: 9 })];
    const { hero } = loaded;
    loaded.world.remove(hero);
    await loaded.restore(stored(old));
    expect([loaded.world.actors[0] === hero, hero.data.coins, loaded.mapName]).toEqual([true, 1, 'cave']);
    for (const game of [old, loaded]) {
      game.hero.intent = { x: 1, y: 1 };
      run(game.world, 20);
      await game.travel('town', 'cave');
      run(game.world, 20);
    }
    expect(stored(loaded)).toEqual(stored(old));
  });

  test('opens on updated maps, and has their new objects populated once', async () => {
    const save = stored(await playedGame());
    const town = {
      rows: PLANS.town.rows.map((row) => `${row}##`),
      objects: [...PLANS.town.objects, at(4, 3, { class: 'coin' })],
    };
    const changes = [];
    const game = await start({ arrive: (_, { mapChanged }) => changes.push(mapChanged) }, { ...PLANS, town });
    await game.restore(save);
    for (const map of ['town', 'cave', 'town']) await game.travel(map, game.mapName);
    expect([kindsIn(game), game.world.map.layer('tiles').get(5, 3)]).toEqual([['hero', 'slime', 'coin'], 1]);
    expect(changes).toEqual([false, false, true, false, false]);
  });

  test('and a new game find no later edits in maps that `load` has kept', async () => {
    const maps = { town: mapOf(PLANS.town), cave: mapOf(PLANS.cave) };
    const load = (name) => maps[name];
    const game = await start({ load });
    const early = game.save();
    await game.travel('cave');
    maps.cave.layer('tiles').set(2, 2, 0);
    await game.restore(early);
    await game.travel('cave');
    expect(maps.cave.layer('tiles').get(2, 2)).toBe(1);
    await playedGame({ load });
    await start({ load });
    expect(maps.town.layer('tiles').get(5, 3)).toBe(0);
  });

  test('opens in an update of the game that has given the hero another kind and size', async () => {
    const game = await start({ hero: { width: 9, height: 10, kind: 'knight', behaviour: walker({ speed: 1 }) } });
    await game.restore(stored(await playedGame()));
    const { removed, width, height, data } = game.hero;
    expect([removed, width, height, data, kindsIn(game)]).toEqual([false, 9, 10, { coins: 1 }, ['knight', 'slime']]);
  });

  test('keeps a sprite that the hero was given after the start', async () => {
    const sheet = sliceSheet({ image: 'hero.png', frameWidth: 16, frameHeight: 16, columns: 1, count: 1 });
    const game = await start();
    game.hero.sprite = { sheet, scale: 2 };
    await game.restore(stored(game));
    expect([game.hero.sprite?.sheet, game.hero.sprite?.scale]).toEqual([sheet, { x: 2, y: 2 }]);
  });

  test('is restored after a travel that is under way', async () => {
    const game = await start();
    const save = game.save();
    await Promise.all([game.travel('cave'), game.restore(save)]);
    expect(game.save().maps.map(({ name }) => name)).toEqual(['town']);
  });

  test.each([
    [(save) => JSON.stringify(save), 'invalid-argument', /JSON.parse/],
    [(save) => save.maps[0].snapshot, 'invalid-argument', /world.restore/],
    [(save) => ({ ...save, gameVersion: 2 }), 'unsupported', /Update/],
    [(save) => ({ ...save, maps: [] }), 'invalid-file', /maps/],
    [(save) => ({ ...save, maps: [save.maps[0], { name: 'town' }] }), 'invalid-file', /maps\[1\].snapshot/],
    [
      (save) => ({ ...save, maps: [{ name: 'cave', snapshot: { ...save.maps[0].snapshot, ticks: -1 } }] }),
      'invalid-file',
      /ticks/,
    ],
  ])('that is damaged (%#) is refused, and changes nothing', async (damage, code, message) => {
    const game = await start();
    const before = game.save();
    const refusal = { code, message: expect.stringMatching(message) };
    await expect(game.restore(damage(stored(await playedGame())))).rejects.toMatchObject(refusal);
    expect(game.save()).toEqual(before);
  });
});

test('a hero with a place of his own is refused', async () => {
  await expect(start({ hero: { ...BOX, x: 40, y: 40 } })).rejects.toThrow(/hero.x.*"at"/);
});

function level(x, more = []) {
  const objects = [at(0, 0, { id: 1, name: 'gate' }), at(2, 0, { id: 2, class: 'coin' }), ...more];
  return { x, rows: [',,,,'], layers: [objectLayer('Things', objects)] };
}

const coinsIn = ({ world }) => world.actors.filter(({ kind }) => kind === 'coin').map(({ x }) => x);

describe('a streamed map', () => {
  const FAR_APART = { west: level(0), east: level(16_000) };
  const withIsle = (open) => (name) => (name === 'isle' ? open() : mapOf(PLANS[name]));

  test('has each level populated once in a game, across doors and saves', async () => {
    const { read } = servingWorld(FAR_APART);
    const load = withIsle(() => streamMap(WORLD, { read }));
    const game = await start({ map: 'isle', at: 'gate', load });
    expect([game.hero.x, coinsIn(game)]).toEqual([2, [32]]);
    game.world.move(game.hero, 30, 0);
    await game.travel('town');
    await game.travel('isle', { level: 'east', name: 'gate' });
    expect([game.hero.x, coinsIn(game)]).toEqual([16_002, [16_032]]);

    const loaded = await start({ load });
    await loaded.restore(stored(game));
    expect([loaded.world.isFree(loaded.hero), coinsIn(loaded)]).toEqual([true, [16_032]]);
    await loaded.travel('isle', 'gate');
    expect([loaded.hero.x, loaded.hero.data.coins, coinsIn(loaded)]).toEqual([2, 1, [16_032]]);
    await expect(loaded.travel('isle', { level: 'north', name: 'gate' })).rejects.toThrow('no level named "north"');
  });

  test('is populated though a listener of its own has heard of its levels', async () => {
    const isle = await streamMap(WORLD, { read: servingWorld(FAR_APART).read });
    isle.on('load', () => {});
    expect(coinsIn(await start({ map: 'isle', load: () => isle }))).toEqual([32]);
  });

  test('that `load` has kept is populated once after a travel that `populate` has failed', async () => {
    const isle = await streamMap(WORLD, { read: servingWorld(FAR_APART).read });
    let isBroken = true;
    const game = await start({
      load: withIsle(() => isle),
      populate({ class: kind, x, y }, { world }) {
        if (kind !== 'coin') return;
        if (isBroken) throw new Error('from the game');
        world.spawn({ x, y, ...BOX, kind });
      },
    });
    await expect(game.travel('isle')).rejects.toThrow('from the game');
    isBroken = false;
    await game.travel('isle');
    expect(coinsIn(game)).toEqual([32]);
  });

  test('finds a name in the level that it opens with, whichever others are in', async () => {
    const west = level(0, [at(1, 0, { id: 3, name: 'well' })]);
    const { read } = servingWorld({ west, east: level(64, [at(4, 0, { id: 3, name: 'edge' })]) });
    const game = await start({
      map: 'isle',
      populate: undefined,
      load: () => streamMap(WORLD, { read, level: 'east' }),
    });
    await game.world.map.loadAround({ x: 0, y: 0 }, Infinity);
    await game.travel('isle', 'gate');
    expect(game.hero.x).toBe(66);
    await game.travel('isle', 'edge');
    expect(game.hero.x).toBe(116);
    await expect(game.travel('isle', 'well')).rejects.toThrow(/level "east" has no place.*{ level, name }/);
  });

  test('passes on what `populate` throws for a level that a restore loads', async () => {
    const opening = (levels) => () => streamMap(WORLD, { read: servingWorld(levels).read });
    const old = await start({ map: 'isle', at: { level: 'east', name: 'gate' }, load: opening(FAR_APART) });
    const game = await start({
      map: 'isle',
      load: opening({ ...FAR_APART, east: level(16_000, [at(3, 0, { id: 3, class: 'trap' })]) }),
      populate(object) {
        if (object.class === 'trap') throw new Error('from the game');
      },
    });
    await expect(game.restore(stored(old))).rejects.toThrow('from the game');
  });

  test('is entered beside a level that fails, but not in it', async () => {
    const { read, files } = servingWorld({ west: level(0), east: level(64) });
    const game = await start({ load: withIsle(() => streamMap(WORLD, { read })) });
    files.delete('maps/east.tmj');
    await expect(game.travel('isle', { x: 88, y: 8 })).rejects.toThrow('east.tmj');
    await game.travel('isle', { x: 24, y: 8 });
    expect([game.hero.x, game.world.map.warnings]).toEqual([18, [expect.stringContaining('east')]]);
  });
});
