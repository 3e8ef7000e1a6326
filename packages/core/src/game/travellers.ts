// Takes actors across a change of map, round the snapshots that keep and bring back everything else.

import type { Body } from '../collision/body.js';
import { type Actor, actorInternals } from '../world/actor.js';
import { type World, fogsOf, partsOf } from '../world/world.js';

/** Ends the contacts and overlaps of these actors, and tells the listeners. */
export function endTouches(world: World, actors: readonly Actor[]): void {
  const { space } = partsOf(world);
  for (const actor of actors) space.touches.endAllOf(actorInternals.bodyOf(actor));
  space.events.flush();
}

/**
 * Runs `work` on a world that lacks these actors. It sends no event, they are never `removed`, and they stay
 * viewers of their fogs. Whatever `work` restores, the time, the random sequence and the next id go on as they were,
 * since they belong to the whole game.
 */
export function withoutTravellers<Result>(world: World, actors: readonly Actor[], work: () => Result): Result {
  const { space, actorList, clock, random } = partsOf(world);
  const travellers = new Set(actors.map((actor) => actorInternals.bodyOf(actor)));
  const { ticks, remainder, interpolation } = clock;
  const { nextId } = actorList;
  const { state } = random;
  const sights = [...fogsOf(world).byTeam.values()].flatMap(({ radii }) =>
    actors.filter(({ id }) => radii.has(id)).map(({ id }) => ({ radii, id, radius: radii.get(id)! })),
  );
  for (const body of actorList.bodies)
    if (travellers.has(body) || hasHit(body, travellers)) space.hits.forgetHitsOf(body);
  for (const body of travellers) space.broadPhase.remove(body);
  actorList.replace(actorList.bodies.filter((body) => !travellers.has(body)));
  try {
    return work();
  } finally {
    Object.assign(clock, { ticks, remainder, interpolation });
    actorList.nextId = nextId;
    random.state = state;
    putIn(world, travellers);
    for (const { radii, id, radius } of sights) radii.set(id, radius);
  }
}

/** Leaves one actor or none in the world, even one that had been removed, and no touch. It sends no event. */
export function keepOnly(world: World, actor: Actor | undefined): void {
  const { space, actorList } = partsOf(world);
  const leaving = world.actors.filter((each) => each !== actor);
  dismissViewers(world, leaving);
  space.touches.clear();
  for (const body of actorList.bodies) {
    space.broadPhase.remove(body);
    body.removed = true;
  }
  actorList.replace([]);
  if (actor) putIn(world, [actorInternals.bodyOf(actor)]);
}

/** Takes these actors from the viewers of every fog. */
export function dismissViewers(world: World, actors: readonly Actor[]): void {
  for (const { radii } of fogsOf(world).byTeam.values()) for (const { id } of actors) radii.delete(id);
}

function putIn(world: World, bodies: Iterable<Body>): void {
  const { space, actorList } = partsOf(world);
  for (const body of bodies) {
    body.removed = false;
    space.broadPhase.add(body);
  }
  actorList.replace([...actorList.bodies, ...bodies].toSorted((a, b) => a.id - b.id));
}

function hasHit(body: Body, others: ReadonlySet<Body>): boolean {
  for (let hit = body.hits; hit; hit = hit.next) if (hit.body && others.has(hit.body)) return true;
  return false;
}
