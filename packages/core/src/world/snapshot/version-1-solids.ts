import type { Body } from '../../collision/body.js';
import { hasShapes } from '../../geometry/tile-shapes.js';
import type { BaseLayer } from '../../map/layer.js';
import type { Properties } from '../../map/properties.js';
import type { TileMap } from '../../map/tile-map.js';
import type { Tile } from '../../map/tileset.js';
import { tileOf } from '../../map/trait-sources.js';
import type { Occupant } from '../contact.js';
import { Queries } from '../queries.js';
import type { WorldParts } from './model/parts.js';
import { isLdtkLevel } from './update/profile.js';

const SOLID_LAYER = /^(?:collisions?|walls)$/i;
/** Of an LDtk tag or IntGrid value. */
const SOLID_NAME = /^(?:solid|wall|collision|collider)s?_?\d*$/i;

/**
 * For an actor that is inside a solid now: whether the releases that wrote version 1 took that for a solid too. If so,
 * the game put it there on purpose. What a game's `traits` callback said then is not known.
 */
export function wasEmbeddedInVersion1({ x, y, width, height }: Body, { map, space }: WorldParts): boolean {
  // A map that is made in code states its own traits.
  if (map.url === undefined) return true;
  const queries = new Queries(space).about({ x, y, width, height }, { mask: 0 });
  return queries.probe.isBeyondEdge || queries.occupants().some((occupant) => wasSolid(occupant, map));
}

function wasSolid({ cell, object }: Occupant, map: TileMap): boolean {
  if (object) {
    const layer = map.layers.find((each) => each.kind === 'objects' && each.objects.includes(object));
    const tile = tileOf(map, object);
    return statesSolid(object.properties) || wasSolidLayer(layer) || wasSolidTile(tile, map);
  }
  return map.tileLayers.some((layer) => {
    const id = cell ? layer.get(cell.column, cell.row) : 0;
    return id !== 0 && map.traitsOfTile(layer, id).solid && (wasSolidLayer(layer) || wasSolidTile(map.tile(id), map));
  });
}

function wasSolidTile(tile: Tile | undefined, map: TileMap): boolean {
  if (!tile) return false;
  const isNamedSolid = isLdtkLevel(map.level?.id ?? '') && SOLID_NAME.test(tile.class);
  return isNamedSolid || statesSolid(tile.properties) || hasShapes(tile);
}

function wasSolidLayer(layer: BaseLayer | undefined): boolean {
  return (
    layer !== undefined && (SOLID_LAYER.test(layer.name) || statesSolid(layer.properties) || wasSolidLayer(layer.group))
  );
}

// oxlint-disable-next-line no-restricted-properties -- This is the file's raw property, as version 1 read it.
function statesSolid({ solid, collides, form, $tags }: Properties): boolean {
  const isTagged = Array.isArray($tags) && $tags.some((tag) => typeof tag === 'string' && SOLID_NAME.test(tag));
  return isTagged || solid === true || collides === true || form === 'door';
}
