import type { Point } from '../maths/rect.js';
import { ScratchPoint } from '../paths/scratch.js';
import type { Actor } from '../world/actor.js';
import type { World } from '../world/world.js';
import { MemorySlot } from './memory-slot.js';
import { MoveTester } from './move-tester.js';

export const DIRECTION_COUNTS = [4, 8] as const;

/** The tangent of 22.5°, which is halfway from an axis to a diagonal. */
const HALFWAY = Math.SQRT2 - 1;
/** How far the actor must be able to move for a direction to count as open, as a fraction of its smaller side. */
const ROOM = 0.01;

/** Whether the actor's last intent that was not a diagonal was horizontal. */
const lastAxis = /* @__PURE__ */ new MemorySlot<{ horizontal: boolean }>('compass', () => ({ horizontal: false }));

/** Snaps intents to the nearest of four or eight directions. */
export class DirectionSnap {
  readonly #directions: 4 | 8;
  readonly #way = new ScratchPoint();
  readonly #tester = new MoveTester();

  constructor(directions: 4 | 8) {
    this.#directions = directions;
  }

  /** The actor's intent, snapped, with its length unchanged. The result is reused. */
  read(actor: Actor, world: World): Point {
    const way = this.#way;
    const { x, y } = actor.intent;
    const across = Math.abs(x);
    const down = Math.abs(y);
    const length = Math.sqrt(x * x + y * y);
    const isDiagonal = Math.min(across, down) > HALFWAY * Math.max(across, down);
    if (isDiagonal && this.#directions === 8) {
      way.x = Math.sign(x) * length * Math.SQRT1_2;
      way.y = Math.sign(y) * length * Math.SQRT1_2;
      return way;
    }
    let horizontal = across > down;
    if (this.#directions === 4 && length > 0) {
      // Two held keys give an exact diagonal, apart from rounding when a view rotates the input.
      if (Math.abs(across - down) < 1e-9) horizontal = this.#breakTie(actor, world);
      else lastAxis.of(actor).horizontal = horizontal;
    }
    way.x = horizontal ? Math.sign(x) * length : 0;
    way.y = horizontal ? 0 : Math.sign(y) * length;
    return way;
  }

  /**
   * With two keys held, says whether to go horizontally. The key pressed later wins unless its direction is blocked, so
   * holding both takes the next turning.
   */
  #breakTie(actor: Actor, world: World): boolean {
    const way = this.#way;
    const horizontal = !lastAxis.of(actor).horizontal;
    const room = ROOM * Math.min(actor.width, actor.height);
    way.x = horizontal ? Math.sign(actor.intent.x) * room : 0;
    way.y = horizontal ? 0 : Math.sign(actor.intent.y) * room;
    return this.#tester.canMove(actor, world, way) ? horizontal : !horizontal;
  }
}
