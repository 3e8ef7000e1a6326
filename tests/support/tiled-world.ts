/* Builds Tiled worlds as JSON, from rows of characters. */

type Json = Record<string, unknown>;

export const WORLD = 'maps/isle.world';
export const CELL = 16;

/** The tile ids of the characters. A `.` or a space is an empty cell. */
export const TILES = { ',': 1, '#': 2, D: 3, '^': 4 } as const;

/** Grass, a wall, a door, and ground that is 8 pixels high. */
export function tileset(fields: Json = {}): Json {
  const tile = (id: number, name: string, type: string, value: unknown): Json => ({
    id,
    properties: [{ name, type, value }],
  });
  const tiles = [tile(1, 'solid', 'bool', true), tile(2, 'form', 'string', 'door'), tile(3, 'elevation', 'int', 8)];
  const picture = { image: 'art.png', imagewidth: 4 * CELL, imageheight: 2 * CELL };
  return { name: 'art', tilewidth: CELL, tileheight: CELL, columns: 4, tilecount: 8, ...picture, tiles, ...fields };
}

export function tileLayer(name: string, rows: readonly string[], fields: Json = {}, firstId = 1): Json {
  const ids = new Map<string, number>(Object.entries(TILES));
  const data = Array.from(rows.join(''), (character) => (ids.get(character) ?? 1 - firstId) + firstId - 1);
  return { type: 'tilelayer', name, width: rows[0]!.length, height: rows.length, data, ...fields };
}

export function objectLayer(name: string, objects: readonly Json[], fields: Json = {}): Json {
  return { type: 'objectgroup', name, objects, ...fields };
}

export interface LevelPlan {
  readonly x: number;
  readonly y?: number;
  /** Of the layer "Ground". */
  readonly rows: readonly string[];
  /** Over that one. */
  readonly layers?: readonly Json[];
  /** They replace those of the map's file. */
  readonly fields?: Json;
}

export function levelFile({ rows, layers = [], fields }: LevelPlan): Json {
  return {
    type: 'map',
    orientation: 'orthogonal',
    width: rows[0]!.length,
    height: rows.length,
    tilewidth: CELL,
    tileheight: CELL,
    tilesets: [{ firstgid: 1, source: 'art.tsj' }],
    layers: [tileLayer('Ground', rows), ...layers],
    ...fields,
  };
}

export function worldFile(levels: Readonly<Record<string, LevelPlan>>): Json {
  const maps = Object.entries(levels).map(([name, { x, y = 0, rows }]) => {
    return { fileName: `${name}.tmj`, x, y, width: rows[0]!.length * CELL, height: rows.length * CELL };
  });
  return { type: 'world', maps };
}

/** The files of a world at `WORLD`, by their paths, and a `read` that serves them. A test may change them at any time. */
export function servingWorld(levels: Readonly<Record<string, LevelPlan>>, others: Readonly<Record<string, Json>> = {}) {
  const files = new Map<string, Json>([
    [WORLD, worldFile(levels)],
    ['maps/art.tsj', tileset()],
    ...Object.entries(levels).map(([name, plan]): [string, Json] => [`maps/${name}.tmj`, levelFile(plan)]),
    ...Object.entries(others),
  ]);
  const reads: string[] = [];
  const read = (path: string): Uint8Array => {
    reads.push(path);
    // Bytes that are no known picture leave a tileset the size that it states.
    if (path.endsWith('.png')) return new Uint8Array(1);
    if (!files.has(path)) throw new Error('no such file');
    return new TextEncoder().encode(JSON.stringify(files.get(path)));
  };
  return { files, reads, read };
}
