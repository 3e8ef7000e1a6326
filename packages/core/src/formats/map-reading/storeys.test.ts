import { expect, it } from 'vitest';
import { PROJECT, intGrid, project, serving } from '../../../../../tests/support/ldtk-project.js';
import { box, having, objects, sketch, tiles } from '../../../../../tests/support/sketched-map.js';
import { type TileMap, World, findStart, loadMap, saveMap } from '../../index.js';

const reloaded = (map: TileMap) => loadMap('map.tmj', { read: () => Buffer.from(saveMap(map)) });

/** For each cell of the top row, the z at which a small box comes to rest, or `#` if it is in a solid. */
function landings(map: TileMap, from: number): (number | '#')[] {
  const world = new World(map, { gravityZ: 900 });
  return Array.from({ length: map.columns }, (_, column) => {
    const x = (column + 0.5) * map.tileWidth;
    const actor = world.spawn({ x: x - 1, y: 3, z: from, width: 1, height: 1, sizeZ: 4, vz: -1e6 });
    if (actor.embedded) return '#';
    world.step();
    return actor.z;
  });
}

it.each([{ class: 'Storey' }, having({ base: 32 })])('takes a Tiled group with %j for a storey', async (fields) => {
  const upstairs = [
    tiles('Floor', ['aaa.'], { id: 5 }),
    tiles('Walls', ['b...'], { id: 6, ...having({ height: 24 }) }),
    objects('Things', [box(1, 0, { id: 1, name: 'Player' })], { id: 7 }),
  ];
  const map = await sketch([
    tiles('Ground', ['aaaa']),
    tiles('Collision', ['...1'], having({ height: 8 })),
    { type: 'group', name: 'Upper floor', layers: upstairs, ...fields },
  ]);
  for (const each of [map, await reloaded(map)]) {
    expect([landings(each, 99), landings(each, 20), each.warnings]).toEqual([[56, 32, 32, 8], [0, 0, 0, 8], []]);
    expect(findStart(new World(each, { gravityZ: 900 }), { width: 12, height: 12 })).toMatchObject({ x: 18, z: 32 });
  }
});

it('saves the traits of height that a callback has given', async () => {
  const given = [{ base: 8, ramp: 'west', height: 4 }, { ledge: 'east' }] as const;
  const traits = ({ kind, id }: { kind: string; id: number }) => (kind === 'tile' ? given[id - 1] : undefined);
  const saved = await reloaded(await sketch([tiles('Art', ['ab'])], { traits }));
  expect([0, 1].map((column) => saved.traitsAt(column, 0))).toMatchObject(given);
});

it.each([-1, 'high', true, 1e9])('warns once of a base of %j, and leaves the walls on the ground', async (base) => {
  const art = { a: having({ base, solid: true }), b: having({ base, solid: true }) };
  const map = await sketch([tiles('Art', ['ab'])], { art });
  expect([landings(map, 0), map.warnings]).toEqual([['#', '#'], [expect.stringContaining('"base"')]]);
});

it('reads storeys, ramps and ledges from the names in an LDtk project', async () => {
  const layers = [
    intGrid('Upstairs_base_32px', ['12..', '....'], ['Floor', 'Wall_height_24px']),
    intGrid('Base_2', ['..12', '34..'], ['Ramp_east_height_8px', 'Wall', 'Ledge_to_south', 'Ramp_east']),
  ];
  const map = await loadMap(PROJECT, serving(project(layers)));
  for (const each of [map, await reloaded(map)]) {
    expect(landings(each, 99)).toEqual([32, 56, 4, '#']);
    expect([0, 1].map((column) => each.traitsAt(column, 1))).toMatchObject([{ ledge: 'south' }, { solid: false }]);
  }
});

it('reads closed sides and collision layers from the names in an LDtk project', async () => {
  const names = ['No_entry_west_north', 'No_entry_south_no_exit_south', 'Water_collision_layer_2', 'No_entry'];
  const map = await loadMap(PROJECT, serving(project([intGrid('Collisions', ['1234', '....'], names)])));
  for (const each of [map, await reloaded(map)]) {
    expect([0, 1, 2, 3].map((column) => each.traitsAt(column, 0))).toMatchObject([
      { solid: false, noEntry: ['north', 'west'], noExit: undefined },
      { solid: false, noEntry: ['south'], noExit: ['south'] },
      { solid: true, collisionLayer: 2 },
      { noEntry: undefined },
    ]);
  }
});

it('guesses from the rest of a layer’s name', async () => {
  const map = await loadMap(PROJECT, serving(project([intGrid('Walls_base_8px_height_4px', ['1...', '....'], [''])])));
  expect(landings(map, 99)).toEqual([12, 0, 0, 0]);
});
