import type { Layer, TileLayer, TileMap } from '@tileprism/core';
import { create } from '../page/elements.js';
import { type Solids, solidityOf, tilesOf } from './solids.js';

/** Of the values of one IntGrid layer. */
const MOST_VALUES = 24;

export interface LayerChoices {
  readonly solids: Solids;
  /** Whether a layer is drawn, by its id, where the visitor has said. */
  readonly shown: Map<number, boolean>;
}

/** Fills `list` with a row for each layer, the top one first as in the editors. `onSolid` should load the map again. */
export function listLayers(
  list: HTMLElement,
  map: TileMap,
  { solids, shown }: LayerChoices,
  onSolid: () => void,
): void {
  function solidBox(name: string, solidity: string, set: (isSolid: boolean) => void): HTMLElement {
    const box = checkbox(`${name} is solid`, solidity !== 'none', (isSolid) => {
      set(isSolid);
      onSolid();
    });
    if (solidity === 'some') Object.assign(box, { indeterminate: true, title: 'Some of it is solid.' });
    return box;
  }

  function valueRows(layer: TileLayer): HTMLElement[] {
    const ids = tilesOf(layer).toSorted((first, second) => first - second);
    return ids.slice(0, ids.length > 1 ? MOST_VALUES : 0).map((id) => {
      const name = map.tile(id)?.class || `Value ${JSON.stringify(map.tile(id)?.properties['value'])}`;
      const solidity = map.traitsOfTile(layer, id).solid ? 'all' : 'none';
      const box = solidBox(`${layer.name}: ${name}`, solidity, (isSolid) => solids.setTile(id, isSolid));
      return Object.assign(create('div', create('span', name), create('i'), box), { className: 'value' });
    });
  }

  function rowsOf(layer: Layer): HTMLElement[] {
    // LDtk's values and the tiles drawn from them are two layers of one name.
    const name = (layer.name || 'Unnamed') + (layer.class === 'IntGrid' ? ' values' : '');
    const visible = checkbox(`${name} is shown`, layer.visible, (isShown) => {
      layer.visible = isShown;
      shown.set(layer.id, isShown);
    });
    const solid =
      layer.kind === 'image'
        ? create('i')
        : solidBox(name, solidityOf(map, layer), (isSolid) => solids.setLayer(map, layer, isSolid));
    const row = create('div', Object.assign(create('span', name), { title: name }), visible, solid);
    return layer.kind === 'tiles' && layer.class === 'IntGrid' ? [row, ...valueRows(layer)] : [row];
  }

  const boxes = (): HTMLElement[] => [...list.querySelectorAll('input')];
  const focused = boxes().findIndex((box) => box.matches(':focus-visible'));
  const heading = Object.assign(create('div', ...['Layer', 'Show', 'Solid'].map((text) => create('b', text))), {
    ariaHidden: 'true',
  });
  list.replaceChildren(heading, ...map.layers.filter(isWorthListing).toReversed().flatMap(rowsOf));
  boxes()[focused]?.focus();
}

/** Footprints are the loader's own helpers for LDtk's coarse tiles. */
function isWorthListing(layer: Layer): boolean {
  if (layer.kind === 'tiles') return layer.class !== 'Footprints' && layer.areasInUse().length > 0;
  return layer.kind === 'image' || layer.objects.length > 0;
}

function checkbox(label: string, checked: boolean, onChange: (checked: boolean) => void): HTMLInputElement {
  const box = Object.assign(create('input'), { type: 'checkbox', ariaLabel: label, checked });
  box.addEventListener('change', () => onChange(box.checked));
  return box;
}
