import { describe, expect, it } from 'vitest';
import { PROJECT, intGrid, project, serving } from '../../../../tests/support/ldtk-project.js';
import { box, collisionsOf, having, objects, sketch, tiles } from '../../../../tests/support/sketched-map.js';
import { loadMap } from '../index.js';

const floor = tiles('Floor', ['aaaa']);
const played = async (...given: Parameters<typeof sketch>) => collisionsOf(await sketch(...given));
const row = async (...given: Parameters<typeof sketch>) => (await played(...given))[0];
const shaped = { objectgroup: { objects: [{ width: 16, height: 16 }] } };

describe("a tile layer's name", () => {
  it.each([
    ['#', 'Collision'],
    ['#', 'MAP_COLLISION_LAYER'],
    ['#', 'house-collisions-over-player'],
    ['#', 'collisionlayer'],
    ['#', 'Colisión'],
    ['#', 'trees_blocking'],
    ['#', 'blockedLayer'],
    ['#', 'Not walkable'],
    ['#', 'Impassable'],
    ['#', 'Obstacles 2'],
    ['#', 'CaveWall'],
    ['-', 'One-way'],
    ['-', 'semisolids'],
    ['-', 'JumpThrough'],
    ['H', 'Ladders'],
    ['.', 'trees_nonblocking'],
    ['.', 'No collision'],
    ['.', 'Enemy collisions'],
    ['.', 'Coliseum'],
    ['.', 'Solid colour'],
    ['.', 'Back wall'],
    ['.', 'Wall_shadows'],
    ['.', 'Wallpaper'],
    ['.', 'Wall torches'],
    ['.', 'Floor and Walls'],
    ['.', 'no_walls'],
    ['.', 'collisionless'],
    ['.', 'Collision off'],
    ['.', 'Water (no player collision)'],
    ['.', 'Trigger Colliders'],
    ['.', 'Region boundaries'],
    ['.', 'Broccolis'],
    ['.', 'Solid Background'],
    ['#', 'Collisions (player and enemies)'],
    ['#', 'Walls level 2'],
  ])('gives %s for %s', async (sign, name) => {
    expect(await row([floor, tiles(name, ['.b..'])])).toBe(`.${sign}..`);
  });

  it('does not make solid a layer that fills the map, unless it says nothing else', async () => {
    expect(await row([tiles('Solid Ground', ['aaaa']), tiles('Walls', ['b...'])])).toBe('#...');
    expect(await row([tiles('Walkable', ['aaaa']), tiles('Unwalkable', ['b...'])])).toBe('#...');
    expect(await row([tiles('Collision', ['aaaa'])])).toBe('####');
  });

  it('gives way to tiles that say which of them block', async () => {
    expect(await row([floor, tiles('Obstacles', ['bc..'])], { art: { b: having({ collides: true }) } })).toBe('#...');
  });

  it('counts for the layers of a group, unless their own says otherwise', async () => {
    const layers = [tiles('Trees', ['b...']), tiles('Grass, nonblocking', ['.c..'])];
    expect(await row([floor, { type: 'group', name: 'Collisions', layers }])).toBe('#...');
  });

  it('makes platforms one-way where their collisions are kept apart from the floor', async () => {
    const platforms = tiles('platformCollisions', ['.1..']);
    expect(await row([floor, tiles('floorCollisions', ['1...']), platforms])).toBe('#-..');
    expect(await row([floor, platforms])).toBe('.#..');
  });
});

describe('a layer of walls', () => {
  const walls = tiles('Walls', ['bb..']);

  it('is only art beside a collision layer or blocker objects', async () => {
    expect(await row([floor, walls, tiles('Collision', ['.11.'])])).toBe('.##.');
    expect(await row([floor, walls, objects('Things', [box(3, 0, { name: 'wall' })])])).toBe('...#');
    expect(await row([floor, walls, objects('Obstacles', [box(3, 0)])])).toBe('...#');
  });

  it('blocks beside an empty collision layer, solid tiles and a solid crate', async () => {
    expect(await row([floor, walls, tiles('Collision', ['....'])])).toBe('##..');
    expect(await row([floor, walls, tiles('Trees', ['...c'])], { art: { c: having({ solid: true }) } })).toBe('##.#');
    expect(await row([floor, walls, tiles('Trees', ['...c'], having({ solid: true }))])).toBe('##.#');
    expect(await row([floor, walls, objects('Things', [box(3, 0, having({ solid: true }))])])).toBe('##.#');
  });

  it('blocks beside a little that blocks in passing, but not beside as much as itself', async () => {
    const [ground, long] = [tiles('Floor', ['aaaaaa']), tiles('Walls', ['bbbb..'])];
    for (const fields of [{ name: 'cracked wall' }, { name: 'chest', ...having({ collidable: true }) }]) {
      expect(await row([ground, long, objects('Things', [box(5, 0, fields)])])).toBe('####.#');
    }
    expect(await row([ground, long, tiles('Water collision', ['.....c'])])).toBe('####.#');
    expect(await row([ground, long, tiles('House collision', ['..cccc'])])).toBe('..####');
  });

  it('blocks beside a collision layer if the author says so', async () => {
    expect(await row([floor, { ...walls, ...having({ solid: true }) }, tiles('Collision', ['...1'])])).toBe('##.#');
  });

  it('may be called Buildings, between Back and Front', async () => {
    const layers = [tiles('Back', ['aaab']), tiles('Buildings', ['cd..']), tiles('Front', ['..e.'])];
    const art = { b: having({ Passable: 'F' }), d: having({ Passable: 'T' }) };
    expect(await row(layers, { art })).toBe('#..#');
  });
});

