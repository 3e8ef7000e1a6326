import type { Area } from './area.js';
import type { Body } from './body.js';
import type { Finds } from './finds.js';

const FIRST_CAPACITY = 8;
const BUCKETS_PER_SLOT = 2;
/** Odd, so that rows spread over all buckets, while the cells of one row stay side by side in memory. */
const ROW_STRIDE = 0x9e3779b1 | 0;
const NONE = -1;

/** A slot's words: its body's four sides as floats, and then two integers. */
const SLOT_WORDS = 6;
const NEXT = 4;
const BUCKET = 5;

/**
 * A uniform grid of bodies that are no larger than `bodySize`. Each is filed once, under its top-left corner. Cells are
 * hashed into buckets, so memory follows the number of bodies and the grid has no bounds.
 *
 * A search reads a compact copy of each body's sides and not the body, which in a large crowd is seldom in the
 * processor's cache. Rounding to 32 bits keeps the order of numbers, so the copy never hides a body.
 */
export class BodyGrid {
  readonly bodySize: number = 0;
  readonly #cellsPerPixel: number = 0;
  /** By slot, with no gaps. */
  readonly #bodies: Body[] = [];
  #sides = new Float32Array(0);
  #links = new Int32Array(0);
  /** Each bucket's first slot, as the index of that slot's first word. */
  #heads = new Int32Array(0);

  /** `bodySize` is a power of two, so that dividing by it is exact. */
  constructor(bodySize: number) {
    this.bodySize = bodySize;
    this.#cellsPerPixel = 1 / (2 * bodySize);
    this.#resize(FIRST_CAPACITY);
  }

  add(body: Body): void {
    if (this.#bodies.length * SLOT_WORDS === this.#sides.length) this.#resize(this.#bodies.length * 2);
    this.#seat(body, this.#bodies.length);
  }

  remove(body: Body): void {
    const last = this.#bodies.pop()!;
    this.#unlink(body.slot * SLOT_WORDS);
    if (last !== body) {
      this.#unlink(last.slot * SLOT_WORDS);
      this.#seat(last, body.slot);
    }
    body.slot = NONE;
  }

  /** Files a body again after its position has changed. */
  update(body: Body): void {
    const at = body.slot * SLOT_WORDS;
    const bucket = this.#bucketOf(body);
    this.#copySides(body, at);
    if (bucket === this.#links[at + BUCKET]) return;
    this.#unlink(at);
    this.#link(at, bucket);
  }

  /** Adds every body that reaches or touches `area`, perhaps twice, and perhaps some that very nearly do. */
  search(area: Area, except: Body | undefined, finds: Finds<Body>): void {
    const bodies = this.#bodies;
    if (bodies.length === 0) return;
    const scale = this.#cellsPerPixel;
    const firstColumn = Math.floor((area.left - this.bodySize) * scale);
    const firstRow = Math.floor((area.top - this.bodySize) * scale);
    let columns = Math.floor(area.right * scale) - firstColumn + 1;
    let rows = Math.floor(area.bottom * scale) - firstRow + 1;
    const heads = this.#heads;
    // A row as long as the table visits each bucket once.
    const readsAll = !(columns * rows < heads.length);
    if (readsAll) {
      columns = heads.length;
      rows = 1;
    }

    const sides = this.#sides;
    const links = this.#links;
    const left = Math.fround(area.left);
    const top = Math.fround(area.top);
    const right = Math.fround(area.right);
    const bottom = Math.fround(area.bottom);
    for (let down = 0; down < rows; down++) {
      const rowStart = this.#bucketAt(firstColumn | 0, ((firstRow | 0) + down) | 0);
      for (let across = 0; across < columns; across++) {
        for (let at = heads[(rowStart + across) & (heads.length - 1)]!; at !== NONE; at = links[at + NEXT]!) {
          if (sides[at]! > right || sides[at + 1]! > bottom || sides[at + 2]! < left || sides[at + 3]! < top) continue;
          const body = bodies[(at / SLOT_WORDS) | 0]!;
          if (body !== except) finds.add(body);
        }
      }
    }
  }

  #bucketOf(body: Body): number {
    return this.#bucketAt(Math.floor(body.x * this.#cellsPerPixel) | 0, Math.floor(body.y * this.#cellsPerPixel) | 0);
  }

  #bucketAt(column: number, row: number): number {
    return (column + Math.imul(row, ROW_STRIDE)) & (this.#heads.length - 1);
  }

  #seat(body: Body, slot: number): void {
    body.slot = slot;
    this.#bodies[slot] = body;
    this.#copySides(body, slot * SLOT_WORDS);
    this.#link(slot * SLOT_WORDS, this.#bucketOf(body));
  }

  #copySides(body: Body, at: number): void {
    const sides = this.#sides;
    sides[at] = body.x;
    sides[at + 1] = body.y;
    sides[at + 2] = body.x + body.width;
    sides[at + 3] = body.y + body.height;
  }

  #link(at: number, bucket: number): void {
    this.#links[at + BUCKET] = bucket;
    this.#links[at + NEXT] = this.#heads[bucket]!;
    this.#heads[bucket] = at;
  }

  #unlink(at: number): void {
    const links = this.#links;
    const bucket = links[at + BUCKET]!;
    let before = this.#heads[bucket]!;
    if (before === at) {
      this.#heads[bucket] = links[at + NEXT]!;
    } else {
      while (links[before + NEXT] !== at) before = links[before + NEXT]!;
      links[before + NEXT] = links[at + NEXT]!;
    }
  }

  #resize(capacity: number): void {
    this.#sides = new Float32Array(capacity * SLOT_WORDS);
    this.#links = new Int32Array(this.#sides.buffer);
    this.#heads = new Int32Array(capacity * BUCKETS_PER_SLOT).fill(NONE);
    for (const body of this.#bodies) this.#seat(body, body.slot);
  }
}
