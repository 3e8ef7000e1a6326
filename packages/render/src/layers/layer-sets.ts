import type { Layer, TileLayer, TileMap } from '@tileprism/core';
import { geometryOf } from '@tileprism/core/internal';
import { sameOr } from '../maths/lists.js';
import { pictureBasesOf } from './picture-bases.js';
import { storeysOf } from './storeys.js';
import { surveyOf } from './survey.js';
import { hasParallax } from './tile-roles.js';

/** The numbers that `update` watches for each layer. */
const WATCHED = 4;

/** Sorts a map's layers by what views draw of them, and notices when a game changes their list or how one looks. */
export class LayerSets {
  /** Counts the changes, so that whatever depends on the layers is worked out again only after one. */
  version = 0;
  /** The layers that make up the ground of raised views, and whose art the blocks wear. */
  ground: readonly TileLayer[] = [];
  /** The layers that have ceiling tiles. */
  ceilings: readonly TileLayer[] = [];
  /** The layers that have tiles with a base. */
  storeys: readonly TileLayer[] = [];
  readonly #map: TileMap;
  readonly #isSeeThrough: (id: number) => boolean;
  #state = new Float64Array(0);
  readonly #blendModes: string[] = [];
  /** The bases of each object layer's pictures. */
  readonly #pictures: (readonly number[] | undefined)[] = [];
  /** The map's bounds, layers, tilesets and bases. Each is replaced when it changes. */
  #basis: readonly object[] = [];

  /** @param isSeeThrough Says whether a tile's art is mostly translucent. */
  constructor(map: TileMap, isSeeThrough: (id: number) => boolean) {
    this.#map = map;
    this.#isSeeThrough = isSeeThrough;
  }

  /** Catches up with the map. An array of layers stays the same object for as long as it holds the same layers. */
  update(): this {
    const map = this.#map;
    const { layers } = map;
    let hasChanged = this.#followBasis();
    const state = this.#state;
    for (let index = 0, at = 0; index < layers.length; index++, at += WATCHED) {
      const layer = layers[index]!;
      const { visible, opacity, tint } = layer.effective;
      const shown = visible ? opacity : -1;
      const variants = layer.kind === 'tiles' ? geometryOf(map).contentsOf(layer).variants.length : 0;
      const pictures = layer.kind === 'objects' ? pictureBasesOf(map, layer) : undefined;
      const isAlike = state[at] === shown && state[at + 1] === tint.rgb && state[at + 2] === tint.alpha;
      const holdsSame = state[at + 3] === variants && this.#pictures[index] === pictures;
      if (isAlike && holdsSame && this.#blendModes[index] === layer.blendMode) continue;
      state.set([shown, tint.rgb, tint.alpha, variants], at);
      this.#blendModes[index] = layer.blendMode;
      this.#pictures[index] = pictures;
      hasChanged = true;
    }
    if (hasChanged) this.refresh();
    return this;
  }

  /** Sorts the layers again. Call it when the art has arrived. */
  refresh(): void {
    this.version++;
    const map = this.#map;
    this.ground = this.#layersThat((layer) => surveyOf(map, layer).roles.has('surface'), this.ground);
    this.ceilings = this.#layersThat((layer) => surveyOf(map, layer).roles.has('ceiling'), this.ceilings);
    this.storeys = this.#layersThat((layer) => geometryOf(map).contentsOf(layer).bases.size > 0, this.storeys);
  }

  /** Whether a layer is all marks, or is solid and see-through, as collisions drawn over art are. */
  isMarker(layer: Layer): boolean {
    if (layer.kind !== 'tiles') return false;
    const { ids, roles, isSolid } = surveyOf(this.#map, layer);
    if (!isSolid || roles.size === 0) return roles.size === 0 && ids.size > 0;
    return layer.effective.opacity < 1 || (ids.size > 0 && [...ids].every(this.#isSeeThrough));
  }

  /** Whether a layer has a place in the world: it is visible, is no marker, and scrolls with the map. */
  isInWorld(layer: Layer): boolean {
    return layer.effective.visible && !hasParallax(layer) && !this.isMarker(layer);
  }

  /** Returns whether there is a new one. */
  #followBasis(): boolean {
    const { bounds, layers, tilesets } = this.#map;
    const storeys = storeysOf(this.#map);
    const basis = this.#basis;
    storeys.update();
    if (basis[0] === bounds && basis[1] === layers && basis[2] === tilesets && basis[3] === storeys.bases) return false;
    this.#basis = [bounds, layers, tilesets, storeys.bases];
    this.#state = new Float64Array(WATCHED * layers.length);
    return true;
  }

  #layersThat(holds: (layer: TileLayer) => boolean, known: readonly TileLayer[]): readonly TileLayer[] {
    const found = this.#map.tileLayers.filter((layer) => holds(layer) && this.isInWorld(layer));
    return sameOr(known, found);
  }
}

/** The same text for as long as the layers' opacities, tints and blend modes stay the same. */
export function styleOf(layers: readonly Layer[]): string {
  return layers
    .map(({ effective: { tint, opacity }, blendMode }) => [blendMode, tint.rgb, tint.alpha * opacity])
    .join();
}
