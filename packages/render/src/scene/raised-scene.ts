import type { Rect, World } from '@tileprism/core';
import type { DrawContext, FrameExtension } from '../gpu/draw-context.js';
import { type Heights, heightsOf } from '../layers/heights.js';
import type { Popped } from '../layers/popped.js';
import type { Ray } from '../maths/vectors.js';
import { ChunkMeshes } from '../meshes/chunk-meshes.js';
import type { TerrainLevels } from '../meshes/face-writer.js';
import type { PopUpChunk } from '../pop-up/model/chunk.js';
import { cutOutSprites } from '../sprites/cut-out-sprites.js';
import { DepthSlices } from '../sprites/depth-slices.js';
import type { Lift } from '../sprites/sprite-list.js';
import { type SpriteSources, raisedSources } from '../sprites/sprite-sources.js';
import type { MapResource, MapTextures } from '../textures/map-textures.js';
import { FadedCells } from './faded-cells.js';
import type { Frame } from './frame.js';
import type { Picked } from './picked.js';
import { PopUpScene } from './pop-up-scene.js';
import { FRUSTUM_CULLING, type FaceVisitor, type Visibility, findFacesOfThings } from './visibility.js';
import { type AtmosphereSettings, FrameAtmosphere } from './frame-atmosphere.js';
import { WrappedCopies } from './wrapped-copies.js';

/**
 * What surrounds the map in perspective, at the height of its lowest ground. Whether actors can go there is the world's
 * `edges`.
 *
 * - A `0xRRGGBB` colour is a plain, which also shows through holes in the ground.
 * - `{ tile: id }` is that tile of the map without end, animated if it is.
 * - `'repeat'` is the map again, with all that is on it, up to eight times each way. `pick` gives the place in the map
 *   itself. Each copy takes a draw call for its faces, and blocks across the seam do not fade: the hero shows through
 *   them as a ghost. Voxel and views without perspective never repeat a map.
 * - `'nothing'` is haze, so that the map floats.
 */
export type Beyond = number | { readonly tile: number } | 'repeat' | 'nothing';

/** Geometry that is drawn into a shadow map. */
export interface Casters {
  /** Finds all that stands in an area of the world. Call it while a frame is being recorded. */
  gather(frame: Frame, area: Rect): void;
  /** @param matrix Takes the place of `uCamera`. */
  draw(context: DrawContext, matrix: Float32Array): void;
}

/** Some parts of the lowest ground. */
export interface GroundParts {
  /** Whether the plain around the map is among them. */
  readonly hasPlain: boolean;
  /** False only if none lies in a rectangle of the map. */
  reachInto(area: Rect): boolean;
}

/** Ground that is drawn as columns with levels of detail, in place of a plane and the steps of the chunk meshes. */
export interface Terrain extends Lift {
  readonly levels: TerrainLevels;
  record(frame: Frame, scene: RaisedScene): void;
  /** Makes what draws its depth from above, for shadows. */
  createCasters(): Casters;
  /** The first point of it on a ray from the eye, before the ray's t reaches `far`. */
  pick(ray: Ray, far: number): Picked | undefined;
}

/** What a projection chooses of the one raised scene. */
export interface SceneSettings extends AtmosphereSettings {
  readonly beyond?: Beyond | undefined;
  /** Whether a world that wraps is shown again around itself, unless `beyond` is given. */
  readonly canRepeat?: boolean;
  /** The camera's actor that the eye looks out of, and that is therefore not drawn. */
  readonly looksOutOf?: 'hero' | 'target' | undefined;
  readonly fadeTo: number;
  /** Whether the storeys over the hero go, and the hero shows through a bridge. */
  readonly cutaway: boolean;
  /** Whether the hero shows faintly through what hides it and does not fade. */
  readonly ghost: boolean;
  /** What multiplies the opacity of the hero, and that of its ghost, during a morph. */
  readonly heroFades?: { readonly body: number; readonly ghost: number };
  /** Whether painted art stands up. */
  readonly popsUp: boolean;
  /** Frustum culling by default. */
  readonly visibility?: Visibility;
  /** Gives the terrain, ready for this frame's eye. */
  readonly terrain?: (frame: Frame) => Terrain;
}

