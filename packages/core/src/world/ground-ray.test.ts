import { expect, it } from 'vitest';
import { hillsOf, worldOf } from '../../../../tests/support/worlds.js';

const at = (column: number, row = 0) => ({ x: column * 16 + 8, y: row * 16 + 8 });

it('sees over half a cell of ground from half a cell up, and not over more', () => {
  expect(['020', '030', '353', '363'].map((row) => hillsOf([row]).lineOfSight(at(0), at(2)))).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

it('names the side of the hill that it meets', () => {
  expect(hillsOf(['.^.']).raycast(at(0), at(2))).toEqual({
    cell: { column: 1, row: 0 },
    x: 16,
    y: 8,
    z: 8,
    distance: 8,
    normal: { x: -1, y: 0 },
    face: 'west',
  });
});

it('lets an actor see over a hill from high enough', () => {
  const world = hillsOf(['.5.']);
  const [bird, mouse] = [0, 2].map((column) => world.spawn({ x: column * 16 + 4, y: 4, width: 8, height: 8 }));
  // The line must be 20 high three quarters of the way to an eye at 8, so it starts at 56.
  bird!.z = 47;
  expect(world.lineOfSight(bird!, mouse!)).toBe(false);
  bird!.z = 48;
  expect([world.lineOfSight(bird!, mouse!), world.lineOfSight(mouse!, bird!)]).toEqual([true, true]);
});

it('comes straight down on a top, also of a level map, and may end on one', () => {
  const down = (row: string, z: number) => hillsOf([row]).raycast({ ...at(0), z: 50 }, { ...at(0), z });
  expect(down('3', -9)).toMatchObject({ z: 12, face: 'top', distance: 0, cell: { column: 0, row: 0 } });
  expect(down('0', -9)).toMatchObject({ z: 0, face: 'top' });
  expect(down('3', 12)).toBeUndefined();
});

it('may start on the side of a cliff, and end on one', () => {
  const world = hillsOf(['^.^']);
  const [west, east] = [16, 32].map((x) => ({ x, y: 8, z: 5 }));
  expect([world.lineOfSight(west!, east!), world.lineOfSight(east!, west!)]).toEqual([true, true]);
});

it('passes the corner of one hill, but not between two', () => {
  const scenes = [
    ['.^', '..'],
    ['..', '^.'],
    ['.^', '^.'],
  ];
  expect(scenes.map((rows) => hillsOf(rows).lineOfSight(at(0, 0), at(1, 1)))).toEqual([true, true, false]);
});

it('takes whichever of a wall, an actor and a hill comes first', () => {
  const world = hillsOf(['..^#.']);
  const high = (column: number) => ({ ...at(column), z: 200 });
  expect(world.raycast(at(0), at(4))?.x).toBe(32);
  expect(world.raycast(at(4), at(0))?.x).toBe(64);
  expect(world.raycast(high(0), high(4))).toMatchObject({ x: 48, z: 200 });
  const actor = world.spawn({ x: 18, y: 2, width: 12, height: 12 });
  expect(world.raycast(at(0), at(4))?.actor).toBe(actor);
  expect(world.raycast(at(0), at(4), { traits: [], mask: 0 })).toBeUndefined();
});

it.each(['open', 'wrap'] as const)('ends, however long it is, with %s edges', (edges) => {
  const world = hillsOf(['.^', '..'], { edges });
  expect(world.raycast({ x: -1e20, y: 24 }, { x: 1e30, y: 24 })).toBeUndefined();
});

it('refuses a z that is not finite', () => {
  expect(() => worldOf(['.']).raycast(at(0), { ...at(0), z: NaN })).toThrow('to.z must be a finite number');
});
