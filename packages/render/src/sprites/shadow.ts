import { sinkToGround } from '../camera/parallel.js';
import type { RenderCamera } from '../camera/render-camera.js';
import type { CellTops } from '../layers/heights.js';
import { LEVEL, slabHolds, topOfSlab } from '../layers/slabs.js';
import type { Quad } from '../maths/quad.js';
import { createRect } from '../maths/rect.js';
import { ScratchPoint } from '../maths/vectors.js';
import { DECAL_LIFT } from './sprite-quad.js';
import type { Sprite } from './sprite.js';

/** See `OPTIONAL_PARTS`. */
declare const TILEPRISM_HEIGHT: boolean | undefined;

/** The oval that passes through the corners of a box would be 1.41 times its size. */
const SPREAD = 1.25;
const area = createRect();
const inCell = new ScratchPoint();

/**
 * Sets `quad` to the rectangle that holds an actor's shadow. False if none of it can be seen.
 * @param hasFloors Whether the world has `gravityZ`. Without it, the shadow lies on the ground or on a block.
 * @param isOnTerrain Whether even the lowest ground writes depth.
 */
export function projectShadow(
  camera: RenderCamera,
  quad: Quad,
  sprite: Sprite,
  tops: CellTops,
  hasFloors: boolean,
  isOnTerrain: boolean,
): boolean {
  const { map } = tops;
  // From overhead a sprite stands on its box's southern edge, and is itself drawn as if seen from lower down.
  area.width = sprite.width * SPREAD;
  area.height = camera.overhead ? area.width / 2 : sprite.height * SPREAD;
  area.x = sprite.x - area.width / 2;
  area.y = sprite.y + (camera.overhead ? sprite.reach : 0) - area.height / 2;
  const column = Math.floor(sprite.x / map.grid.cellWidth);
  const row = Math.floor(sprite.y / map.grid.cellHeight);
  const block = camera.overhead ? 0 : Math.max(tops.topAt(column, row) - map.elevationAt(column, row), 0);
  const z = hasFloors ? sprite.floor : sprite.ground + (sprite.ground + block <= sprite.z ? block : 0);
  const isOnFace =
    !camera.flattens && (z !== 0 || isOnTerrain || !map.elevation.isLevel || (hasFloors && camera.perspective));
  const { corners } = quad;
  // As an argument, a height with a fraction would be allocated.
  quad.setLevel(area, 0);
  corners[2] = corners[6] = corners[10] = corners[14] = isOnFace ? z + DECAL_LIFT : z;
  if ((typeof TILEPRISM_HEIGHT === 'undefined' || TILEPRISM_HEIGHT) && hasFloors && isOnFace)
    /* @__NOINLINE__ */ layOnRamp(quad, sprite, tops);
  camera.project(quad);
  const shows = camera.shows(quad);
  if (!isOnFace) sinkToGround(camera, quad);
  return shows;
}

/** A box rests on a ramp by its uphill edge, so a level shadow would hang over the slope. */
function layOnRamp({ corners }: Quad, { x, y, width, height, floor }: Sprite, { map, storeys }: CellTops): void {
  if (!storeys?.exist) return;
  const { cellWidth, cellHeight } = map.grid;
  const column = Math.floor(x / cellWidth);
  const row = Math.floor(y / cellHeight);
  const slabs = storeys.slabsAt(column, row);
  inCell.x = x / cellWidth - column;
  inCell.y = y / cellHeight - row;
  for (let index = 0; index < slabs.length; index++) {
    const slab = slabs[index]!;
    const drop = (Math.abs(slab.perX) * width) / cellWidth + (Math.abs(slab.perY) * height) / cellHeight;
    const gap = floor - topOfSlab(slab, inCell);
    if (slab.kind !== 'ramp' || gap < -LEVEL || gap > drop || !slabHolds(slab, inCell)) continue;
    for (let at = 0; at < 16; at += 4) {
      const rise = slab.perX * (corners[at]! / cellWidth - column) + slab.perY * (corners[at + 1]! / cellHeight - row);
      corners[at + 2] = slab.corner + rise + DECAL_LIFT;
    }
  }
}
