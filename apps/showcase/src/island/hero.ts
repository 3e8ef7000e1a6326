import { type Actor, type ClipOptions, type World, sliceSheet, walker } from '@tileprism/core';

/** Of the box that collides, in pixels: small enough to walk into a gap of one cell without aiming. */
const SIZE = 10;
const SHEET_COLUMNS = 6;

/** The same columns of the sheet in each direction's row. */
function clip(fps: number, columns: readonly number[]): ClipOptions {
  const inRow = (row: number): number[] => columns.map((column) => row * SHEET_COLUMNS + column);
  return { fps, down: inRow(0), left: inRow(1), right: inRow(2), up: inRow(3) };
}

/** Stands the hero on the map's "start" point, facing north. */
export function spawnHero(world: World): Actor {
  const start = world.map.objects.find(({ name }) => name === 'start');
  if (!start) throw new Error('The map has no object named "start". Add a point with that name in Tiled.');
  return world.spawn({
    x: start.x - SIZE / 2,
    y: start.y - SIZE / 2,
    width: SIZE,
    height: SIZE,
    heading: -Math.PI / 2,
    behaviour: walker({ speed: 80, turnSpeed: 2.4 }),
    sprite: sliceSheet({
      image: 'hero.png',
      frameWidth: 16,
      frameHeight: 24,
      columns: SHEET_COLUMNS,
      rows: 4,
      clips: { idle: clip(2, [0, 1]), walk: clip(9, [2, 3, 4, 5]) },
    }),
  });
}
