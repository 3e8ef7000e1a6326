import { isometric, parallelProjection } from '@tileprism/render';
import { expect, test } from 'vitest';
import { CELL, paintedMap } from './fixtures/painted-map.js';
import { show } from './fixtures/stage.js';

/** The sample of docs/shaders.md. */
const cabinet = parallelProjection({ name: 'cabinet', east: { x: 1, y: 0 }, south: { x: -0.5, y: 0.5 } });

// `area` is the top and the two visible sides of the actor's box, in pixels of the screen.
const CASES = [
  { projection: isometric(), tileWidth: 16, width: 8, height: 8, area: 64 + 64 + 64 },
  { projection: isometric(), tileWidth: 48, width: 8, height: 8, area: 64 + 64 + 64 },
  { projection: isometric(), tileWidth: 6, width: 8, height: 8, area: 64 + 64 + 64 },
  { projection: isometric(), tileWidth: 16, width: 16, height: 4, area: 64 + 64 + 16 },
  { projection: cabinet, tileWidth: 16, width: 8, height: 8, area: 32 + 64 + 32 },
];
const TITLE = '$projection.name, cells $tileWidth wide: an actor of $width × $height';

/** The numbers of the actor's pixels that show as it slides along the two walls that meet in a corner of a room. */
async function slideAlongWalls(corner: 'far' | 'near', { projection, tileWidth, width, height }: (typeof CASES)[0]) {
  const inside = 'w'.repeat(96 / tileWidth);
  const wall = 'T'.repeat(inside.length + 1);
  const floor = Array.from({ length: 6 }, () => (corner === 'far' ? `T${inside}` : `${inside}T`));
  const rows = corner === 'far' ? [wall, ...floor] : [...floor, wall];
  const { view, spawnAt, shoot } = await show(paintedMap({ layers: [rows], tileWidth }), projection);
  const hero = spawnAt(0, 0, { width, height });
  view.camera.follow(hero);
  const [x, y, step] = corner === 'far' ? [tileWidth, CELL, 1] : [96 - width, 96 - height, -1];
  const seen = new Set<number>();
  for (let along = 0; along <= 48; along += 2) {
    for (const place of [
      { x: x + step * along, y },
      { x, y: y + step * along },
    ]) {
      Object.assign(hero, place);
      seen.add(shoot().find('m').count);
    }
  }
  return [...seen];
}

test.each(CASES)(`${TITLE} is never cut by the wall behind it`, async (scene) => {
  expect(await slideAlongWalls('far', scene)).toEqual([scene.area]);
});

test.each(CASES.slice(0, 4))(`${TITLE} never shows through the wall in front of it`, async (scene) => {
  expect(await slideAlongWalls('near', scene)).toEqual([0]);
});
