import type { ObjectLayer, TileLayer, TileMap, TraitsCallback } from '@tileprism/core';

export type Tickable = TileLayer | ObjectLayer;

/** The visitor's word on what is solid in one map, laid over what its files say. */
export class Solids {
  readonly #chosen = {
    layer: new Map<number, boolean>(),
    tile: new Map<number, boolean>(),
    object: new Map<number, boolean>(),
  };

  /** For `loadMap`. A map keeps the answers of the moment at which this was read. */
  get traits(): TraitsCallback {
    const chosen = structuredClone(this.#chosen);
    return ({ kind, id }) => {
      const solid = chosen[kind].get(id);
      return solid === undefined ? undefined : { solid };
    };
  }

  /** What a tile or an object says of itself beats its layer, so to clear a layer those must be cleared too. */
  setLayer(map: TileMap, layer: Tickable, isSolid: boolean): void {
    this.#chosen.layer.set(layer.id, isSolid);
    const own = this.#chosen[layer.kind === 'tiles' ? 'tile' : 'object'];
    const ids = layer.kind === 'tiles' ? tilesOf(layer) : layer.objects.map(({ id }) => id);
    const solidLayers = map.tileLayers.filter((other) => other !== layer && other.effective.traits.solid);
    const stillNeeded = new Set(layer.kind === 'tiles' ? solidLayers.flatMap(tilesOf) : []);
    for (const id of ids) {
      if (isSolid) own.delete(id);
      else if (layer.kind === 'objects' || (map.tile(id)?.traits.solid && !stillNeeded.has(id))) own.set(id, false);
    }
  }

  setTile(id: number, isSolid: boolean): void {
    this.#chosen.tile.set(id, isSolid);
  }
}

export function tilesOf(layer: TileLayer): number[] {
  return [...new Set(layer.tilesInUse().map(({ id }) => id))];
}

/** How much of what a layer holds is solid. */
export function solidityOf(map: TileMap, layer: Tickable): 'none' | 'some' | 'all' {
  const traits =
    layer.kind === 'tiles'
      ? tilesOf(layer).map((id) => map.traitsOfTile(layer, id))
      : layer.objects.map((object) => map.traitsOfObject(layer, object));
  if (!traits.some(({ solid }) => solid)) return 'none';
  return traits.every(({ solid }) => solid) ? 'all' : 'some';
}
