import type { CellRect, TileLayer, TileMap } from '@tileprism/core';
import { type GeometryChange, geometryOf, untilAborted } from '@tileprism/core/internal';
import type { WebGLRenderer } from 'pixi.js';
import { type Images, hasMapImages, imagesIn, imagesOf } from '../art/images.js';
import { Retry } from '../art/retry.js';
import { TileArt } from '../art/tile-art.js';
import { joinRunner, leaveRunner } from '../gpu/pixi-internals.js';
import { maxTextureSize } from '../gpu/webgl2.js';
import { cellsToEditor } from '../layers/cells.js';
import { areAllIn, isOfTiles } from '../layers/changes.js';
import { LayerSets } from '../layers/layer-sets.js';
import { LoadedLevels, trimmablePrisms } from '../layers/loaded-levels.js';
import { trimOccupancies } from '../layers/occupancy.js';
import { serialOf } from '../layers/per-layer.js';
import type { Popped } from '../layers/popped.js';
import { storeysOf } from '../layers/storeys.js';
import { hasArt, surveyOf } from '../layers/survey.js';
import type { TileRole } from '../layers/tile-roles.js';
import { widen } from '../maths/rect.js';
import { BakedChunks } from './baked/baked-chunks.js';
import { ImageLayers } from './image-layers.js';
import { LayerRun, greatestOverhang } from './layer-run.js';
import { SpriteAtlas } from './sprite-atlas.js';
import { TileIndexes } from './tile-indexes.js';
import { TilemapChunks } from './tilemap-chunks.js';

const shared = new WeakMap<WebGLRenderer, Map<TileMap, MapTextures>>();

/** Something more that the views of a map share, and that only some kinds of view need. */
export interface MapResource {
  /** Called before each frame of any view, with the number of views. */
  nextFrame?(views: number): void;
  /** Called when other art has popped up from the ground of some cells than before. */
  followPopUp?(cells: CellRect): void;
  /** Called when the levels of a streamed map have changed, to free what was built for those that have gone. */
  letGo?(levels: LoadedLevels): void;
  destroy(): void;
}
type ResourceClass<Resource> = new (textures: MapTextures) => Resource;

/**
 * All that the GPU knows of one map, shared by every view of it on one renderer.
 *
 * Each cache listens to the geometry's feed of changes, and is keyed by a layer's serial, never by its index. A moved
 * object gets new sprites, and only a solid one has chunks meshed again. On a streamed map, caches free whatever is far
 * from every level that is in.
 */
export class MapTextures {
  readonly renderer: WebGLRenderer;
  readonly map: TileMap;
  readonly images: Images;
  readonly art: TileArt;
  readonly layers: LayerSets;
  readonly imageLayers: ImageLayers;
  // These four, and the resources, are replaced when tiles that have been drawn get other art.
  sprites!: SpriteAtlas;
  indexes!: TileIndexes;
  tilemaps!: TilemapChunks;
  baked!: BakedChunks;
  /** Whether the map's images are decoded. What is drawn before that would stay blank in the caches. */
  isLoaded: boolean;
  readonly #runs = new Map<string, LayerRun>();
  readonly #resourceClasses: ResourceClass<MapResource>[] = [];
  readonly #resources: MapResource[] = [];
  readonly #stopListening: () => void;
  readonly #levels: LoadedLevels;
  /** Of the images of the map's present layers and tilesets, until they have all arrived. */
  #loading: Retry | undefined = new Retry();
  /** Whether the atlases may hold pictures that are no longer those of their tiles. */
  #hasOldArt = false;
  #lateArrivals: number;
  /** The layer that has the stand-in floor, if one does. */
  #bareLayer: TileLayer | undefined;
  /** How far the tiles of any run have reached out of their cells, even if its layers have gone since. */
  #overhang = 0;
  #runCount = 0;
  #views = 0;

