// Moves and animates actors that only show what happens in another world.

import { isClimbing } from '../behaviours/platformer.js';
import { POSE_CLIPS, playPose } from '../behaviours/walk-clips.js';
import { hasClip } from '../sheet/clips.js';
import { type Actor, actorInternals } from '../world/actor.js';
import { TICK_SECONDS } from '../world/clock.js';
import type { Place } from '../world/place.js';
import { type World, partsOf } from '../world/world.js';

/**
 * The clip that an actor's game has started, or else its pose off the ground, or else `''`. It needs no sprite for the
 * pose, as a server's actors seldom have one.
 */
export function poseOf(actor: Actor, world: World): string {
  const clip = actor.sprite?.clip;
  if (clip !== undefined && !POSE_CLIPS.includes(clip)) return clip;
  if (world.gravityZ > 0) {
    if (actor.onGround || actor.gravityZ === 0) return '';
    return actorInternals.footholdsOf(actor).ladderTop > -Infinity ? 'climb' : actor.vz > 0 ? 'jump' : 'fall';
  }
  if (isClimbing(actor)) return 'climb';
  if (actor.gravity === 0 || (actor.gravity > 0 ? actor.blocked.down : actor.blocked.up)) return '';
  return actor.vy * actor.gravity < 0 ? 'jump' : 'fall';
}

/** Plays one tick of what `poseOf` gave, with the clips that the puppet's own sheet has. */
export function showPose(puppet: Actor, world: World, pose: string, moves: boolean): void {
  const { sprite } = puppet;
  if (!sprite) return;
  const offGround = pose === 'jump' || pose === 'fall' || pose === 'climb' ? pose : undefined;
  if (!offGround && hasClip(sprite.sheet, pose)) puppet.play(pose);
  else playPose(puppet, world, offGround, moves, TICK_SECONDS);
}

/** Puts an actor somewhere during a tick, whatever is in the way, so that views blend the move as they would any other. */
export function glide(puppet: Actor, { x, y, z = 0 }: Place): void {
  const body = actorInternals.bodyOf(puppet);
  const { previousX, previousY, previousZ } = body;
  puppet.x = x;
  puppet.y = y;
  puppet.z = z;
  Object.assign(body, { previousX, previousY, previousZ });
}

/** Gives an actor a size, whether or not there is room for it. */
export function setSize(world: World, puppet: Actor, size: Partial<Pick<Actor, 'width' | 'height' | 'sizeZ'>>): void {
  partsOf(world).space.broadPhase.refile(Object.assign(actorInternals.bodyOf(puppet), size));
}
