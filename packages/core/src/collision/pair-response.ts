import { oneOf } from '../checks/arguments.js';
import { type Body, type CollisionResponse, RESPONSES } from './body.js';

/** Whether each body's mask includes a layer of the other. If not, they ignore each other entirely. */
export function masksMatch(body: Body, other: Body): boolean {
  return (body.mask & other.layer) !== 0 && (other.mask & body.layer) !== 0;
}

/**
 * The response of `body` to `other`. If either would pass, both do: otherwise one could end up inside a body that
 * blocks it.
 */
export function responseBetween(body: Body, other: Body): CollisionResponse {
  if (!isTangible(body) || !isTangible(other) || !masksMatch(body, other)) return 'pass';
  if (body.kinematic && other.kinematic) return 'pass';
  const response = choiceOf(body, other);
  return response === 'pass' || choiceOf(other, body) === 'pass' ? 'pass' : response;
}

export function isTangible(body: Body): boolean {
  return body.solid && !body.sensor;
}

/** False for a body that passes through all others, whatever they are. */
export function mayBlock(body: Body): boolean {
  return isTangible(body) && body.response !== 'pass';
}

function choiceOf({ response, owner }: Body, other: Body): CollisionResponse {
  if (typeof response === 'string') return response;
  return oneOf('What a response function returns', response(owner, other.owner), RESPONSES);
}
