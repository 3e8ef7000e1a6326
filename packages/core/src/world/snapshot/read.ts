import { finite, notNegative, oneOf, record, refuse, share, whole } from '../../checks/arguments.js';
import { TileprismError } from '../../checks/error.js';
import { HAS_CHANGING_MAPS, refuseWithout } from '../../checks/optional-parts.js';
import { EDGES } from '../../collision/collision-map.js';
import { count, eachOf, orDamaged, text, within } from './checks.js';
import { readFogs } from './fogs.js';
import { fromVersion1 } from './migrate.js';
import { type MapProfile, type SavedActor, type Snapshot, VERSION } from './model/format.js';
import type { WorldParts } from './model/parts.js';
import { readActor, readTouch } from './read-actor.js';
import { planChanges, planNoChanges } from './read-changes.js';
import { readDoor, readMap } from './read-map.js';
import { readProfile } from './read-profile.js';
import { firstIndexesOf } from './save-changes.js';
import { streamedFor } from './streamed.js';
import { carryOver } from './update/carry-over.js';
import { findUpdate } from './update/find-update.js';
import { type MapMatch, refuseAnotherMap } from './update/identity.js';
import type { Restoration } from './write.js';

interface ReadOptions {
  readonly match?: MapMatch;
  readonly layerStyles?: boolean;
}

/**
 * A checked copy of a snapshot, with the signs of its zeros, carried over to the world's map as it is now. It is sure to
 * fit this world. `snapshot` may be anything.
 */
export function readSnapshot(
  snapshot: Snapshot,
  parts: WorldParts,
  { match = 'updated', layerStyles = true }: ReadOptions = {},
): Restoration {
  if (typeof snapshot === 'string') {
    throw new TileprismError('invalid-argument', 'A snapshot is an object, not a string. Pass it through JSON.parse.');
  }
  record('A snapshot', snapshot);
  const version = orDamaged(() => count('version', snapshot.version, 1));
  if (version > VERSION) {
    const problem = `The snapshot is of version ${version}, and this release of Tileprism reads up to ${VERSION}.`;
    throw new TileprismError('unsupported', `${problem} Update Tileprism.`);
  }
  const { map } = parts;
  const checksum = orDamaged(() => text('map.checksum', record('map', snapshot.map).checksum));
  const streamed = streamedFor(snapshot.map, parts);
  const savedMap = version === 1 ? fromVersion1(snapshot.map, map, match) : snapshot.map;
  const profile = orDamaged(() =>
    within('map.profile', savedMap.profile, (saved) => streamed?.readProfile(saved) ?? readProfile(saved, map)),
  );
  const update = streamed ? undefined : findUpdate(profile, map);
  if (!streamed) refuseAnotherMap({ checksum, profile }, map, update, match);
  refuseAnotherWorld(snapshot, parts, match);
  refuseAnotherGravityZ(snapshot, parts.space.gravityZ, match);
  const state = orDamaged(() => readState({ ...snapshot, map: savedMap }, profile, parts));
  if (!HAS_CHANGING_MAPS && state.map.changes)
    refuseWithout('changingMaps', 'A snapshot with changed objects or layers');
  const plan =
    HAS_CHANGING_MAPS && state.map.changes
      ? orDamaged(() =>
          within('map.changes', state.map.changes!, (changes) => planChanges(changes, state.map, map, update)),
        )
      : planNoChanges(map);
  if (!layerStyles) state.map.styles = [];
  // An actor that fell at the world's rate goes on doing so. One with a gravity of its own keeps that.
  if (snapshot.gravity !== parts.gravity) {
    for (const actor of state.actors) if (actor.gravity === snapshot.gravity) actor.gravity = parts.gravity;
  }
  // Version 1 does not say how layers looked.
  const hasStyles = layerStyles && version > 1;
  const restoration = { ...carryOver(state, map, update, plan), hasStyles, isOnVersion1Map: version === 1 && !update };
  return streamed?.fit(restoration, savedMap.world, match, parts) ?? restoration;
}

function refuseAnotherWorld(snapshot: Snapshot, { gravity, edges }: WorldParts, match: MapMatch): void {
  const [savedGravity, savedEdges] = orDamaged(() => [
    finite('gravity', snapshot.gravity),
    oneOf('edges', snapshot.edges, EDGES),
  ]);
  // Gravity may be tuned. Turned on, off or upside down, it makes another game.
  const isTuned = match === 'any' || (match === 'updated' && Math.sign(savedGravity) === Math.sign(gravity));
  if ((savedGravity === gravity || isTuned) && savedEdges === edges) return;
  const problem = `The snapshot is of a world with gravity ${savedGravity} and edges "${savedEdges}"`;
  const cure = 'Make the world with the same options.';
  throw new TileprismError('invalid-argument', `${problem}, but this one has ${gravity} and "${edges}". ${cure}`);
}

/** A game may gain height in an update, and tune it. One that loses it would leave actors inside what they stood on. */
function refuseAnotherGravityZ(snapshot: Snapshot, gravityZ: number, match: MapMatch): void {
  const saved = orDamaged(() => notNegative('gravityZ', snapshot.gravityZ ?? 0));
  if (saved === gravityZ || match === 'any' || (match === 'updated' && gravityZ > 0)) return;
  const problem = `The snapshot is of a world with gravityZ ${saved}, but this one has ${gravityZ}.`;
  throw new TileprismError('invalid-argument', `${problem} Make the world with the same options.`);
}

function readState(snapshot: Snapshot, profile: MapProfile, { map, gravity, edges }: WorldParts): Snapshot {
  const nextId = count('nextId', snapshot.nextId, 1);
  const savedMap = within('map', snapshot.map, (saved) => readMap(saved, profile));
  const objects = new Set(
    snapshot.version === 1 ? firstIndexesOf(map).values() : savedMap.objects?.map(({ index }) => index),
  );
  const actors = eachOf('actors', snapshot.actors, (actor) => readActor(actor, objects));
  const removedActors = eachOf('removedActors', snapshot.removedActors, (actor) => readActor(actor, objects));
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
    touches: eachOf('touches', snapshot.touches, (touch) => readTouch(touch, objects)),
    doors: eachOf('doors', doors, (door) => readDoor(door, savedMap.bounds)),
    fogs: readFogs(snapshot.fogs ?? [], actors),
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
