import { entriesOf } from '../../map/properties.js';
import type { WangSet } from '../../map/wang-set.js';
import type { Fields } from '../input/parse-file.js';
import type { Place } from '../input/place.js';
import { writeProperties } from './properties.js';
import type { Saving } from './saving.js';
import { colourText, real, unless } from './values.js';

const NO_TILE = -1;

/** @param firstId That of its tileset. */
export function writeWangSet(set: WangSet, firstId: number, tileset: Place, saving: Saving): Fields {
  const place = tileset.at('Wang set', set.name);
  const localIdOf = (id: number): number => (id === 0 ? NO_TILE : id - firstId);
  return {
    name: set.name,
    class: unless('', set.class),
    type: set.kind,
    tile: localIdOf(set.tile),
    properties: writeProperties(entriesOf(set.properties), place, saving),
    colors: set.colours.map((colour) => ({
      name: colour.name,
      class: unless('', colour.class),
      color: colourText('colour', colour.colour, place),
      tile: localIdOf(colour.tile),
      probability: real('probability', colour.probability, place),
      properties: writeProperties(entriesOf(colour.properties), place.at('colour', colour.name), saving),
    })),
    wangtiles: Array.from(set.tiles, ([id, wangid]) => ({ tileid: localIdOf(id), wangid })),
  };
}
