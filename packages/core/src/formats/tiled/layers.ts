import { ImageLayer, type LayerSettings } from '../../map/layer.js';
import { ObjectLayer } from '../../map/object-layer.js';
import type { Colour } from '../../map/properties.js';
import { type CellPatch, TileLayer } from '../../map/tile-layer.js';
import type { Layer } from '../../map/tile-map.js';
import type { Loading } from '../loading.js';
import { quote } from '../place.js';
import { traitsOfLayerName } from '../trait-reader.js';
import { decodeCells } from './cell-data.js';
import type { LayerNode } from './layer-tree.js';
import type { MapTiles } from './map-tiles.js';
import { clampOpacity, readObject } from './objects.js';
import { readProperties } from './properties.js';

const WHITE: Colour = { rgb: 0xffffff, alpha: 1 };

/** Builds the layers from the bottom to the top, with groups opened out. */
export function readLayers(
  nodes: readonly LayerNode[],
  tiles: MapTiles,
  loading: Loading,
  group?: LayerSettings,
): Layer[] {
  return nodes.flatMap((node): Layer | Layer[] => {
    const { layer, place } = node;
    const settings = settingsOf(node, tiles, loading, group);
    switch (layer.type) {
      case 'group':
        return readLayers(node.children, tiles, loading, settings);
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

function settingsOf(node: LayerNode, tiles: MapTiles, loading: Loading, group?: LayerSettings): LayerSettings {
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
    visible: layer.visible && (group?.visible ?? true),
    opacity: clampOpacity(layer.opacity) * (group?.opacity ?? 1),
    tint: multiply(layer.tintcolor ?? WHITE, group?.tint ?? WHITE),
    offset: {
      x: (layer.offsetx ?? position.x) + (group?.offset.x ?? 0),
      y: (layer.offsety ?? position.y) + (group?.offset.y ?? 0),
    },
    parallax: { x: layer.parallaxx * (group?.parallax.x ?? 1), y: layer.parallaxy * (group?.parallax.y ?? 1) },
    traits: { ...group?.traits, ...loading.traits.decide({ kind: 'layer', ...identity, traits: stated }) },
    group,
  };
}

function multiply(a: Colour, b: Colour): Colour {
  const channel = (shift: number): number =>
    Math.round((((a.rgb >> shift) & 0xff) * ((b.rgb >> shift) & 0xff)) / 0xff) << shift;
  return { rgb: channel(16) | channel(8) | channel(0), alpha: a.alpha * b.alpha };
}
