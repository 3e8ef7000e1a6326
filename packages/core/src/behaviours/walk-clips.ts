import { hasClip, isPlayingOut } from '../sheet/clips.js';
import type { Actor } from '../world/actor.js';
import type { Sprite } from '../world/sprite.js';
import type { World } from '../world/world.js';

const WALK_CLIPS = ['idle', 'walk'];
export const POSE_CLIPS = ['idle', 'walk', 'jump', 'fall', 'climb'];

/**
 * Plays `walk` or `idle`, if the sheet has them.
 * @param own The clips that the behaviour itself plays. Any other one-shot clip, such as an attack, finishes first.
 */
export function playWalkOrIdle(actor: Actor, world: World, moving: boolean, own: readonly string[] = WALK_CLIPS): void {
  const { sprite } = actor;
  if (!sprite || playClip(actor, world, moving ? 'walk' : 'idle', own)) return;
  if (sprite.clip === undefined || !own.includes(sprite.clip)) return;
  // A sheet with only one of the two uses it for both, and the first frame of the walk is the standing pose.
  playClip(actor, world, moving ? 'idle' : 'walk', own);
  if (sprite.clip === 'walk') sprite.startedAt = world.time;
}

/**
 * Plays the clip of an actor that can leave the ground. `jump` and `fall` stand in for each other, and `walk` or `idle`
 * for any. `climb` holds its frame while the actor hangs still.
 */
export function playPose(
  actor: Actor,
  world: World,
  pose: 'jump' | 'fall' | 'climb' | undefined,
  moving: boolean,
  seconds: number,
): void {
  const other = pose === 'jump' ? 'fall' : pose === 'fall' ? 'jump' : undefined;
  const plays =
    (pose && playClip(actor, world, pose, POSE_CLIPS)) || (other && playClip(actor, world, other, POSE_CLIPS));
  if (!plays) playWalkOrIdle(actor, world, moving, POSE_CLIPS);
  else if (!moving && pose === 'climb' && actor.sprite?.clip === 'climb') actor.sprite.startedAt += seconds;
}

/**
 * Plays a clip, but first lets a one-shot clip that is not among `own` finish. Returns whether the sheet has the clip.
 */
function playClip(actor: Actor, world: World, clip: string, own: readonly string[]): boolean {
  const { sprite } = actor;
  if (sprite?.clip === clip) return true;
  if (!sprite || !hasClip(sprite.sheet, clip)) return false;
  if (!isBusy(sprite, world, own)) actor.play(clip);
  return true;
}

function isBusy({ sheet, clip, startedAt }: Sprite, world: World, own: readonly string[]): boolean {
  const playing = clip === undefined || own.includes(clip) ? undefined : sheet.clips[clip];
  return playing !== undefined && isPlayingOut(playing, world.time - startedAt);
}
