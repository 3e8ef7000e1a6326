import type { Rect } from '@tileprism/core';
import type { Geometry } from 'pixi.js';
import type { DrawContext } from '../../gpu/draw-context.js';
import { DrawState } from '../../gpu/draw-state.js';
import { QUAD_INDICES, writeQuadIndices } from '../../gpu/quad-batch.js';
import { cellsUnder } from '../../layers/cells.js';
import { heightsOf } from '../../layers/heights.js';
import { ChunkList } from '../../layers/occupancy.js';
import { withRoomFor } from '../../maths/grow.js';
import { createCellRect } from '../../maths/rect.js';
import type { ChunkMesh, ChunkMeshes } from '../../meshes/chunk-meshes.js';
import { FACE, FaceKind, columnOfFace, kindOfFace, rowOfFace, slabOfFace } from '../../meshes/face-buffer.js';
import { faceGeometry } from '../../meshes/face-geometry.js';
import type { PopUpChunk } from '../../pop-up/model/chunk.js';
import type { Frame } from '../../scene/frame.js';
import type { Casters } from '../../scene/raised-scene.js';
import { FACE_UNIFORMS } from '../face-materials.js';
import { WORLD, setAnchor } from '../world-material.js';
import { FACE_CASTERS, TERRAIN_FACE_CASTERS } from './caster-materials.js';
import { type CopyVisitor, forEachCopyUnder } from './copies-under.js';

/** The batch of the faces that have no holes. Any other is a page of the cell atlas. */
const SOLID = -1;

/** A chunk mesh, in the copy of the map that lies so many pixels from the map itself. */
interface Placed {
  mesh: ChunkMesh;
  shiftX: number;
  shiftY: number;
}

interface Draw extends Omit<Placed, 'mesh'> {
  readonly batch: number;
  readonly start: number;
  readonly count: number;
}

/** The chunk meshes over an area, whole. Their indices stay on the GPU until other meshes are wanted. */
export class FaceCasters implements Casters, CopyVisitor {
  /** Whether the last `gather` found other meshes than the one before. */
  hasChanged = false;
  readonly #hasCeilings: boolean;
  readonly #placed: Placed[] = [];
  readonly #chunks = new ChunkList();
  readonly #things: PopUpChunk[] = [];
  readonly #cells = createCellRect();
  readonly #state = new DrawState(FACE_CASTERS.solid);
  #count = 0;
  /** That of the fog of war when the indices were made. */
  #revision: number | undefined;
  #draws: Draw[] = [];
  #indices = new Uint32Array(QUAD_INDICES);
  #meshes: ChunkMeshes | undefined;
  #geometry: Geometry | undefined;
  #frame: Frame | undefined;

  constructor(hasCeilings: boolean) {
    this.#hasCeilings = hasCeilings;
  }

  gather(frame: Frame, area: Rect): void {
    const { meshes } = frame.scene!;
    const before = this.#count;
    this.#frame = frame;
    this.#count = 0;
    this.hasChanged = meshes !== this.#meshes;
    if (this.hasChanged) {
      this.destroy();
      this.#meshes = meshes;
      this.#geometry = faceGeometry(meshes.pool, this.#indices);
    }
    forEachCopyUnder(frame, area, this);
    const revision = frame.atmosphere.shroud?.revision;
    this.hasChanged ||= this.#count !== before || revision !== this.#revision;
    this.#revision = revision;
    if (this.hasChanged) this.#index();
  }

