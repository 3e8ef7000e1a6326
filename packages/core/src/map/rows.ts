import { finite, positive, record, refuse } from '../checks/arguments.js';
import { TileprismError } from '../checks/error.js';
import { optionCheck } from '../checks/option-check.js';
import type { Point } from '../maths/rect.js';
import type { MapObject } from './object-layer.js';
import { type Properties, createProperties, entriesOf } from './properties.js';
import { traitsOfShapes } from './shape-traits.js';
import { TRAIT_NAMES, checkTraits } from './stated-traits.js';
import { TileLayer } from './tile-layer.js';
import type { TileMapOptions } from './tile-map-options.js';
import type { Tile, Tileset } from './tileset.js';
import type { StatedTraits } from './traits.js';

/** What a character stands for. */
export interface LegendEntry extends StatedTraits {
  /**
   * The corners of a polygon, three or more, in pixels from the cell's top-left. It is solid unless the traits say
   * otherwise.
   *
   * @example
   * const slope = { shape: [{ x: 0, y: 16 }, { x: 16, y: 0 }, { x: 16, y: 16 }] };
   */
  readonly shape?: readonly Point[];
}

/** The options of {@link TileMap.fromRows}. */
export interface RowsOptions {
  /** The side of a cell, in pixels. */
  readonly tileSize: number;
  /**
   * The traits of each character. By default `#` is solid. Tile ids count from 1 in the order of `Object.keys`, which
   * puts digits first.
   */
  readonly legend?: Readonly<Record<string, LegendEntry>>;
  /** The map's own properties, such as its `ambient` light. */
  readonly properties?: Properties;
}

const checkOptions = /* @__PURE__ */ optionCheck<RowsOptions>({ tileSize: true, legend: true, properties: true });

const checkEntry = /* @__PURE__ */ optionCheck<LegendEntry>({ ...TRAIT_NAMES, shape: true });

/** Describes a map of one layer, named "tiles", with a cell for each character. */
export function describeRows(lines: readonly string[], options: RowsOptions): TileMapOptions {
  const { legend = { '#': { solid: true } } } = checkOptions('The options of fromRows', options);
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
    properties: createProperties(entriesOf(record('properties', options.properties ?? {}))),
    tilesets: [legendTileset(legend, tileSize)],
    layers: [new TileLayer({ id: 1, name: 'tiles', patches: [{ column: 0, row: 0, ...size, cells }] })],
  };
}

function legendTileset(legend: Readonly<Record<string, LegendEntry>>, tileSize: number): Tileset {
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
  const tiles = Object.entries(legend).map(([character, entry], index): Tile => {
    if (Array.from(character).length !== 1) {
      throw new TileprismError('invalid-argument', `The legend's key "${character}" must be one character.`);
    }
    const origin = `of "${character}" in the legend`;
    const stated = checkTraits(checkEntry(`The traits ${origin}`, entry), origin);
    const shapes = entry.shape === undefined ? [] : [polygonOf(entry.shape, origin)];
    const traits = { ...traitsOfShapes(shapes, tileset), ...stated };
    return { id: index + 1, tileset, class: character, animation: [], shapes, properties, traits };
  });
  return tileset;
}

function polygonOf(corners: readonly Point[], origin: string): MapObject {
  if (!Array.isArray(corners)) refuse(`shape ${origin}`, 'a list of points', corners);
  if (corners.length < 3) refuse(`The number of points in the shape ${origin}`, '3 or more', corners.length);
  const points = Array.from(corners, (corner: Point, index) => {
    const { x, y } = record(`shape[${index}] ${origin}`, corner);
    return { x: finite(`shape[${index}].x ${origin}`, x), y: finite(`shape[${index}].y ${origin}`, y) };
  });
  const placement = { x: 0, y: 0, width: 0, height: 0, rotation: 0, visible: true, opacity: 1 };
  const shape = { kind: 'polygon', points } as const;
  return { id: 1, name: '', class: '', ...placement, shape, properties: createProperties(), traits: {} };
}
