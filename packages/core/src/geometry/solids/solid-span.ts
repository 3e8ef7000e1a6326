import { HAS_HEIGHT, refuseWithout } from '../../checks/optional-parts.js';
import { type AxisDirection, directionOf } from '../../map/compass.js';
import type { Cell } from '../../map/grid.js';
import type { TileMap } from '../../map/tile-map.js';
import { type Subject, statesHeight } from '../../map/trait-sources.js';
import { isRaisedFloor } from '../../map/traits.js';

/** The heights at which actors meet a part of the map, in world pixels above its ground. */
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
}

const SOUTHWARDS = /* @__PURE__ */ directionOf('south');

/** The span of a wall that is as tall as the sky. */
export const FULL_HEIGHT = /* @__PURE__ */ createSpan({});

/** The span of the ground itself. */
export const UNDERGROUND = /* @__PURE__ */ createSpan({ top: 0 });

export function solidSpanOf(map: TileMap, subject: Subject, flips = 0, anchor?: Cell): SolidSpan {
  const traits = map.traitsOf(subject);
  const { solid, oneWay, ladder, base, height, ramp, ledge } = traits;
  const isStated = statesHeight(map, subject);
  if (!HAS_HEIGHT && (base > 0 || (solid && ramp))) refuseWithout('height', 'A map with a base or a ramp');
  if (HAS_HEIGHT && isRaisedFloor(traits) && !subject.object) return createSpan({ bottom: base, top: base });
  if (HAS_HEIGHT && oneWay && !ledge && base > 0)
    return createSpan({ bottom: base, top: isStated ? base + height : base, anchor });
  // Hexagons turn by sixths, which leaves no compass point.
  const turns = map.grid.orientation === 'hexagonal' ? 0 : flips;
  const down = ledge && directionOf(ledge, turns);
  return createSpan({
    bottom: base > 0 ? base : -Infinity,
    top: isStated || (solid ? ramp : !oneWay) ? base + height : Infinity,
    ramp: solid && ramp ? directionOf(ramp, turns) : undefined,
    stops: down ? { horizontal: down.horizontal, sign: -down.sign } : SOUTHWARDS,
    isLedge: oneWay && down !== undefined,
    isClimbable: ladder && isStated,
    anchor,
  });
}

/** Every span is made here, so that they share one hidden class and reading them stays fast. */
function createSpan(parts: Partial<SolidSpan>): SolidSpan {
  const { bottom = -Infinity, top = Infinity, ramp, stops, isLedge = false, isClimbable = false, anchor } = parts;
  return { bottom, top, ramp, stops, isLedge, isClimbable, anchor };
}
