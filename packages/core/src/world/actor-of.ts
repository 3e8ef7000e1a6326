import type { Body } from '../collision/body.js';
import type { Actor } from './actor.js';

/** The actor that a body belongs to. */
export function actorOf(body: Body): Actor {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- Only an actor's constructor sets `owner`.
  return body.owner as Actor;
}
