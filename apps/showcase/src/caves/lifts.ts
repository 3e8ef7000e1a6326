import { type Actor, type MapObject, type Rect, type World, exact } from '@tileprism/core';
import { LIFT } from './sheets.js';

const [WIDTH, HEIGHT] = [48, 7];
/** The mean, in px/s. */
const SPEED = 42;
/** The swing is cut off at this share of its reach, which leaves a rest at each end. */
const CUT = 0.94;

function wayOf({ x, y, shape }: MapObject): { x: number; y: number; right: number; down: number } {
  const end = shape.kind === 'polyline' ? shape.points.at(-1) : undefined;
  if (!end) throw new Error('A lift must be a polyline. Draw its way in Tiled, from its north-west corner.');
  return { x, y, right: end.x, down: end.y };
}

/** All the space that a lift passes through. */
export function trackOf(object: MapObject): Rect {
  const { x, y, right, down } = wayOf(object);
  const corner = { x: x + Math.min(right, 0), y: y + Math.min(down, 0) };
  return { ...corner, width: Math.abs(right) + WIDTH, height: Math.abs(down) + HEIGHT };
}

/** A platform that eases to and fro along a line of the map. It is one-way, so it never crushes. */
export function spawnLift(world: World, object: MapObject): Actor {
  const { x, y, right, down } = wayOf(object);
  const tripSeconds = Math.sqrt(right * right + down * down) / SPEED;
  return world.spawn({
    kind: 'lift',
    x,
    y,
    width: WIDTH,
    height: HEIGHT,
    kinematic: true,
    oneWay: true,
    sprite: LIFT,
    light: { colour: 0x9be5df, radius: 48, strength: 0.8 },
    behaviour: {
      update(lift, { time }, seconds) {
        const swing = -exact.cos((time / tripSeconds) * Math.PI) / CUT;
        const share = (Math.max(-1, Math.min(swing, 1)) + 1) / 2;
        lift.vx = (x + right * share - lift.x) / seconds;
        lift.vy = (y + down * share - lift.y) / seconds;
      },
    },
  });
}
