import type { Layer, TileLayer, TileMap } from '@tileprism/core';
import { create } from '../page/elements.js';
import { type Ticks, shareWith, tilesOf } from './ticks.js';

/** Of the values of one IntGrid layer. */
const MOST_VALUES = 24;

/**
 * Fills `list` with a row for each layer, the top one first as in the editors.
 * @param reload Should load the map again.
 * @param onShow Called when a layer has been shown or hidden, which needs no loading.
 */
export function listLayers(
  list: HTMLElement,
  map: TileMap,
  ticks: Ticks,
  reload: () => void,
  onShow: () => void,
): void {
  function traitBox(label: string, share: string, set: (isOn: boolean) => void): HTMLElement {
    const box = checkbox(label, share !== 'none', (isOn) => {
      set(isOn);
      reload();
    });
    if (share === 'some') Object.assign(box, { indeterminate: true, title: 'Some of it is.' });
    return box;
  }

  function valueRows(layer: TileLayer): HTMLElement[] {
    const values = tilesOf(map, layer);
    return values.slice(0, values.length > 1 ? MOST_VALUES : 0).map((tile) => {
      const name = tile.class || `Value ${JSON.stringify(tile.properties['value'])}`;
      const share = map.traitsOfTile(layer, tile.id).solid ? 'all' : 'none';
      const box = traitBox(`${layer.name}: ${name} is solid`, share, (solid) => ticks.correctTile(tile, { solid }));
      return Object.assign(create('div', create('span', name), create('i'), create('i'), box), { className: 'value' });
    });
  }

  function rowsOf(layer: Layer): HTMLElement[] {
    // LDtk's values and the tiles drawn from them are two layers of one name.
    const name = (layer.name || 'Unnamed') + (layer.class === 'IntGrid' ? ' values' : '');
    const isMarks = layer.kind !== 'image' && shareWith(map, layer, 'mark') === 'all';
    const visible = checkbox(`${name} is shown`, layer.visible && !isMarks, (isShown) => {
      ticks.show(map, layer, isShown);
      if (!isMarks) return onShow();
      ticks.correctLayer(map, layer, { mark: false });
      reload();
    });
    const isOverhead = map.traitsOfLayer(layer).overhead ? 'all' : 'none';
    const over = traitBox(
      `${name} covers the hero`,
      layer.kind === 'image' ? isOverhead : shareWith(map, layer, 'overhead'),
      (overhead) => ticks.correctLayer(map, layer, { overhead }),
    );
    const solid =
      layer.kind === 'image'
        ? create('i')
        : traitBox(`${name} is solid`, shareWith(map, layer, 'solid'), (isSolid) =>
            ticks.correctLayer(map, layer, { solid: isSolid }),
          );
    const row = create('div', Object.assign(create('span', name), { title: name }), visible, over, solid);
    return layer.kind === 'tiles' && layer.class === 'IntGrid' ? [row, ...valueRows(layer)] : [row];
  }

  const boxes = (): HTMLElement[] => [...list.querySelectorAll('input')];
  const focused = boxes().findIndex((box) => box.matches(':focus-visible'));
  const heading = Object.assign(create('div', ...['Layer', 'Show', 'Over', 'Solid'].map((text) => create('b', text))), {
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
