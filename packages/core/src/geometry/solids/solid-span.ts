import { HAS_HEIGHT, refuseWithout } from '../../checks/optional-parts.js';
import { type AxisDirection, type CompassPoint, directionOf } from '../../map/compass.js';
import type { Cell } from '../../map/grid.js';
import type { TileMap } from '../../map/tile-map.js';
import { type Subject, firmStatementsOn, statesHeight } from '../../map/trait-sources.js';
import { hasClosedSides, isRaisedFloor } from '../../map/traits.js';

/** Which actors meet a part of the map, from where, and at what heights. Those are in world pixels above its ground. */
export interface SolidSpan {
  /** `-Infinity` for what stands on the ground. A floor's is the same as its top. */
  readonly bottom: number;
  /** `Infinity` for what blocks and has no stated height. */
  readonly top: number;
  /** The way in which its top rises, from its bottom or the ground. */
  readonly ramp: AxisDirection | undefined;
  /** If it is one-way, the way of the moves that it stops. `undefined` for a raised platform, which stops falls. */
  readonly stops: AxisDirection | undefined;
  readonly isLedge: boolean;
  /** Whether it is a ladder with a stated height, and so leads up. */
  readonly isClimbable: boolean;
  /** For an object, the cell whose ground it stands on. A tile stands on its own. */
  readonly anchor: Cell | undefined;
  /** The bits of which an actor's mask needs one to meet it, or 0 if all actors do. */
  readonly layer: number;
  /** Whether it is water or a closed side with nothing standing on it, which can be seen over. */
  readonly isFlat: boolean;
  readonly sides: ClosedSides | undefined;
}

/** The sides of an outline that are closed, each as the way that it faces in the world. */
export interface ClosedSides {
  readonly noEntry: readonly AxisDirection[];
  readonly noExit: readonly AxisDirection[];
  /** The span of the lines along those sides, but for their `stops`. */
  readonly span: SolidSpan;
}

/** The span of a wall that is as tall as the sky. */
export const FULL_HEIGHT = /* @__PURE__ */ createSpan({});

/** The span of the ground itself. */
export const UNDERGROUND = /* @__PURE__ */ createSpan({ top: 0 });

export function solidSpanOf(map: TileMap, subject: Subject, flips = 0, anchor?: Cell): SolidSpan {
  const traits = map.traitsOf(subject);
  const { solid, oneWay, ladder, base, height, ramp, ledge } = traits;
  const isStated = statesHeight(map, subject);
  if (!HAS_HEIGHT && (base > 0 || (solid && ramp))) refuseWithout('height', 'A map with a base or a ramp');
  // Hexagons turn by sixths, which leaves no compass point.
  const turns = map.grid.orientation === 'hexagonal' ? 0 : flips;
  const layer = (traits.collisionLayer ?? 0) | 0;
  const isFlat = traits.form === 'floor' && !isStated;
  const bottom = base > 0 ? base : -Infinity;
  const sides = hasClosedSides(traits)
    ? {
        noEntry: (traits.noEntry ?? []).map((side) => facingOf(map, subject, side, turns)),
        noExit: (traits.noExit ?? []).map((side) => facingOf(map, subject, side, turns)),
        span: createSpan({ bottom, top: isStated ? base + height : Infinity, anchor, layer, isFlat }),
      }
    : undefined;
  if (HAS_HEIGHT && isRaisedFloor(traits) && !subject.object) return createSpan({ bottom, top: base, layer, sides });
  if (HAS_HEIGHT && oneWay && !ledge && base > 0)
    return createSpan({ bottom, top: isStated ? base + height : base, anchor, layer, sides });
  const down = ledge && directionOf(ledge, turns);
  // The tiles of a one-way layer are flipped for their looks, and a one-way shape is flipped to make another slope.
  const isPlatformTile = subject.tile?.traits.oneWay === true && subject.shape?.traits.oneWay !== true;
  return createSpan({
    bottom,
    top: isStated || (solid ? ramp : !oneWay) ? base + height : Infinity,
    ramp: solid && ramp ? directionOf(ramp, turns) : undefined,
    stops: down ? { horizontal: down.horizontal, sign: -down.sign } : directionOf('south', isPlatformTile ? turns : 0),
    isLedge: oneWay && down !== undefined,
    isClimbable: ladder && isStated,
    anchor,
    layer,
    isFlat: isFlat && layer !== 0,
    sides,
  });
}

/** The way that a closed side faces. A guessed one stays put, as the engines that such properties are for do not turn it. */
function facingOf(map: TileMap, subject: Subject, side: CompassPoint, flips: number): AxisDirection {
  if (!firmStatementsOn(map, subject).some((stated) => stated && hasClosedSides(stated))) return directionOf(side);
  let { horizontal, sign } = directionOf(side, flips);
  for (let quarters = Math.round((subject.object?.rotation ?? 0) / (Math.PI / 2)) & 3; quarters > 0; quarters--) {
    [horizontal, sign] = [!horizontal, horizontal ? sign : -sign];
  }
  return { horizontal, sign };
}

/** Every span is made here, so that they share one hidden class and reading them stays fast. */
export function createSpan(parts: Partial<SolidSpan>): SolidSpan {
  const { bottom = -Infinity, top = Infinity, ramp, stops, isLedge = false, isClimbable = false, anchor } = parts;
  const { layer = 0, isFlat = false, sides } = parts;
  return { bottom, top, ramp, stops, isLedge, isClimbable, anchor, layer, isFlat, sides };
}
