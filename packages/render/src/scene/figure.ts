import { type Actor, type Frame, type Layer, frameOf } from '@tileprism/core';
import type { Box } from '../optics/faces.js';
import type { Billboard, Footing, Lens } from '../optics/lens.js';

/** Something that is drawn in order with the actors: an actor, an upright tile or a tile object. */
export class Figure implements Footing {
  x = 0;
  y = 0;
  z = 0;
  reach = 0;
  heading = 0;
  actor: Actor | undefined = undefined;
  /** The tile shown, when there is no actor. */
  id = 0;
  flips = 0;
  /** Gives a tile its tint and opacity. */
  layer: Layer | undefined = undefined;
  opacity = 1;
  /** Whether a tile object lies on the ground instead of standing on it. */
  lying = false;
  /** Whether it shows through whatever is in front of it. */
  revealed = false;
  readonly billboard: { -readonly [Key in keyof Billboard]: number } = {
    x: 0,
    y: 0,
    width: 0,
    height: 0,
    rotation: 0,
    worldScale: 1,
  };
  /** From the eye, for sorting. */
  distance = 0;
}

/** The frame that an actor's sprite shows to this lens, with the figure's billboard fitted to it. */
export function poseActor(figure: Figure, lens: Lens, time: number): Frame | undefined {
  const sprite = figure.actor?.sprite;
  if (!sprite) return undefined;
  const frame = frameOf(sprite.sheet, sprite.clip, lens.facing(figure, figure.heading), time - sprite.startedAt);
  const { billboard } = figure;
  billboard.x = -frame.pivot.x;
  billboard.y = -frame.pivot.y;
  billboard.width = frame.width;
  billboard.height = frame.height;
  billboard.rotation = 0;
  billboard.worldScale = 1;
  return frame;
}

/** Sets `box` to the one that stands in for an actor without a sprite. It is as tall as its shorter side. */
export function actorBox(figure: Figure, actor: Actor, lens: Lens, box: Box): Box {
  box.width = actor.width;
  box.height = actor.height;
  box.x = figure.x - actor.width / 2;
  box.y = figure.y - actor.height / 2;
  box.bottom = figure.z;
  box.top = figure.z + (lens.overhead ? 0 : Math.min(actor.width, actor.height));
  return box;
}
