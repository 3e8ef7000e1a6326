import type { ObjectLayer, TileLayer, TileMap } from '@tileprism/core';
import { HAS_IRREGULAR_TILES, geometryOf } from '@tileprism/core/internal';
import type { LayerSets } from '../layers/layer-sets.js';
import { CHUNK_BITS, type Occupancy, occupancyOf } from '../layers/occupancy.js';
import { surveyOf } from '../layers/survey.js';
import { hasParallax, hasSlantedArt } from '../layers/tile-roles.js';
import { CornerSort } from './corner-sort.js';
import { raiseTile } from './raised-tiles.js';
import type { RaiseTile } from './tile-sprites.js';

/** A tile layer that has tiles which stand. */
export interface TileSource {
  readonly layer: TileLayer;
  readonly chunks: Occupancy;
  /** How far outside what is seen, in world pixels, one of its tiles may stand and still show. */
  readonly margin: number;
  /** Glass looks like a collision mark, but a door or a panel has no other layer's art to wear instead. */
  readonly showsOnlyPanels: boolean;
}

/** Where the map's own sprites come from, layer by layer. It is good until the layers change. */
export interface SpriteSources {
  readonly asEditor: boolean;
  // The code that only some views need comes with their sources, so that a bundle of the others leaves it out.
  readonly raiseTile?: RaiseTile;
  readonly CornerSort?: typeof CornerSort | undefined;
  readonly layers: readonly (TileSource | ObjectLayer)[];
  /** The object layers among them. */
  readonly objectLayers: readonly ObjectLayer[];
}

/** For a raised view. */
export function raisedSources(map: TileMap, sets: LayerSets): SpriteSources {
  const objectLayers = map.layers.filter(
    (layer): layer is ObjectLayer => layer.kind === 'objects' && sets.isInWorld(layer),
  );
  return { ...sourcesOf(map, sets, objectLayers, false), raiseTile, CornerSort };
}

/** For the editor's picture, with the tile objects of these layers alone. */
export function editorSources(map: TileMap, sets: LayerSets, objectLayers: readonly ObjectLayer[]): SpriteSources {
  return { ...sourcesOf(map, sets, objectLayers, true), CornerSort: HAS_IRREGULAR_TILES ? CornerSort : undefined };
}

function sourcesOf(
  map: TileMap,
  sets: LayerSets,
  objectLayers: readonly ObjectLayer[],
  asEditor: boolean,
): SpriteSources {
  const geometry = geometryOf(map);
  const hasStanding = (layer: TileLayer): boolean =>
    surveyOf(map, layer).roles.has(asEditor ? 'standing' : 'upright') ||
    (asEditor && hasSlantedArt(map) && geometry.tallestBlock > 0);
  const layers = map.layers.flatMap((layer): SpriteSources['layers'] => {
    if (layer.kind === 'objects') return objectLayers.includes(layer) ? [layer] : [];
    if (layer.kind !== 'tiles' || !layer.effective.visible || hasParallax(layer) || !hasStanding(layer)) return [];
    const { x, y } = layer.effective.offset;
    const reach = surveyOf(map, layer).overhang + map.tileHeight + (asEditor ? Math.abs(x) + Math.abs(y) : 0);
    return [
      {
        layer,
        chunks: occupancyOf(map, [layer], CHUNK_BITS),
        margin: 2 * reach + (asEditor ? 0 : geometry.contentsOf(layer).tallest),
        showsOnlyPanels: !asEditor && sets.isMarker(layer),
      },
    ];
  });
  return { asEditor, layers, objectLayers };
}
