import { hasClip, isPlayingOut } from '../sheet/clips.js';
import type { Actor } from '../world/actor.js';
import type { Sprite } from '../world/sprite.js';
import type { World } from '../world/world.js';

/** Plays `walk` or `idle`, whichever fits and the sheet has. A clip that plays once, such as a swing, ends first. */
export function showGait(actor: Actor, world: World, moving: boolean): void {
  const wanted = moving ? 'walk' : 'idle';
  if (actor.sprite && actor.sprite.clip !== wanted) changeClip(actor, actor.sprite, world, wanted);
}

function changeClip(actor: Actor, sprite: Sprite, world: World, wanted: string): void {
  const playing = sprite.clip === undefined ? undefined : sprite.sheet.clips[sprite.clip];
  const isGait = sprite.clip === 'walk' || sprite.clip === 'idle';
  if (playing && !isGait && isPlayingOut(playing, world.time - sprite.startedAt)) return;

  if (hasClip(sprite.sheet, wanted)) actor.play(wanted);
  // With no idle clip, the first frame of the walk is the standing pose.
  else if (sprite.clip === 'walk') sprite.startedAt = world.time;
}
