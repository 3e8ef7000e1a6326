import { hashOfText } from '../map/checksum.js';
import type { MapObject } from '../map/object-layer.js';
import { type TileMap, firstLayersOf, objectsAsMade } from '../map/tile-map.js';
import type { Tileset } from '../map/tileset.js';
import { idsUsedBy, profileOf } from '../world/snapshot/update/profile.js';

/**
 * Equal for two maps that were loaded with the same cells, heights and objects, and in which those, and any tile that
 * an edit may put in, mean the same to collisions. Edits leave it as it is, and it does not depend on where the files
 * came from.
 */
export function versionOf(map: TileMap): string {
  const used = inOrder(idsUsedBy(map)).filter((id) => map.tile(id));
  const layers = firstLayersOf(map).map((layer) => {
    if (layer.kind === 'tiles') return [layer.offset, used.map((id) => map.traitsOfTile(layer, id))];
    if (layer.kind !== 'objects') return layer.offset;
    return [layer.offset, map.traitsOfLayer(layer), objectsAsMade(map, layer).map(colliderOf)];
  });
  const text = JSON.stringify([layers, map.tilesets.map(meaningsIn)]);
  return `${profileOf(map).revision.toString(36)}-${hashOfText(text).toString(36)}`;
}

/** Plain tiles are left out, as which of them a tileset calls notable depends on which have been asked for. */
function meaningsIn(tileset: Tileset): unknown[] {
  return inOrder(new Set([...(tileset.listedIds ?? []), ...(tileset.notableIds?.() ?? [])])).flatMap((id) => {
    const { traits = {}, shapes = [] } = tileset.tile(id) ?? {};
    const stated = entriesOf(traits);
    return stated.length + shapes.length > 0 ? [id, stated, shapes.map(colliderOf)] : [];
  });
}

function colliderOf({ x, y, width, height, rotation, shape, traits }: MapObject): unknown[] {
  return [x, y, width, height, rotation, shape.kind, 'points' in shape ? shape.points : [], entriesOf(traits)];
}

function entriesOf(traits: object): unknown[] {
  const entries = Object.entries(traits).filter(([, value]) => value !== undefined);
  return entries.toSorted(([a], [b]) => (a < b ? -1 : 1));
}

function inOrder(ids: ReadonlySet<number>): number[] {
  return [...ids].toSorted((a, b) => a - b);
}
