import { checksumOf, hashOfText } from '../../../map/checksum.js';
import type { Layer, LayerGroup } from '../../../map/layer-group.js';
import { type TileMap, firstBoundsOf, firstLayersOf, objectsAsMade } from '../../../map/tile-map.js';
import type { Tileset } from '../../../map/tileset.js';
import type { MapProfile, SavedLayer, SavedTileset } from '../model/format.js';
import { Features } from './features.js';
import { LandmarkSampler, isInner } from './landmarks.js';
import { fileNameIn, imageNameOf, nameOfTile } from './names.js';

const MOST_USED_IDS = 8;

const surveys = new WeakMap<TileMap, { readonly profile: MapProfile; readonly ids: ReadonlySet<number> }>();

/** Describes a map as it was loaded. The first call reads every cell. The result is shared, so do not change it. */
export function profileOf(map: TileMap): MapProfile {
  return surveyOf(map).profile;
}

/** The ids of the tiles that a map was loaded with. */
export function idsUsedBy(map: TileMap): ReadonlySet<number> {
  return surveyOf(map).ids;
}

export function copyProfile(profile: MapProfile): MapProfile {
  return {
    ...profile,
    bounds: { ...profile.bounds },
    landmarks: profile.landmarks.slice(),
    layers: profile.layers.map((layer) => ({ ...layer })),
    tilesets: profile.tilesets.map((tileset) => ({ ...tileset, used: tileset.used.slice() })),
  };
}

/** The index of the tileset in whose range an id lies, or -1. */
export function tilesetIndexOf(tilesets: readonly Pick<Tileset, 'firstId'>[], id: number): number {
  return tilesets.findLastIndex(({ firstId }) => firstId <= id);
}

/** Whether a level is of an LDtk project. Those of a Tiled world have the names of files as their ids. */
export function isLdtkLevel(levelId: string): boolean {
  return levelId !== '' && !levelId.includes('.');
}

export function hashOfIid(iid: string): string {
  return hashOfText(iid).toString(36);
}

function surveyOf(map: TileMap): { profile: MapProfile; ids: ReadonlySet<number> } {
  let flagsOnPath = surveys.get(map);
  if (!flagsOnPath) {
    const features = new Features(map, (id) => id - (map.tilesets[tilesetIndexOf(map.tilesets, id)]?.firstId ?? 0));
    surveys.set(map, (flagsOnPath = { profile: describeMap(map, features), ids: features.ids }));
  }
  return flagsOnPath;
}

function describeMap(map: TileMap, features: Features): MapProfile {
  const { column, row, columns, rows } = firstBoundsOf(map);
  const bounds = { column: column + 0, row: row + 0, columns, rows };
  const level = map.level?.id ?? '';
  const sampler = new LandmarkSampler();
  const counts = { features: 0, innerFeatures: 0 };
  const layers = firstLayersOf(map).map((layer): SavedLayer => {
    let sum = 0;
    if (layer.kind !== 'group') {
      features.forEachIn(layer, (across, down, hash) => {
        const inner = isInner(bounds, across, down);
        sampler.offer(across, down, hash, inner);
        counts.features++;
        if (inner) counts.innerFeatures++;
        sum = (sum + hash) | 0;
      });
    }
    return {
      kind: layer.kind,
      id: lastingIdOf(layer, level),
      name: layer.name,
      class: layer.class,
      content: sum >>> 0,
    };
  });
  const content = {
    grid: `${map.grid.orientation} cells of ${map.tileWidth} × ${map.tileHeight}`,
    infinite: map.infinite,
    bounds,
    ...counts,
    landmarks: sampler.list(),
    lastObjectId: lastObjectIdOf(map, level),
    iids: objectsAsMade(map)
      .flatMap(({ iid }) => (iid === undefined ? [] : hashOfIid(iid)))
      .join(),
    layers,
    tilesets: map.tilesets.map((tileset) => describeTileset(tileset, map, features.ids)),
  };
  return {
    revision: hashOfText(JSON.stringify([checksumOf(map), content, unlistedFactsOf(map)])),
    file: fileNameIn(map.url),
    location: hashOfText(map.url?.split('?')[0] ?? ''),
    level,
    ...content,
  };
}

/** LDtk's layers are numbered as they are read, and one layer of a project can become several of a map. */
function lastingIdOf({ id, uid, class: className }: Layer | LayerGroup, level: string): string {
  if (uid !== undefined) return `${uid} ${className}`;
  return id === 0 || isLdtkLevel(level) ? '' : String(id);
}

function lastObjectIdOf(map: TileMap, level: string): number {
  const objects = objectsAsMade(map);
  const areLasting = objects.every(({ id }) => !isLdtkLevel(level) && Number.isSafeInteger(id) && id > 0);
  return areLasting ? objects.reduce((last, { id }) => Math.max(last, id), 0) : -1;
}

function describeTileset(tileset: Tileset, map: TileMap, ids: ReadonlySet<number>): SavedTileset {
  const { name, url, sheet, firstId } = tileset;
  const used = [...ids].filter((id) => id >= firstId && map.tile(id)?.tileset === tileset).map((id) => id - firstId);
  return {
    name,
    file: fileNameIn(url),
    image: sheet ? imageNameOf(sheet.image.url) : '',
    firstId,
    columns: sheet?.columns ?? 0,
    used: used.toSorted((a, b) => b - a).slice(0, MOST_USED_IDS),
  };
}

/** What else decides the meaning of a snapshot's tile ids and object indexes, but is too long to save. */
function unlistedFactsOf(map: TileMap): unknown {
  const tiles = map.tilesets.map(
    (tileset) =>
      tileset.sheet?.count ?? Array.from(tileset.listedIds ?? [], (id) => nameOfTile(tileset.tile(id)) ?? id),
  );
  return [tiles, objectsAsMade(map).map(({ id, iid, name }) => [id, iid, name])];
}
