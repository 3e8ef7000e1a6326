import type { ImageLayer } from '../../map/image-layer.js';
import type { Layer, LayerGroup } from '../../map/layer-group.js';
import type { MapObject } from '../../map/object-layer.js';
import { entriesOf } from '../../map/properties.js';
import type { TileLayer } from '../../map/tile-layer.js';
import type { StatedTraits } from '../../map/traits.js';
import { checkLimit } from '../input/limits.js';
import type { Fields } from '../input/parse-file.js';
import type { Place } from '../input/place.js';
import { traitsOfOwnClass } from '../tiled/own-classes.js';
import type { CellWriter } from './cells.js';
import { traitsToPin } from './corrections.js';
import { writeImage } from './images.js';
import { writeObjects } from './objects.js';
import { writeProperties } from './properties.js';
import type { Saving } from './saving.js';
import { spreadStacks } from './spread-stacks.js';
import { withTraits } from './traits.js';
import { cannotHold, colourText, real, unless } from './values.js';

type Node = Layer | LayerGroup;

const TYPES = { group: 'group', tiles: 'tilelayer', image: 'imagelayer', objects: 'objectgroup' };

/** Writes a map's layers and groups, from the bottom to the top. */
export function writeLayers(cells: CellWriter, file: Place, saving: Saving): Fields[] {
  let layerCount = 0;
  const pinned: ReadonlyMap<Node | MapObject, StatedTraits> = traitsToPin(saving.map);

  function writeLevel(level: readonly Node[], depth: number): Fields[] {
    const nodes = level
      .filter((node) => !saving.omitted.has(node))
      .flatMap((node): Node | Node[] => (node.kind === 'tiles' ? plainLayers(node, file, saving) : node));
    checkLimit('nesting', depth, file);
    checkLimit('layers', (layerCount += nodes.length), file);
    return nodes.map((node) => {
      const place = file.at('layer', node.name);
      return {
        ...settingsOf(node, { ...pinned.get(node), ...node.traits }, place, saving),
        ...contentOf(node, place, depth),
      };
    });
  }

  function contentOf(node: Node, place: Place, depth: number): Fields {
    switch (node.kind) {
      case 'group':
        return { layers: writeLevel(node.layers, depth + 1) };
      case 'tiles':
        return cells.write(node, place);
      case 'image':
        return pictureOf(node, place, saving);
      case 'objects':
        return {
          color: node.colour && colourText('colour', node.colour, place),
          draworder: node.drawOrder,
          objects: node.objects.flatMap((object) => writeObjects(withPins(object, pinned.get(object)), place, saving)),
        };
    }
  }

  return writeLevel(saving.map.tree, 0);
}

function plainLayers(layer: TileLayer, file: Place, saving: Saving): TileLayer[] {
  if (!layer.hasStacks) return [layer];
  const place = file.at('layer', layer.name);
  if (saving.spreadStacks) return spreadStacks(layer, saving.map, place);
  const { column, row } = layer.stackedTiles()[0]!;
  const what = `stacked, off-grid or singly faded tiles, such as at column ${column}, row ${row}`;
  throw cannotHold(what, 'Save with spreadStacks: true to put them on further layers.', place);
}

function settingsOf(node: Node, traits: StatedTraits, place: Place, saving: Saving): Fields {
  const { blendMode, offset, parallax } = node;
  const holder = { traits, implied: traitsOfOwnClass(node.class, 'layer') };
  const entries = withTraits(entriesOf(node.properties), holder, place, saving);
  return {
    type: TYPES[node.kind],
    id: saving.layerIds.claim(node.id),
    name: node.name,
    class: unless('', node.class),
    visible: node.visible,
    locked: unless(false, node.locked),
    opacity: node.opacity,
    tintcolor: unless('#ffffff', colourText('tint', node.tint, place)),
    mode: unless('normal', blendMode),
    x: 0,
    y: 0,
    offsetx: unless(0, real('offset.x', offset.x, place)),
    offsety: unless(0, real('offset.y', offset.y, place)),
    parallaxx: unless(1, real('parallax.x', parallax.x, place)),
    parallaxy: unless(1, real('parallax.y', parallax.y, place)),
    properties: writeProperties(entries, place, saving),
  };
}

function pictureOf(layer: ImageLayer, place: Place, saving: Saving): Fields {
  const beyondTiled = (['crop', 'size', 'clip'] as const).filter((name) => layer[name]);
  if (beyondTiled.length > 0) {
    throw cannotHold(`an image layer's ${beyondTiled.join(' or ')}`, 'List the layer in the omit option.', place);
  }
  return {
    ...(layer.image ? writeImage(layer.image, place, saving) : { image: '' }),
    repeatx: unless(false, layer.repeatX),
    repeaty: unless(false, layer.repeatY),
  };
}

function withPins(object: MapObject, pins: StatedTraits | undefined): MapObject {
  return pins ? { ...object, traits: { ...object.traits, ...pins } } : object;
}
