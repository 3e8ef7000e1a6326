import type { Area } from './area.js';
import type { Body } from './body.js';
import type { Candidates } from './candidates.js';
import { mayBlock } from './pair-response.js';

const FIRST_CAPACITY = 8;
const BUCKETS_PER_SLOT = 4;
/** Odd, so that rows spread over all buckets, while the cells of one row stay side by side in memory. */
const ROW_STRIDE = 0x1e3779b1;
const NONE = -1;
/** A power of two, with room for four chains and for the end of the queue. */
const RING = 8;

/** A slot is six 32-bit words: the body's four sides as floats, then the next slot in its bucket, then that bucket. */
const SLOT_WORDS = 6;
const NEXT = 4;
const BUCKET = 5;

/**
 * A spatial hash of bodies that are no larger than `bodySize`. Each is stored once, in the cell of its top-left corner.
 * Cells are hashed into buckets, so memory follows the number of bodies and the grid has no bounds.
 *
 * A search reads a compact copy of each body's sides, because with many bodies the objects themselves are seldom in the
 * processor's cache. Rounding to 32 bits preserves order, so the copy never causes a body to be missed.
 */
export class BodyGrid {
  readonly bodySize: number = 0;
  /** The broad phase's name for the bodies that it puts here. */
  readonly kind: string;
  /** What holds for any of the bodies that have been added: their bits together, and whether one blocks or listens. */
  layers = 0;
  masks = 0;
  blocks = false;
  listens = false;
  readonly #cellsPerPixel: number = 0;
  /**
   * How far left of and above an area a search starts: the longest side of any body added, plus a margin for rounding.
   */
  #reach = 0;
  /** By slot, with no gaps. */
  readonly #bodies: Body[] = [];
  #sides = new Float32Array(0);
  #links = new Int32Array(0);
  /** The slot before each in its bucket. It is kept apart, as searches never read it. */
  #previous = new Int32Array(0);
  /** Each bucket's first slot, as the index of that slot's first word. */
  #heads = new Int32Array(0);
  /** The next slot of each chain that a search is following, as a ring. */
  readonly #pending = new Int32Array(RING);

  /** `bodySize` is a power of two, so that dividing by it is exact. */
  constructor(bodySize: number, kind: string) {
    this.kind = kind;
    this.bodySize = bodySize;
    this.#cellsPerPixel = 1 / (2 * bodySize);
    this.#resize(FIRST_CAPACITY);
  }

  get isEmpty(): boolean {
    return this.#bodies.length === 0;
  }

