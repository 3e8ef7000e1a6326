import { defaultStepHeight } from '../collision/height-field.js';
import { Actor } from '../world/actor.js';
import type { World } from '../world/world.js';
import type { BodyOptions, StepSettings } from './path-options.js';
import { type Size, isHovering } from './segment.js';

/** All that decides which moves a map allows a body. */
export interface Traveller extends Size {
  readonly stepHeight: number;
  readonly mapMask: number;
  /** The z at which it hovers, if it does. */
  readonly hoversAt: number | undefined;
  readonly diagonals: boolean;
  readonly throughDoors: boolean;
}

/** The body that checked options describe. What they leave out is as `model` has it, if that is an actor. */
export function travellerOf(world: World, body: BodyOptions, settings: StepSettings, model?: unknown): Traveller {
  const { grid } = world.map;
  const actor = model instanceof Actor ? model : undefined;
  const hovers = actor !== undefined && isHovering(actor);
  return {
    width: body.width ?? actor?.width ?? 0,
    height: body.height ?? actor?.height ?? 0,
    sizeZ: body.sizeZ ?? actor?.sizeZ ?? grid.cellHeight,
    stepHeight: body.stepHeight ?? actor?.stepHeight ?? defaultStepHeight(grid),
    mapMask: body.mapMask ?? actor?.mask ?? -1,
    hovers,
    hoversAt: hovers ? actor.z : undefined,
    diagonals: settings.diagonals,
    throughDoors: settings.throughDoors,
  };
}

export function isSameTraveller(a: Traveller, b: Traveller): boolean {
  if (a.width !== b.width || a.height !== b.height || a.sizeZ !== b.sizeZ || a.stepHeight !== b.stepHeight)
    return false;
  if (a.mapMask !== b.mapMask || a.hoversAt !== b.hoversAt) return false;
  return a.diagonals === b.diagonals && a.throughDoors === b.throughDoors;
}
