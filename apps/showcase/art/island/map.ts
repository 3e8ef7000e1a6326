import { SEA } from '../drawing/palette.js';
import { HORIZON } from '../sprites/horizon.js';
import { type Property, describeProperties, tiledColour } from '../tiled/properties.js';
import { Tileset } from '../tiled/tileset.js';
import { csvData, tmxHeader } from '../tiled/tmx.js';
import { type Attributes, document, element } from '../tiled/xml.js';
import { CELL, type Tile } from '../tiles/tile.js';
import { COLUMNS, ROWS } from './landscape.js';
import { PLACES, type Place } from './places.js';
import type { Cell } from './site.js';
import { DECK, FLIGHTS, FLIGHT_SIDE, STOREY } from './watchtower.js';

interface Layer {
  readonly name: string;
  readonly tileOf: (cell: Cell) => Tile | undefined;
  readonly settings?: Attributes;
  readonly properties?: readonly Property[];
}

/** A solid layer that is not quite opaque shows in the flat view alone. The others have real walls in its place. */
const FRONTS = {
  settings: { opacity: 0.99 },
  properties: [
    ['form', 'string', 'floor'],
    ['solid', 'bool', true],
  ],
} as const;

const LAYERS: readonly Layer[] = [
  { name: 'Heights', tileOf: (cell) => cell.height, settings: { visible: 0 } },
  { name: 'Ground', tileOf: (cell) => cell.ground },
  // Pop-up would take a ragged brink for a plant.
  { name: 'Details', tileOf: (cell) => cell.detail, properties: [['popUp', 'string', 'flat']] },
  { name: 'Buildings', tileOf: (cell) => cell.block },
  { name: 'Fronts', tileOf: (cell) => cell.front, ...FRONTS },
  { name: 'Trees and props', tileOf: (cell) => cell.upright },
  { name: 'Landmarks', tileOf: (cell) => cell.landmark },
  { name: 'Ceiling', tileOf: (cell) => cell.ceiling },
  { name: 'Bridge', tileOf: (cell) => cell.bridge, properties: [['base', 'int', STOREY - DECK]] },
];

const STOREYS = (
  [
    ['Upstairs', 'upstairs'],
    ['Lookout', 'lookout'],
  ] as const
).map(([name, part], index) => {
  const layers: Layer[] = [
    { name: `${name} floor`, tileOf: (cell) => cell[part]?.ground },
    { name: `${name} buildings`, tileOf: (cell) => cell[part]?.block },
    { name: `${name} fronts`, tileOf: (cell) => cell[part]?.front, ...FRONTS },
    { name: `${name} props`, tileOf: (cell) => cell[part]?.upright },
  ];
  return { name, base: (index + 1) * STOREY, layers };
});

/** The light under the keep's ceiling, away from its torches. */
const INDOORS = 0x34345c;

function describePlace({ name, class: type, x, y, size, properties = [] }: Place, index: number): string[] {
  const box = {
    x: Math.round(x * CELL),
    y: Math.round(y * CELL),
    ...(size && { width: size[0] * CELL, height: size[1] * CELL }),
  };
  const attributes = { id: index + 1, name, ...(type && { type }), ...box };
  return element('object', attributes, describeProperties(properties), size ? [] : element('point', {}));
}

function describeFlight(
  { name, column, row, columns, rows }: (typeof FLIGHTS)[number],
  id: number,
  side: number,
): string[] {
  const box = { x: column * CELL, y: row * CELL, width: columns * CELL, height: rows * CELL };
  const properties: Property[] = [
    ['height', 'int', STOREY],
    ['ramp', 'string', 'north'],
    ['side', 'int', side],
  ];
  return element('object', { id, name, ...box }, describeProperties(properties));
}

/** The text of the map, and the tilesets that it refers to. */
export function describeMap(cells: readonly Cell[]): { tmx: string; tilesets: Tileset[] } {
  // By the size of their tiles, in cells.
  const bySize = new Map([
    ['1x1', new Tileset('island', 32)],
    ['1x2', new Tileset('props', 16)],
    ['1x3', new Tileset('bunting', 10)],
    ['2x3', new Tileset('trees', 10)],
    ['5x12', new Tileset('towers', 4)],
    ['5x6', new Tileset('skyline', 4)],
  ]);
  const tilesets = [...bySize.values()];
  const entered = new Map<Tile, { tileset: Tileset; id: number }>();
  const everyLayer = [...LAYERS, ...STOREYS.flatMap(({ layers }) => layers)];
  for (const tile of [
    ...everyLayer.flatMap(({ tileOf }) => cells.flatMap((cell) => tileOf(cell) ?? [])),
    FLIGHT_SIDE,
  ]) {
    const { width, height } = tile.frames[0]!;
    const tileset = bySize.get(`${width / CELL}x${height / CELL}`)!;
    if (!entered.has(tile)) entered.set(tile, { tileset, id: tileset.add(tile) });
  }
  const firstIdOf = (tileset: Tileset): number =>
    tilesets.slice(0, tilesets.indexOf(tileset)).reduce((sum, { count }) => sum + count, 1);
  const idOf = (tile: Tile | undefined): number => {
    const entry = tile && entered.get(tile);
    return entry ? firstIdOf(entry.tileset) + entry.id : 0;
  };

  const size = { width: COLUMNS, height: ROWS };
  let lastId = 0;
  const describeLayer = ({ name, tileOf, settings, properties = [] }: Layer): string[] => {
    const data = csvData(
      cells.map((cell) => idOf(tileOf(cell))),
      COLUMNS,
    );
    return element('layer', { id: ++lastId, name, ...size, ...settings }, describeProperties(properties), data);
  };
  const flights = FLIGHTS.map((flight, index) => describeFlight(flight, PLACES.length + index + 1, idOf(FLIGHT_SIDE)));
  const layers = [
    element(
      'imagelayer',
      { id: ++lastId, name: 'Horizon', visible: 0 },
      element('image', { source: 'horizon.png', ...HORIZON }),
    ),
    ...LAYERS.map(describeLayer),
    ...STOREYS.map(({ name, base, layers: own }) =>
      element('group', { id: ++lastId, name }, describeProperties([['base', 'int', base]]), ...own.map(describeLayer)),
    ),
    element('objectgroup', { id: ++lastId, name: 'Stairs' }, ...flights),
    element('objectgroup', { id: ++lastId, name: 'Places' }, ...PLACES.map(describePlace)),
  ];
  const map = element(
    'map',
    {
      ...tmxHeader(size),
      backgroundcolor: `#${(SEA[0] >>> 8).toString(16).padStart(6, '0')}`,
      nextlayerid: lastId + 1,
      nextobjectid: PLACES.length + flights.length + 1,
    },
    describeProperties([['indoors', 'color', tiledColour(INDOORS)]]),
    ...tilesets.map((tileset) => element('tileset', { firstgid: firstIdOf(tileset), source: `${tileset.name}.tsx` })),
    ...layers,
  );
  return { tmx: document(map), tilesets };
}
