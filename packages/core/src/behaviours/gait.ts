import { hasClip, isPlayingOut } from '../sheet/clips.js';
import type { Actor } from '../world/actor.js';
import type { Sprite } from '../world/sprite.js';
import type { World } from '../world/world.js';

const GAITS = ['idle', 'walk'];

/**
 * Plays `walk` or `idle`, whichever fits and the sheet has.
 * @param own The clips that the behaviour chooses among. Any other that plays once, such as a swing, ends first.
 */
export function showGait(actor: Actor, world: World, moving: boolean, own: readonly string[] = GAITS): void {
  const { sprite } = actor;
  if (!sprite || showClip(actor, world, moving ? 'walk' : 'idle', own)) return;
  if (sprite.clip === undefined || !own.includes(sprite.clip)) return;
  // A sheet with only one of the two uses it for both, and the first frame of the walk is the standing pose.
  showClip(actor, world, moving ? 'idle' : 'walk', own);
  if (sprite.clip === 'walk') sprite.startedAt = world.time;
}

/** Plays a clip, once any that is not among `own` has played out. Returns whether the sheet has it. */
export function showClip(actor: Actor, world: World, clip: string, own: readonly string[]): boolean {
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
