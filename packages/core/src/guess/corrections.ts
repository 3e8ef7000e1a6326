import type { Corrections } from '../map/guess.js';
import type { BaseLayer } from '../map/layer.js';
import type { MapObject } from '../map/object-layer.js';
import type { Tile } from '../map/tileset.js';
import type { Subject } from '../map/trait-sources.js';
import type { StatedTraits } from '../map/traits.js';

/** The keys by which a correction can name each kind of thing, from the least specific to the most. */
export const keysOf = {
  layer: (layer: BaseLayer): string[] => [
    ...(layer.group ? keysOf.layer(layer.group) : []),
    layer.name,
    `#${layer.id}`,
  ],
  tile: ({ id, tileset, class: className }: Tile): string[] => [
    tileset.name,
    className,
    `${tileset.name}#${id - tileset.firstId}`,
  ],
  object: (object: MapObject): string[] => [object.class, object.name, `#${object.id}`],
};

/** Finds the corrections that apply to a subject, from the least specific to the most. */
export function correctionFinder(corrections: Corrections): (subject: Subject) => StatedTraits[] {
  const finderIn = (table: 'layers' | 'tiles' | 'objects'): ((keys: string[]) => StatedTraits[]) => {
    const entries = Object.entries(corrections[table] ?? {});
    const byKey = new Map(entries.map(([key, traits]) => [key.toLowerCase(), decisive(traits)]));
    return (keys) => keys.flatMap((key) => (key && byKey.get(key.toLowerCase())) || []);
  };
  const [layers, tiles, objects] = [finderIn('layers'), finderIn('tiles'), finderIn('objects')];
  return ({ layer, tile, object }) => [
    ...layers(keysOf.layer(layer)),
    ...(tile ? tiles(keysOf.tile(tile)) : []),
    ...(object ? objects(keysOf.object(object)) : []),
  ];
}

/** A correction also takes back the traits that would cancel it. */
function decisive(traits: StatedTraits): StatedTraits {
  return {
    ...(traits.solid !== undefined && { oneWay: false, noEntry: [], noExit: [] }),
    ...(traits.solid && { ladder: false, sensor: false }),
    ...(traits.sorted && { overhead: false }),
    ...traits,
  };
}
