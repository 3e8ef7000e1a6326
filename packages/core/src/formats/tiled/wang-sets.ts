import { createProperties } from '../../map/properties.js';
import type { WangColour, WangSet } from '../../map/wang-set.js';
import { check } from '../input/fields.js';
import type { Place } from '../input/place.js';
import { peek } from './document.js';
import type { Reading } from './reading.js';
import { schemas } from './schema.js';
import type { TilesetSource } from './tileset-source.js';

const POSITIONS = 8;
/** For terrains, which had no colours. */
const SPARE_COLOURS = [0xff0000, 0x00ff00, 0x0000ff, 0xff7700, 0x00e9ff, 0xff00d8, 0xffff00, 0xa000ff];

/** A tileset's Wang sets. The terrains of Tiled before 1.5 come first, as the corner set that Tiled makes of them. */
export function readWangSets(source: TilesetSource, reading: Reading): WangSet[] {
  const sets = source.tileset.wangsets.map((entry) => readWangSet(entry, source, reading));
  return source.tileset.terrains.length > 0 ? [readTerrains(source, reading), ...sets] : sets;
}

function readWangSet(entry: unknown, { firstId, place: tileset }: TilesetSource, reading: Reading): WangSet {
  const place = tileset.at('Wang set', peek(entry, 'name'));
  const set = check(schemas.wangSet, entry, place);
  // Before 1.5, edges and corners each had their own colours, counted from 1.
  const { edgecolors, cornercolors } = set;
  const colours = readColours([...set.colors, ...edgecolors, ...cornercolors], firstId, place, reading);
  const renumber = (colour: number, position: number): number =>
    colour > 0 && position % 2 === 1 && cornercolors.length > 0 ? colour + edgecolors.length : colour;
  const oldKind = edgecolors.length === 0 ? cornercolors.length > 0 && 'corner' : cornercolors.length === 0 && 'edge';

  // Those versions also listed a tile again for each way in which it could be flipped.
  const tiles = set.wangtiles
    .filter(({ hflip, vflip, dflip }) => !hflip && !vflip && !dflip)
    .map(({ tileid, wangid }) => [firstId + tileid, wangid.map(renumber)] as const);
  return {
    name: set.name,
    class: set.class,
    kind: oldKind || reading.warnings.known('type', set.type, ['mixed', 'corner', 'edge'], place),
    tile: iconOf(set.tile, firstId),
    colours,
    tiles: soundTiles(tiles, colours, place, reading),
    properties: reading.properties.read(set, 'wangset', place),
  };
}

function readTerrains({ tileset, tiles, firstId, place }: TilesetSource, reading: Reading): WangSet {
  const colours = readColours(tileset.terrains, firstId, place, reading);
  const corners = tiles
    .filter(({ tile }) => tile.terrain.some((terrain) => terrain >= 0))
    .map(({ tile }) => {
      const [topLeft = 0, topRight = 0, bottomLeft = 0, bottomRight = 0] = tile.terrain.map((terrain) => terrain + 1);
      return [firstId + tile.id, [0, topRight, 0, bottomRight, 0, bottomLeft, 0, topLeft]] as const;
    });
  return {
    name: 'Terrains',
    class: '',
    kind: 'corner',
    tile: 0,
    colours,
    tiles: soundTiles(corners, colours, place, reading),
    properties: createProperties(),
  };
}

function readColours(entries: readonly unknown[], firstId: number, set: Place, reading: Reading): WangColour[] {
  return entries.map((entry, index) => {
    const place = set.at('terrain', peek(entry, 'name'));
    const colour = check(schemas.wangColour, entry, place);
    return {
      name: colour.name,
      class: colour.class,
      colour: colour.color ?? { rgb: SPARE_COLOURS[index % SPARE_COLOURS.length]!, alpha: 1 },
      tile: iconOf(colour.tile, firstId),
      probability: colour.probability,
      properties: reading.properties.read(colour, 'wangcolor', place),
    };
  });
}

function soundTiles(
  tiles: readonly (readonly [id: number, colours: readonly number[]])[],
  { length: colourCount }: readonly WangColour[],
  place: Place,
  { warnings }: Reading,
): WangSet['tiles'] {
  const sound = tiles.filter(([, colours]) => colours.length === POSITIONS && Math.max(...colours) <= colourCount);
  if (sound.length < tiles.length) {
    warnings.add('Wang id', place, 'tiles marked with terrains that the set lacks are left out of it.');
  }
  return new Map(sound);
}

function iconOf(localId: number, firstId: number): number {
  return localId < 0 ? 0 : firstId + localId;
}
