import type { Picture } from '../drawing/picture.js';
import { type Property, describeProperties } from '../tiled/properties.js';
import { Tileset } from '../tiled/tileset.js';
import { type Attributes, document, element } from '../tiled/xml.js';
import { CELL, type Tile, blankCell, still } from '../tiles/tile.js';
import { csvData, tmxHeader } from '../tiled/tmx.js';
import type { Layout } from './layout.js';
import type { Place } from './plan.js';
import { shadowsOf } from './shadows.js';
import { StampSheet } from './stamp-sheet.js';

function boxOf({ name, type, spot: [x, y], size }: Place): Attributes {
  const box = { x, y, ...(size && { width: size[0], height: size[1] }) };
  const inPixels = Object.entries(box).map(([key, cells]) => [key, Math.round(cells * CELL)] as const);
  return { ...(name && { name }), ...(type && { type }), ...Object.fromEntries(inPixels) };
}

function detailsOf({ size, properties = {} }: Place): string[] {
  const typed = Object.entries(properties).map(([name, value]): Property => [
    name,
    typeof value === 'number' ? 'int' : 'string',
    value,
  ]);
  return [...describeProperties(typed), ...(size ? [] : element('point', {}))];
}

/** The map and its tilesets, by the names of their files. It says nothing that is meant for Tileprism. */
export function describeVillage(
  layout: Layout,
  file: string,
  spareGround: readonly Tile[] = [],
): Map<string, Picture | string> {
  const { plan, ground, blocked, stamps, scenery } = layout;
  const size = { width: plan.columns, height: plan.rows };
  const shadows = shadowsOf(layout);
  const terrain = new Tileset('village-ground', 32);
  const sheet = new StampSheet(
    'village-buildings',
    24,
    stamps.map(({ picture }) => picture),
  );
  const [trees, props, plants] = [
    new Tileset('village-trees', 3),
    new Tileset('village-props', 6),
    new Tileset('village-plants', 8),
  ];
  const marks = new StampSheet('village-collision', 1, [blankCell().paint(0xe0304080)]);
  const shade = new Tileset('village-shadows', 16);
  const shadeIds = shadows.map((picture) => picture && shade.add(still(picture)));
  const tilesets = [terrain, shade, sheet, trees, props, plants, marks];

  const groundIds = new Map([...new Set([...ground, ...spareGround])].map((tile) => [tile, terrain.add(tile)]));
  const objects = scenery
    .toSorted((a, b) => a.y - b.y)
    .map((standing) => {
      const tileset = { tree: trees, plant: plants, prop: props, lamp: props }[standing.class];
      return { ...standing, tileset, id: tileset.add(standing.tile) };
    });
  const firstIdOf = (tileset: Tileset | StampSheet): number =>
    tilesets.slice(0, tilesets.indexOf(tileset)).reduce((sum, { count }) => sum + count, 1);

  const empty = (): number[] => ground.map(() => 0);
  const stamped = { Details: empty(), Bridge: empty(), Buildings: empty(), Overhead: empty() };
  for (const { picture, layer, column, row, overhead } of stamps) {
    for (const { across, down, id } of sheet.tilesOf(picture))
      stamped[down < overhead ? 'Overhead' : layer][(row + down) * plan.columns + column + across] =
        firstIdOf(sheet) + id;
  }

  let [lastLayer, lastObject] = [0, 0];
  const tileLayer = (name: string, ids: readonly number[], settings: Attributes = {}): string[] =>
    element('layer', { id: ++lastLayer, name, ...size, ...settings }, csvData(ids, plan.columns));
  const object = (attributes: Attributes, ...children: string[][]): string[] =>
    element('object', { id: ++lastObject, ...attributes }, ...children);
  const layers = [
    tileLayer(
      'Ground',
      ground.map((tile) => firstIdOf(terrain) + groundIds.get(tile)!),
    ),
    tileLayer('Details', stamped.Details),
    tileLayer('Bridge', stamped.Bridge),
    tileLayer(
      'Shadows',
      shadeIds.map((id) => (id === undefined ? 0 : firstIdOf(shade) + id)),
      { opacity: 0.25 },
    ),
    tileLayer('Buildings', stamped.Buildings),
    element(
      'objectgroup',
      { id: ++lastLayer, name: 'Scenery' },
      // The tileset's offset puts the middle of a tile half a cell to the right of its object.
      ...objects.map(({ class: type, tileset, id, x, y, tile }) => {
        const { width, height } = tile.frames[0]!;
        return object({ type, gid: firstIdOf(tileset) + id, x: x - CELL / 2, y, width, height });
      }),
    ),
    tileLayer('Overhead', stamped.Overhead),
    tileLayer(
      'Collision',
      blocked.map((isBlocked) => (isBlocked ? firstIdOf(marks) : 0)),
      { visible: 0 },
    ),
    element(
      'objectgroup',
      { id: ++lastLayer, name: 'Places' },
      ...plan.places.map((place) => object(boxOf(place), detailsOf(place))),
    ),
  ];
  const header = {
    ...tmxHeader(size),
    backgroundcolor: '#1c4744',
    nextlayerid: lastLayer + 1,
    nextobjectid: lastObject + 1,
  };
  const references = tilesets.map((tileset) =>
    element('tileset', { firstgid: firstIdOf(tileset), source: `${tileset.name}.tsx` }),
  );
  const files = new Map<string, Picture | string>().set(
    file,
    document(element('map', header, ...references, ...layers)),
  );
  for (const tileset of tilesets)
    files.set(`${tileset.name}.tsx`, tileset.toTsx()).set(`${tileset.name}.png`, tileset.toPicture());
  return files;
}