/** What lies around a map that has no background colour. */
const MISTY_BLUE = 0x7d97a5;

/** In a building that is cut away, the walls that hide the hero fade this far, whatever `fadeTo` is. */
const NEAR_WALLS = 0.3;

export function repeatsIn(
  { edges }: World,
  { beyond, canRepeat }: Pick<SceneSettings, 'beyond' | 'canRepeat'>,
): boolean {
  return beyond === 'repeat' || (beyond === undefined && edges === 'wrap' && canRepeat === true);
}

/** What one frame of a raised view holds. Drawing and picking both start from it. The views of a map share one. */
export class RaisedScene implements MapResource {
  readonly meshes: ChunkMeshes;
  readonly popUp: PopUpScene;
  slices: DepthSlices;
  readonly atmosphere = new FrameAtmosphere();
  readonly copies = new WrappedCopies();
  readonly faded = new FadedCells();
  /** The parts of the ground that have other patches than the rest of the frame, if any do. */
  readonly localPatch: { parts: GroundParts | undefined; patches: FrameExtension | undefined } = {
    parts: undefined,
    patches: undefined,
  };
  visibility = FRUSTUM_CULLING;
  terrain: Terrain | undefined;
  repeats = false;
  /** Whether pop-up has taken the map for the inside of a building or a cave. */
  isRoom = false;
  /** The colour of the plain around the map, which also shows through holes in its ground. */
  plainColour = MISTY_BLUE;
  /** The id of the tile that covers that plain, or 0. */
  plainTile = 0;
  #showsHero = true;
  #heroFades: SceneSettings['heroFades'];
  #sources: SpriteSources | undefined;
  #heights: Heights | undefined;
  readonly #casting: PopUpChunk[] = [];
  #version = -1;

  constructor(textures: MapTextures) {
    this.meshes = textures.resource(ChunkMeshes);
    this.popUp = textures.resource(PopUpScene);
    this.slices = new DepthSlices(heightsOf(textures.map));
  }

  prepare({ inputs: { camera }, world }: Frame, { popsUp }: SceneSettings): Popped | undefined {
    const popped = popsUp ? this.popUp.follow(world.gravity !== 0) : undefined;
    if (popped) this.popUp.popAround(camera.pose.x, camera.pose.y);
    return popped;
  }

