import { diorama, isometric, mode7, raycast } from '@tileprism/render';
import { describe, expect, test } from 'vitest';
import { drawnMap } from '../support/art/drawn-map.js';
import { INDOORS, ROOM } from '../support/art/room.js';
import { cells } from '../support/art/survey.js';
import { DOOR, GLASS, LEAVES, ROOF } from '../support/art/town.js';
import { BARE } from './fixtures/stage.js';
import { HOUSE, NORTH, pixelsWhere, showLarge, shows, town } from './fixtures/town.js';

const BEFORE_HOUSE = { x: 230, y: 300 };
/** The foot of the tree between the houses. */
const TREE = { x: 176, y: 270 };

/** Some of a list, evenly spread. */
const someOf = <Item>(items: Item[]) => items.filter((_, at) => at % Math.ceil(items.length / 40) === 0);

describe.each([
  ['the diorama', diorama({ ...BARE, cells: 9 }), BEFORE_HOUSE],
  ['the diorama from the south-west', diorama({ ...BARE, cells: 9, heading: NORTH + 0.7 }), { x: 230, y: 260 }],
  ['Mode 7 from the south-east', mode7({ fogStart: 1 }), { x: 250, y: 280, heading: NORTH - 0.5 }],
  ['raycast', raycast({ fogStart: 1 }), { x: 230, y: 380, heading: NORTH }],
  ['isometric', isometric(), { x: 230, y: 260, zoom: 2 }],
])('in %s', (_, projection, camera) => {
  test('the door is where toScreen says, and a pick there meets the front', async () => {
    const { view, shoot } = await showLarge(town(), projection, camera);
    const door = { x: HOUSE.left + 39.5, y: HOUSE.foot, z: 14 };
    const point = view.toScreen(door)!;
    expect(shows(shoot(), point, DOOR)).toBe(true);
    expect(view.pick(point.x, point.y)).toMatchObject({
      x: expect.closeTo(door.x, 0),
      y: expect.closeTo(door.y, 0),
      z: expect.closeTo(door.z, 0),
      face: 'south',
      thing: { kind: 'building', cells: cells(14, 13, 5, 4) },
    });
  });
});

test.each([
  ['the south', diorama({ ...BARE, cells: 9 })],
  ['the east', diorama({ ...BARE, cells: 9, heading: Math.PI + 0.3 })],
  ['the north-west', diorama({ ...BARE, cells: 9, heading: 1 })],
  ['the south-west in Mode 7', mode7({ fogStart: 1, tilt: 0.7, distance: 9 })],
])('from %s, picks agree with the picture on roofs and trees', async (_, projection) => {
  const { view, shoot } = await showLarge(town(), projection, { x: 220, y: 260, heading: NORTH + 0.6 });
  const shot = shoot();
  const amid = (colours: number[]) =>
    someOf(
      pixelsWhere(shot, ({ x, y }) =>
        [-2, 0, 2].every((step) => shows(shot, { x: x + step, y: y + step }, ...colours)),
      ),
    );
  const [roofs, leaves] = [amid(ROOF), amid(LEAVES.slice(0, 2))];
  expect(Math.min(roofs.length, leaves.length)).toBeGreaterThan(20);
  for (const point of roofs) {
    const picked = view.pick(point.x, point.y)!;
    expect(picked.thing?.kind).toBe('building');
    // The eaves are 26 pixels up.
    expect(picked.z).toBeGreaterThan(24);
    expect(view.toScreen(picked)).toEqual({ x: expect.closeTo(point.x, 0), y: expect.closeTo(point.y, 0) });
  }
  for (const point of leaves) expect(view.pick(point.x, point.y)?.thing?.kind).toBe('cut-out');

  const foot = view.toScreen(TREE)!;
  const scale = Math.hypot(
    ...[
      { x: 1, y: 0 },
      { x: 0, y: 1 },
    ].map(({ x, y }) => view.toScreen({ x: TREE.x + x, y: TREE.y + y })!.x - foot.x),
  );
  const crown = view.pick(foot.x, foot.y - 32 * scale)!;
  expect(crown).toMatchObject({ thing: { cells: cells(10, 14, 2, 3) } });
  expect(view.toScreen(crown)).toEqual({ x: expect.closeTo(foot.x, 0), y: expect.closeTo(foot.y - 32 * scale, 0) });
  // Beside the trunk its picture is clear.
  expect(view.pick(foot.x + 12 * scale, foot.y - 5 * scale)?.thing?.kind).not.toBe('cut-out');
});

test('without pop-up, a house lies on its cells, which are cubes where they are solid', async () => {
  const { view, shoot } = await showLarge(town(), diorama({ ...BARE, cells: 9, popUp: false }), BEFORE_HOUSE);
  const pane = { x: HOUSE.left + 14.5, y: HOUSE.foot - 13.5, z: 16 };
  const point = view.toScreen(pane)!;
  const picked = view.pick(point.x, point.y);
  expect(picked).toMatchObject({ column: 14, row: 16, z: expect.closeTo(16), face: 'top' });
  expect(picked?.thing).toBeUndefined();
  expect(shows(shoot(), point, GLASS)).toBe(true);
});

test.each([
  ['a house in the diorama', town, diorama, { x: HOUSE.left + 40, y: 218 }],
  ['a house in Mode 7', town, mode7, { x: HOUSE.left + 40, y: 218 }],
  ['a tree', town, diorama, { x: TREE.x, y: TREE.y - 36 }],
  ['the joint of two cells of a wall in a room', () => drawnMap(INDOORS, ROOM), diorama, { x: 64, y: 106 }],
])('the hero is seen behind %s, which would hide him', async (_, map, create, { x, y }) => {
  const { view, shoot, spawnAt } = await showLarge(map(), create());
  const hero = spawnAt(x, y, { heading: NORTH });
  view.camera.follow(hero);
  const seenWith = (options: { ghost?: boolean }) => {
    view.projection = create(options);
    const point = view.toScreen({ x, y, z: 4 })!;
    const [red, green, blue] = shoot().rgbAt(point.x, point.y);
    return Math.min(red, blue) - green > 60;
  };
  expect([seenWith({}), seenWith({ ghost: false })]).toEqual([true, false]);
});

test.each([-1.57, 0, 2.4])('a near wall of the room hides none of the hero, at a heading of %d', async (heading) => {
  const { view, shoot, spawnAt } = await showLarge(drawnMap(INDOORS, ROOM), diorama({ heading, ghost: false }));
  const corner = heading === 2.4 ? { x: 218, y: 120 } : { x: 38, y: 186 };
  const hero = spawnAt(120, 150);
  view.camera.follow(hero);
  const inTheOpen = shoot().find('m').count;
  view.camera.follow(spawnAt(corner.x, corner.y));
  hero.colour = 0xffffff;
  expect(inTheOpen).toBeGreaterThan(50);
  expect(shoot().find('m').count).toBe(inTheOpen);
});
