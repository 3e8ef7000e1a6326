import { HAS_CHANGING_MAPS } from '../../checks/optional-parts.js';
import { replaceHeightEdits } from '../../map/height-edits.js';
import { arrangeLayers, takeInLayer } from '../../map/layer-changes.js';
import { FIRST_ADDED_RANK, type ObjectState, isSameState, stateOf } from '../../map/object-editor.js';
import type { MapObject, ObjectLayer } from '../../map/object-layer.js';
import { type TileMap, editTogether, editorOf, firstLayersOf } from '../../map/tile-map.js';
import { writeStyles } from './layer-styles.js';
import type { SavedMap } from './model/format.js';
import type { ChangePlan } from './model/plan.js';

/**
 * Gives a map the checked changes of a snapshot, and no others. Listeners hear of the cells once all are in place. One
 * that throws stops nothing, and what it threw is added to `thrown`.
 */
export function writeMap(map: TileMap, saved: SavedMap, plan: ChangePlan, hasStyles: boolean, thrown: unknown[]): void {
  const editor = editorOf(map);
  const nodes = [...firstLayersOf(map), ...plan.addedLayers.map(({ node }) => node)];
  if (hasStyles) writeStyles(nodes, saved.styles ?? []);
  editTogether(map, saved.bounds, thrown, () => {
    if (HAS_CHANGING_MAPS) writeLayers(map, plan, thrown);
    const runsByLayer = new Map(saved.edits.map(({ layer, runs }) => [layer, runs]));
    for (const [index, layer] of nodes.filter((node) => node.kind === 'tiles').entries()) {
      editor.editsOf(layer)?.replaceWith(runsByLayer.get(index) ?? []);
    }
    if (HAS_CHANGING_MAPS) writeObjects(map, plan, thrown);
  });
  replaceHeightEdits(map, saved.heights ?? [], thrown);
}

function writeLayers(map: TileMap, plan: ChangePlan, thrown: unknown[]): void {
  for (const { node, id } of plan.addedLayers) takeInLayer(editorOf(map), node, id);
  attempt(() => arrangeLayers(editorOf(map), plan.arrangement), thrown);
  editorOf(map).layers.nextId = plan.nextLayerId;
}

/** Only shapes with an elevation can be refused now, if they are over their limit. The rest of the restore goes on. */
function attempt(change: () => void, thrown: unknown[]): void {
  try {
    change();
  } catch (error) {
    thrown.push(error);
  }
}

/** An object that is right already is not touched. */
function writeObjects(map: TileMap, plan: ChangePlan, thrown: unknown[]): void {
  const { objects } = editorOf(map);
  const put = (object: MapObject, state: ObjectState): void => {
    const layer = objects.layerOf(object);
    if (!isSameState(stateOf(object, layer), state)) attempt(() => objects.put(object, layer, state), thrown);
  };

  const planned = new Set(plan.objects.map(({ object }) => object));
  for (const [object, first] of objects.changed) if (!planned.has(object)) put(object, first);
  for (const object of objects.added.keys()) {
    if (!planned.has(object)) put(object, { layer: undefined, rank: 0, fields: object });
  }
  const lastRanks = new Map<ObjectLayer, number>();
  for (const { object, layer, fields } of plan.objects) {
    const now = stateOf(object, objects.layerOf(object));
    if (layer) {
      const isInOrder = now.layer === layer && now.rank > (lastRanks.get(layer) ?? FIRST_ADDED_RANK - 1);
      lastRanks.set(layer, isInOrder ? now.rank : objects.takeRank());
      put(object, { layer, rank: lastRanks.get(layer)!, fields });
    } else {
      put(object, {
        ...(layer === null ? { layer: undefined, rank: 0 } : (objects.changed.get(object) ?? now)),
        fields,
      });
    }
  }
  objects.nextId = plan.nextObjectId;
}
