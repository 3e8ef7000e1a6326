import type { Geometry } from 'pixi.js';
import type { DrawContext } from '../gpu/draw-context.js';
import type { CustomDraw } from '../gpu/draw-list.js';
import { DrawState } from '../gpu/draw-state.js';
import { QUAD_INDICES, writeQuadIndices } from '../gpu/quad-batch.js';
import { MOST_LEVELS } from '../layers/storeys.js';
import { withRoomFor } from '../maths/grow.js';
import { type ChunkMesh, ChunkMeshes } from '../meshes/chunk-meshes.js';
import { FACE, FaceKind, kindOfFace, slabOfFace } from '../meshes/face-buffer.js';
import { faceGeometry } from '../meshes/face-geometry.js';
import type { Frame } from '../scene/frame.js';
import { RaisedScene } from '../scene/raised-scene.js';
import { cutsOfFace, levelOfFace } from '../scene/storey-faces.js';
import type { FaceVisitor } from '../scene/visibility.js';
import type { MapResource, MapTextures } from '../textures/map-textures.js';
import { FACE_MATERIALS, FACE_UNIFORMS, TERRAIN_FACE_MATERIALS } from './face-materials.js';
import { setAnchor } from './world-material.js';

/** In device pixels: how far a wall grows all round when the camera is tilted. GPUs round corners by less. */
const WALL_OVERLAP = 1 / 8;
/** The integers that describe one draw's indices. */
const [COPY, BATCH, START, COUNT, RANGE_SIZE] = [0, 1, 2, 3, 4];
/**
 * Each page of the cell atlas has a batch of each of these sorts for each level of light. All but the first have holes
 * where their art is clear. `SLABS` is followed by the slabs that each of the cutaway's two cuts is fading.
 */
const [SOLID, CEILINGS, THINGS, SLABS, SORTS] = [0, 1, 2, 3, 6];
const PAGE_BATCHES = SORTS * MOST_LEVELS;

/**
 * Draws the chunk meshes. Their vertices stay on the GPU, all in one buffer, and a frame sends only the indices of the
 * faces in sight. So one call draws any number of chunks, and single faces can be left out.
 */
export class FacePass implements MapResource, FaceVisitor, CustomDraw {
  /** How many faces the frame has. */
  count = 0;
  readonly #scene: RaisedScene;
  readonly #geometry: Geometry;
  readonly #state = new DrawState(FACE_MATERIALS.solid);
  /** For each face found in the copy in hand: its first vertex, and its batch. */
  #found = new Int32Array(1024);
  #foundCount = 0;
  /** 1 for each batch that has any of them. */
  #isUsed = new Int32Array(PAGE_BATCHES);
  #isOriginal = true;
  #indices = new Uint32Array(1024 * QUAD_INDICES);
  #ranges = new Int32Array(16 * RANGE_SIZE);
  #rangeCount = 0;
  #frame: Frame | undefined;

  constructor(textures: MapTextures) {
    this.#geometry = faceGeometry(textures.resource(ChunkMeshes).pool, this.#indices);
    this.#scene = textures.resource(RaisedScene);
  }