  /** The textures of a map, with its images loaded. Pair each success with one `release`. */
  static async acquire(renderer: WebGLRenderer, map: TileMap, signal?: AbortSignal): Promise<MapTextures> {
    const textures = MapTextures.acquireAtOnce(renderer, map);
    try {
      await untilAborted(textures.loadImages(), signal);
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
    this.renderer = renderer;
    this.map = map;
    this.images = imagesOf(map);
    this.isLoaded = hasMapImages(map);
    this.art = new TileArt(map, this.images);
    this.layers = new LayerSets(map, (id) => this.isLoaded && this.art.isSeeThrough(id));
    this.imageLayers = new ImageLayers(this.images, maxTextureSize(renderer));
    this.#levels = new LoadedLevels(map);
    this.#lateArrivals = this.images.lateArrivals;
    this.#createCaches();
    joinRunner(renderer, 'contextChange', this);
    this.#stopListening = geometryOf(map).changes.subscribe((change) => this.#follow(change));
  }

  async loadImages(): Promise<void> {
    const { map, images } = this;
    try {
      await images.loadForMap(imagesIn(map), map.read);
    } finally {
      this.#hasOldArt ||= images.lateArrivals !== this.#lateArrivals;
      this.#lateArrivals = images.lateArrivals;
    }
    if (this.#views === 0) return;
    if (hasMapImages(map)) this.#loading = undefined;
    for (const layer of map.layers) if (layer.kind === 'image') this.imageLayers.get(layer);
    this.isLoaded = true;
    this.layers.refresh();
  }

  /** Asks for the images that are still missing. A failure is reported, and they are asked for again later. */
  requestImages(): void {
    this.#loading?.run(this.#load);
  }

  /** Catches up with the map's layers, tilesets and levels. Call it before anything is worked out from them. */
  update(): void {
    if (this.#hasOldArt) this.#startAgain();
    this.layers.update();
    if (this.#levels.update()) this.#letGo();
  }

  /** Brings the textures up to a world's time, has a frame recorded, and bakes what that needs. */
  frame(time: number, recorder: { record(): void }): void {
    const { indexes, baked } = this;
    const views = this.#views;
    this.art.time = time;
    indexes.cache.nextFrame(views);
    this.tilemaps.cache.nextFrame(views);
    baked.nextFrame(views);
    for (let index = 0; index < this.#resources.length; index++) this.#resources[index]!.nextFrame?.(views);
    indexes.atlas.animations.update();
    this.sprites.animations.update();
    baked.animations.update();
    // A full tile atlas starts again with only what is in sight. If even that is too much, meshes take its place.
    for (let attempt = 0; attempt === 0 || indexes.atlas.overflowed; attempt++) {
      if (attempt === 3) throw indexes.overflowError();
      if (attempt === 2) baked.baker.avoidsIndexes = true;
      if (attempt > 0) indexes.reset();
      baked.baker.forgetPlans();
      recorder.record();
    }
    baked.bake();
  }

  /** The one run of some layers. Ask again whenever `layers.version` has changed, which brings it up to date. */
  run(layers: readonly TileLayer[], wanted: TileRole | undefined, isBaked = true, popped?: Popped): LayerRun {
    const { map } = this;
    // Where the ground of raised views is the editor's own picture, they share it with flat views.
    const isShared =
      wanted === 'surface' &&
      !popped &&
      layers.every((layer) => surveyOf(map, layer).isSurfaceGround && surveyOf(map, layer).fitsGrid);
    const role = isShared ? 'ground' : wanted;
    const key = [role, popped !== undefined, ...layers.map(serialOf)].join();
    const run = this.#runs.get(key) ?? new LayerRun(this.#runCount++, layers, role, role === 'surface', popped);
    this.#runs.set(key, run);
    if (isBaked) this.baked.baker.precompile(run);
    this.#overhang = Math.max(this.#overhang, run.refresh(this.art).overhang);
    return run;
  }

  /** Repaints the ground of some cells, from which other art has popped up than before. */
  followPopUp(cells: CellRect): void {
    this.indexes.cache.forEach((index) => index.followPopUp(cells));
    this.baked.followPopUp(cells);
    for (const resource of this.#resources) resource.followPopUp?.(cells);
  }

  /** Forgets the runs of a pop-up that is being done afresh. */
  forgetPopUp(): void {
    this.#forgetRuns(({ popped }) => popped !== undefined);
  }

  /** The map's one resource of a class. It is made when first asked for. */
  resource<Resource extends MapResource>(Kind: ResourceClass<Resource>): Resource {
    const known = this.#resources[this.#resourceClasses.indexOf(Kind)];
    if (known instanceof Kind) return known;
    const resource = new Kind(this);
    this.#resourceClasses.push(Kind);
    this.#resources.push(resource);
    return resource;
  }

  /** Pixi calls this when a lost context is restored. It brings back only the textures that have their texels in memory. */
  contextChange(): void {
    this.baked.clear();
    this.layers.refresh();
  }

  release(): void {
    if (--this.#views > 0) return;
    shared.get(this.renderer)?.delete(this.map);
    this.#stopListening();
    leaveRunner(this.renderer, 'contextChange', this);
    this.#destroyCaches();
    this.imageLayers.destroy();
  }

  readonly #load = (): Promise<void> => this.loadImages();

  #follow(change: GeometryChange): void {
    const { map } = this;
    if (isOfTiles(change)) {
      const { layer, cells } = change;
      // Every layer counts: a new block makes the tiles above it stand.
      const overhang = Math.max(this.#overhang, greatestOverhang(map));
      this.indexes.followEdit(layer, cells);
      this.tilemaps.forget(widen(cellsToEditor(map.grid, cells), overhang));
      this.baked.followEdit(cells, overhang);
    } else if (change.kind === 'layers' || change.kind === 'tilesets') {
      if (!hasMapImages(map)) this.#loading = new Retry();
      this.#hasOldArt ||= change.cells.columns > 0 || this.#bareLayer !== bareLayerOf(map);
      this.#forgetRuns(({ layers }) => !areAllIn(map, layers));
      this.imageLayers.keepOnly(map.layers);
    }
  }

  #forgetRuns(isOver: (run: LayerRun) => boolean): void {
    for (const [key, run] of this.#runs) {
      if (!isOver(run)) continue;
      this.#runs.delete(key);
      this.baked.forgetRun(run);
      this.indexes.cache.drop((index) => index.run === run);
    }
  }

  #letGo(): void {
    const { map } = this;
    const levels = this.#levels;
    this.indexes.cache.drop(({ cells }) => levels.areFarFrom(cells));
    this.baked.letGo(levels);
    trimOccupancies(map);
    storeysOf(map).letGo(levels);
    trimmablePrisms.get(map)?.letGo(levels);
    for (const resource of this.#resources) resource.letGo?.(levels);
  }

  #startAgain(): void {
    this.#hasOldArt = false;
    this.#destroyCaches();
    this.#createCaches();
    this.art.forget();
    this.layers.refresh();
  }

  #createCaches(): void {
    const { renderer, map, art } = this;
    const maxSize = maxTextureSize(renderer);
    this.sprites = new SpriteAtlas(art, this.images, maxSize);
    this.indexes = new TileIndexes(art, maxSize);
    this.tilemaps = new TilemapChunks(renderer, map, this.sprites);
    this.baked = new BakedChunks(renderer, art, this);
    this.#bareLayer = bareLayerOf(map);
  }

  #destroyCaches(): void {
    for (const part of [...this.#resources.splice(0), this.baked, this.tilemaps, this.indexes, this.sprites])
      part.destroy();
    this.#resourceClasses.length = 0;
    this.#runs.clear();
  }
}

function bareLayerOf(map: TileMap): TileLayer | undefined {
  return hasArt(map) ? undefined : map.tileLayers[0];
}
