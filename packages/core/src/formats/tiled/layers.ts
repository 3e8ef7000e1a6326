import { ImageLayer } from '../../map/image-layer.js';
import { type Layer, LayerGroup } from '../../map/layer-group.js';
import { BLEND_MODES, type LayerSettings } from '../../map/layer.js';
import { ObjectLayer } from '../../map/object-layer.js';
import { type CellPatch, TileLayer } from '../../map/tile-layer.js';
import { type Place, quote } from '../input/place.js';
import { type Inflaters, decodeCells, inflatersFor } from './cell-data.js';
import { noteInheritance } from './inheritance.js';
import { type LayerNode, allNodes } from './layer-tree.js';
import type { MapTiles } from './map-tiles.js';
import { clampOpacity, propertySetsOf, readObject } from './objects.js';
import type { Reading } from './reading.js';

/** Builds the layers, from the bottom to the top. */
export async function readLayers(
  tree: readonly LayerNode[],
  file: Place,
  tiles: MapTiles,
  reading: Reading,
): Promise<(Layer | LayerGroup)[]> {
  const { files, templates, warnings } = reading;
  const nodes = allNodes(tree);
  const ofType = (type: string): LayerNode[] => nodes.filter(({ layer }) => layer.type === type);
  const [inflaters, ...objectsByNode] = await Promise.all([
    inflatersFor(nodes.flatMap(({ patches }) => patches)),
    ...ofType('objectgroup').map(
      async (node) => [node, await templates.follow(node.layer.objects, node.place)] as const,
    ),
  ]);
  const tileLayers = new Map(
    ofType('tilelayer').map((node) => {
      const patches = decodePatches(node, inflaters, tiles);
      return [node, new TileLayer({ ...settingsOf(node, tiles, reading), patches })];
    }),
  );
  const allObjects = objectsByNode.flatMap(([, objects]) => objects);
  await tiles.acceptObjects(allObjects);
  reading.properties.checkMerges(
    allObjects.map((source) => propertySetsOf(source, tiles, reading)),
    file,
  );
  const objects = new Map(objectsByNode);

  function build(node: LayerNode): Layer | LayerGroup | [] {
    const { layer, place } = node;
    switch (layer.type) {
      case 'tilelayer':
        return tileLayers.get(node)!;
      case 'group':
        return new LayerGroup({ ...settingsOf(node, tiles, reading), layers: node.children.flatMap(build) });
      case 'objectgroup':
        return new ObjectLayer({
          ...settingsOf(node, tiles, reading),
          objects: objects.get(node)!.map((source) => noteInheritance(readObject(source, tiles, reading), source)),
          drawOrder: warnings.known('draworder', layer.draworder, ['topdown', 'index'], place),
          colour: layer.color ?? undefined,
        });
      case 'imagelayer':
        return new ImageLayer({
          ...settingsOf(node, tiles, reading),
          image: layer.image ? files.image(layer.image, layer.transparentcolor?.rgb, place) : undefined,
          repeatX: layer.repeatx,
          repeatY: layer.repeaty,
        });
      default:
        warnings.add(`layer ${layer.type}`, place, `layers of the type ${quote(layer.type)} are left out.`);
        return [];
    }
  }
  return tree.flatMap(build);
}

/** One patch at a time, so that each can be freed once the layer has copied it. */
function* decodePatches({ patches, place }: LayerNode, inflaters: Inflaters, tiles: MapTiles): Generator<CellPatch> {
  for (const patch of patches) {
    const cells = decodeCells(patch, patch.rect.columns * patch.rect.rows, inflaters, patch.place);
    tiles.acceptCells(cells, place);
    yield { ...patch.rect, cells };
  }
}

function settingsOf({ layer, place }: LayerNode, tiles: MapTiles, reading: Reading): Partial<LayerSettings> {
  const properties = reading.properties.read(layer, 'layer', place);
  const identity = { id: layer.id, name: layer.name, class: layer.class, properties };
  const stated = {
    ...reading.properties.ownClassTraits(layer.class, 'layer'),
    ...reading.traits.stated(properties, place, tiles.resolveSide),
  };
  // Before 0.15, an image layer was moved by its `x` and `y`.
  const position = layer.type === 'imagelayer' ? layer : { x: 0, y: 0 };
  return {
    ...identity,
    visible: layer.visible,
    locked: layer.locked,
    opacity: clampOpacity(layer.opacity),
    tint: layer.tintcolor ?? undefined,
    blendMode: reading.warnings.known('mode', layer.mode, BLEND_MODES, place),
    offset: {
      x: layer.offsetx ?? position.x,
      y: layer.offsety ?? position.y,
    },
    parallax: { x: layer.parallaxx, y: layer.parallaxy },
    traits: reading.traits.decide({ kind: 'layer', ...identity, traits: stated }),
  };
}