  /** Finds the faces in sight, and adds those that are opaque. */
  record(frame: Frame): void {
    const { camera, list, layers } = frame;
    const { copies } = this.#scene;
    this.#frame = frame;
    this.count = this.#rangeCount = 0;
    for (let copy = 0; copy < copies.count; copy++) {
      this.#isOriginal = copies.show(copy, camera).isOriginal;
      this.#foundCount = 0;
      this.#scene.findFaces(frame, this);
      for (let batch = 0; batch < this.#isUsed.length; batch++) if (this.#isUsed[batch]) this.#addRange(copy, batch);
    }
    camera.shiftWorld(0, 0);
    if (this.count > 0) this.#geometry.indexBuffer.setDataWithSize(this.#indices, this.count * QUAD_INDICES, true);
    list.precompile(this.#stateOf(SOLID));
    if (layers.ceilings.length > 0) list.precompile(this.#stateOf(CEILINGS));
    if (frame.popped || frame.storeys.exist) list.precompile(this.#stateOf(THINGS));
    for (let range = 0; range < this.#rangeCount; range++) {
      if (!this.#isTranslucent(range)) list.addCustom(this, range);
    }
  }

  /** Adds the ceilings and storeys that are half gone. They come after the sprites. */
  recordTranslucent({ list }: Frame): void {
    for (let range = 0; range < this.#rangeCount; range++) if (this.#isTranslucent(range)) list.addCustom(this, range);
  }

  visit(mesh: ChunkMesh, face: number): void {
    const { faded } = this.#scene;
    const frame = this.#frame!;
    const kind = kindOfFace(mesh, face);
    let sort =
      slabOfFace(mesh, face) >= 0
        ? SLABS
        : kind === FaceKind.ceiling
          ? CEILINGS
          : kind === FaceKind.thing
            ? THINGS
            : SOLID;
    if ((sort === CEILINGS && faded.roofOpacity === 0) || (this.#isOriginal && faded.isFaded(mesh, face))) return;
    const cuts = this.#isOriginal ? cutsOfFace(frame, mesh, face) : 0;
    if (frame.cutaway.opacities[cuts] === 0) return;
    if (cuts !== 0) sort = SLABS + cuts;
    this.#scene.meshes.atlas.refresh(mesh.faces[face * FACE.floats + FACE.picture]!);
    const level = frame.list.hasLevels ? levelOfFace(frame, mesh, face) : 0;
    frame.list.usedLevels |= 1 << level;
    const batch = (PAGE_BATCHES * mesh.faces[face * FACE.floats + FACE.page]! + SORTS * level + sort) | 0;
    const found = (this.#found = withRoomFor(this.#found, 2 * this.#foundCount + 2));
    found[2 * this.#foundCount] = mesh.firstVertex + 4 * face;
    found[2 * this.#foundCount++ + 1] = batch;
    (this.#isUsed = withRoomFor(this.#isUsed, batch + 1))[batch] = 1;
  }

  draw(context: DrawContext, range: number): void {
    const frame = this.#frame!;
    const { camera, shading } = frame;
    const { copies, meshes } = this.#scene;
    const { uShading, uFaces } = FACE_UNIFORMS;
    const at = range * RANGE_SIZE;
    const batch = this.#ranges[at + BATCH]!;
    const isSlanted = camera.perspective && (camera.tilt !== 0 || camera.roll !== 0);
    meshes.pool.upload(context.renderer);
    copies.show(this.#ranges[at + COPY]!, camera);
    setAnchor(frame);
    camera.shiftWorld(0, 0);
    uShading.set(batch % SORTS === THINGS ? shading.cubeOfThings : shading.cube);
    uFaces[0] = isSlanted ? WALL_OVERLAP / (camera.focalLength * camera.screen.resolution) : 0;
    uFaces[1] = this.#opacityOf(batch);
    frame.list.useLight(context, Math.floor(batch / SORTS) % MOST_LEVELS);
    context.draw(this.#stateOf(batch), this.#geometry, this.#ranges[at + START]!, this.#ranges[at + COUNT]!);
  }

  destroy(): void {
    this.#geometry.indexBuffer.destroy();
    this.#geometry.destroy();
  }

  #addRange(copy: number, batch: number): void {
    const found = this.#found;
    const first = this.count;
    this.#isUsed[batch] = 0;
    const indices = (this.#indices = withRoomFor(this.#indices, (first + this.#foundCount) * QUAD_INDICES));
    let at = first * QUAD_INDICES;
    for (let index = 0; index < 2 * this.#foundCount; index += 2) {
      if (found[index + 1] !== batch) continue;
      writeQuadIndices(indices, at, found[index]!);
      at += QUAD_INDICES;
    }
    this.count = at / QUAD_INDICES;
    const range = this.#rangeCount++ * RANGE_SIZE;
    const ranges = (this.#ranges = withRoomFor(this.#ranges, range + RANGE_SIZE));
    ranges[range + COPY] = copy;
    ranges[range + BATCH] = batch;
    ranges[range + START] = first * QUAD_INDICES;
    ranges[range + COUNT] = at - first * QUAD_INDICES;
  }

  #isTranslucent(range: number): boolean {
    return this.#opacityOf(this.#ranges[range * RANGE_SIZE + BATCH]!) < 1;
  }

  #opacityOf(batch: number): number {
    const sort = batch % SORTS;
    if (sort === CEILINGS) return this.#scene.faded.roofOpacity;
    return sort > SLABS ? this.#frame!.cutaway.opacities[sort - SLABS]! : 1;
  }

  #stateOf(batch: number): DrawState {
    const { terrain, meshes } = this.#scene;
    const { solid, cutOut } = terrain ? TERRAIN_FACE_MATERIALS : FACE_MATERIALS;
    const page = meshes.atlas.pages[Math.floor(batch / PAGE_BATCHES)];
    const state = this.#state.set(batch % SORTS === SOLID ? solid : cutOut, page, 'write', 'opaque');
    if (this.#opacityOf(batch) < 1) state.set(cutOut, page, 'test');
    state.cullsBackFaces = true;
    return state;
  }
}