  visitCopy(frame: Frame, area: Rect): void {
    const { map, popped } = frame;
    const { meshes, popUp } = frame.scene!;
    if (heightsOf(map).skyline > map.elevation.lowest) {
      const { places, count } = meshes.findChunks(cellsUnder(map, area, this.#cells), this.#chunks);
      for (let at = 0; at < 2 * count; at += 2) this.#add(meshes.at(places[at]!, places[at + 1]!));
    }
    const count = popped ? popUp.findPopped(area, this.#things) : 0;
    for (let index = 0; index < count; index++) {
      const chunk = this.#things[index]!;
      const { x, y, width, height } = chunk.box;
      const isOver = x < area.x + area.width && x + width > area.x && y < area.y + area.height && y + height > area.y;
      if (chunk.solids.length > 0 && isOver) this.#add(meshes.thingsOf(chunk));
    }
  }

  draw(context: DrawContext, matrix: Float32Array): void {
    const frame = this.#frame!;
    const { meshes, terrain, isRoom } = frame.scene!;
    const { solid, cutOut } = terrain ? TERRAIN_FACE_CASTERS : FACE_CASTERS;
    const state = this.#state;
    context.compile(state.set(solid));
    context.compile(state.set(cutOut));
    meshes.pool.upload(context.renderer);
    FACE_UNIFORMS.uFaces[0] = 0;
    // A room's walls have no outsides. Light comes in through them as the eye looks in.
    for (let index = 0; index < this.#draws.length; index++) {
      const { shiftX, shiftY, batch, start, count } = this.#draws[index]!;
      frame.camera.shiftWorld(shiftX, shiftY);
      setAnchor(frame);
      WORLD.uCamera.set(matrix);
      state.set(
        batch === SOLID ? solid : cutOut,
        batch === SOLID ? undefined : meshes.atlas.pages[batch],
        'write',
        'opaque',
      );
      state.cullsBackFaces = isRoom;
      context.draw(state, this.#geometry!, start, count);
    }
    frame.camera.shiftWorld(0, 0);
    setAnchor(frame);
  }

  destroy(): void {
    this.#geometry?.indexBuffer.destroy();
    this.#geometry?.destroy();
  }

  #add(mesh: ChunkMesh): void {
    if (mesh.count === 0) return;
    const { x, y } = this.#frame!.camera.shift;
    const known = this.#placed[this.#count];
    const isSame = known?.mesh === mesh && known.shiftX === x && known.shiftY === y;
    if (!isSame) this.#placed[this.#count] = { mesh, shiftX: x, shiftY: y };
    this.hasChanged ||= !isSame;
    this.#count++;
  }

  /** Makes one draw of each batch in each copy. */
  #index(): void {
    const placed = this.#placed;
    placed.length = this.#count;
    const faces = placed.reduce((sum, { mesh }) => sum + mesh.count, 0);
    const indices = (this.#indices = withRoomFor(this.#indices, faces * QUAD_INDICES));
    let at = 0;
    this.#draws = [];
    for (let first = 0, end = 0; first < placed.length; first = end) {
      const { shiftX, shiftY } = placed[first]!;
      while (placed[end]?.shiftX === shiftX && placed[end]!.shiftY === shiftY) end++;
      for (let batch = SOLID; batch < this.#meshes!.atlas.pages.length; batch++) {
        const start = at;
        for (let index = first; index < end; index++) at = this.#indexBatch(placed[index]!.mesh, batch, at);
        if (at > start) this.#draws.push({ shiftX, shiftY, batch, start, count: at - start });
      }
    }
    if (at > 0) this.#geometry!.indexBuffer.setDataWithSize(indices, at, true);
  }

  /** Writes the indices of a mesh's faces in one batch, and returns where they end. */
  #indexBatch(mesh: ChunkMesh, batch: number, start: number): number {
    const { shroud } = this.#frame!.atmosphere;
    let at = start;
    for (let face = 0; face < mesh.count; face++) {
      const kind = kindOfFace(mesh, face);
      const isSolid = kind !== FaceKind.ceiling && kind !== FaceKind.thing && slabOfFace(mesh, face) < 0;
      if (batch !== (isSolid ? SOLID : mesh.faces[face * FACE.floats + FACE.page])) continue;
      if (kind === FaceKind.ceiling && !this.#hasCeilings) continue;
      if (kind === FaceKind.thing && shroud?.hides(columnOfFace(mesh, face), rowOfFace(mesh, face))) continue;
      writeQuadIndices(this.#indices, at, mesh.firstVertex + 4 * face);
      at += QUAD_INDICES;
    }
    return at;
  }
}
