import { refuse } from '../../../checks/arguments.js';
import { TileprismError } from '../../../checks/error.js';
import { BLEND_MODES, type BlendMode } from '../../../map/layer.js';
import { check } from '../../input/fields.js';
import { type Place, excerpt, quote } from '../../input/place.js';
import { type DraftFrame, emptyFrameLike } from '../packs/draft.js';
import type { Pack } from '../packs/packs.js';
import { LayerFields } from '../packs/schema.js';
import type { Cel } from './numbering.js';

export interface Layer {
  readonly name: string;
  /** By Aseprite's name. A group has none. */
  readonly blendMode?: string;
  /** By frame number: how many layers up the cel is drawn. */
  readonly zIndices: ReadonlyMap<number, number>;
}

/** From the bottom to the top, if the author had them listed. */
export function layersOf({ meta, place }: Pack): Layer[] {
  return meta.layers.map((fields, index) => {
    const { name, blendMode, cels } = check(LayerFields, fields, place.at('layer', index));
    return { name: name.normalize(), blendMode, zIndices: new Map(cels.map(({ frame, zIndex }) => [frame, zIndex])) };
  });
}

/** Refuses a caller's choice of layers unless the sheet has frames for each. */
export function checkChosenLayers(chosen: readonly string[], cels: readonly Cel[], place: Place): void {
  if (!Array.isArray(chosen) || chosen.length === 0) refuse('layers', 'a list of at least one name', chosen);
  const split = new Set(cels.flatMap(({ item }) => item.layer ?? []));
  for (const name of chosen.filter((one) => !split.has(one))) {
    const known = excerpt(Array.from(split, quote).join(', '), 300);
    const cure = known ? `It has: ${known}.` : 'Export it from Aseprite with "Split Layers".';
    throw new TileprismError('not-found', place.describe(`the sheet has no frames of a layer ${quote(name)}. ${cure}`));
  }
}

/**
 * Gives a function that puts the cels of one frame together again, after "Split Layers". Each has its opacity already.
 * @param chosen The only layers to show.
 */
export function layerMerger(
  layers: readonly Layer[],
  chosen: readonly string[] | undefined,
  place: Place,
): (cels: readonly Cel[]) => DraftFrame {
  const byName = new Map<string | undefined, { layer: Layer; order: number }>(
    layers.map((layer, order) => [layer.name, { layer, order }]),
  );
  return (cels) => {
    const stack = cels
      .filter(({ item }) => chosen?.includes(item.layer!) ?? true)
      .map(({ item, frameNumber }, index) => {
        const { layer, order = index } = byName.get(item.layer) ?? {};
        const zIndex = layer?.zIndices.get(frameNumber) ?? 0;
        return { frame: item.frame, layer, zIndex, order: order + zIndex };
      });
    // Layers that share a name can be told apart only by the order of the file.
    if (byName.size === layers.length || stack.some(({ zIndex }) => zIndex !== 0)) {
      stack.sort((a, b) => a.order - b.order || a.zIndex - b.zIndex);
    }

    const { frame: first, nameWithoutLayer: name } = cels[0]!.item;
    if (stack.length <= 1) return { ...(stack[0]?.frame ?? emptyFrameLike(first)), name };
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const { frame } of stack) {
      [left, right] = [Math.min(left, frame.trim.x), Math.max(right, frame.trim.x + frame.width)];
      [top, bottom] = [Math.min(top, frame.trim.y), Math.max(bottom, frame.trim.y + frame.height)];
    }
    const parts = stack.map(({ frame: { x, y, width, height, trim }, layer }, index) => {
      // The bottom layer has nothing to blend with.
      const blendMode = index > 0 && layer ? blendModeOf(layer, place) : 'normal';
      const offset = { x: trim.x - left, y: trim.y - top };
      return { x, y, width, height, offset, ...(blendMode !== 'normal' && { blendMode }) };
    });
    return {
      ...first,
      name,
      x: 0,
      y: 0,
      width: right - left,
      height: bottom - top,
      trim: { x: left, y: top },
      layers: parts,
    };
  };
}

function blendModeOf({ name, blendMode = 'normal' }: Layer, place: Place): BlendMode {
  const ours = blendMode === 'addition' ? 'add' : blendMode.replace('_', '-');
  const known = BLEND_MODES.find((mode) => mode === ours);
  if (known) return known;
  const problem = `split layers cannot be put together with the blend mode ${quote(blendMode)}.`;
  throw place.at('layer', name).error('unsupported', `${problem} Export the sheet with "Split Layers" off.`);
}
