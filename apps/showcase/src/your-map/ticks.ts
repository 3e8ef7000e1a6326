import type { Corrections, Layer, ObjectLayer, StatedTraits, Tile, TileLayer, TileMap, Traits } from '@tileprism/core';
import { PopUpHistory, type PopUpLog } from './pop-up/history.js';

interface LevelState {
  readonly popUp: PopUpHistory;
  /** For each layer as it was last loaded, the key of its ticks and the key by which a correction names it. */
  layerKeys: readonly (readonly [string, string])[];
}

/** The visitor's word on one map file, laid over what it says and what is guessed. It holds on all the file's levels. */
export class Ticks {
  /** Whether a layer is visible, by its key, where the visitor has said. */
  readonly #shown = new Map<string, boolean>();
  readonly #layers = new Map<string, StatedTraits>();
  readonly #tiles = new Map<string, StatedTraits>();
  readonly #popUpLog: PopUpLog = [];
  /** By the level's id. */
  readonly #levels = new Map<string, LevelState>();
  readonly #levelOfMap = new WeakMap<TileMap, LevelState>();

  /** Loads a level as it is ticked. Layers have other ids in each level, so a level that is new may be loaded twice. */
  async load(levelId: string, loadWith: (guess: Corrections) => Promise<TileMap>): Promise<TileMap> {
    const level = this.#levels.get(levelId) ?? { popUp: new PopUpHistory(this.#popUpLog), layerKeys: [] };
    this.#levels.set(levelId, level);
    const tried = this.#correctionsOf(level);
    let map = await loadWith(tried);
    // Layers of older Tiled files have no ids.
    level.layerKeys = map.layers.map((layer) => [keyOf(map, layer), layer.id === 0 ? layer.name : `#${layer.id}`]);
    const wanted = this.#correctionsOf(level);
    if (JSON.stringify(wanted) !== JSON.stringify(tried)) map = await loadWith(wanted);
    for (const layer of map.layers) layer.visible = this.#shown.get(keyOf(map, layer)) ?? layer.visible;
    this.#levelOfMap.set(map, level);
    return map;
  }

  /** For the `guess` option of `loadMap`, on the level that a map from `load` is. */
  correctionsFor(map: TileMap): Corrections {
    return this.#correctionsOf(this.#levelOfMap.get(map)!);
  }

  popUpOf(map: TileMap): PopUpHistory {
    return this.#levelOfMap.get(map)!.popUp;
  }

  show(map: TileMap, layer: Layer, isShown: boolean): void {
    layer.visible = isShown;
    this.#shown.set(keyOf(map, layer), isShown);
  }

  /** A layer's tick replaces those of its values, whichever level they are in. */
  correctLayer(map: TileMap, layer: Layer, traits: StatedTraits): void {
    const key = keyOf(map, layer);
    this.#layers.set(key, { ...this.#layers.get(key), ...traits });
    if (layer.class !== 'IntGrid' || traits.solid === undefined) return;
    // LDtk's values are the tiles of a tileset that has their layer's name.
    for (const tile of this.#tiles.keys()) if (tile.startsWith(`${layer.name}#`)) this.#tiles.delete(tile);
  }

  correctTile(tile: Tile, traits: StatedTraits): void {
    this.#tiles.set(keyOfTile(tile), traits);
  }

  #correctionsOf({ layerKeys, popUp: { corrections: popUp } }: LevelState): Corrections {
    const layers = layerKeys.filter(([key]) => this.#layers.has(key)).map(([key, id]) => [id, this.#layers.get(key)]);
    return {
      ...(layers.length > 0 && { layers: Object.fromEntries(layers) }),
      ...(this.#tiles.size > 0 && { tiles: Object.fromEntries(this.#tiles) }),
      ...(Object.keys(popUp).length > 0 && { popUp }),
    };
  }
}

/** What a layer has in common with its like in other levels: its name, its class and its place among those alike. */
function keyOf({ layers }: TileMap, layer: Layer): string {
  const alike = layers.filter((other) => other.name === layer.name && other.class === layer.class);
  return JSON.stringify([layer.name, layer.class, alike.indexOf(layer)]);
}

function keyOfTile({ id, tileset }: Tile): string {
  return `${tileset.name}#${id - tileset.firstId}`;
}

export function tilesOf(map: TileMap, layer: TileLayer): Tile[] {
  const ids = new Set(layer.tilesInUse().map(({ id }) => id));
  return [...ids].toSorted((first, second) => first - second).flatMap((id) => map.tile(id) ?? []);
}

/** How much of what a layer holds has a trait. */
export function shareWith(map: TileMap, layer: TileLayer | ObjectLayer, trait: keyof Traits): 'none' | 'some' | 'all' {
  const traits =
    layer.kind === 'tiles'
      ? tilesOf(map, layer).map(({ id }) => map.traitsOfTile(layer, id))
      : layer.objects.map((object) => map.traitsOfObject(layer, object));
  if (!traits.some((each) => each[trait])) return 'none';
  return traits.every((each) => each[trait]) ? 'all' : 'some';
}

export function hasSolids(map: TileMap): boolean {
  return map.layers.some((layer) => layer.kind !== 'image' && shareWith(map, layer, 'solid') !== 'none');
}
