import type { Body, ResponseFilter } from '../../collision/body.js';
import { TileprismError } from '../../checks/error.js';
import { hasClip } from '../../sheet/clips.js';
import type { SpriteSheet } from '../../sheet/sprite-sheet.js';
import { insideActor } from '../actor.js';
import type { Behaviour } from '../behaviour.js';
import type { SavedActor, Snapshot } from './format.js';
import type { WorldParts } from './parts.js';

/** The actor that plays a saved one, with what data cannot hold. */
export interface Player {
  readonly body: Body;
  readonly behaviour: Behaviour | undefined;
  readonly response: ResponseFilter | undefined;
  readonly sheet: SpriteSheet | undefined;
  /** Whether it was there already, was there but has had other behaviours, or was made for the part. */
  readonly origin: 'found' | 'changed' | 'made';
}

/** The player of each saved actor, by id. */
export type Cast = Map<number, Player>;

/** An actor as it is now. */
export function playerOf(body: Body, origin: Player['origin'] = 'found'): Player {
  const { actor, response } = body;
  return {
    body,
    behaviour: actor.behaviour,
    response: typeof response === 'function' ? response : undefined,
    sheet: actor.sprite?.sheet,
    origin,
  };
}

/** Takes the actors that the snapshot was made of, or else the world's where they match, or else new ones. */
export function castFor({ actors, removedActors }: Snapshot, original: Cast | undefined, parts: WorldParts): Cast {
  const cast: Cast = new Map();
  for (const saved of actors.concat(removedActors)) {
    const player = original?.get(saved.id);
    cast.set(saved.id, player && matches(player.body, saved) ? player : standIn(saved, parts));
  }
  return cast;
}

/** Whether the game may have something to give back to the actor. */
export function needsReviving(player: Player, saved: SavedActor): boolean {
  return player.origin === 'made' || (saved.sprite !== null && !player.sheet) || lackOf(player, saved) !== undefined;
}

/** Refuses a player with which the run would go another way. One without a sprite passes, as on a server. */
export function checkPlayer(player: Player, saved: SavedActor): void {
  const lack = lackOf(player, saved);
  if (lack === undefined) return;
  const problem = `Actor ${saved.id} of kind ${JSON.stringify(saved.kind)} had ${lack}, which a snapshot cannot hold.`;
  throw new TileprismError('not-found', `${problem} Give it back with world.restore(snapshot, { revive }).`);
}

export function canPlay(sheet: SpriteSheet, clip: string | null): boolean {
  return clip === null || hasClip(sheet, clip);
}

function lackOf({ behaviour, response, sheet, origin }: Player, saved: SavedActor): string | undefined {
  if (saved.hasBehaviour && !behaviour) return origin === 'changed' ? 'another behaviour' : 'a behaviour';
  if (saved.response === 'function' && !response) return 'a response function';
  if (sheet && saved.sprite && !canPlay(sheet, saved.sprite.clip)) {
    return `a sprite sheet with the clip ${JSON.stringify(saved.sprite.clip)}`;
  }
  return undefined;
}

function matches(body: Body, { kind, width, height }: SavedActor): boolean {
  return body.actor.kind === kind && body.width === width && body.height === height;
}

function standIn(saved: SavedActor, { roster, space, clock, gravity }: WorldParts): Player {
  const present = roster.find(saved.id);
  if (present && matches(present, saved)) {
    // A guard that the set-up code sends on patrol may have been giving chase when the game was saved.
    const isSameBehaviour = insideActor.behaviourChangesOf(present.actor) === saved.behaviourChanges;
    return isSameBehaviour ? playerOf(present) : { ...playerOf(present, 'changed'), behaviour: undefined };
  }
  const { x, y, width, height, kind } = saved;
  const body = insideActor.bodyIn(space, insideActor.create({ x, y, width, height, kind }, space, clock, gravity))!;
  body.id = saved.id;
  body.removed = true;
  return playerOf(body, 'made');
}
