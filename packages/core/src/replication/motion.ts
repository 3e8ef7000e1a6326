// The state that decides an actor's next ticks, for a client that predicts them.

import { actorInternals, type Actor } from '../world/actor.js';
import type { Body } from '../collision/body.js';
import type { PlainRecord } from '../world/plain-data.js';
import { type World, partsOf } from '../world/world.js';

// prettier-ignore
const BODY_FIELDS = [
  'x', 'y', 'z', 'vx', 'vy', 'vz', 'heading', 'width', 'height', 'sizeZ', 'groundSlope', 'onGround',
  'gravity', 'gravityZ', 'solid', 'sensor', 'pushable', 'kinematic', 'oneWay', 'layer', 'mask',
  'wallResponse', 'bounciness', 'maxSlope', 'cornerCorrection', 'stepHeight',
] as const;

/** It holds none of the actor's `data`. */
export interface Motion extends Pick<Body, (typeof BODY_FIELDS)[number] | 'blocked'> {
  readonly impulses: NonNullable<Body['impulses']>;
  readonly memory: PlainRecord;
  /** `null` for a function, which cannot be sent. */
  readonly response: Extract<Body['response'], string> | null;
}

/** The values are the actor's own, and not copies. */
export function forEachOfMotion(actor: Actor, visit: (name: keyof Motion, value: Motion[keyof Motion]) => void): void {
  const body = actorInternals.bodyOf(actor);
  for (const name of BODY_FIELDS) visit(name, body[name]);
  visit('blocked', body.blocked);
  visit('impulses', body.impulses ?? []);
  visit('memory', actor.memory);
  visit('response', typeof body.response === 'string' ? body.response : null);
}

/** Puts an actor in that state, between ticks. It keeps the objects that it is given. */
export function setMotion(world: World, actor: Actor, motion: Motion): void {
  const { blocked, impulses, memory, response, ...fields } = motion;
  const { space } = partsOf(world);
  const body = Object.assign(actorInternals.bodyOf(actor), fields);
  Object.assign(body.blocked, blocked);
  body.response = response ?? body.response;
  body.previousZ = body.z;
  body.savePrevious();
  space.impulses.set(body, impulses);
  space.broadPhase.refile(body);
  space.forgetGround();
  actorInternals.resume(actor, actor.behaviour, actorInternals.behaviourChangesOf(actor), memory);
}
