import { expect, it } from 'vitest';
import { worldOf } from '../../../../tests/support/worlds.js';
import { EditHistory, sliceSheet, walker } from '../index.js';

const box = { x: 2, y: 3, width: 8, height: 9 };
const json = (value: unknown) => JSON.parse(JSON.stringify(value));
const hall = () => worldOf(['..D#'], { legend: { '#': { solid: true }, D: { form: 'door' } } });

it("writes an actor's properties, with its sprite's clip and style", () => {
  const sheet = sliceSheet({
    image: 'a.png',
    frameWidth: 8,
    frameHeight: 8,
    columns: 1,
    clips: { sit: { frames: [0] } },
  });
  const stated = { ...box, kind: 'hero', vx: 5, pushable: true, response: 'stop', data: { gold: 7 } } as const;
  const actor = hall().spawn({ ...stated, sprite: { sheet, tint: 0xff0000 }, behaviour: walker({ speed: 1 }) });
  expect(json(actor)).toMatchObject({ ...stated, id: 1, z: 0, sprite: { clip: 'sit', tint: 0xff0000, alpha: 1 } });
});

it('writes contacts and hits of actors that have met each other', () => {
  const world = hall();
  const [left, right] = [2, 20].map((x) => world.spawn({ ...box, x }));
  world.move(left!, 99, 0);
  world.move(right!, -99, 0);
  expect(json(left!.contacts)).toMatchObject([{ actor: { id: 2, x: 20 }, normal: { x: -1, y: 0 } }]);
  expect(json(world.raycast(left!, right!))).toMatchObject({ actor: { id: 2 } });
});

it('writes a door, and a world with its actors and open doors', () => {
  const world = hall();
  world.spawn(box);
  world.doorAt(2, 0)!.open(0);
  const door = { column: 2, row: 0, openness: 1, previousOpenness: 1, isOpen: true };
  expect(json(world.doorAt(2, 0))).toEqual(door);
  expect(json(world)).toMatchObject({ time: 0, edges: 'solid', actors: [box], openDoors: [door] });
});

it("writes a layer's settings and cells, a map's heights, and whether edits can be undone", () => {
  const { map } = hall();
  const history = new EditHistory(map);
  const cells = { column: 0, row: 0, columns: 4, rows: 1 };
  map.layer('tiles').opacity = 0.5;
  map.setElevation(1, 0, 6);
  expect(json(map).tileLayers).toMatchObject([{ opacity: 0.5, patches: [{ ...cells, cells: [0, 0, 2, 1] }] }]);
  expect(json(map.elevation)).toEqual({ lowest: 0, highest: 6, patches: [{ ...cells, heights: [0, 6, 0, 0] }] });
  expect(json(history)).toEqual({ canUndo: true, canRedo: false });
});
