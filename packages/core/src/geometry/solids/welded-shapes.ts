import { type ObjectBatch, differingFields } from '../../map/object-editor.js';
import type { MapObject, ObjectLayer } from '../../map/object-layer.js';
import { finestDetail } from '../../map/shape-traits.js';
import { type TileMap, editorOf } from '../../map/tile-map.js';
import { weld } from '../polygons/weld.js';
import { type ObjectShape, collisionShapesOf } from '../object-outlines.js';

const batches = new WeakMap<ObjectBatch, ReadonlyMap<MapObject, readonly ObjectShape[]>>();

/**
 * The outlines of an object that collisions heed, shown or not, in world pixels. Objects that were drawn together are
 * welded to each other as they were drawn. One that the game has added or changed is welded alone, so that no change
 * moves another object's outline.
 */
export function weldedShapesOf(map: TileMap, layer: ObjectLayer, object: MapObject): readonly ObjectShape[] {
  const editor = editorOf(map);
  const batch = editor.objects.batchOf(object);
  const first = editor.objects.changed.get(object);
  const isAsDrawn =
    batch &&
    editor.layers.isInFirstGroups(layer) &&
    (!first || (first.layer === layer && differingFields(first.fields, object).every(isOnlyLooks)));
  if (!isAsDrawn) return welded(map, collisionShapesOf(map, layer, object));
  if (!batches.has(batch)) batches.set(batch, weldBatch(map, batch));
  return batches.get(batch)!.get(object) ?? [];
}

function isOnlyLooks(field: keyof MapObject): boolean {
  return field === 'visible' || field === 'opacity';
}

function weldBatch(map: TileMap, batch: ObjectBatch): Map<MapObject, ObjectShape[]> {
  const { changed } = editorOf(map).objects;
  const shapes = [...batch].flatMap(([layer, objects]) =>
    objects.flatMap((object) =>
      collisionShapesOf(map, layer, changed.get(object)?.fields ?? object).map((shape) => ({
        ...shape,
        object,
        subject: { ...shape.subject, object },
      })),
    ),
  );
  const byObject = new Map<MapObject, ObjectShape[]>();
  for (const shape of welded(map, shapes)) {
    if (!byObject.get(shape.object)?.push(shape)) byObject.set(shape.object, [shape]);
  }
  return byObject;
}

function welded(map: TileMap, shapes: readonly ObjectShape[]): ObjectShape[] {
  const outlines = shapes.length > 0 ? weld(shapes, finestDetail(map)) : [];
  return shapes.map((shape, index) => ({ ...shape, outline: outlines[index]! }));
}
