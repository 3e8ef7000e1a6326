import { World, loadMap, sliceSheet } from '@tileprism/core';
import { WorldView, flat, mode7, raycast, voxel } from '@tileprism/render';
import { FACINGS, FPS, FRAMES as SHEET_FRAMES, SIZE, paintSheet } from '../actors/scene.js';
import { noise } from '../motion/scene.js';
import { SCREEN, TILE, fileOf } from '../views/scene.js';
import { startPixi } from '../views/tileprism.js';
import { SOLID_LAYER, isSolid } from './pillars.js';
import { FRAMES, type Stage, type Tour, type TourOptions, cellOf } from './tour.js';

/** The side, in cells, of the square around the path in which actors walk. */
const CROWD_CELLS = 64;

export interface OurStage extends Stage {
  readonly view: WorldView;
}

export async function tileprism(tour: Tour, options: TourOptions): Promise<OurStage> {
  const { width = SCREEN.width } = options;
  const { renderer, stage, gl, draw } = await startPixi({ width, height: (width * SCREEN.height) / SCREEN.width });
  const map = await loadMap(fileOf(options), {
    traits: ({ kind, name }) => (kind === 'layer' && name === `layer ${SOLID_LAYER}` ? { solid: true } : undefined),
  });
  const flyer = () => voxel({ eye: 'free', range: tour.range / TILE, cover: 'tiles' });
  const projection = { flat, mode7, raycast, voxel: flyer }[options.view]();
  if (options.view === 'voxel') map.elevation.fill((column, row) => tour.heightAt(column, row));
  const view = stage.addChild(await WorldView.create({ renderer, world: new World(map), projection }));
  const poses = Array.from({ length: FRAMES }, (_, frame) => tour.poseAt(frame));
  return { gl, draw, view, look: (frame) => void Object.assign(view.camera, poses[frame % FRAMES]) };
}

/** Spawns animated actors that walk about in the open cells around the path. */
export async function populate({ view }: OurStage, tour: Tour, count: number): Promise<void> {
  const framesIn = (row: number) => Array.from({ length: SHEET_FRAMES }, (_, column) => row * SHEET_FRAMES + column);
  const sprite = sliceSheet({
    image: URL.createObjectURL(await paintSheet().convertToBlob()),
    frameWidth: SIZE,
    frameHeight: SIZE,
    columns: SHEET_FRAMES,
    clips: { walk: { fps: FPS, ...Object.fromEntries(FACINGS.map((facing, row) => [facing, framesIn(row)])) } },
  });
  await view.load(sprite);
  const middle = cellOf(tour.poseAt(FRAMES / 2));
  for (let attempt = 0, spawned = 0; spawned < count; attempt++) {
    const column = middle.column + Math.floor((noise(attempt, -1) - 0.5) * CROWD_CELLS);
    const row = middle.row + Math.floor((noise(attempt, -2) - 0.5) * CROWD_CELLS);
    if (isSolid(column, row)) continue;
    const heading = 2 * Math.PI * noise(attempt, -3);
    const motion = { heading, vx: 20 * Math.cos(heading), vy: 20 * Math.sin(heading) };
    view.world.spawn({
      x: column * TILE + 2,
      y: row * TILE + 2,
      width: 12,
      height: 12,
      solid: false,
      sprite,
      ...motion,
    });
    spawned++;
  }
}
