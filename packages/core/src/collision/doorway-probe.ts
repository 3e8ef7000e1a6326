import type { Convex } from '../geometry/polygons/convex.js';
import type { DoorShape, Doorway } from '../geometry/solids/doorway.js';
import { SKIN } from './axis.js';
import type { Body } from './body.js';
import { SweptBox } from './swept-box.js';

/** Looks for the bodies that a door would close on. */
export class DoorwayProbe extends SweptBox {
  /** Whether a body that collides with walls overlaps the shut door's shape by more than a skin. */
  isOccupied(doorway: Doorway): boolean {
    const shapes = this.collisionMap.solids.shapesOf(doorway);
    for (let index = 0; index < shapes.length; index++) if (this.#holdsBody(doorway, shapes[index]!)) return true;
    return false;
  }

  #holdsBody(doorway: Doorway, { parts, bottom, solidTop }: DoorShape): boolean {
    const { x, y, bodies, collisionMap, band } = this;
    collisionMap.readGround(doorway.column, doorway.row);
    band.feet = collisionMap.ground + bottom;
    band.head = collisionMap.ground + solidTop;
    for (let at = 0; at < parts.length; at++) {
      const part = parts[at]!;
      x.start = part.left;
      y.start = part.top;
      x.size = part.right - part.left;
      y.size = part.bottom - part.top;
      this.fit();
      this.rest();
      this.findBodies();
      for (let index = 0; index < bodies.count; index++) {
        const body = bodies.items[index]!;
        const passes = body.wallResponse === 'pass' || body.z + body.sizeZ <= band.feet + SKIN;
        band.mask = body.mask;
        if ('span' in part && !band.heeds(part.span)) continue;
        if (!passes && this.#isIn(part, body, index)) return true;
      }
    }
    return false;
  }

  #isIn(part: Convex, body: Body, index: number): boolean {
    // `fit` may have wrapped the part across the seam. Undo that shift for the body, so that both are in the part's
    // frame.
    const x = body.x + this.bodies.shiftsX[index]! + (part.left - this.x.start);
    const y = body.y + this.bodies.shiftsY[index]! + (part.top - this.y.start);
    const skinX = Math.min(SKIN, body.width / 4);
    const skinY = Math.min(SKIN, body.height / 4);
    const left = x + skinX;
    const top = y + skinY;
    const right = x + body.width - skinX;
    const bottom = y + body.height - skinY;
    if (left >= part.right || right <= part.left || top >= part.bottom || bottom <= part.top) return false;
    for (let side = 0; side < part.slants.length; side++) {
      const { normalX, normalY, offset } = part.slants[side]!;
      if ((normalX > 0 ? left : right) * normalX + (normalY > 0 ? top : bottom) * normalY >= offset) return false;
    }
    return true;
  }
}
