import { type MapObject, type ObjectLayer, loadMap } from '@tileprism/core';
import { intersects } from '@tileprism/core/internal';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { parallelCamera } from '../../../../tests/support/cameras.js';
import { levelFile, objectLayer, tileset } from '../../../../tests/support/tiled-world.js';
import { editorLayout } from '../maths/layout.js';
import { ObjectDistances } from './object-distances.js';
import { objectSprites } from './object-order.js';
import { editorAreaOf } from './sprite-quad.js';
import { distanceOf } from './sprite.js';

const FILE = levelFile({
  x: 0,
  rows: [','],
  layers: [objectLayer('sorted', []), objectLayer('listed', [], { draworder: 'index' })],
  fields: { tilesets: [{ firstgid: 1, ...tileset() }] },
});
// Few places, so that many objects overlap or tie. Two of them are a whole turn of the bins apart.
const place = fc.constantFrom(0, 6, 12, 20, 30, 44, 2048, 2054);
const edit = fc.record({ verb: fc.constantFrom('add', 'add', 'move', 'remove'), index: fc.nat(), x: place, y: place });

it('objects that come, move and go have the order and the distances that a search of them all gives', async () => {
  const property = fc.asyncProperty(fc.array(fc.array(edit, { maxLength: 40, size: 'max' })), async (frames) => {
    const map = await loadMap('map.tmj', { read: () => new TextEncoder().encode(JSON.stringify(FILE)) });
    const layers = [map.layer('sorted', 'objects'), map.layer('listed', 'objects')];
    const camera = parallelCamera({ width: 8, height: 8, resolution: 1 }, editorLayout(map.grid), { x: 0, y: 0 }, 1);
    const distances = new ObjectDistances(map, layers);
    for (const edits of frames) {
      for (const { verb, index, x, y } of edits) {
        const layer = layers[index % 2]!;
        const object = layer.objects[(index >> 1) % layer.objects.length];
        if (verb === 'add' || !object) layer.add({ x, y, shape: { kind: 'tile', id: 1 } });
        else if (verb === 'move') layer.update(object, { x, y });
        else layer.remove(object);
      }
      distances.update(camera);
      const sprites = layers.flatMap((layer) => objectSprites(map, layer));
      const areas = sprites.map((sprite) => editorAreaOf(sprite, map.grid));
      const expected: number[] = [];
      for (const [at, sprite] of sprites.entries()) {
        const covered = expected.filter((_, other) => intersects(areas[other]!, areas[at]!));
        expected.push(Math.min(distanceOf(sprite, camera), ...covered));
      }
      expect(sprites.map(({ object }) => object!.id)).toEqual(layers.flatMap(asDrawn).map(({ id }) => id));
      expect(sprites.map((sprite) => distances.of(sprite))).toEqual(expected);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

function asDrawn({ drawOrder, objects }: ObjectLayer): readonly MapObject[] {
  return drawOrder === 'index' ? objects : objects.toSorted((a, b) => a.y - b.y);
}
