/**
 * What a search found. The lists are reused, so only their first `count` entries count. On a wrapping map a thing is
 * seen in each lap, with a shift that is to be added to its position.
 */
export class Finds<Thing> {
  readonly things: Thing[] = [];
  readonly shiftsX: number[] = [];
  readonly shiftsY: number[] = [];
  count = 0;
  /** The shift of the things that are added next. */
  shiftX = 0;
  shiftY = 0;

  add(thing: Thing): void {
    this.things[this.count] = thing;
    this.shiftsX[this.count] = this.shiftX;
    this.shiftsY[this.count++] = this.shiftY;
  }
}
