import { type TileLayout, firstOrderOf } from '../../map/auto-rules.js';
import type { Level } from '../../map/level.js';
import { check } from '../input/fields.js';
import type { Warnings } from '../input/warnings.js';
import type { Atlas } from './atlas.js';
import { type LayerSource, ownGridOf, tileEntriesOf } from './layer-source.js';
import { type Checked, schemas } from './schema.js';
import { type PlacedTile, placeTile } from './tile-pictures.js';

export function layoutOf({ type, gridSize, offset, definition }: LayerSource, atlas: Atlas, level: Level): TileLayout {
  return {
    gridSize,
    tileSize: atlas.tileset.tileWidth,
    pivot: { x: definition.tilePivotX, y: definition.tilePivotY },
    isByHand: type === 'Tiles',
    shown: { x: 0 - offset.x, y: 0 - offset.y, width: level.width, height: level.height },
  };
}

/**
 * The tiles of a layer in the order of drawing, without those that the level's edges hide altogether.
 * @param rules Those in force on it.
 */
export function placeTiles(
  layer: LayerSource,
  atlas: Atlas,
  rules: readonly Checked<'rule'>[],
  level: Level,
  warnings: Warnings,
): PlacedTile[] {
  const layout = layoutOf(layer, atlas, level);
  const tilesPlace = layer.place.at('a tile');
  const ruleIndexes = new Map(rules.map(({ uid }, index) => [uid, index]));
  const grid = ownGridOf(layer);

  return tileEntriesOf(layer).flatMap((entry): PlacedTile | [] => {
    const { px, src, f, a, d } = check(schemas.tile, entry, tilesPlace);
    const tile = atlas.tileAt(...src);
    if (!tile?.art) {
      const problem = `tiles outside their tileset's image, such as the one from ${src.join(', ')}, are left out.`;
      warnings.add(`outside ${atlas.tileset.name}`, layer.place, `${problem} Erase or replace them in LDtk.`);
      return [];
    }
    const [ruleUid = -1, cell = 0] = d;
    const ruleIndex = ruleIndexes.get(ruleUid);
    const firstOrder = ruleIndex === undefined ? undefined : firstOrderOf(ruleIndex, rules.length, cell, grid);
    return placeTile({ tile, x: px[0], y: px[1], flipBits: f, opacity: a, firstOrder }, layout) ?? [];
  });
}
