import type { LayerGrid } from '../../map/auto-rules.js';
import type { Point } from '../../maths/rect.js';
import { check } from '../input/fields.js';
import { checkLimit } from '../input/limits.js';
import { type Place, quote } from '../input/place.js';
import type { Warnings } from '../input/warnings.js';
import type { Definitions } from './project.js';
import { type Checked, placeOf, schemas } from './schema.js';

const TYPES = ['IntGrid', 'AutoLayer', 'Tiles', 'Entities'] as const;

/** A layer of a level, checked but not yet read. */
export interface LayerSource {
  readonly name: string;
  readonly type: (typeof TYPES)[number];
  /** The side of its own cells, in pixels. */
  readonly gridSize: number;
  readonly offset: Point;
  readonly opacity: number;
  readonly tilesetUid?: number;
  readonly instance: Checked<'layer'>;
  readonly definition: Checked<'layerDefinition'>;
  readonly place: Place;
}

/** A level's layers from the bottom to the top, which is the reverse of the file. */
export function checkLayers(
  entries: readonly unknown[],
  level: Place,
  definitions: Definitions,
  warnings: Warnings,
): LayerSource[] {
  checkLimit('layers', entries.length, level);
  return entries.toReversed().flatMap((entry): LayerSource | [] => {
    const place = placeOf(entry, 'layer', level);
    const instance = check(schemas.layer, entry, place);
    const definition = definitions.layers.get(instance.layerDefUid);
    if (!definition) {
      warnings.add(
        `layer ${instance.layerDefUid}`,
        place,
        'the project no longer defines this layer, so it is left out.',
      );
      return [];
    }
    const type = TYPES.find((known) => known === definition.type);
    if (!type) {
      warnings.add(`type ${definition.type}`, place, `layers of the type ${quote(definition.type)} are left out.`);
      return [];
    }
    return {
      name: instance['__identifier'],
      type,
      gridSize: instance['__gridSize'],
      offset: { x: instance['__pxTotalOffsetX'], y: instance['__pxTotalOffsetY'] },
      opacity: instance['__opacity'],
      tilesetUid: instance.overrideTilesetUid ?? instance['__tilesetDefUid'] ?? undefined,
      instance,
      definition,
      place,
    };
  });
}

export function ownGridOf({ gridSize, instance }: LayerSource): LayerGrid {
  return { cellSize: gridSize, columns: instance['__cWid'], rows: instance['__cHei'] };
}

/** The unchecked tiles of a layer, in the order in which they are drawn. */
export function tileEntriesOf({ type, instance }: LayerSource): readonly unknown[] {
  return type === 'Tiles' ? instance.gridTiles : (instance.autoLayerTiles ?? []);
}
