import { type TileLayer, type TileMap, TileprismError } from '@tileprism/core';
import { geometryOf } from '@tileprism/core/internal';
import type { WebGLRenderer } from 'pixi.js';
import { type Images, hasMapImages, imagesOf, loadMapImages } from '../art/images.js';
import { TileArt } from '../art/tile-art.js';
import { widen } from '../optics/rect.js';
import { cellsToEditor } from '../scene/cells.js';
import { sharedRole } from '../scene/survey.js';
import { Backdrops } from './backdrops.js';
import { EditorChunks, reachOf } from './editor-chunks.js';
import { FrameCache } from './frame-cache.js';
import { GroundAtlas } from './ground-atlas.js';
import { GroundPage, type PageContents } from './ground-page.js';
import { leaveRunner } from './runners.js';
import { SpriteAtlas } from './sprite-atlas.js';
import { Swatches } from './swatches/swatches.js';
import { maxTextureSize } from './webgl2.js';

const PAGES_KEPT = 96;
/** Even where the GPU allows more, a larger atlas takes too much memory. */
const MAX_ATLAS_SIZE = 8192;

const shared = new WeakMap<WebGLRenderer, Map<TileMap, MapTextures>>();

/** Something more that the views of a map share. */
interface Shared {
  /** As that of a `FrameCache`. */
  nextFrame?(views: number): void;
  destroy(): void;
}
type Extra<Resource> = new (renderer: WebGLRenderer, textures: MapTextures) => Resource;

/** All that the GPU knows of one map, shared by every view of it on one renderer. */
export class MapTextures {
  readonly map: TileMap;
  readonly images: Images;
  readonly art: TileArt;
  readonly sprites: SpriteAtlas;
  readonly backdrops: Backdrops;
  readonly chunks: EditorChunks;
  readonly swatches: Swatches;
  ground: GroundAtlas;
  /** Whether the map's images are decoded. What is drawn before that would stay blank in the caches. */
  isLoaded: boolean;
  readonly #pages = new FrameCache<GroundPage>(PAGES_KEPT);
  readonly #extras = new Map<Extra<Shared>, Shared>();
  readonly #renderer: WebGLRenderer;
  readonly #maxAtlasSize: number;
  readonly #stopListening: () => void;
  #views = 0;

  /** The textures of a map, with its images loaded. Pair each success with one `release`. */
  static async acquire(renderer: WebGLRenderer, map: TileMap): Promise<MapTextures> {
    const textures = MapTextures.acquireAtOnce(renderer, map);
    try {
      await textures.loadImages();
    } catch (error) {
      textures.release();
      throw error;
    }
    return textures;
  }

  /** The same without waiting: see `isLoaded`. */
  static acquireAtOnce(renderer: WebGLRenderer, map: TileMap): MapTextures {
    const byMap = shared.get(renderer) ?? new Map<TileMap, MapTextures>();
    const textures = byMap.get(map) ?? new MapTextures(renderer, map);
    shared.set(renderer, byMap.set(map, textures));
    textures.#views++;
    return textures;
  }

  private constructor(renderer: WebGLRenderer, map: TileMap) {
    const maxSize = maxTextureSize(renderer);
    this.map = map;
    this.images = imagesOf(map);
    this.isLoaded = hasMapImages(map);
    this.art = new TileArt(map, this.images);
    this.sprites = new SpriteAtlas(this.art, this.images, maxSize);
    this.backdrops = new Backdrops(this.images, maxSize);
    this.chunks = new EditorChunks(renderer, map, this.sprites);
    this.#renderer = renderer;
    this.#maxAtlasSize = Math.min(maxSize, MAX_ATLAS_SIZE);
    this.ground = new GroundAtlas(this.art, this.#maxAtlasSize);
    this.swatches = new Swatches(renderer, this);
    renderer.runners.contextChange.add(this);
    this.#stopListening = geometryOf(map).changes.subscribe((change) => {
      if (change.kind === 'tile') this.#followEdit(change.layer, change.cells.column, change.cells.row);
    });
  }

  async loadImages(): Promise<void> {
    await loadMapImages(this.map);
    if (this.#views === 0) return;
    for (const layer of this.map.layers) if (layer.kind === 'image') this.backdrops.get(layer);
    this.isLoaded = true;
  }

  /** Brings the textures up to a world's time, and runs `paint`, which must be safe to run twice. */
  frame(time: number, paint: () => void): void {
    this.#pages.nextFrame(this.#views);
    this.chunks.cache.nextFrame(this.#views);
    this.swatches.cache.nextFrame(this.#views);
    for (const resource of this.#extras.values()) resource.nextFrame?.(this.#views);
    this.art.time = time;
    for (const { animations } of [this.ground, this.sprites, this.swatches]) animations.update();
    const { composer } = this.swatches;
    composer.clear();
    paint();
    // An atlas that starts again keeps only what is in sight now.
    if (this.ground.overflowed) this.#repaintFromEmpty(paint);
    if (this.ground.overflowed) {
      composer.avoidsPages = true;
      this.#repaintFromEmpty(paint);
    }
    if (this.ground.overflowed) {
      const problem = `More than ${this.ground.capacity} different tiles of this size lie around the camera.`;
      throw new TileprismError('limit-exceeded', `${problem} Use fewer or smaller tiles.`);
    }
    composer.compose();
  }

  /** Pixi calls this when a lost context is restored. It brings back the textures that have their texels in memory. */
  contextChange(): void {
    this.swatches.cache.drop();
  }

  page(contents: PageContents): GroundPage {
    const { layers, column, row } = contents;
    const role = sharedRole(this.map, layers, contents.role);
    const key = [role, column, row, ...layers.map((layer) => this.map.layers.indexOf(layer))].join();
    return this.#pages.get(key, () => new GroundPage(this.map, this.ground, { ...contents, role }));
  }

  /** The one resource of a class that only some views need. It is made when first asked for. */
  extra<Resource extends Shared>(Kind: Extra<Resource>): Resource {
    const known = this.#extras.get(Kind);
    const resource = known instanceof Kind ? known : new Kind(this.#renderer, this);
    this.#extras.set(Kind, resource);
    return resource;
  }

  /** Saves a page or a chunk from being dropped as unused. */
  keep(source: object): void {
    this.#pages.keep(source);
    this.chunks.cache.keep(source);
  }

  release(): void {
    if (--this.#views > 0) return;
    shared.get(this.#renderer)?.delete(this.map);
    this.#stopListening();
    this.#pages.drop();
    leaveRunner(this.#renderer, 'contextChange', this);
    for (const resource of this.#extras.values()) resource.destroy();
    this.swatches.destroy();
    this.chunks.destroy();
    this.sprites.destroy();
    this.backdrops.destroy();
    this.ground.texture.destroy();
  }

  #repaintFromEmpty(paint: () => void): void {
    this.#pages.drop();
    this.swatches.composer.clear();
    this.ground.texture.destroy();
    this.ground = new GroundAtlas(this.art, this.#maxAtlasSize);
    paint();
  }

  #followEdit(layer: TileLayer, column: number, row: number): void {
    this.#pages.drop((page) => page.isOutgrownBy(layer));
    this.#pages.forEach((page) => page.refresh(layer, column, row));
    const { map } = this;
    // Every layer counts: a new block makes the tiles above it stand.
    const overhang = Math.max(...map.tileLayers.map((other) => reachOf(map, other)));
    const reached = widen(cellsToEditor(map.grid, { column, row, columns: 1, rows: 1 }), overhang);
    this.chunks.forget(reached);
    this.swatches.followEdit(reached);
  }
}
