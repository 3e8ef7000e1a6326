import { positive, record, refuse } from '../arguments.js';
import { TileprismError } from '../error.js';
import { createProperties } from './properties.js';
import { checkTraits } from './stated-traits.js';
import { TileLayer } from './tile-layer.js';
import type { TileMapOptions } from './tile-map.js';
import type { Tile, Tileset } from './tileset.js';
import type { StatedTraits } from './traits.js';

export interface RowsOptions {
  /** The side of a cell, in pixels. */
  readonly tileSize: number;
  /** The traits of each character, whose tile ids count from 1 in the order of `Object.keys`. By default `#` is solid. */
  readonly legend?: Readonly<Record<string, StatedTraits>>;
}

/** Describes a map of one layer, named "tiles", with a cell for each character. */
export function describeRows(lines: readonly string[], options: RowsOptions): TileMapOptions {
  const { legend = { '#': { solid: true } } } = record('The options of fromRows', options);
  record('legend', legend);
  if (!Array.isArray(lines)) refuse('rows', 'a list of strings', lines);
  const tileSize = positive('tileSize', options.tileSize);
  const characters = lines.map((line: unknown, row) =>
    typeof line === 'string' ? Array.from(line) : refuse(`Row ${row}`, 'a string', line),
  );
  const columns = characters[0]?.length ?? 0;
  const ragged = characters.findIndex((line) => line.length !== columns);
  if (ragged >= 0) {
    const found = characters[ragged]!.length;
    throw new TileprismError('invalid-argument', `Row ${ragged} has ${found} cells, but row 0 has ${columns}.`);
  }

  const ids = new Map(Object.keys(legend).map((character, index) => [character, index + 1]));
  const cells = Uint32Array.from(characters.flat(), (character) => ids.get(character) ?? 0);
  const size = { columns, rows: lines.length };
  return {
    ...size,
    tileWidth: tileSize,
    tileHeight: tileSize,
    tilesets: [legendTileset(legend, tileSize)],
    layers: [new TileLayer({ id: 1, name: 'tiles', patches: [{ column: 0, row: 0, ...size, cells }] })],
  };
}

function legendTileset(legend: Readonly<Record<string, StatedTraits>>, tileSize: number): Tileset {
  const properties = createProperties();
  const tileset: Tileset = {
    name: 'legend',
    firstId: 1,
    tileWidth: tileSize,
    tileHeight: tileSize,
    offset: { x: 0, y: 0 },
    listedIds: new Set(Object.keys(legend).map((_, index) => index + 1)),
    images: [],
    properties,
    tile: (id) => tiles[id - 1],
  };
  const tiles = Object.entries(legend).map(([character, stated], index): Tile => {
    if (Array.from(character).length !== 1) {
      throw new TileprismError('invalid-argument', `The legend's key "${character}" must be one character.`);
    }
    const traits = checkTraits(stated, `of "${character}" in the legend`);
    return { id: index + 1, tileset, class: character, animation: [], shapes: [], properties, traits };
  });
  return tileset;
}
