import { record, share } from '../checks/arguments.js';
import { optionCheck } from '../checks/option-check.js';
import { HAS_HEIGHT } from '../checks/optional-parts.js';
import type { Axis } from '../collision/axis.js';
import { Body, downOf } from '../collision/body.js';
import { BoxCaster } from '../collision/box-caster.js';
import type { BroadPhase } from '../collision/broad-phase.js';
import type { CollisionMap } from '../collision/collision-map.js';
import { SLACK } from '../collision/gap.js';
import type { Point, Rect } from '../maths/rect.js';
import { checkSizeZ, positiveAmount } from './magnitudes.js';
import type { Surroundings } from './surroundings.js';

/** The options of {@link Actor.resize}. */
export interface ResizeOptions {
  /** In pixels. What is left out stays as it is. */
  readonly width?: number;
  /** The size along y. */
  readonly height?: number;
  /** How tall it stands above the ground. */
  readonly sizeZ?: number;
  /**
   * The point of the box that stays put if there is room, from 0, 0 at its top-left to 1, 1 at its bottom-right. By
   * default it is between the feet of an actor that has gravity, and otherwise in the middle.
   */
  readonly anchor?: Point;
}

const checkOptions = /* @__PURE__ */ optionCheck<ResizeOptions>({
  width: true,
  height: true,
  sizeZ: true,
  anchor: true,
});

/** Checks the options, and fills in their defaults. */
export function resizeSettings(body: Body, options: ResizeOptions): Required<ResizeOptions> {
  const { width = body.width, height = body.height, sizeZ = body.sizeZ } = checkOptions('The new size', options);
  const { anchor = { x: 0.5, y: body.gravity === 0 ? 0.5 : Math.max(downOf(body), 0) } } = options;
  return {
    width: positiveAmount('width', width),
    height: positiveAmount('height', height),
    sizeZ: checkSizeZ(sizeZ),
    anchor: { x: share('anchor.x', record('anchor', anchor).x), y: share('anchor.y', anchor.y) },
  };
}

/** Finds room for a body of a new size. Each side grows by a sweep, so it passes through nothing that would stop a move. */
export class Resizer {
  readonly #caster: BoxCaster;
  readonly #surroundings: Surroundings;

  constructor(collisionMap: CollisionMap, broadPhase: BroadPhase, surroundings: Surroundings) {
    this.#caster = new BoxCaster(collisionMap, broadPhase);
    this.#surroundings = surroundings;
  }

  /** The new box, or `undefined` if there is no room for it. Nothing is changed. */
  fit(body: Body, { width, height, sizeZ, anchor }: Required<ResizeOptions>): Rect | undefined {
    const { x, y, band } = this.#caster;
    this.#caster.load(body);
    band.head = band.feet + Math.min(sizeZ, body.sizeZ);
    shrink(x, width, anchor.x);
    shrink(y, height, anchor.y);
    if (!this.#grow(body, x, width, anchor.x) || !this.#grow(body, y, height, anchor.y)) return undefined;
    const box = { x: x.start, y: y.start, width, height };
    return sizeZ <= body.sizeZ || this.#hasHeadroom(body, box, sizeZ) ? box : undefined;
  }

  /** Grows about the anchor. What one side has no room for goes to the other. */
  #grow(body: Body, axis: Axis, size: number, anchor: number): boolean {
    const growth = size - axis.size;
    if (growth <= 0) return true;
    const before = this.#roomFor(body, axis, -growth);
    const after = this.#roomFor(body, axis, growth);
    if (before + after < growth - axis.skin / 2) return false;
    axis.start -= Math.min(before, Math.max(growth * anchor, growth - after));
    axis.size = size;
    return true;
  }

  /** How much of a move along one axis the box could make, in pixels. */
  #roomFor(body: Body, axis: Axis, delta: number): number {
    const caster = this.#caster;
    caster.x.delta = caster.y.delta = 0;
    axis.delta = delta;
    caster.aim();
    return caster.cast(body) ? Math.abs(axis.delta) * caster.obstacle.fraction : Math.abs(delta);
  }

  #hasHeadroom(body: Body, box: Rect, sizeZ: number): boolean {
    const surroundings = this.#surroundings;
    const trial = Object.assign(new Body(box.width, box.height), body, box);
    if (HAS_HEIGHT && surroundings.gap) return surroundings.gap.measureBody(trial).ceiling >= body.z + sizeZ - SLACK;
    if (body.kinematic || body.wallResponse === 'pass' || surroundings.isEmbedded(trial)) return true;
    trial.sizeZ = sizeZ;
    return !surroundings.isEmbedded(trial);
  }
}

function shrink(axis: Axis, size: number, anchor: number): void {
  if (size >= axis.size) return;
  axis.start += (axis.size - size) * anchor;
  axis.size = size;
}