  add(body: Body): void {
    this.layers |= body.layer;
    this.masks |= body.mask;
    this.blocks ||= mayBlock(body);
    this.listens ||= body.listens;
    this.#reach = Math.max(this.#reach, 1.01 * body.width, 1.01 * body.height);
    if (this.#bodies.length * SLOT_WORDS === this.#sides.length) this.#resize(this.#bodies.length * 2);
    this.#store(body, this.#bodies.length);
  }

  remove(body: Body): void {
    const last = this.#bodies.pop()!;
    this.#unlink(body.slot * SLOT_WORDS);
    if (last !== body) {
      this.#unlink(last.slot * SLOT_WORDS);
      this.#store(last, body.slot);
    }
    body.slot = NONE;
  }

  /** Call after a body's position has changed. */
  update(body: Body): void {
    const at = body.slot * SLOT_WORDS;
    const bucket = this.#bucketOf(body);
    this.#copySides(body, at);
    if (bucket === this.#links[at + BUCKET]) return;
    this.#unlink(at);
    this.#link(at, bucket);
  }

  /** Adds every body that overlaps or touches `area`. It may add one twice, and may add near misses. */
  search(area: Area, except: Body | undefined, candidates: Candidates<Body>): void {
    const bodies = this.#bodies;
    const own = except !== undefined && bodies[except.slot] === except ? except.slot * SLOT_WORDS : NONE;
    if (bodies.length > (own === NONE ? 0 : 1)) this.#searchCells(area, own, candidates);
  }

  #searchCells(area: Area, own: number, candidates: Candidates<Body>): void {
    const scale = this.#cellsPerPixel;
    const heads = this.#heads;
    const firstColumn = Math.floor((area.left - this.#reach) * scale);
    const firstRow = Math.floor((area.top - this.#reach) * scale);
    const width = Math.floor(area.right * scale) - firstColumn + 1;
    const height = Math.floor(area.bottom * scale) - firstRow + 1;
    // If the area has more cells than there are buckets, read every bucket once, as if they were one long row.
    const readsAll = !(width * height < heads.length);
    const columns = readsAll ? heads.length : width | 0;
    const rows = readsAll ? 1 : height | 0;

    const mask = heads.length - 1;
    const pending = this.#pending;
    // Reads 2 × 2 cells at a time. The non-empty ones are counted by arithmetic, to avoid mispredicted branches.
    let down = 0;
    do {
      const upper = this.#bucketAt(firstColumn | 0, ((firstRow | 0) + down) | 0);
      const hasLower = +(down + 1 < rows);
      let across = 0;
      do {
        const bucket = upper + across;
        const hasRight = +(across + 1 < columns);
        let count = +((pending[0] = heads[bucket & mask]!) !== NONE);
        count += +((pending[count] = heads[(bucket + 1) & mask]!) !== NONE) & hasRight;
        count += +((pending[count] = heads[(bucket + ROW_STRIDE) & mask]!) !== NONE) & hasLower;
        count += +((pending[count] = heads[(bucket + ROW_STRIDE + 1) & mask]!) !== NONE) & hasLower & hasRight;
        this.#searchChains(count, area, own, candidates);
      } while ((across += 2) < columns);
    } while ((down += 2) < rows);
  }

  #searchChains(chains: number, area: Area, own: number, candidates: Candidates<Body>): void {
    const pending = this.#pending;
    const sides = this.#sides;
    const links = this.#links;
    const left = Math.fround(area.left);
    const top = Math.fround(area.top);
    const right = Math.fround(area.right);
    const bottom = Math.fround(area.bottom);
    // The chains take turns, so that the processor need not wait for one slot before it reads the next.
    for (let first = 0, end = chains; first !== end; first = (first + 1) & (RING - 1)) {
      const at = pending[first]!;
      end = (end + +((pending[end] = links[at + NEXT]!) !== NONE)) & (RING - 1);
      const apartX = +(sides[at]! > right) | +(sides[at + 2]! < left);
      const apartY = +(sides[at + 1]! > bottom) | +(sides[at + 3]! < top);
      if ((apartX | apartY | +(at === own)) === 0) candidates.add(this.#bodies[(at / SLOT_WORDS) | 0]!);
    }
  }

  #bucketOf(body: Body): number {
    return this.#bucketAt(Math.floor(body.x * this.#cellsPerPixel) | 0, Math.floor(body.y * this.#cellsPerPixel) | 0);
  }

  #bucketAt(column: number, row: number): number {
    return (column + Math.imul(row, ROW_STRIDE)) & (this.#heads.length - 1);
  }

  #store(body: Body, slot: number): void {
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
    const next = (this.#links[at + NEXT] = this.#heads[bucket]!);
    if (next !== NONE) this.#previous[(next / SLOT_WORDS) | 0] = at;
    this.#heads[bucket] = at;
  }

  #unlink(at: number): void {
    const links = this.#links;
    const bucket = links[at + BUCKET]!;
    const next = links[at + NEXT]!;
    if (this.#heads[bucket] === at) {
      this.#heads[bucket] = next;
      return;
    }
    const before = this.#previous[(at / SLOT_WORDS) | 0]!;
    links[before + NEXT] = next;
    if (next !== NONE) this.#previous[(next / SLOT_WORDS) | 0] = before;
  }

  #resize(capacity: number): void {
    this.#sides = new Float32Array(capacity * SLOT_WORDS);
    this.#links = new Int32Array(this.#sides.buffer);
    this.#previous = new Int32Array(capacity);
    this.#heads = new Int32Array(capacity * BUCKETS_PER_SLOT).fill(NONE);
    for (const body of this.#bodies) this.#store(body, body.slot);
  }
}
