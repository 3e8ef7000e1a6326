import type { MapObject, Point, PopUpKind, TileMap } from '@tileprism/core';
import { popUpCorrectionsOf } from '@tileprism/core/internal';
import type { Cluster } from './cluster.js';
import type { Classification } from './kinds.js';

/** A short name that equal things share. It holds when tilesets are added, or the thing is moved or put on other layers. */
export function patternOf(map: TileMap, { patches, cells }: Cluster): string {
  const names = patches.map(({ site, painted: { tile } }) => {
    const { name, firstId } = map.tile(tile.id)?.tileset ?? { name: '', firstId: 0 };
    return [
      name,
      tile.id - firstId,
      tile.flips,
      tile.x,
      tile.y,
      site.column - cells.column,
      site.row - cells.row,
    ].join();
  });
  // FNV-1a.
  let hash = 0x811c9dc5;
  for (const letter of names.toSorted().join(' ')) hash = Math.imul(hash ^ letter.codePointAt(0)!, 0x01000193);
  return (hash >>> 0).toString(36).padStart(7, '0');
}

export function isPoint({ shape, width, height }: MapObject): boolean {
  return shape.kind === 'point' || (shape.kind === 'rectangle' && width + height === 0);
}

/** The kinds that a map's author has stated for whole patterns, as data or by a point object on one of the things. */
export function statedPatterns(map: TileMap, thingAt: (point: Point) => Cluster | undefined): Map<string, PopUpKind> {
  const kinds = new Map<string, PopUpKind>();
  for (const layer of map.layers) {
    for (const object of layer.kind === 'objects' ? layer.objects : []) {
      const kind = layer.kind === 'objects' && isPoint(object) ? map.traitsOfObject(layer, object).popUp : undefined;
      const { offset } = layer.effective;
      const thing = kind && thingAt({ x: object.x + offset.x, y: object.y + offset.y });
      if (thing) kinds.set(patternOf(map, thing), kind);
    }
  }
  return new Map([...kinds, ...Object.entries(popUpCorrectionsOf(map).patterns ?? {})]);
}

/** An area wins over a pattern, and a pattern over a tile. */
export function statedKindOf(
  map: TileMap,
  thing: Cluster,
  patterns: ReadonlyMap<string, PopUpKind>,
): Classification | undefined {
  const painted = thing.patches.find(({ site }) => site.statedKind)?.site.statedKind;
  const shareIn = (patches: Cluster['patches']): number =>
    thing.mean(({ site }) => site.statedKind === painted, patches);
  if (painted && Math.max(shareIn(thing.patches), shareIn(thing.feet)) >= 0.5)
    return { kind: painted, reason: 'its area says so' };
  const ofPattern = patterns.size > 0 ? patterns.get(patternOf(map, thing)) : undefined;
  if (ofPattern) return { kind: ofPattern, reason: 'a correction to its pattern says so' };
  const ofTile = thing.patches.findLast(({ tile }) => tile.traits.popUp)?.tile.traits.popUp;
  return ofTile && { kind: ofTile, reason: 'one of its tiles says so' };
}
