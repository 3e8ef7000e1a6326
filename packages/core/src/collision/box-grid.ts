import type { Box } from './box.js';

/** A rectangle to search, by its sides. */
export class Area {
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
}

export interface BoxVisitor {
  visit(box: Box): void;
}

const FIRST_BUCKETS = 16;
/** Odd, so that rows spread over all buckets, while the cells of one row stay side by side in memory. */
const ROW_STRIDE = 0x9e3779b1 | 0;

/**
 * A uniform grid of boxes that are no larger than its cells. Each is filed once, under its top-left corner. Cells are
 * hashed into buckets, so memory follows the number of boxes and the grid has no bounds.
 */
export class BoxGrid {
  readonly cellSize: number = 0;
  #buckets = emptyBuckets(FIRST_BUCKETS);
  #count = 0;

  constructor(cellSize: number) {
    this.cellSize = cellSize;
  }

  get isEmpty(): boolean {
    return this.#count === 0;
  }

  add(box: Box): void {
    if (++this.#count * 2 > this.#buckets.length) this.#rehash(this.#buckets.length * 2);
    this.#link(box, this.#bucketOf(box));
  }

  remove(box: Box): void {
    this.#unlink(box);
    this.#count--;
  }

  /** Files a box again after its position has changed. */
  update(box: Box): void {
    const bucket = this.#bucketOf(box);
    if (bucket === box.bucket) return;
    this.#unlink(box);
    this.#link(box, bucket);
  }

  /** Visits every box that reaches into `area`, perhaps twice, and perhaps some others. */
  search(area: Area, visitor: BoxVisitor): void {
    const firstColumn = Math.floor(area.left / this.cellSize) - 1;
    const firstRow = Math.floor(area.top / this.cellSize) - 1;
    const columns = Math.floor(area.right / this.cellSize) - firstColumn + 1;
    const rows = Math.floor(area.bottom / this.cellSize) - firstRow + 1;
    if (columns * rows < this.#buckets.length) {
      for (let down = 0; down < rows; down++) {
        for (let across = 0; across < columns; across++) {
          this.#visitBucket(this.#bucketAt(firstColumn + across, firstRow + down), visitor);
        }
      }
    } else {
      for (let bucket = 0; bucket < this.#buckets.length; bucket++) this.#visitBucket(bucket, visitor);
    }
  }

  #visitBucket(bucket: number, visitor: BoxVisitor): void {
    for (let box = this.#buckets[bucket]; box !== undefined; box = box.nextInBucket) visitor.visit(box);
  }

  #bucketOf(box: Box): number {
    return this.#bucketAt(Math.floor(box.x / this.cellSize), Math.floor(box.y / this.cellSize));
  }

  #bucketAt(column: number, row: number): number {
    return ((column | 0) + Math.imul(row, ROW_STRIDE)) & (this.#buckets.length - 1);
  }

  #link(box: Box, bucket: number): void {
    box.bucket = bucket;
    box.nextInBucket = this.#buckets[bucket];
    this.#buckets[bucket] = box;
  }

  #unlink(box: Box): void {
    let before = this.#buckets[box.bucket]!;
    if (before === box) {
      this.#buckets[box.bucket] = box.nextInBucket;
    } else {
      while (before.nextInBucket !== box) before = before.nextInBucket!;
      before.nextInBucket = box.nextInBucket;
    }
    box.bucket = -1;
    box.nextInBucket = undefined;
  }

  #rehash(length: number): void {
    const old = this.#buckets;
    this.#buckets = emptyBuckets(length);
    for (let box of old) {
      while (box !== undefined) {
        const next: Box | undefined = box.nextInBucket;
        this.#link(box, this.#bucketOf(box));
        box = next;
      }
    }
  }
}

function emptyBuckets(length: number): (Box | undefined)[] {
  return Array.from({ length }, () => undefined);
}
