import { describe, expect, it } from 'vitest';
import { withDice } from '../../../../../tests/support/random-scene.js';
import { tiledMap } from '../../../../../tests/support/tiled-shapes.js';
import { points } from '../../../../../tests/support/worlds.js';
import { type TileMap, World } from '../../index.js';
import { rectangle } from '../../map/outline.js';
import { WALL } from '../solids/piece.js';
import { Solids } from '../solids/solids.js';
import { weld } from './weld.js';

/** The tops of blocks that stand in a row, this far apart. */
function weldedTops(tops: number[], spacing = 16, pixel = 1): number[] {
  const blocks = tops.map((y, index) => ({ outline: rectangle({ x: index * spacing, y, width: 16, height: 32 - y }) }));
  return weld(blocks, pixel).map((outline) => outline.points[0]!.y);
}

const rayEnd = (map: TileMap, from: string, to: string) => {
  const hit = new World(map).raycast(points(from)[0]!, points(to)[0]!);
  return hit && [hit.x, hit.y];
};

describe('welding', () => {
  it.each([
    ['puts what is nearly on a whole pixel on it', [7.8], [8]],
    ['follows a neighbour that is on a whole pixel', [8, 8.4], [8, 8]],
    ['takes neighbours back to the one that sticks out least', [7.4, 7.6, 7.5], [7.6, 7.6, 7.6]],
    ['leaves a coordinate that is near nothing', [7.3, 9.25], [7.3, 9.25]],
    ['keeps steps of a pixel and of half a pixel', [7.1, 7.9, 8.5], [7, 8, 8.5]],
    ['cuts no step into a slow drift', [7, 7.3, 7.6, 7.9], [7, 7.6, 7.6, 8]],
  ])('%s', (_name, tops, expected) => expect(weldedTops(tops)).toEqual(expected));

  it('leaves shapes alone that are far apart', () => expect(weldedTops([7.4, 7.6], 200)).toEqual([7.4, 7.6]));

  it('goes by sixteenths where a tile is one unit', () => {
    expect(weldedTops([0.1, 0.2, 0.21, 0.99], 1, 1 / 16)).toEqual([0.1, 0.21, 0.21, 1]);
  });

  it('leaves the corners along a slope', () => {
    const [slope] = weld([{ outline: { points: points('0.1,0 3.1,2.2 4.9,5.1 8,9.9'), closed: false } }], 1);
    expect(slope!.points).toEqual(points('0,0 3.1,2.2 4.9,5.1 8,10'));
  });

  it('moves no corner by 0.7 px or more', () => {
    withDice(200, (dice) => {
      const corner = () => ({ x: dice.length(0, 12), y: dice.length(0, 12) });
      const shapes = Array.from({ length: dice.pick([1, 2, 4, 20]) }, () => ({
        outline: { points: Array.from({ length: dice.pick([2, 3, 5]) }, corner), closed: dice.chance(0.8) },
      }));
      const drawn = shapes.flatMap(({ outline }) => outline.points);
      const welded = weld(shapes, 1).flatMap((outline) => outline.points);
      const moves = drawn.flatMap(({ x, y }, at) => [Math.abs(welded[at]!.x - x), Math.abs(welded[at]!.y - y)]);
      expect(Math.max(...moves)).toBeLessThan(0.7);
    });
  });
});

describe('a welded shape', () => {
  it('is a wall if it nearly fills its cell', async () => {
    const map = await tiledMap({ rows: ['a'], tiles: { a: [{ x: 0.3, y: -0.2, width: 15.9, height: 15.9 }] } });
    expect(Solids.of(map).flagsAt(0, 0)).toBe(WALL);
  });

  it('lets no ray through the gap that it was drawn with', async () => {
    const objects = [0, 7.6].map((x) => ({ x, y: 8, width: 7.4, height: 4 }));
    expect(rayEnd(await tiledMap({ rows: ['.'], tiles: {}, objects }), '7.5,0', '7.5,15')).toEqual([7.5, 8]);
  });

  it('has whole bounds if it is an ellipse, or a tile object', async () => {
    const pillar = { x: 15.8, y: 0, width: 16.4, height: 16, ellipse: true };
    const crate = { gid: 1, x: 48.2, y: 16, width: 16, height: 16 };
    const map = await tiledMap({ rows: ['.....'], tiles: { a: [] }, objects: [pillar, crate] });
    expect([rayEnd(map, '0,8', '79,8'), rayEnd(map, '40,8', '0,8'), rayEnd(map, '40,8', '79,8')]).toEqual(
      [16, 32, 48].map((x) => [x, 8]),
    );
  });

  it.each([
    ['a thin wall', '8,0 8.2,0 8.2,16 8,16', '0,4', '15,4', [8, 4]],
    ['a thin upright arm', '8,0 8.2,0 8.2,12 14,12 14,16 8,16', '0,4', '15,4', [8, 4]],
    ['a thin level arm', '0,8 16,8 16,16 12,16 12,8.2 0,8.2', '4,0', '4,15', [4, 8]],
    ['the thin bottom of a cup', '0,0 2,0 2,7.8 14,7.8 14,0 16,0 16,8 0,8', '8,0', '8,15', [8, 8]],
  ])('still blocks with %s', async (_name, corners, from, to, end) => {
    const map = await tiledMap({ rows: ['a'], tiles: { a: [{ polygon: points(corners) }] } });
    expect(rayEnd(map, from, to)).toEqual(end);
  });
});
