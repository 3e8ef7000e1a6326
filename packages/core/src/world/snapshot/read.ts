import { finite, oneOf, record, refuse, share, whole } from '../../arguments.js';
import { EDGES } from '../../collision/terrain.js';
import { TileprismError } from '../../error.js';
import { checksumOf } from '../../map/checksum.js';
import { count, eachOf, text, within } from './checks.js';
import { type SavedActor, type Snapshot, VERSION } from './format.js';
import type { WorldParts } from './parts.js';
import { readActor, readTouch } from './read-actor.js';
import { readDoor, readMap } from './read-map.js';

/** A checked copy of a snapshot, with the signs of its zeros, that is sure to fit this world. `snapshot` may be anything. */
export function readSnapshot(snapshot: Snapshot, parts: WorldParts): Snapshot {
  if (typeof snapshot === 'string') {
    throw new TileprismError('invalid-argument', 'A snapshot is an object, not a string. Pass it through JSON.parse.');
  }
  record('A snapshot', snapshot);
  const version = orDamaged(() => count('version', snapshot.version, 1));
  if (version > VERSION) {
    const problem = `The snapshot is of version ${version}, and this release of Tileprism reads up to ${VERSION}.`;
    throw new TileprismError('unsupported', `${problem} Update Tileprism.`);
  }
  refuseAnotherWorld(snapshot, parts);
  return orDamaged(() => readState(snapshot, parts));
}

function refuseAnotherWorld(snapshot: Snapshot, { map, gravity, edges }: WorldParts): void {
  const [checksum, savedGravity, savedEdges] = orDamaged(() => [
    text('map.checksum', record('map', snapshot.map).checksum),
    finite('gravity', snapshot.gravity),
    oneOf('edges', snapshot.edges, EDGES),
  ]);
  if (checksum !== checksumOf(map)) {
    const problem = `The snapshot's map.checksum is not that of ${map.url ?? "this world's map"}.`;
    throw new TileprismError('invalid-argument', `${problem} It was taken on another map, or the map has changed.`);
  }
  if (savedGravity === gravity && savedEdges === edges) return;
  const problem = `The snapshot is of a world with gravity ${savedGravity} and edges "${savedEdges}"`;
  const cure = 'Make the world with the same options.';
  throw new TileprismError('invalid-argument', `${problem}, but this one has ${gravity} and "${edges}". ${cure}`);
}

function readState(snapshot: Snapshot, { map, gravity, edges }: WorldParts): Snapshot {
  const nextId = count('nextId', snapshot.nextId, 1);
  const actors = eachOf('actors', snapshot.actors, (actor) => readActor(actor, map));
  const removedActors = eachOf('removedActors', snapshot.removedActors, (actor) => readActor(actor, map));
  const savedMap = within('map', snapshot.map, (saved) => readMap(saved, map));
  const { doors = [] } = snapshot;
  const copy = {
    version: VERSION,
    gravity,
    edges,
    ticks: count('ticks', snapshot.ticks),
    remainder: share('remainder', snapshot.remainder),
    interpolation: share('interpolation', snapshot.interpolation),
    random: whole('random', snapshot.random, 0, 2 ** 32 - 1),
    nextId,
    map: savedMap,
    actors,
    removedActors,
    touches: eachOf('touches', snapshot.touches, (touch) => readTouch(touch, map)),
    doors: eachOf('doors', doors, (door) => readDoor(door, savedMap.bounds)),
  };
  checkIds(copy);
  return copy;
}

function checkIds({ nextId, actors, removedActors, touches }: Snapshot): void {
  const ids = new Set<number>();
  const admit = (name: string, list: SavedActor[]): void => {
    let before = 0;
    eachOf(name, list, (actor) => {
      if (ids.has(actor.id)) refuse('id', 'one that no other actor has', actor.id);
      if (actor.id >= nextId) refuse('id', `below nextId, which is ${nextId}`, actor.id);
      ids.add((before = count('id', actor.id, before + 1)));
    });
  };
  const known = (name: string, id: number | undefined): void => {
    if (id !== undefined && !ids.has(id)) refuse(name, 'the id of an actor in the snapshot', id);
  };

  admit('actors', actors);
  // A removal ends its touches, so only contacts can name a removed actor.
  eachOf('touches', touches, (touch) => {
    known('actor', touch.actor);
    known('with.actor', touch.with.actor);
    if (touch.actor === touch.with.actor) refuse('with.actor', 'another actor', touch.actor);
  });
  admit('removedActors', removedActors);
  for (const [name, list] of Object.entries({ actors, removedActors })) {
    eachOf(name, list, ({ contacts }) => eachOf('contacts', contacts, ({ actor }) => known('actor', actor)));
  }
}

function orDamaged<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof TileprismError)) throw error;
    throw new TileprismError('invalid-file', `The snapshot is damaged: ${error.message}`);
  }
}
