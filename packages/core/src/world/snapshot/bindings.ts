import { TileprismError } from '../../checks/error.js';
import type { Body } from '../../collision/body.js';
import { hasClip } from '../../sheet/clips.js';
import type { SpriteSheet } from '../../sheet/sprite-sheet.js';
import { actorOf } from '../actor-of.js';
import { actorInternals } from '../actor.js';
import type { Behaviour } from '../behaviour.js';
import type { ResponseFilter } from '../collider.js';
import type { SavedActor, Snapshot } from './model/format.js';
import type { WorldParts } from './model/parts.js';

/** The live actor that a saved one is restored into, with the functions and the sheet that a snapshot cannot hold. */
export interface Binding {
  readonly body: Body;
  readonly behaviour: Behaviour | undefined;
  readonly response: ResponseFilter | undefined;
  readonly sheet: SpriteSheet | undefined;
  /**
   * Whether the actor already existed, existed but has changed behaviour since the save, or was created by the restore.
   */
  readonly origin: 'found' | 'changed' | 'made';
}

/** The binding of each saved actor, by id. */
export type Bindings = Map<number, Binding>;

/** Binds to an actor as it is now. */
export function bindingOf(body: Body, origin: Binding['origin'] = 'found'): Binding {
  const { response } = body;
  const actor = actorOf(body);
  return {
    body,
    behaviour: actor.behaviour,
    response: typeof response === 'function' ? response : undefined,
    sheet: actor.sprite?.sheet,
    origin,
  };
}

/**
 * Binds each saved actor to the one that the snapshot was taken of, or else to the world's actor with its id, or else
 * to a new one.
 */
export function bindActors(
  { actors, removedActors }: Snapshot,
  original: Bindings | undefined,
  parts: WorldParts,
): Bindings {
  const bindings: Bindings = new Map();
  for (const saved of actors.concat(removedActors)) {
    const binding = original?.get(saved.id);
    bindings.set(saved.id, binding && matches(binding.body, saved) ? binding : bindByIdOrCreate(saved, parts));
  }
  return bindings;
}

/** Whether to call the game's `revive` for this actor. */
export function needsReviving(binding: Binding, saved: SavedActor): boolean {
  return binding.origin === 'made' || (saved.sprite !== null && !binding.sheet) || lackOf(binding, saved) !== undefined;
}

/**
 * Refuses a binding that lacks something that affects the simulation. A missing sprite is allowed, as servers have
 * none.
 */
export function checkBinding(binding: Binding, saved: SavedActor): void {
  const lack = lackOf(binding, saved);
  if (lack === undefined) return;
  const problem = `Actor ${saved.id} of kind ${JSON.stringify(saved.kind)} had ${lack}, which a snapshot cannot hold.`;
  throw new TileprismError(
    'not-found',
    `${problem} Give it back with world.restore(snapshot, { revive }), or a Game's equip.`,
  );
}

export function canPlay(sheet: SpriteSheet, clip: string | null): boolean {
  return clip === null || hasClip(sheet, clip);
}

function lackOf({ behaviour, response, sheet, origin }: Binding, saved: SavedActor): string | undefined {
  if (saved.hasBehaviour && !behaviour) return origin === 'changed' ? 'another behaviour' : 'a behaviour';
  if (saved.response === 'function' && !response) return 'a response function';
  if (sheet && saved.sprite && !canPlay(sheet, saved.sprite.clip)) {
    return `a sprite sheet with the clip ${JSON.stringify(saved.sprite.clip)}`;
  }
  return undefined;
}

function matches(body: Body, saved: SavedActor): boolean {
  const [own, wanted] = [body.spawnSize ?? body, saved.spawnSize ?? saved];
  return actorOf(body).kind === saved.kind && own.width === wanted.width && own.height === wanted.height;
}

function bindByIdOrCreate(saved: SavedActor, { actorList, space, clock, gravity }: WorldParts): Binding {
  const present = actorList.find(saved.id);
  if (present && matches(present, saved)) {
    // A guard that the set-up code sends on patrol may have been giving chase when the game was saved.
    const isSameBehaviour = actorInternals.behaviourChangesOf(actorOf(present)) === saved.behaviourChanges;
    return isSameBehaviour ? bindingOf(present) : { ...bindingOf(present, 'changed'), behaviour: undefined };
  }
  const { x, y, width, height, kind } = saved;
  const body = actorInternals.bodyIn(
    space,
    actorInternals.create({ x, y, width, height, kind }, space, clock, gravity),
  )!;
  body.id = saved.id;
  body.spawnSize = saved.spawnSize;
  body.removed = true;
  return bindingOf(body, 'made');
}
