import { checkPoint } from '../checks/arguments.js';
import { TileprismError } from '../checks/error.js';
import type { StartMarker } from '../guess/start-marker.js';
import { objectArea } from '../map/object-area.js';
import type { MapObject } from '../map/object-layer.js';
import type { TileMap } from '../map/tile-map.js';
import type { Actor } from '../world/actor.js';
import { type StartOptions, findStart, placeAbout, placeAtMarker } from '../world/find-start.js';
import type { Place } from '../world/place.js';
import type { World } from '../world/world.js';

/** Where to arrive: at the object with this name, LDtk `iid` or class, or with one's middle at a point. */
export type Entrance = string | Place;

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
  if (entrance === undefined) return findStart(world, box);
  if (typeof entrance === 'string') return placeAtMarker(world, markerNamed(world.map, entrance), box);
  checkPoint('at', entrance);
  return placeAbout(world, entrance, box);
}

function markerNamed(map: TileMap, name: string): StartMarker {
  const layers = map.layers.filter((layer) => layer.kind === 'objects');
  for (const field of ['name', 'iid', 'class'] satisfies (keyof MapObject)[]) {
    for (const layer of layers) {
      const object = layer.objects.find((each) => each[field] === name);
      if (object && name !== '') return { layer, object, area: objectArea(map, layer, object) };
    }
  }
  const names = [...new Set(map.objects.map((object) => object.name))].filter(Boolean);
  const listed = names.slice(0, LISTED_NAMES).map((each) => JSON.stringify(each));
  const known = `${listed.join(', ') || 'none'}${names.length > LISTED_NAMES ? ' and more' : ''}`;
  throw new TileprismError('not-found', `${map.url ?? 'The map'} has no place named "${name}". It has: ${known}.`);
}
