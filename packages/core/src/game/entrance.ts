import { checkPoint, record, refuse } from '../checks/arguments.js';
import { TileprismError } from '../checks/error.js';
import type { StartMarker } from '../guess/start-marker.js';
import type { Level } from '../map/level.js';
import { objectArea } from '../map/object-area.js';
import type { MapObject } from '../map/object-layer.js';
import type { TileMap } from '../map/tile-map.js';
import type { Rect } from '../maths/rect.js';
import type { Actor } from '../world/actor.js';
import { type StartOptions, findStart, placeAbout, placeAtMarker } from '../world/find-start.js';
import type { Place } from '../world/place.js';
import type { World } from '../world/world.js';
import { isStreamed, levelOf } from './streamed-maps.js';

/**
 * Where to arrive: at the object with this name, LDtk `iid` or class, or with one's middle at a point. On a streamed
 * map, give the `level` too, unless it is the one that `streamMap` opens with.
 */
export type Entrance = string | Place | { readonly level: string; readonly name: string };

export function checkEntrance(entrance: Entrance | undefined): void {
  if (entrance === undefined) return;
  const named = typeof entrance === 'string' ? { level: '', name: entrance } : record('at', entrance);
  if (!('level' in named)) checkPoint('at', named);
  else if (typeof named.name !== 'string' || named.name === '') refuse('The name of a place', 'some text', named.name);
}

const LISTED_NAMES = 12;

/** Puts each traveller in the free place that is nearest to an entrance, the first one first. */
export function placeTravellers(world: World, travellers: readonly Actor[], entrance: Entrance | undefined): void {
  const unplaced = new Set(travellers);
  for (const actor of travellers) {
    const { width, height, sizeZ, stepHeight, solid, sensor, mask, layer } = actor;
    const filter = (other: Actor): boolean => !unplaced.has(other) && (other.mask & layer) !== 0;
    const box = { width, height, sizeZ, stepHeight, filter, mask: solid && !sensor ? mask : 0, mapMask: mask };
    const place = findPlace(world, box, entrance);
    actor.x = place.x;
    actor.y = place.y;
    actor.z = place.z ?? actor.elevation;
    unplaced.delete(actor);
  }
}

function findPlace(world: World, box: StartOptions, entrance: Entrance | undefined): Place {
  const { map } = world;
  if (entrance === undefined) return findStart(world, box);
  if (typeof entrance === 'string') {
    return placeAtMarker(world, markerNamed(map, entrance, isStreamed(map) ? map.start : undefined), box);
  }
  if (!('level' in entrance)) return placeAbout(world, entrance, box);
  return placeAtMarker(world, markerNamed(map, entrance.name, levelOf(map, entrance)), box);
}

function markerNamed(map: TileMap, name: string, level?: Level): StartMarker {
  const layers = map.layers.filter((layer) => layer.kind === 'objects');
  const all = layers.flatMap((layer) =>
    layer.objects.map((object) => ({ layer, object, area: objectArea(map, layer, object) })),
  );
  // A door may hang over its level's edge, so those that only touch the level count too, but last.
  const markers = level
    ? [...all.filter(({ area }) => touches(level, middleOf(area))), ...all.filter(({ area }) => touches(level, area))]
    : all;
  for (const field of ['name', 'iid', 'class'] satisfies (keyof MapObject)[]) {
    const marker = markers.find(({ object }) => object[field] === name);
    if (marker) return marker;
  }
  const names = [...new Set(markers.map(({ object }) => object.name || object.class))].filter(Boolean);
  const listed = names.slice(0, LISTED_NAMES).map((each) => JSON.stringify(each));
  const known = `${listed.join(', ') || 'none'}${names.length > LISTED_NAMES ? ' and more' : ''}`;
  const where = level ? `The level "${level.name}"` : (map.url ?? 'The map');
  const cure = level ? ' For a place in another level, give { level, name }.' : '';
  throw new TileprismError('not-found', `${where} has no place named "${name}". It has: ${known}.${cure}`);
}

function middleOf({ x, y, width, height }: Rect): Rect {
  return { x: x + width / 2, y: y + height / 2, width: 0, height: 0 };
}

function touches(a: Rect, b: Rect): boolean {
  return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;
}