describe("a tile's properties and class", () => {
  it.each([
    ['#', having({ collision: true })],
    ['#', having({ ge_collide: true })],
    ['#', having({ isSolid: 1 })],
    ['#', having({ Collidable: 'True' })],
    ['#', having({ blocked: '' })],
    ['#', having({ walkable: false })],
    ['#', having({ type: 'solid' })],
    ['#', having({ surfable: true })],
    ['#', having({ enter_from: '' })],
    ['#', { type: 'wall' }],
    ['-', having({ collision: 'platform' })],
    ['-', { type: 'one_way', ...shaped }],
    ['H', having({ climbable: true })],
    ['.', having({ collision: false })],
    ['.', having({ walkable: true })],
    ['.', having({ collideLeft: true })],
    ['.', having({ collisionGroup: 2 })],
    ['.', having({ surfable: false })],
    ['.', having({ canSail: 'no' })],
    ['.', having({ swim: true })],
    ['.', having({ vision_blocking: true })],
    ['.', having({ walkableCost: 0 })],
    ['.', having({ c: 3 })],
    ['.', having({ type: 'static' })],
    ['.', having({ enter_from: 'up,left' })],
    ['.', { ...having({ collision: false }), ...shaped }],
  ])('give %s for %j', async (sign, b) => {
    expect(await row([tiles('A', ['abaa'])], { art: { b } })).toBe(`a${sign}aa`.replaceAll('a', '.'));
  });

  it('with no value are a tag, unless other tiles fill them in', async () => {
    const [empty, zero] = [having({ collision: '' }), having({ surfable: '0' })];
    const layers = [tiles('A', ['abcd'])];
    expect(await row(layers, { art: { a: empty, c: zero } })).toBe('#.#.');
    const filled = { b: having({ collision: 'full' }), d: having({ surfable: '1' }) };
    expect(await row(layers, { art: { a: empty, c: zero, ...filled } })).toBe('.#.#');
  });

  it('count for a tile that the game places later', async () => {
    const map = await sketch([floor], { art: { b: having({ collision: true }) } });
    map.layer('Floor').set(2, 0, 2);
    expect(collisionsOf(map)).toEqual(['..#.']);
  });

  it('give way to a layer that says it blocks nothing', async () => {
    const art = { b: having({ collision: true }), c: shaped };
    expect(await row([floor, tiles('nonblocking', ['bc..'])], { art })).toBe('....');
  });
});

describe('marks that mean open ground', () => {
  it('are the first of a pair, where both are used', async () => {
    expect(await row([floor, tiles('Collision', ['12.2'])], { signs: 'collision' })).toBe('.#.#');
    expect(await row([floor, tiles('Collision', ['1..1'])], { signs: 'collision' })).toBe('#..#');
  });

  it('are those away from the rim, where marks fill the map', async () => {
    const marks = tiles('Collision', ['1111', '1221', '1221', '1111']);
    expect(await played([marks])).toEqual(['####', '#..#', '#..#', '####']);
  });

  it('are told from their opposites on a layer named Walkable by where they lie', async () => {
    const ground = tiles('Floor', ['aaaa', 'aaaa', 'aaaa', 'aaaa']);
    const rim = ['1111', '1..1', '1..1', '1111'];
    expect(await played([ground, tiles('Walkable', rim)])).toEqual(['####', '#..#', '#..#', '####']);
    expect((await played([ground, tiles('Walkable', ['....', '.11.', '.11.', '....'])]))[1]).toBe('....');
  });
});

