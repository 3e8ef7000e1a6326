import type { Place } from './place.js';

const LIMITS = {
  fileBytes: { most: 500_000_000, of: 'bytes in a file', cure: 'Save the layers compressed, or split the map.' },
  nodes: {
    most: 2_000_000,
    of: 'XML tags, or JSON objects and arrays, in a file',
    cure: 'In Tiled, choose CSV or Base64 as the tile layer format. In LDtk, save levels to separate files.',
  },
  layerCells: { most: 8192 * 8192, of: 'cells in a map or layer', cure: 'Split the map.' },
  totalCells: { most: 16 * 4096 * 4096, of: 'cells in all layers together', cure: 'Merge layers, or split the map.' },
  heights: { most: 8192 * 8192, of: 'stored heights', cure: 'Split the map.' },
  layers: { most: 1024, of: 'layers', cure: 'Merge layers, or split the map.' },
  tilesets: { most: 1024, of: 'tilesets', cure: 'Remove the tilesets that the map does not use.' },
  templates: { most: 10_000, of: 'templates', cure: 'Export the map with its templates detached.' },
  patterns: { most: 64, of: 'patterns in a world', cure: 'List the maps one by one.' },
  inherited: {
    most: 2_000_000,
    of: 'properties copied from classes, tiles and templates',
    cure: 'Give the objects fewer properties, or split the map.',
  },
  nesting: { most: 64, of: 'levels of nesting', cure: 'Flatten the groups or properties.' },
};

export type Limit = keyof typeof LIMITS;

/** A count as messages show it: 1,200. */
export function formatCount(count: number): string {
  return count.toLocaleString('en-GB');
}

export function refuseOverLimit(limit: Limit, place: Place): never {
  const { most, of, cure } = LIMITS[limit];
  throw place.error('limit-exceeded', `over the limit of ${formatCount(most)} ${of}. ${cure}`);
}

/** Call it before taking the memory that `count` stands for. */
export function checkLimit(limit: Limit, count: number, place: Place): void {
  if (count > LIMITS[limit].most) refuseOverLimit(limit, place);
}
