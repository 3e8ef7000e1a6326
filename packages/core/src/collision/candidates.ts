/**
 * The results of a broad-phase search. The arrays are reused, so only their first `count` entries are valid. On a
 * wrapping map an item appears once for each of its wrapped copies, with the shift to add to its position.
 */
export class Candidates<Item> {
  readonly items: Item[] = [];
  readonly shiftsX: number[] = [];
  readonly shiftsY: number[] = [];
  count = 0;
  /** The shift that `add` gives to the next items. */
  shiftX = 0;
  shiftY = 0;

  add(item: Item): void {
    this.items[this.count] = item;
    this.shiftsX[this.count] = this.shiftX;
    this.shiftsY[this.count++] = this.shiftY;
  }
}
