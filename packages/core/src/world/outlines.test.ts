import { expect, it } from 'vitest';
import { polygon, worldOf } from '../../../../tests/support/worlds.js';
import { actorGridCell, solidEdges } from './outlines.js';

const EVERYWHERE = { x: -1e9, y: -1e9, width: 2e9, height: 2e9 };

function edgesOf(rows: string[], options = {}, area = EVERYWHERE): string[] {
  const text = ({ x, y }) => `${Math.round(x)},${Math.round(y)}`;
  return solidEdges(worldOf(rows, options).map, area)
    .map(({ trait, from, to }) => `${trait} ${[text(from), text(to)].toSorted().join(' ')}`)
    .toSorted();
}

it('outlines whole solid cells together', () => {
  expect(edgesOf(['##', '#.'])).toEqual(
    ['0,0 32,0', '0,0 0,32', '32,0 32,16', '16,16 32,16', '16,16 16,32', '0,32 16,32']
      .map((edge) => `solid ${edge}`)
      .toSorted(),
  );
});

it('gives a slope its three sides', () => {
  expect(edgesOf(['./'])).toEqual(['solid 16,16 32,0', 'solid 16,16 32,16', 'solid 32,0 32,16']);
});

it('gives an object that covers many cells once', () => {
  const objects = [polygon('4,4 60,8 8,28', { sensor: true })];
  expect(edgesOf(['....', '....'], { objects })).toEqual(['sensor 4,4 60,8', 'sensor 4,4 8,28', 'sensor 60,8 8,28']);
});

it('names platforms and ladders, and shows the top of a ladder as the platform that it is', () => {
  const edges = edgesOf(['...', '-.H']);
  expect(edges).toEqual(expect.arrayContaining(['oneWay 0,16 16,16', 'oneWay 32,16 48,16', 'ladder 32,16 32,32']));
});

it('leaves out what is far from the area, and draws no edge where the area cuts a wall', () => {
  const area = { x: 20, y: 4, width: 8, height: 8 };
  expect(edgesOf(['###..?'], {}, area)).toEqual(['solid 16,0 32,0', 'solid 16,16 32,16']);
});

it('files an actor under its top-left corner, in cells of twice its order of size', () => {
  expect(actorGridCell({ x: 63, y: -1, width: 12, height: 3 })).toEqual({ x: 32, y: -32, width: 32, height: 32 });
});

it('refuses a layer for a map, and an area that is not a box', () => {
  const world = worldOf(['#']);
  expect(() => solidEdges(world.map.layer('tiles') as never, EVERYWHERE)).toThrow('must be a World or a TileMap');
  expect(() => solidEdges(world.map, { ...EVERYWHERE, width: NaN })).toThrow('box.width');
});
