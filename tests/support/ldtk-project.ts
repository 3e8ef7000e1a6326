/* Builds small LDtk projects as JSON. Any field given replaces the default of that name. */

type Json = Record<string, unknown>;

/** A layer's definition and its instance, which LDtk stores apart. */
export interface LayerParts {
  readonly definition: Json;
  readonly instance: Json;
}

/** Four columns and two rows of 8-pixel tiles. */
export function tileset(fields: Json = {}): Json {
  return { uid: 1, identifier: 'Art', relPath: 'art.png', pxWid: 32, pxHei: 16, tileGridSize: 8, ...fields };
}

export function layer(name: string, type: string, instance: Json = {}, definition: Json = {}): LayerParts {
  return {
    definition: { identifier: name, type, ...definition },
    instance: { __identifier: name, __type: type, __cWid: 4, __cHei: 2, __gridSize: 8, ...instance },
  };
}

/** A tile at `x`, `y` that shows the art at `left`, `top`. */
export function tile(x: number, y: number, left = 0, top = 0, fields: Json = {}): Json {
  return { px: [x, y], src: [left, top], f: 0, ...fields };
}

export function tileLayer(name: string, tiles: Json[], instance: Json = {}, definition: Json = {}): LayerParts {
  return layer(name, 'Tiles', { __tilesetDefUid: 1, gridTiles: tiles, ...instance }, definition);
}

export function autoLayer(name: string, tiles: Json[], instance: Json = {}, definition: Json = {}): LayerParts {
  return layer(name, 'AutoLayer', { __tilesetDefUid: 1, autoLayerTiles: tiles, ...instance }, definition);
}

/** Each character is a digit, or `.` for an empty cell. The names are those of the values from 1. */
export function intGrid(
  name: string,
  rows: string[],
  names: string[],
  instance: Json = {},
  definition: Json = {},
): LayerParts {
  const intGridCsv = Array.from(rows.join(''), (character) => Number(character) || 0);
  const intGridValues = names.map((identifier, index) => ({ value: index + 1, identifier, color: '#102030' }));
  const size = { __cWid: rows[0]?.length, __cHei: rows.length };
  return layer(name, 'IntGrid', { ...size, intGridCsv, ...instance }, { intGridValues, ...definition });
}

export function field(name: string, type: string, value: unknown): Json {
  return { __identifier: name, __type: type, __value: value };
}

/** 32 × 16 pixels. */
export function level(identifier: string, fields: Json = {}): Json {
  return { identifier, iid: `iid-${identifier}`, uid: 0, pxWid: 32, pxHei: 16, layerInstances: [], ...fields };
}

/** A project of one level, "Cave", with its layers from the top down as LDtk lists them. */
export function project(layers: LayerParts[], more: { level?: Json; defs?: Json; root?: Json } = {}): Json {
  const layerInstances = layers.map(({ instance }, uid) => ({ layerDefUid: uid, ...instance }));
  return {
    jsonVersion: '1.5.3',
    worldLayout: 'Free',
    defs: {
      layers: layers.map(({ definition }, uid) => ({ uid, ...definition })),
      tilesets: [tileset()],
      ...more.defs,
    },
    levels: [level('Cave', { layerInstances, ...more.level })],
    ...more.root,
  };
}

/** Options for `loadMap` that serve the project as `maps/game.ldtk`, and other files by their paths. */
export function serving(json: Json, others: Record<string, Json> = {}): { read: (path: string) => Uint8Array } {
  const files = new Map(Object.entries({ [PROJECT]: json, ...others }));
  return {
    read(path) {
      if (!files.has(path)) throw new Error('no such file');
      return new TextEncoder().encode(JSON.stringify(files.get(path)));
    },
  };
}

export const PROJECT = 'maps/game.ldtk';
