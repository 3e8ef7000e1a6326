import type { Point } from '../maths/rect.js';
import { Place } from '../paths/scratch.js';
import type { Actor } from '../world/actor.js';
import type { World } from '../world/world.js';
import { Scout } from './scout.js';
import { Shelf } from './shelf.js';

export const DIRECTION_COUNTS = [4, 8] as const;

/** The tangent of 22.5°, which is halfway from an axis to a diagonal. */
const HALFWAY = Math.SQRT2 - 1;
/** As a share of the actor's smaller side: how much room a way needs to count as open. */
const ROOM = 0.01;

/** Whether the last intent along one axis was east or west. */
const lastAxis = /* @__PURE__ */ new Shelf<{ horizontal: boolean }>('compass', () => ({ horizontal: false }));

/** Turns intents to the nearest of four or eight directions. */
export class Compass {
  readonly #directions: 4 | 8;
  readonly #way = new Place();
  readonly #scout = new Scout();

  constructor(directions: 4 | 8) {
    this.#directions = directions;
  }

  /** The actor's intent, turned, and as long as it was. The result is reused. */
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
      // Keys give an exact diagonal, apart from the rounding of a view's steering.
      if (Math.abs(across - down) < 1e-9) horizontal = this.#breakTie(actor, world);
      else lastAxis.of(actor).horizontal = horizontal;
    }
    way.x = horizontal ? Math.sign(x) * length : 0;
    way.y = horizontal ? 0 : Math.sign(y) * length;
    return way;
  }

  /** Of two keys the later wins, unless its way is shut: holding both takes the next turning. */
  #breakTie(actor: Actor, world: World): boolean {
    const way = this.#way;
    const horizontal = !lastAxis.of(actor).horizontal;
    const room = ROOM * Math.min(actor.width, actor.height);
    way.x = horizontal ? Math.sign(actor.intent.x) * room : 0;
    way.y = horizontal ? 0 : Math.sign(actor.intent.y) * room;
    return this.#scout.canMove(actor, world, way) ? horizontal : !horizontal;
  }
}
