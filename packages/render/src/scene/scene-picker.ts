import { containsCell } from '@tileprism/core/internal';
import { type Ray, pointAlong, pointAtHeight } from '../maths/vectors.js';
import { type Faces, isRoof } from '../meshes/face-buffer.js';
import { type Hit, hitFace } from './face-picker.js';
import type { Frame } from './frame.js';
import { LEAST_OPACITY, type Picked } from './picked.js';
import type { RaisedScene } from './raised-scene.js';
import { RaisedSpritePicker } from './raised-sprite-picker.js';
import { cutsOfFace } from './storey-faces.js';

/** What a raised view shows at a point of the screen. It tries the faces and sprites that the frame would draw. */
export function pickInScene(frame: Frame, scene: RaisedScene, x: number, y: number): Picked | null {
  const { camera } = frame;
  const { copies } = scene;
  const picker = new RaisedSpritePicker(frame, x, y, scene.slices);
  const hits: (Hit | undefined)[] = [];
  const planes: (Hit | undefined)[] = [];
  for (let index = 0; index < copies.count; index++) {
    const { isOriginal } = copies.show(index, camera);
    const ray = camera.ray(x, y);
    hits.push(...hitFaces(frame, scene, ray, isOriginal), hitTerrain(frame, scene, ray));
    planes.push(
      hitLevel(frame, ray, scene.atmosphere.hasWaterSurface ? scene.atmosphere.waterLevel : undefined, scene),
    );
  }
  camera.shiftWorld(0, 0);

  // Ground that is level with the water is dry, so a face wins a tie.
  const nearest = nearestOf([
    nearestOf(hits),
    ...planes.map((hit) => hit && { ...hit, t: hit.t + 1e-9 * Math.abs(hit.t) + 1e-9 }),
  ]);
  // The lowest ground hides nothing.
  const hider = scene.atmosphere.hasWaterSurface ? nearest : nearestOf(hits);
  picker.picked = nearest?.picked ?? null;
  if (hider) picker.depth = camera.depthOf(pointAlong(camera.ray(x, y), hider.t));
  for (let index = 0; index < copies.count; index++) {
    scene.gatherSprites(frame, copies.show(index, camera).isOriginal);
    picker.pickSprites();
  }
  camera.shiftWorld(0, 0);
  return picker.picked;
}

/** The nearest hit. Of two that are as near, one that names a place of the map wins. */
function nearestOf(hits: readonly (Hit | undefined)[]): Hit | undefined {
  const found = hits.filter((hit) => hit !== undefined);
  const least = Math.min(...found.map(({ t }) => t));
  const ties = found.filter(({ t }) => t <= least + 1e-12 * Math.abs(least));
  return ties.find(({ picked }) => picked) ?? ties[0];
}

function hitFaces(frame: Frame, scene: RaisedScene, ray: Ray, isOriginal: boolean): (Hit | undefined)[] {
  const { faded, meshes } = scene;
  const { cutaway } = frame;
  const hits: (Hit | undefined)[] = [];
  const visit = (mesh: Faces, face: number): void => {
    const cuts = cutsOfFace(frame, mesh, face);
    const own = isOriginal ? faded.opacityOf(mesh, face) * cutaway.opacities[cuts]! : 1;
    const isSeen = own * (isRoof(mesh, face) ? faded.roofOpacity : 1) >= LEAST_OPACITY;
    const hit = isSeen && hitFace(frame, scene, ray, mesh, face);
    if (hit) hits.push(hit);
  };
  scene.findFaces(frame, { visit });
  if (!isOriginal) return hits;
  scene.meshUncovered();
  for (let face = 0; face < meshes.scratch.count; face++) visit(meshes.scratch, face);
  return hits;
}

function hitTerrain({ map, camera }: Frame, { terrain }: RaisedScene, ray: Ray): Hit | undefined {
  const found = terrain?.pick(ray, camera.far);
  if (!found) return undefined;
  const { x, y, z, column, row } = found;
  const { matrix, eye } = camera;
  const t = (x - eye.x) * matrix[3]! + (y - eye.y) * matrix[7]! + (z - eye.z) * matrix[11]!;
  if (!containsCell(map.bounds, column, row)) return { t, picked: null };
  // As in the other views, level ground has no faces.
  return { t, picked: map.elevation.isLevel ? { x, y, z, column, row } : found };
}

/** Meets the water's surface at a height, or else the plane of the lowest ground. */
function hitLevel(
  { map, camera }: Frame,
  ray: Ray,
  waterLevel: number | undefined,
  scene: RaisedScene,
): Hit | undefined {
  const z = waterLevel ?? map.elevation.lowest;
  const t = (z - ray.origin.z) / ray.direction.z;
  const isInSight = ray.direction.z < 0 && t <= camera.far && (t > 0 || !camera.perspective);
  if (!isInSight || (waterLevel === undefined && scene.terrain)) return undefined;
  const point = pointAtHeight(ray, z);
  const cell = map.grid.worldToCell(point.x, point.y);
  if (!containsCell(map.bounds, cell.column, cell.row)) return { t, picked: null };
  if (waterLevel !== undefined) return { t, picked: { ...point, ...cell, face: 'top', water: true } };
  return { t, picked: { ...point, ...cell, ...(!map.elevation.isLevel && { face: 'top' }) } };
}
