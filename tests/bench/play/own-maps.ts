import { type Behaviour, type Point, type SpriteSheet, World, loadMap, sliceSheet } from '@tileprism/core';
import { flat, isometric, mode7, raycast, voxel } from '@tileprism/render';
import { FACINGS, FPS, FRAMES as SHEET_FRAMES, SIZE, paintSheet } from '../actors/scene.js';
import { noise } from '../motion/scene.js';
import { SOLID_LAYER, WALLS, isSolid, pillars } from '../perspective/pillars.js';
import { FRAMES } from '../perspective/tour.js';
import { hills } from '../terrain/hills.js';
import { FILLS, type MapOptions, SCREEN, TILE, colourOf, fileOf, idAt } from '../views/scene.js';
import { type Game, type PlayOptions, patrol } from './scene.js';

export const BODY = { width: 12, height: 12, solid: false };
/** The side, in cells, of the square around the route in which actors walk. */
const CROWD_CELLS = 64;
/** In pixels a second. */
const CROWD_SPEED = 20;
/** Views from overhead see so much that their route is longer by this at each end, and slants. */
const DETOUR = { x: 20 * TILE, y: 12 * TILE };

/** The maps on which frames are timed: the hills in voxel, and elsewhere the three layers, whose top one is solid. */
export async function ownMap(options: PlayOptions, mapOptions: MapOptions): Promise<Game> {
  const { view, actors = 0, zoom = 1 } = options;
  const solidLayer = mapOptions.native ? undefined : `layer ${SOLID_LAYER}`;
  const map = await loadMap(fileOf(mapOptions), {
    traits: ({ kind, name }) => (kind === 'layer' && name === solidLayer ? WALLS : undefined),
  });
  const tour = view === 'voxel' ? hills : pillars('raycast');
  if (view === 'voxel') map.elevation.fill((column, row) => tour.heightAt(column, row));

  const world = new World(map);
  const sprite = await walkerSheet();
  const hero = world.spawn({ ...BODY, x: 0, y: 0, sprite });
  const detour = view === 'flat' || view === 'isometric' ? DETOUR : { x: 0, y: 0 };
  const [start, end] = [tour.poseAt(0), tour.poseAt(FRAMES - 1)];
  const route = [
    { x: start.x - detour.x, y: start.y - detour.y },
    { x: end.x + detour.x, y: end.y + detour.y },
  ];
  patrol(hero, route, 2 * FRAMES);
  spawnCrowd(world, sprite, tour.poseAt(FRAMES / 2), actors);

  return {
    world,
    hero,
    lap: 2 * FRAMES,
    projection: { flat, isometric, mode7, raycast, voxel: () => voxel({ range: tour.range / TILE }) }[view](),
    screen: SCREEN,
    zoom,
    readColours: () =>
      Promise.resolve(({ x, y, column, row, face = 'top' }) => {
        // Only a tile's middle is surely opaque.
        if (face !== 'top' || Math.hypot(x / TILE - column - 0.5, y / TILE - row - 0.5) > 0.4) return undefined;
        const ids = FILLS.slice(0, mapOptions.layers).map((_, layer) => idAt(layer, column, row));
        return colourOf(ids.findLast((id) => id !== 0)!);
      }),
  };
}

export async function walkerSheet(): Promise<SpriteSheet> {
  const framesIn = (row: number) => Array.from({ length: SHEET_FRAMES }, (_, column) => row * SHEET_FRAMES + column);
  return sliceSheet({
    image: URL.createObjectURL(await paintSheet().convertToBlob()),
    frameWidth: SIZE,
    frameHeight: SIZE,
    columns: SHEET_FRAMES,
    clips: { walk: { fps: FPS, ...Object.fromEntries(FACINGS.map((facing, row) => [facing, framesIn(row)])) } },
  });
}

/** Walks in a circle, so that a crowd neither stops nor scatters. */
export const circling: Behaviour = {
  update(actor, _world, seconds) {
    actor.turn(seconds);
    actor.vx = CROWD_SPEED * Math.cos(actor.heading);
    actor.vy = CROWD_SPEED * Math.sin(actor.heading);
  },
};

function spawnCrowd(world: World, sprite: SpriteSheet, middle: Point, count: number): void {
  for (let attempt = 0, spawned = 0; spawned < count; attempt++) {
    const column = Math.floor(middle.x / TILE + (noise(attempt, -1) - 0.5) * CROWD_CELLS);
    const row = Math.floor(middle.y / TILE + (noise(attempt, -2) - 0.5) * CROWD_CELLS);
    if (isSolid(column, row)) continue;
    const heading = 2 * Math.PI * noise(attempt, -3);
    world.spawn({ ...BODY, x: column * TILE + 2, y: row * TILE + 2, heading, sprite, behaviour: circling });
    spawned++;
  }
}
