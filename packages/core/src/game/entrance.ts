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
import { levelOf } from './streamed-maps.js';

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
  if (typeof entrance === 'string') return placeAtMarker(world, markerNamed(map, entrance), box);
  if (!('level' in entrance)) return placeAbout(world, entrance, box);
  return placeAtMarker(world, markerNamed(map, entrance.name, levelOf(map, entrance)), box);
}

function markerNamed(map: TileMap, name: string, level?: Level): StartMarker {
  const layers = map.layers.filter((layer) => layer.kind === 'objects');
  const markers = layers.flatMap((layer) => layer.objects.map((object) => ({ layer, object })));
  for (const field of ['name', 'iid', 'class'] satisfies (keyof MapObject)[]) {
    for (const { layer, object } of markers) {
      if (object[field] !== name) continue;
      const area = objectArea(map, layer, object);
      if (!level || holdsMiddleOf(level, area)) return { layer, object, area };
    }
  }
  const names = [...new Set(map.objects.map((object) => object.name))].filter(Boolean);
  const listed = names.slice(0, LISTED_NAMES).map((each) => JSON.stringify(each));
  const known = `${listed.join(', ') || 'none'}${names.length > LISTED_NAMES ? ' and more' : ''}`;
  throw new TileprismError(
    'not-found',
    `${level?.name ?? map.url ?? 'The map'} has no place named "${name}". It has: ${known}.`,
  );
}

function holdsMiddleOf(outer: Rect, { x, y, width, height }: Rect): boolean {
  const [across, down] = [x + width / 2 - outer.x, y + height / 2 - outer.y];
  return across >= 0 && across <= outer.width && down >= 0 && down <= outer.height;
}
