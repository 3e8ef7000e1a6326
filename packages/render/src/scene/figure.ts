import { type Actor, Flip, type Frame, type Layer, type Sprite, type World, frameOf } from '@tileprism/core';
import type { Box } from '../optics/faces.js';
import type { Billboard, Footing, Lens } from '../optics/lens.js';
import { interpolate } from './pose.js';

/** Something that is drawn in order with the actors: an actor, an upright tile or a tile object. */
export class Figure implements Footing {
  x = 0;
  y = 0;
  z = 0;
  reach = 0;
  heading = 0;
  /** The size of the ground that it covers, around `x` and `y`. */
  width = 1;
  height = 1;
  actor: Actor | undefined = undefined;
  /** @internal What the actor's sprite shows to the lens that it was gathered for. */
  frame: Frame | undefined = undefined;
  /** The tile shown, when there is no actor. */
  id = 0;
  /** @internal The `Flip` bits of the tile or the frame. */
  flips = 0;
  /** Gives a tile its tint and opacity. */
  layer: Layer | undefined = undefined;
  /** @internal The `0xRRGGBB` that multiplies a frame's colours. */
  tint = 0xffffff;
  /** @internal */
  opacity = 1;
  /** @internal Whether a tile object lies on the ground instead of standing on it. */
  lying = false;
  /** @internal Whether a tile object lies over the actors in the editor's picture. */
  isOverhead = false;
  /** @internal Whether it shows through whatever is in front of it. */
  revealed = false;
  /** @internal Whether it is the block of its cell, or a tile of that. */
  isBlock = false;
  /** @internal Whether it is a panel or a door in a raised view: a sheet across its ground, which has no width or no height. */
  isSheet = false;
  /** @internal The part of a tile that shows, in shares of its size. */
  readonly crop = { left: 0, top: 0, right: 1, bottom: 1 };
  /** @internal The height at which the ground under it is drawn. */
  ground = 0;
  /** @internal */
  readonly billboard = new WritableBillboard();
  /** From the eye, for sorting. */
  distance = 0;
}

class WritableBillboard implements Billboard {
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  rotation = 0;
  worldScale = 1;
}

/** Sets `figure` to an actor as a lens sees it at this moment. */
export function poseActor(figure: Figure, actor: Actor, world: World, lens: Lens): void {
  const { sprite } = actor;
  figure.actor = actor;
  figure.width = actor.width;
  figure.height = actor.height;
  figure.reach = figure.height / 2;
  interpolate(actor, world.interpolation, figure, lens);
  figure.ground = lens.flattens ? 0 : Math.min(actor.elevation, figure.z);
  if (sprite) {
    dress(figure, sprite, chooseFrame(figure, sprite, world, lens));
  } else {
    figure.frame = undefined;
    figure.opacity = 1;
  }
}

function chooseFrame(figure: Figure, sprite: Sprite, world: World, lens: Lens): Frame {
  return frameOf(sprite.sheet, sprite.clip, lens.facing(figure, figure.heading), world.time - sprite.startedAt);
}

function dress(figure: Figure, sprite: Sprite, frame: Frame): void {
  const { anchor, scale } = sprite;
  const { billboard } = figure;
  const flipX = sprite.flipX !== (frame.mirrored ?? false);
  const scaleX = scale.x / (frame.resolution ?? 1);
  const scaleY = scale.y / (frame.resolution ?? 1);
  const left = anchor ? anchor.x * frame.width : frame.pivot.x;
  billboard.x = (flipX ? left - frame.width : -left) * scaleX;
  billboard.y = -(anchor ? anchor.y * frame.height : frame.pivot.y) * scaleY;
  billboard.width = frame.width * scaleX;
  billboard.height = frame.height * scaleY;
  figure.frame = frame;
  figure.flips = (flipX ? Flip.horizontal : 0) | (sprite.flipY ? Flip.vertical : 0);
  figure.tint = sprite.tint;
  figure.opacity = sprite.alpha;
}

/** Sets `box` to the one that stands in for an actor without a sprite. It is as tall as its shorter side. */
export function actorBox(figure: Figure, lens: Lens, box: Box): Box {
  box.width = figure.width;
  box.height = figure.height;
  box.x = figure.x - box.width / 2;
  box.y = figure.y - box.height / 2;
  box.bottom = figure.z;
  box.top = figure.z + (lens.overhead ? 0 : Math.min(box.width, box.height));
  return box;
}
