import { hashOfText } from '../map/checksum.js';
import { type TileMap, firstLayersOf, objectsAsMade } from '../map/tile-map.js';
import { idsUsedBy, profileOf } from '../world/snapshot/update/profile.js';
import type { MapObject } from '../map/object-layer.js';

/**
 * Equal for two maps that were loaded with the same cells, heights and objects, and in which those mean the same to
 * collisions. Edits leave it as it is, and it does not depend on where the files came from.
 */
export function versionOf(map: TileMap): string {
  const tiles = [...idsUsedBy(map)].toSorted((a, b) => a - b).flatMap((id) => map.tile(id) ?? []);
  const layers = firstLayersOf(map).map((layer) => {
    if (layer.kind === 'tiles') return [layer.offset, tiles.map(({ id }) => map.traitsOfTile(layer, id))];
    if (layer.kind !== 'objects') return layer.offset;
    return [layer.offset, map.traitsOfLayer(layer), objectsAsMade(map, layer).map(colliderOf)];
  });
  const shapes = tiles.map((tile) => tile.shapes.map(colliderOf));
  return `${profileOf(map).revision.toString(36)}-${hashOfText(JSON.stringify([layers, shapes])).toString(36)}`;
}

function colliderOf({ x, y, width, height, rotation, shape, traits }: MapObject): unknown[] {
  return [
    x,
    y,
    width,
    height,
    rotation,
    shape.kind,
    'points' in shape ? shape.points : [],
    JSON.stringify(traits, Object.keys(traits).toSorted()),
  ];
}