describe('objects', () => {
  it.each(['Collisions', 'Obstacles', 'Borders', 'ObjectsOnCollide', 'boundaries'])(
    'block on a layer named %s',
    async (name) => {
      expect(await row([floor, objects(name, [box(0, 0), box(2, 0, { name: 'house' })])])).toBe('#.#.');
    },
  );

  it.each([
    ['#', { type: 'collision' }],
    ['#', { name: 'CollisionBox' }],
    ['#', { name: 'blocker', gid: 2 }],
    ['#', { name: 'Stone wall 3' }],
    ['#', { name: 'wall_left' }],
    ['#', having({ bodyType: 'static' })],
    ['H', { type: 'climbable' }],
    ['.', { name: 'Wall lamp' }],
    ['.', { name: 'trigger collider' }],
    ['.', { name: 'coin', ...having({ collider: true }) }],
    ['.', { name: 'Read the writing on the wall' }],
    ['.', { name: 'wall', type: 'event' }],
  ])('on any layer give %s for %j', async (sign, fields) => {
    expect(await row([floor, objects('Things', [box(1, 0, fields)])])).toBe(`.${sign}..`);
  });

  it('that are kept among the blockers do not block', async () => {
    const mixed = ['wall', 'wall', 'zombie', 'shotgun'].map((name, column) => box(column, 0, { name }));
    expect(await row([floor, objects('Obstacles', mixed)])).toBe('##..');
    const others = [box(0, 0), box(1, 0, { name: 'Player' }), box(2, 0, { type: 'trigger' })];
    expect(await row([floor, objects('Collisions', others)])).toBe('#...');
  });

  it('block on a collision layer, though their names hold the word for something else', async () => {
    const named = ['player house', 'exit sign', 'train platform', 'solid_platform'];
    expect(
      await row([
        floor,
        objects(
          'Collisions',
          named.map((name, column) => box(column, 0, { name })),
        ),
      ]),
    ).toBe('####');
  });

  it('of the class Platform are one-way among other blockers, and solid by themselves', async () => {
    const platform = box(1, 0, { type: 'Platform' });
    expect(await row([floor, objects('Collisions', [box(0, 0), platform])])).toBe('#-..');
    expect(await row([floor, objects('Things', [platform])])).toBe('.#..');
  });

  it('do not block if they span the map', async () => {
    expect(await row([floor, objects('Bounds', [box(0, 0, { width: 64 })])])).toBe('....');
  });

  it('that picture the player do not block by the shapes of their tile', async () => {
    const pictures = [box(0, 0, { gid: 2, name: 'hero' }), box(1, 0, { gid: 2 })];
    expect(await row([floor, objects('Things', pictures)], { art: { b: shaped } })).toBe('.#..');
  });
});

describe('where nothing else blocks', () => {
  const start = objects('Things', [box(1, 0, { name: 'Player' })]);
  const ground = tiles('Ground', ['....', '....', 'aaaa']);

  it('ground does if the player starts above it, and not if he starts on it', async () => {
    expect(await played([ground, start])).toEqual(['....', '....', '####']);
    expect(await row([tiles('Ground', ['aa..']), start])).toBe('....');
    expect((await played([ground, tiles('Bridge', ['.b..', '.b..', '....']), start]))[2]).toBe('....');
  });

  it('buildings do, but not once the author has said what blocks', async () => {
    const layers = [floor, tiles('Houses', ['b..c'])];
    expect(await row(layers)).toBe('#..#');
    expect(await row(layers, { art: { c: having({ collides: true }) } })).toBe('...#');
    expect(
      await row(layers, { traits: ({ kind, id }) => (kind === 'tile' && id === 3 ? { solid: true } : undefined) }),
    ).toBe('...#');
  });
});

describe("LDtk's values", () => {
  const values = async (...layers: Parameters<typeof project>[0]) =>
    collisionsOf(await loadMap(PROJECT, serving(project(layers))))[0];

  it('are not all walls on a collision layer', async () => {
    expect(await values(intGrid('Collisions', ['1234', '....'], ['dirt', 'sky', 'platform', 'spikes']))).toBe('#.-.');
  });

  it('named wall are only a back wall on a background layer', async () => {
    const front = intGrid('Terrain', ['1...', '....'], ['walls']);
    const back = intGrid('Background', ['111.', '....'], ['walls']);
    expect(await values(front, back)).toBe('#...');
    expect(await values(back)).toBe('###.');
  });
});

describe('what an author states', () => {
  it('wins over a guess that is more specific', async () => {
    const art = { b: having({ collision: true }) };
    expect(await row([tiles('A', ['b...'], having({ solid: false }))], { art })).toBe('....');
    expect(await row([floor, objects('A', [box(0, 0, { type: 'collision' })], having({ solid: false }))])).toBe('....');
  });

  it('is not cancelled by a guess of another trait', async () => {
    const art = { b: having({ solid: true }), c: having({ collides: false }) };
    expect(await row([floor, tiles('One way', ['bcd.'])], { art })).toBe('#.-.');
    expect(await row([floor, tiles('Ladders', ['bcd.'])], { art })).toBe('#HH.');
  });

  it.each(['Solid', 'Collides', 'SOLID'])('may be spelt %s, and is then no guess', async (name) => {
    const map = await sketch([tiles('A', ['ab..'])], { art: { b: having({ [name]: true }) }, guess: false });
    expect(collisionsOf(map)).toEqual(['.#..']);
  });

  it('may have any case or separator, for every trait', async () => {
    const b = having({ 'One-Way': true, Form: 'Panel', HEIGHT: 20, Light: true });
    const map = await sketch([tiles('A', ['b...'])], { art: { b }, guess: false });
    expect(map.traitsAt(0, 0)).toMatchObject({ oneWay: true, form: 'panel', height: 20, light: { strength: 1 } });
  });
});
