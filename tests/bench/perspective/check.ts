// Whether a contender drew the land: rays through some of its pixels must find the colours that are there.
import { type Ray, along, rayThrough } from '../../support/tracer/eyes.js';
import { difference, shoot } from '../frames.js';
import { SCREEN, TILE, colourOf } from '../views/scene.js';
import { FOG, FRAMES, type Stage, type Tour, cellOf } from './tour.js';

/** In levels of 255. */
const MOST_ERROR = 14;
/** In screen pixels, between rays. */
const SPACING = 19;
/** A face is judged where it is at least twice this many pixels tall, and so is no blur. */
const MARGIN = 1.5;
/** The share of the range beyond which fog leaves too little of a colour to judge. */
const JUDGED_RANGE = 0.6;
const SHADES = Array.from({ length: 13 }, (_, step) => 0.4 + step * 0.05);
const HAZE = [16, 8, 0].map((shift) => (FOG.colour >> shift) & 255);

/** Throws unless each layer, on tops and on walls, has its colours in three frames of the path, as has the distance. */
export function checkPictures(stage: Stage, tour: Tour, who: string): void {
  const errors = new Map<string, number[]>();
  for (const frame of [0.1, 0.45, 0.8].map((share) => Math.round(share * FRAMES))) {
    stage.look(frame);
    const colourAt = shoot(stage);
    for (let y = 2.5; y < SCREEN.height; y += SPACING / 2) {
      for (let x = 2.5; x < SCREEN.width; x += SPACING) {
        const sight = judge(tour, frame, x, Math.floor(y) + 0.5);
        if (!sight) continue;
        if (!errors.has(sight.kind)) errors.set(sight.kind, []);
        errors.get(sight.kind)!.push(Math.min(...sight.colours.map((colour) => difference(colour, colourAt(x, y)))));
      }
    }
  }
  if (errors.size === 0) throw new Error('The path shows nothing to judge.');
  for (const [kind, list] of errors) {
    const mean = list.reduce((sum, error) => sum + error) / list.length;
    if (mean > MOST_ERROR) throw new Error(`${who} drew the wrong picture: ${kind} is off by ${mean} levels.`);
  }
}

/** What a pixel shows, and the colours that it may have under any shading. Only a tile's middle is surely opaque. */
function judge(tour: Tour, frame: number, x: number, y: number) {
  const eye = tour.eyeAt(frame);
  const pose = tour.poseAt(frame);
  const rayAt = (screenY: number): Ray => {
    if (eye) return rayThrough(eye, SCREEN, x, screenY);
    const origin = { x: pose.x + x - SCREEN.width / 2, y: pose.y + screenY - SCREEN.height / 2, z: 2 * TILE };
    return { origin, direction: { x: 0, y: 0, z: -1 } };
  };
  const hit = march(tour, rayAt(y));
  if (!hit?.isMiddle || [-MARGIN, MARGIN].some((step) => march(tour, rayAt(y + step))?.name !== hit.name)) return;
  const tiles = tour.tilesAt(hit.column, hit.row);
  const layer = tiles.findLastIndex((id) => id !== 0);
  const share = Math.max((hit.depth / tour.range - FOG.start) / (1 - FOG.start), 0);
  const fog = share * share * (3 - 2 * share);
  const colours = SHADES.map((shade) =>
    colourOf(tiles[layer]!).map((level, channel) => level * shade * (1 - fog) + HAZE[channel]! * fog),
  );
  return { kind: fog > 0 ? 'the distance' : `layer ${layer} on ${hit.isTop ? 'tops' : 'walls'}`, colours };
}

/** Steps along a ray, a world pixel at a time, until it is under the land. */
function march(tour: Tour, { origin, direction }: Ray) {
  for (let depth = 1; depth < JUDGED_RANGE * tour.range; depth++) {
    const point = along(origin, direction, depth);
    const { column, row } = cellOf(point);
    const top = tour.heightAt(column, row);
    if (point.z > top) continue;
    const isTop = point.z - direction.z > top;
    const offsets = [point.x / TILE - column, point.y / TILE - row].map((share) => Math.abs(share - 0.5));
    const [u, v] = isTop ? offsets : [Math.min(...offsets), (top - point.z) / TILE - 0.5];
    return { column, row, depth, isTop, name: `${column},${row},${isTop}`, isMiddle: Math.hypot(u!, v!) < 0.3 };
  }
  return undefined;
}
