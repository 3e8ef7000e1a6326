import { flatten } from '../../map/layer-group.js';
import { firstStyleOf } from '../../map/layer.js';
import type { TileMap } from '../../map/tile-map.js';
import type { SavedStyle } from './model/format.js';

/** Only what the game has changed is saved, so that an updated map's other values show. */
export function saveStyles(map: TileMap): SavedStyle[] {
  return flatten(map.tree).flatMap((layer, index) => {
    const { visible, opacity, tint, blendMode } = layer;
    const first = firstStyleOf(layer);
    const changes = {
      ...(visible !== first.visible && { visible }),
      ...(opacity !== first.opacity && { opacity }),
      ...((tint.rgb !== first.tint.rgb || tint.alpha !== first.tint.alpha) && { tint: { ...tint } }),
      ...(blendMode !== first.blendMode && { blendMode }),
    };
    return Object.keys(changes).length > 0 ? { layer: index, ...changes } : [];
  });
}

/** Gives the layers these changes of style, and takes back all others. */
export function writeStyles(map: TileMap, styles: readonly SavedStyle[]): void {
  const byIndex = new Map(styles.map((style) => [style.layer, style]));
  for (const [index, layer] of flatten(map.tree).entries()) {
    const saved = byIndex.get(index);
    const first = firstStyleOf(layer);
    layer.visible = saved?.visible ?? first.visible;
    layer.opacity = saved?.opacity ?? first.opacity;
    layer.tint = saved?.tint ?? first.tint;
    layer.blendMode = saved?.blendMode ?? first.blendMode;
  }
}
