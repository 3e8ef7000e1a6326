// The part of the contact sheet that needs WebGL.
import { type Point, type TileMap, World, loadMap } from '@tileprism/core';
import {
  type Projection,
  type TimeOfDay,
  WorldView,
  diorama,
  flat,
  isometric,
  mode7,
  morph,
  raycast,
  setDaylight,
  voxel,
} from '@tileprism/render';
import { WebGLRenderer } from 'pixi.js';
import { imageDataOf } from '../support/canvas.js';
import { settledPicture, shareReturned } from '../support/reprojection.js';
import type { Subject } from './subjects.js';

declare global {
  /** Gives a PNG in a `data:` URL, and what `shareReturned` gives. */
  var drawSheet: (subject: Subject) => Promise<{ sheet: string; returned: number | undefined }>;
  /** The same for strips of the frames of morphs. */
  var drawMorphs: typeof drawSheet;
}

/** How many cells the flat view shows from top to bottom. */
const FLAT_ROWS = 22;
const NORTH = -Math.PI / 2;
/** The frames of each morph that are shown. */
const STRIP = 8;

const FLAT = flat({ bounded: false });
const VIEWS: Record<string, [Projection, TimeOfDay?]> = {
  flat: [FLAT],
  diorama: [diorama()],
  'diorama, turned 45°': [diorama({ heading: NORTH + Math.PI / 4 })],
  'diorama, turned 215°': [diorama({ heading: NORTH + 1.2 * Math.PI })],
  'Mode 7': [mode7()],
  raycast: [raycast()],
  dawn: [diorama(), 'dawn'],
  dusk: [diorama(), 'dusk'],
  night: [diorama(), 'night'],
};
const TOUR = [diorama(), raycast(), mode7(), isometric(), voxel(), diorama(), FLAT];

const renderer = new WebGLRenderer();
await renderer.init({ width: 1, height: 1 });

globalThis.drawSheet = async (subject) => {
  const { view, place, zoomFor } = await show(subject, 640, 480);
  const sheet = createSheet(view, 3, 3);
  for (const [name, [projection, time = null]] of Object.entries(VIEWS)) {
    view.projection = projection;
    zoomFor(projection);
    setDaylight(view, time);
    sheet.add(name);
  }
  view.destroy();
  return { sheet: sheet.canvas.toDataURL(), returned: await shareReturned(renderer, view.world.map, place) };
};

globalThis.drawMorphs = async (subject) => {
  const { view, zoomFor } = await show(subject, 240, 180);
  const sheet = createSheet(view, STRIP, TOUR.length);
  // A morph goes by the page's clock.
  let now = performance.now();
  performance.now = () => now;
  zoomFor(FLAT);
  for (const projection of TOUR) {
    morph(view, projection, { duration: 1 });
    zoomFor(projection);
    for (let frame = 0; frame < STRIP; frame++, now += 1000 / (STRIP - 1))
      sheet.add(frame === 0 ? `to ${projection.name}` : '');
  }
  Reflect.deleteProperty(performance, 'now');
  view.destroy();
  return { sheet: sheet.canvas.toDataURL(), returned: undefined };
};

/** Shows a map flat, around a hero who carries a lamp. */
async function show({ map: path, level, at }: Subject, width: number, height: number) {
  const map = await loadMap(`/${path.split('/').map(encodeURIComponent).join('/')}`, { level, list: listFolder });
  const { cellWidth, cellHeight } = map.grid;
  const place = at ? map.grid.cellToWorld(...at) : openPlaceNearMiddle(map);
  const world = new World(map);
  const size = { width: 0.7 * cellWidth, height: 0.7 * cellHeight };
  const corner = { x: place.x - size.width / 2, y: place.y - size.height / 2 };
  const hero = world.spawn({ ...corner, ...size, colour: 0xff00ff, heading: NORTH, light: true });
  const view = await WorldView.create({ renderer, world, projection: FLAT, width, height });
  view.camera.follow(hero);
  const zoomFor = ({ name }: Projection): void => {
    view.camera.zoom = name === 'flat' || name === 'isometric' ? height / (FLAT_ROWS * cellHeight) : 1;
  };
  return { view, place, zoomFor };
}

/** A grid that `add` fills with what a view shows, picture by picture. */
function createSheet(view: WorldView, columns: number, rows: number) {
  const { width, height } = view.screen;
  const canvas = Object.assign(document.createElement('canvas'), { width: columns * width, height: rows * height });
  const context = Object.assign(canvas.getContext('2d')!, {
    font: '16px sans-serif',
    fillStyle: 'white',
    lineWidth: 3,
  });
  let count = 0;
  const add = (caption: string): void => {
    const [left, top] = [(count % columns) * width, Math.floor(count++ / columns) * height];
    context.putImageData(imageDataOf(settledPicture(renderer, view, width, height)), left, top);
    context.strokeText(caption, left + 8, top + 20);
    context.fillText(caption, left + 8, top + 20);
  };
  return { canvas, add };
}

function openPlaceNearMiddle(map: TileMap): Point {
  const { column: left, row: top, columns, rows } = map.bounds;
  let best = { column: left, row: top, distance: Infinity };
  for (let row = top; row < top + rows; row++) {
    for (let column = left; column < left + columns; column++) {
      const distance = Math.hypot(column - left - columns / 2, row - top - rows / 2);
      if (distance < best.distance && !map.traitsAt(column, row).solid) best = { column, row, distance };
    }
  }
  return map.grid.cellToWorld(best.column, best.row);
}
