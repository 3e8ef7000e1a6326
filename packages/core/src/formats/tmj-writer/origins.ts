import type { MapObject } from '../../map/object-layer.js';
import { type PropertyEntry, entriesOf } from '../../map/properties.js';
import type { TileMap } from '../../map/tile-map.js';

/* TMJ has no field for a map's place in its world, or for LDtk's ids. They become properties under a reserved prefix. */

export function withIid(entries: readonly PropertyEntry[], { iid }: MapObject): readonly PropertyEntry[] {
  return iid === undefined ? entries : withReserved(entries, [['iid', iid]]);
}

export function withLevel(entries: readonly PropertyEntry[], map: TileMap): readonly PropertyEntry[] {
  if (!map.level) return entries;
  const { properties, name, id, world, depth, x, y, width, height } = map.level;
  const level: PropertyEntry[] = [
    ...Object.entries({ name, id, world, depth, x, y, width, height }),
    ...entriesOf(properties)
      .filter(([field, value]) => !Object.is(map.properties[field], value))
      .map(([field, ...rest]): PropertyEntry => [`properties.${field}`, ...rest]),
  ];
  return withReserved(
    entries,
    level.map(([field, ...rest]) => [`level.${field}`, ...rest]),
  );
}

/** Those of an earlier save are replaced. */
function withReserved(entries: readonly PropertyEntry[], facts: readonly PropertyEntry[]): PropertyEntry[] {
  const reserved = facts.map(([name, ...rest]): PropertyEntry => [`tileprism.${name}`, ...rest]);
  return [...new Map([...entries, ...reserved].map((entry) => [entry[0], entry])).values()];
}
