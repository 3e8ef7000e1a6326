import type { RenderCamera } from '../camera/render-camera.js';
import { cellsUnder } from '../layers/cells.js';
import { heightsOf } from '../layers/heights.js';
import { CHUNK_CELLS, ChunkList } from '../layers/occupancy.js';
import { createBox } from '../maths/box.js';
import { createCellRect, createRect, widen } from '../maths/rect.js';
import type { ChunkMesh, ChunkMeshes } from '../meshes/chunk-meshes.js';
import { FACE, type Faces, columnOfFace, rowOfFace } from '../meshes/face-buffer.js';
import type { PopUpChunk } from '../pop-up/model/chunk.js';
import { RUN_FACES, runSpheresOf } from './face-runs.js';
import type { Frame } from './frame.js';

export interface FaceVisitor {
  visit(mesh: ChunkMesh, face: number): void;
}

/** A way to find the faces worth drawing. */
export interface Visibility {
  /** Called once for a frame, before the camera is shifted to any copy of the map. */
  begin(frame: Frame, repeats: boolean): void;
  /** Visits the faces of the copy that the camera is shifted to. */
  findFaces(frame: Frame, meshes: ChunkMeshes, visitor: FaceVisitor): void;
}

const sphere = new Float64Array(4);
const chunks = new ChunkList();
const area = createRect();
const cells = createCellRect();
const box = createBox();

/** Finds every face that is in the camera's frustum and is not turned away. */
export const FRUSTUM_CULLING: Visibility = {
  begin() {},

  findFaces({ map, camera }, meshes, visitor) {
    const { cellWidth, cellHeight } = map.grid;
    const { lowest } = map.elevation;
    const { skyline } = heightsOf(map);
    if (skyline === lowest) return;
    // Without perspective, things rise into view from outside the ground that is seen.
    widen(camera.area, camera.perspective ? 0 : Math.max(skyline, -lowest) * camera.reachPerHeight, area);
    const { places, count } = meshes.findChunks(cellsUnder(map, area, cells), chunks);
    box.width = CHUNK_CELLS * cellWidth;
    box.height = CHUNK_CELLS * cellHeight;
    for (let at = 0; at < 2 * count; at += 2) {
      box.x = places[at]! * box.width;
      box.y = places[at + 1]! * box.height;
      box.bottom = lowest;
      box.top = skyline;
      if (!camera.seesBox(box)) continue;
      const mesh = meshes.at(places[at]!, places[at + 1]!);
      box.bottom = mesh.bottom;
      box.top = mesh.top;
      if (mesh.count === 0 || !camera.seesBox(box)) continue;
      const spheres = runSpheresOf(mesh, cellWidth, cellHeight);
      for (let first = 0, run = 0; first < mesh.count; first += RUN_FACES, run += 4) {
        for (let part = 0; part < 4; part++) sphere[part] = spheres[run + part]!;
        if (!camera.seesSphere(sphere)) continue;
        for (let face = first; face < first + RUN_FACES && face < mesh.count; face++) {
          if (mayShow(mesh, face, camera, cellWidth, cellHeight)) visitor.visit(mesh, face);
        }
      }
    }
  },
};

/** Things are always found by the frustum, since they reach over cells other than their own. */
export function findFacesOfThings(
  { map, camera, atmosphere: { shroud } }: Frame,
  meshes: ChunkMeshes,
  chunk: PopUpChunk,
  visitor: FaceVisitor,
): void {
  const { cellWidth, cellHeight } = map.grid;
  if (chunk.solids.length === 0) return;
  box.x = chunk.box.x;
  box.y = chunk.box.y;
  box.width = chunk.box.width;
  box.height = chunk.box.height;
  box.bottom = map.elevation.lowest;
  box.top = map.elevation.highest + chunk.box.top;
  if (!camera.seesBox(box)) return;
  const mesh = meshes.thingsOf(chunk);
  for (let face = 0; face < mesh.count; face++) {
    if (shroud?.hides(columnOfFace(mesh, face), rowOfFace(mesh, face))) continue;
    if (mayShow(mesh, face, camera, cellWidth, cellHeight)) visitor.visit(mesh, face);
  }
}

/** False only if a face is out of sight, or is a wall that is turned away. The GPU culls the other faces that are. */
export function mayShow(
  mesh: Faces,
  face: number,
  camera: RenderCamera,
  cellWidth: number,
  cellHeight: number,
): boolean {
  const { faces } = mesh;
  const at = face * FACE.floats;
  const x = columnOfFace(mesh, face) * cellWidth + faces[at + FACE.x]!;
  const y = rowOfFace(mesh, face) * cellHeight + faces[at + FACE.y]!;
  const toEyeX = camera.perspective ? camera.eye.x - x : camera.toEye.x;
  const toEyeY = camera.perspective ? camera.eye.y - y : camera.toEye.y;
  const isUpright = faces[at + FACE.normalZ] === 0;
  if (isUpright && toEyeX * faces[at + FACE.normalX]! + toEyeY * faces[at + FACE.normalY]! < 0) return false;
  sphere[0] = x;
  sphere[1] = y;
  sphere[2] = faces[at + FACE.z]!;
  sphere[3] = faces[at + FACE.radius]!;
  return camera.seesSphere(sphere);
}
