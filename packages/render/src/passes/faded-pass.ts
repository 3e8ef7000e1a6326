import { packColour } from '../art/pixels.js';
import { DrawState } from '../gpu/draw-state.js';
import { QuadStyle } from '../gpu/quad-style.js';
import { Quad } from '../maths/quad.js';
import {
  FACE,
  FACE_WORDS,
  FaceKind,
  RISE_STEPS,
  VERTEX,
  columnOfFace,
  kindOfFace,
  normalZOfFace,
  rowOfFace,
  surfaceKindOf,
} from '../meshes/face-buffer.js';
import type { Frame } from '../scene/frame.js';
import { LIGHT_OFFSET } from '../scene/light-levels.js';
import { RaisedScene } from '../scene/raised-scene.js';
import { cutsOfFace, levelOfFace } from '../scene/storey-faces.js';
import type { Sprite } from '../sprites/sprite.js';
import type { MapResource, MapTextures } from '../textures/map-textures.js';
import { type BlockPass, spriteMaterialOf } from './sprite-pass.js';

/**
 * Draws the few cells that hide the hero. They are see-through, so they are left out of the chunk meshes, meshed again
 * by themselves, and sorted with the sprites.
 */
export class FadedPass implements MapResource, BlockPass {
  readonly #scene: RaisedScene;
  readonly #state: DrawState;
  readonly #quad = new Quad();
  readonly #style = new QuadStyle();
  readonly #corners = new Float64Array(16);
  /** That of the face in hand. */
  #opacity = 1;

  constructor(textures: MapTextures) {
    this.#scene = textures.resource(RaisedScene);
    this.#state = new DrawState(spriteMaterialOf(textures.map));
    this.#style.corners = this.#corners;
  }

  /** Adds the opaque faces that the faded blocks uncover. */
  recordUncovered(frame: Frame): void {
    const { faded, meshes } = this.#scene;
    const { scratch } = meshes;
    this.#scene.meshUncovered();
    this.#opacity = 1;
    for (let face = 0; face < scratch.count; face++) {
      if (cutsOfFace(frame, scratch, face) === 0 && !faded.isFaded(scratch, face)) this.#add(frame, face);
    }
  }

  addBlock(frame: Frame, block: Sprite): void {
    const { faded, meshes } = this.#scene;
    const { scratch, mesher } = meshes;
    const solid = faded.things.solidOf(block);
    scratch.clear();
    if (solid) {
      meshes.thingMesher.add(solid);
      this.#opacity = block.fade;
      for (let face = 0; face < scratch.count; face++) this.#add(frame, face);
      return;
    }
    if (block.slab < 0) mesher.addCovered(block.column, block.row);
    else mesher.slabs.addCovered(block.column, block.row, block.slab);
    for (let face = 0; face < scratch.count; face++) {
      // A wall between two blocks that have faded alike would only cloud the view. So a neighbour's wall goes from
      // nothing, at this block's opacity, to whole, as that neighbour becomes opaque.
      const own = faded.opacityOf(scratch, face);
      this.#opacity = own < 1 ? (own * (own - block.fade)) / (1 - block.fade) : 0;
      this.#add(frame, face);
    }
    this.#opacity = block.fade;
    this.#addCell(frame, block, FaceKind.block);
  }

  /** They come after the sprites. */
  recordCeilings(frame: Frame): void {
    const { ceilings, ceilingCount, roofOpacity } = this.#scene.faded;
    for (let index = 0; index < ceilingCount; index++) {
      this.#opacity = ceilings[index]!.fade * roofOpacity;
      this.#addCell(frame, ceilings[index]!, FaceKind.ceiling);
    }
  }

  destroy(): void {}

  /** Adds a cell's faces of one kind, or all those of the slab that the sprite stands for. */
  #addCell(frame: Frame, { column, row, slab }: Sprite, kind: number): void {
    const { scratch, mesher } = this.#scene.meshes;
    scratch.clear();
    if (slab < 0) mesher.addGrounded(column, row);
    else mesher.slabs.add(column, row, slab);
    for (let face = 0; face < scratch.count; face++) {
      if (slab >= 0 || kindOfFace(scratch, face) === kind) this.#add(frame, face);
    }
  }

  #add(frame: Frame, face: number): void {
    const { camera, list, shading, map } = frame;
    const opacity = this.#opacity;
    if (opacity <= 0) return;
    const { meshes, terrain } = this.#scene;
    const { scratch } = meshes;
    const { floats, faces } = scratch;
    const { cellWidth, cellHeight } = map.grid;
    const { corners } = this.#quad;
    const column = columnOfFace(scratch, face);
    const row = rowOfFace(scratch, face);
    const normalX = faces[face * FACE.floats + FACE.normalX]!;
    const normalY = faces[face * FACE.floats + FACE.normalY]!;
    const lift = terrain?.measureLift(column, row).lift ?? 0;
    for (let at = 0, word = face * FACE_WORDS; at < 16; at += 4, word += VERTEX.words) {
      corners[at] = (column + floats[word + VERTEX.place]!) * cellWidth;
      corners[at + 1] = (row + floats[word + VERTEX.place + 1]!) * cellHeight;
      corners[at + 2] = floats[word + VERTEX.place + 2]! + lift;
      corners[at + 3] = (scratch.integers[word + VERTEX.normal]! >> 24) / RISE_STEPS;
      this.#corners[at] = floats[word + VERTEX.uv]!;
      this.#corners[at + 1] = floats[word + VERTEX.uv + 1]!;
      this.#corners[at + 2] = corners[at]! + normalX * cellWidth * LIGHT_OFFSET;
      this.#corners[at + 3] = corners[at + 1]! + normalY * cellHeight * LIGHT_OFFSET;
    }
    frame.surfaceQuads?.describe(
      normalX,
      normalY,
      normalZOfFace(scratch, face),
      surfaceKindOf(kindOfFace(scratch, face)),
    );
    frame.surfaceQuads?.quad.corners.set(corners);
    camera.project(this.#quad);
    if (!this.#quad.facesEye()) return;
    const shade = shading.ofNormal(
      normalX,
      normalY,
      normalZOfFace(scratch, face),
      kindOfFace(scratch, face) === FaceKind.thing ? shading.cubeOfThings : shading.cube,
    );
    meshes.atlas.refresh(faces[face * FACE.floats + FACE.picture]!);
    const page = meshes.atlas.pages[faces[face * FACE.floats + FACE.page]!];
    const state = this.#state.set(this.#state.material, page, opacity < 1 ? 'test' : 'write');
    if (list.hasLevels) list.level = levelOfFace(frame, scratch, face);
    list.addQuad(state, this.#quad, this.#style.tint(packColour(0xffffff, opacity, shade)));
    list.level = 0;
  }
}
