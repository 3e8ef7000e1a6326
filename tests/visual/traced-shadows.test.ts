// The sun's shadows in seeded random scenes, against rays that are traced from each pixel to the sun.
import { type Projection, WorldView, diorama, isometric, mode7, raycast, voxel } from '@tileprism/render';
import { expect, onTestFinished, test } from 'vitest';
import { type Sight, isometricSight, perspectiveSight } from '../support/tracer/eyes.js';
import { Chance, type Feature, randomScene } from '../support/tracer/random-scenes.js';
import type { Scene } from '../support/tracer/scene.js';
import { surfacesOf } from '../support/tracer/surfaces.js';
import { type Hit, trace } from '../support/tracer/trace.js';
import { type Vector, along, dot, scaled, unit } from '../support/tracer/vectors.js';
import { DARKNESS } from './fixtures/disagreements.js';
import { HEIGHT, WIDTH, renderer, shoot } from './fixtures/stage.js';
import { worldOf } from './fixtures/traced-world.js';

const SCENES = Number(import.meta.env.VITE_TRACED_SCENES ?? 3);
const SCREEN = { width: 96, height: 72 };
const UP = { x: 0, y: 0, z: 1 };
/** In cells: the width of a shadow's soft edge to each side. That is just over two texels of the shadow map. */
const PENUMBRA = 2.2 / 16;
/** A wall that the light meets at a smaller cosine is only partly lit. */
const GRAZING = 0.26;

type Look = (view: WorldView, middle: Vector, heading: number) => Sight;

function lookingDown(project: (heading: number) => Projection, fieldOfView: number): Look {
  return (view, middle, heading) => {
    view.projection = project(heading);
    Object.assign(view.camera, { ...middle, heading });
    const { origin, direction } = view.lens.ray(SCREEN.width / 2, SCREEN.height / 2);
    return perspectiveSight({ ...origin, heading, pitch: Math.asin(unit(direction).z), fieldOfView }, SCREEN);
  };
}

const CHASE = { ...DARKNESS, distance: 7, tilt: 0.9, fieldOfView: 1, bounded: false };

const LOOKS: Record<string, Look> = {
  diorama: lookingDown((heading) => diorama({ ...DARKNESS, heading, cells: 8, tilt: 0.9, visualEffects: [] }), 0.5),
  'Mode 7': lookingDown(() => mode7(CHASE), 1),
  voxel: lookingDown(() => voxel(CHASE), 1),
  raycast(view, middle, heading) {
    view.projection = raycast({ ...DARKNESS, fieldOfView: 1.2 });
    const back = along(middle, { x: Math.cos(heading), y: Math.sin(heading), z: -1.2 }, -70);
    Object.assign(view.camera, { ...back, heading, pitch: -0.8 });
    return perspectiveSight({ ...view.lens.ray(0, 0).origin, heading, shift: -0.8, fieldOfView: 1.2 }, SCREEN);
  },
  isometric(view, middle) {
    view.projection = isometric({ turn: 1 });
    Object.assign(view.camera, { ...middle, zoom: 1 });
    return isometricSight(middle, 1, 1, SCREEN);
  },
};

/** Says whether a point is lit, or `undefined` on a shadow's edge and where the light grazes. It looks for an edge with so many rays to each side. */
function sunlightIn(scene: Scene, heading: number, altitude: number): (hit: Hit, rays: number) => boolean | undefined {
  const level = { x: Math.cos(heading), y: Math.sin(heading), z: 0 };
  const direction = along(scaled(level, Math.cos(altitude)), UP, Math.sin(altitude));
  // A picture casts its shadow standing upright and facing the sun, with its right to the east.
  const right = scaled({ x: level.y, y: -level.x, z: 0 }, Math.sign(level.y));
  const casters = surfacesOf(scene, { up: UP, right, ahead: scaled(level, -1) } as Sight, true);
  // A ray that starts inside a wall must meet that.
  for (const caster of casters) Object.assign(caster, { isOneSided: false });
  const reach = PENUMBRA * scene.cellHeight;
  return ({ surface, point, isBack }, rays) => {
    const normal = scaled(unit(surface.normal), isBack ? -1 : 1);
    const cosine = dot(normal, direction);
    if (cosine < GRAZING) return cosine < 0 ? false : undefined;
    const lifted = along(point, normal, 0.02 + reach * Math.hypot(normal.x, normal.y));
    const isLit = (x: number, y: number) =>
      !trace(casters, { origin: along(lifted, { x, y, z: 0 }, 0.72 * reach), direction });
    const own = isLit(0, 0);
    const steps = Array.from({ length: 2 * rays + 1 }, (_, at) => at / rays - 1);
    return steps.every((x) => steps.every((y) => isLit(x, y) === own)) ? own : undefined;
  };
}

async function compare(look: Look, features: Feature[], seed: number) {
  const chance = new Chance(seed);
  const scene = randomScene(chance, features);
  // Filtered, the edges of a panel would mix its light with that of what is behind it.
  const view = await WorldView.create({
    renderer,
    world: await worldOf(scene),
    projection: raycast(),
    sampling: 'nearest',
  });
  const sight = look(view, { x: 3.5 * scene.cellWidth, y: 3 * scene.cellHeight, z: 22 }, chance.between(-3, 3));
  const sun = { heading: chance.between(-Math.PI, Math.PI), altitude: chance.between(0.4, 1.2) };
  const [plain, shadowed] = [0xffffff, 0].map((shadowColour) =>
    shoot(Object.assign(view, { sun: { ...sun, shadowColour } })),
  );
  view.destroy();

  const surfaces = surfacesOf(scene, sight, true);
  const isLit = sunlightIn(scene, sun.heading, sun.altitude);
  const found = { lit: 0, dark: 0, wrong: [] as string[] };
  for (let y = 0.5; y < SCREEN.height; y += 2) {
    for (let x = 0.5; x < SCREEN.width; x += 2) {
      const hit = trace(surfaces, sight.rayAt(x, y));
      if (!hit || hit.surface.kind === 'sprite') continue;
      const beside = [-0.7, 0.7].flatMap((dx) => [-0.7, 0.7].map((dy) => trace(surfaces, sight.rayAt(x + dx, y + dy))));
      const expected = beside.every((other) => other?.surface === hit.surface) ? isLit(hit, 1) : undefined;
      if (expected === undefined) continue;
      const share = Math.max(...shadowed.rgbAt(x, y)) / Math.max(...plain.rgbAt(x, y));
      found[expected ? 'lit' : 'dark']++;
      // A panel that the sun sees edge-on casts a shadow so thin that only many rays find it.
      if (!(Math.abs(share - Number(expected)) < 0.05) && isLit(hit, 24) !== undefined)
        found.wrong.push(
          `seed ${seed} at ${x},${y}: ${hit.surface.kind} ${hit.surface.face} has ${share} of the light`,
        );
    }
  }
  return found;
}

const FEATURES: Feature[][] = [[], ['sheets', 'elevation'], ['storeys', 'elevation']];

test.each(Object.entries(LOOKS))('in %s, what a ray to the sun meets casts a shadow', async (_, look) => {
  renderer.resize(SCREEN.width, SCREEN.height);
  onTestFinished(() => renderer.resize(WIDTH, HEIGHT));
  const results = [];
  for (let seed = 1; seed <= SCENES; seed++) results.push(await compare(look, FEATURES[seed % FEATURES.length], seed));
  expect(results.flatMap(({ wrong }) => wrong).slice(0, 8)).toEqual([]);
  for (const kind of ['lit', 'dark']) expect(results.reduce((sum, found) => sum + found[kind], 0)).toBeGreaterThan(60);
});