  begin(frame: Frame, settings: SceneSettings): this {
    const { world, map, camera, layers } = frame;
    const { beyond, looksOutOf } = settings;
    const showsHero = !looksOutOf || frame.inputs.camera[looksOutOf] !== frame.hero;
    const { atmosphere } = this;
    if (this.#version !== layers.version) this.#sources = raisedSources(map, layers);
    this.#version = layers.version;
    this.#showsHero = showsHero;
    this.#heroFades = settings.heroFades;
    this.repeats = repeatsIn(world, settings);
    this.terrain = settings.terrain?.(frame);
    this.visibility = settings.visibility ?? FRUSTUM_CULLING;
    const popUp = frame.popped && this.popUp.popped!.popUp;
    const surroundings = map.background?.rgb ?? popUp?.surroundings;
    this.isRoom = popUp?.setting.isIndoors ?? false;
    atmosphere.resolve(frame, settings, this.isRoom ? surroundings : undefined);
    this.plainColour =
      typeof beyond === 'number' ? beyond : beyond === 'nothing' ? atmosphere.haze : (surroundings ?? MISTY_BLUE);
    this.plainTile = typeof beyond === 'object' ? beyond.tile : 0;
    frame.shading.set(atmosphere.sun);
    frame.cutaway.update(showsHero && settings.cutaway ? frame.hero : undefined, camera);
    const indoors = 1 - (1 - NEAR_WALLS) * Math.min(frame.cutaway.cuts[0].strength + frame.cutaway.cuts[1].strength, 1);
    frame.fading.begin(world, showsHero ? frame.hero : undefined, Math.min(settings.fadeTo, indoors));
    const heights = heightsOf(map, false, frame.popped);
    if (heights !== this.#heights) this.slices = new DepthSlices((this.#heights = heights));
    this.#gatherThings(frame);
    this.meshes.select(this.repeats, this.terrain?.levels, frame.popped);
    this.copies.find(heights, camera, this.repeats);
    this.faded.find(frame, showsHero);
    this.faded.things.find(frame, this.popUp);
    this.visibility.begin(frame, this.repeats);
    return this;
  }

  /** Visits the faces worth drawing in the copy of the map that the camera is shifted to. */
  findFaces(frame: Frame, visitor: FaceVisitor): void {
    const { meshes, popUp } = this;
    this.visibility.findFaces(frame, meshes, visitor);
    if (this.copies.count > 1) this.#gatherThings(frame);
    for (let index = 0; index < popUp.count; index++) findFacesOfThings(frame, meshes, popUp.chunks[index]!, visitor);
  }

  /** Fills the meshes' `scratch` with the faces that the faded blocks and slabs cover. */
  meshUncovered(): void {
    const { blocks, blockCount, slabs } = this.faded;
    const { scratch, mesher } = this.meshes;
    scratch.clear();
    for (let index = 0; index < blockCount; index++) mesher.addCovered(blocks[index]!.column, blocks[index]!.row);
    for (let index = 0; index < slabs.count; index++) {
      const { column, row, slab } = slabs.sprites[index]!;
      mesher.slabs.addCovered(column, row, slab);
    }
  }

  /** Fills `frame.sprites` for the copy of the map that the camera is shifted to. Only in the original does anything fade. */
  gatherSprites(frame: Frame, isOriginal: boolean): void {
    const { sprites, fading, hero, popped } = frame;
    const { blocks, blockCount, things, slabs } = this.faded;
    const { popUp } = this;
    sprites.begin(this.#heights!, this.terrain);
    if (isOriginal) for (let index = 0; index < things.count; index++) sprites.add(things.sprites[index]!);
    if (isOriginal) for (let index = 0; index < blockCount; index++) sprites.add(blocks[index]!);
    if (isOriginal) for (let index = 0; index < slabs.count; index++) sprites.add(slabs.sprites[index]!);
    sprites.addScenery(this.#sources!, popped);
    if (this.copies.count > 1) this.#gatherThings(frame);
    for (let index = 0; index < popUp.count; index++) sprites.addPictures(cutOutSprites(popUp.chunks[index]!));
    sprites.addActors(isOriginal ? hero : undefined, this.#showsHero);
    sprites.sort();
    if (!isOriginal) return;
    if (this.#heroFades && sprites.heroIndex >= 0) sprites.sprites[sprites.heroIndex]!.fade = this.#heroFades.body;
    fading.fadeSprites(sprites);
    frame.cutaway.fadeSprites(sprites);
  }

  /** Fills `frame.sprites`, unsorted, with all that stands in an area of the map, whether or not it is in sight. */
  gatherSpritesIn({ sprites, hero, popped }: Frame, area: Rect): void {
    const count = popped ? this.popUp.findPopped(area, this.#casting) : 0;
    sprites.begin(this.#heights!, this.terrain, area);
    sprites.addScenery(this.#sources!, popped);
    for (let index = 0; index < count; index++) sprites.addPictures(cutOutSprites(this.#casting[index]!));
    sprites.addActors(hero, true);
  }

  destroy(): void {}

  #gatherThings(frame: Frame): void {
    const { popped, camera, inputs } = frame;
    const { pose } = inputs.camera;
    if (popped) this.popUp.gather(camera, pose.x - camera.shift.x, pose.y - camera.shift.y);
    else this.popUp.count = 0;
    frame.isPoppingUp ||= popped !== undefined && this.popUp.isBehind;
  }
}
