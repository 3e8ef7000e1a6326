import { ImageLayer } from '../../map/image-layer.js';
import { type Layer, LayerGroup } from '../../map/layer-group.js';
import type { LayerSettings } from '../../map/layer.js';
import { ObjectLayer } from '../../map/object-layer.js';
import { type CellPatch, TileLayer } from '../../map/tile-layer.js';
import type { Loading } from '../loading.js';
import { quote } from '../place.js';
import { traitsOfLayerName } from '../trait-reader.js';
import { decodeCells } from './cell-data.js';
import type { LayerNode } from './layer-tree.js';
import type { MapTiles } from './map-tiles.js';
import { clampOpacity, readObject } from './objects.js';
import { readProperties } from './properties.js';

/** Builds the layers from the bottom to the top. */
export function readLayers(nodes: readonly LayerNode[], tiles: MapTiles, loading: Loading): (Layer | LayerGroup)[] {
  return nodes.flatMap((node): Layer | LayerGroup | [] => {
    const { layer, place } = node;
    const settings = settingsOf(node, tiles, loading);
    switch (layer.type) {
      case 'group':
        return new LayerGroup({ ...settings, layers: readLayers(node.children, tiles, loading) });
      case 'tilelayer':
        return new TileLayer({ ...settings, patches: decodePatches(node, tiles) });
      case 'objectgroup': {
        const objects = layer.objects.map((entry) => readObject(entry, place, tiles, loading.traits));
        return new ObjectLayer({ ...settings, objects, drawOrder: layer.draworder ?? undefined });
      }
      case 'imagelayer': {
        const image = layer.image ? loading.files.image(layer.image, layer.transparentcolor?.rgb, place) : undefined;
        return new ImageLayer({ ...settings, image, repeatX: layer.repeatx, repeatY: layer.repeaty });
      }
      default:
        loading.warnings.add(`type ${layer.type}`, place, `layers of the type ${quote(layer.type)} are left out.`);
        return [];
    }
  });
}

/** One patch at a time, so that each can be freed once the layer has copied it. */
function* decodePatches({ patches, place }: LayerNode, tiles: MapTiles): Generator<CellPatch> {
  for (const patch of patches) {
    const cells = decodeCells(patch, patch.rect.columns * patch.rect.rows, patch.place);
    tiles.acceptAll(cells, place);
    yield { ...patch.rect, cells };
  }
}

function settingsOf(node: LayerNode, tiles: MapTiles, loading: Loading): Partial<LayerSettings> {
  const { layer, place } = node;
  if (layer.mode !== 'normal') {
    const problem = `blend modes (${quote(layer.mode)}) are not supported; such layers are drawn normally.`;
    loading.warnings.add('blend mode', place, problem);
  }

  const properties = readProperties(layer.properties, place);
  const identity = { id: layer.id, name: layer.name, class: layer.class, properties };
  const stated = { ...traitsOfLayerName(layer.name), ...loading.traits.stated(properties, place, tiles.resolveSide) };
  // Before 0.15, an image layer was moved by its `x` and `y`.
  const position = layer.type === 'imagelayer' ? layer : { x: 0, y: 0 };
  return {
    ...identity,
    visible: layer.visible,
    opacity: clampOpacity(layer.opacity),
    tint: layer.tintcolor ?? undefined,
    offset: {
      x: layer.offsetx ?? position.x,
      y: layer.offsety ?? position.y,
    },
    parallax: { x: layer.parallaxx, y: layer.parallaxy },
    traits: loading.traits.decide({ kind: 'layer', ...identity, traits: stated }),
  };
}
