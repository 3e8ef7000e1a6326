import { OUTWARD, type Side } from '../optics/faces.js';
import { CHUNK_COLUMNS, COARSEST_LEVEL, type Chunk, MORPH_STEP } from './levels.js';
import type { Relief } from './relief.js';

/**
 * A vertex, by byte. It names three columns: the one that it belongs to, the one that its face looks at, and the one
 * whose height it has, as far as that lies between the other two. So it keeps its place whatever each morphs to.
 */
export const VERTEX = { fine: 0, coarse: 12, own: 24, others: 28, normals: 32, shadow: 36, size: 40 } as const;
/** In the order of a mesh's indices, which lets most eyes draw all that faces them with one or two calls. */
export const PARTS = ['north', 'west', 'top', 'east', 'south'] as const;
/** How many of its level's columns away from a chunk a change of height can alter its mesh. */
export const MESH_MARGIN = 2;

export interface ChunkMesh {
  readonly vertices: Uint8Array;
  readonly indices: Uint16Array;
  /** The first index of each of `PARTS`, and then the number of indices. */
  readonly starts: readonly number[];
  /** Bounds on the heights of its vertices. `lowest` is far below any ground if it has the map's edge. */
  readonly lowest: number;
  readonly highest: number;
  /** The height of its tallest wall, or half that of its parents' if that is more. */
  readonly tallestWall: number;
}

/** The height of what is off the map. The shader raises it to the plain that the map lies on. */
const VOID = -(2 ** 100);
/** The chunk's columns are numbered row by row, with a ring of their neighbours. */
const SPAN = CHUNK_COLUMNS + 2;
/** A top, and four walls with up to four vertices down each edge. */
const MOST_VERTICES = CHUNK_COLUMNS ** 2 * (4 + 4 * 8);
/** Each side's left and right corners as seen from outside, from the column's north-west one. */
const CORNERS = { north: [1, 0], east: [SPAN + 1, 1], south: [SPAN, SPAN + 1], west: [0, SPAN] } as const;

/**
 * Turns chunks into triangles. Every edge of one is a whole edge of another, as an edge that ended partway along its
 * neighbour's would let single pixels through.
 */
export class Mesher {
  readonly #relief: Relief;
  readonly #fine = new Float32Array(SPAN * SPAN);
  readonly #coarse = new Float32Array(SPAN * SPAN);
  readonly #normals = new Int8Array(4 * SPAN * SPAN);
  readonly #bytes = new Uint8Array(MOST_VERTICES * VERTEX.size);
  readonly #floats = new Float32Array(this.#bytes.buffer);
  readonly #indices = new Uint16Array(3 * MOST_VERTICES);
  #vertexCount = 0;
  #indexCount = 0;
  #tallestWall = 0;

  constructor(relief: Relief) {
    this.#relief = relief;
  }

  mesh(chunk: Chunk): ChunkMesh {
    const count = chunk.columns >> chunk.level;
    const { lowest, highest } = this.#read(chunk, count);
    this.#vertexCount = this.#indexCount = this.#tallestWall = 0;
    const starts = [0];
    for (const part of PARTS) {
      for (let y = 1; y <= count; y++) {
        for (let own = y * SPAN + 1; own <= y * SPAN + count; own++) {
          if (this.#fine[own]! <= VOID) continue;
          if (part === 'top') this.#addTop(own, chunk.level);
          else this.#addWall(own, part);
        }
      }
      starts.push(this.#indexCount);
    }
    return {
      vertices: this.#bytes.slice(0, this.#vertexCount * VERTEX.size),
      indices: this.#indices.slice(0, this.#indexCount),
      starts,
      lowest,
      highest,
      tallestWall: this.#tallestWall,
    };
  }

  #read({ level, column, row }: Chunk, count: number): { lowest: number; highest: number } {
    const relief = this.#relief;
    const up = level < COARSEST_LEVEL ? 1 : 0;
    let [lowest, highest] = [Infinity, -Infinity];
    for (let at = 0; at < SPAN * (count + 2); at++) {
      if (at % SPAN >= count + 2) continue;
      const x = (column >> level) + (at % SPAN) - 1;
      const y = (row >> level) + Math.floor(at / SPAN) - 1;
      const isOnMap = relief.has(level, x, y);
      this.#fine[at] = isOnMap ? relief.heightOf(level, x, y) : VOID;
      this.#coarse[at] = isOnMap ? relief.heightOf(level + up, x >> up, y >> up) : VOID;
      this.#readNormal(4 * at, level, x, y);
      this.#readNormal(4 * at + 2, level + up, x >> up, y >> up);
      lowest = Math.min(lowest, this.#fine[at]!, this.#coarse[at]!);
      highest = Math.max(highest, this.#fine[at]!, this.#coarse[at]!);
    }
    return { lowest, highest };
  }

  /** The way that the land leans around a column, which shades its level top. */
  #readNormal(at: number, level: number, x: number, y: number): void {
    const relief = this.#relief;
    const { cellWidth, cellHeight } = relief.map.grid;
    const own = relief.heightOf(level, x, y);
    const east = gentleRise(own - relief.heightOf(level, x - 1, y), relief.heightOf(level, x + 1, y) - own);
    const south = gentleRise(own - relief.heightOf(level, x, y - 1), relief.heightOf(level, x, y + 1) - own);
    const slopeX = east / (cellWidth * 2 ** level);
    const slopeY = south / (cellHeight * 2 ** level);
    const scale = -127 / Math.sqrt(slopeX * slopeX + slopeY * slopeY + 1);
    this.#normals[at] = Math.round(slopeX * scale);
    this.#normals[at + 1] = Math.round(slopeY * scale);
  }

  #addTop(own: number, level: number): void {
    const first = this.#vertexCount;
    for (let turn = 0; turn < 4; turn++) {
      const corner = own + (turn === 1 || turn === 2 ? 1 : 0) + (turn >= 2 ? SPAN : 0);
      this.#addVertex(corner, own, own, own, level === 0 ? this.#shadowAt(corner, own) : 0);
    }
    this.#addTriangle(first, first + 1, first + 2);
    this.#addTriangle(first, first + 2, first + 3);
  }

  /** How much the columns that rise around a corner of a top darken it, from 0 to 1. */
  #shadowAt(corner: number, own: number): number {
    const { cellHeight } = this.#relief.map.grid;
    let shadow = 0;
    for (let around = 0; around < 4; around++) {
      const rise = Math.max(this.#fine[corner - (around & 1) - (around >> 1) * SPAN]! - this.#fine[own]!, 0);
      shadow += rise / (rise + cellHeight / 2) / 3;
    }
    return shadow;
  }

  #addWall(own: number, side: Side): void {
    const other = own + OUTWARD[side].x + OUTWARD[side].y * SPAN;
    if (!this.#mayExceed(own, other)) return;
    const [fine, coarse] = [this.#fine[own]! - this.#fine[other]!, this.#coarse[own]! - this.#coarse[other]!];
    this.#tallestWall = Math.max(this.#tallestWall, fine, coarse / 2);
    const ends = CORNERS[side];
    const topLeft = this.#vertexCount;
    this.#addEdge(own + ends[0], own, other, ends[0] - ends[1]);
    const topRight = this.#vertexCount;
    this.#addEdge(own + ends[1], own, other, ends[1] - ends[0]);
    const bottomRight = this.#vertexCount - 1;
    for (let at = topRight; at < bottomRight; at++) this.#addTriangle(topLeft, at, at + 1);
    for (let at = topLeft; at < topRight - 1; at++) this.#addTriangle(at, bottomRight, at + 1);
  }

  /** A wall's upright edge, from the top down. It has a vertex wherever the two columns `beyond` it may end. */
  #addEdge(corner: number, own: number, other: number, beyond: number): void {
    const first = own + beyond;
    const second = other + beyond;
    const isFirstUnderTop = this.#mayExceed(own, first);
    const isSecondOverFoot = this.#mayExceed(second, other);
    const isSplit =
      (isFirstUnderTop && this.#mayExceed(first, other)) || (isSecondOverFoot && this.#mayExceed(own, second));
    this.#addVertex(corner, own, other, own, 0);
    if (isSplit && isFirstUnderTop) this.#addVertex(corner, own, other, first, 0);
    if (isSplit && isSecondOverFoot) this.#addVertex(corner, own, other, second, 0);
    this.#addVertex(corner, own, other, other, 0);
  }

  /** Whether one column is higher than another that it touches, for any eye. */
  #mayExceed(one: number, another: number): boolean {
    const fine = this.#fine;
    const coarse = this.#coarse;
    if (fine[one]! > fine[another]! || coarse[one]! > coarse[another]!) return true;
    if (parentOf(one) === parentOf(another)) return false;
    const lead = Math.max(fine[one]! - fine[another]!, coarse[one]! - coarse[another]!);
    const travel = Math.min(Math.abs(fine[one]! - coarse[one]!), Math.abs(fine[another]! - coarse[another]!));
    return lead + MORPH_STEP * travel > 0;
  }

  #addVertex(corner: number, own: number, other: number, third: number, shadow: number): void {
    const start = this.#vertexCount++ * VERTEX.size;
    const bytes = this.#bytes;
    this.#writeHeights(start, 0, own);
    this.#writeHeights(start, 1, other);
    this.#writeHeights(start, 2, third);
    this.#writePlace(start + VERTEX.own, own);
    this.#writePlace(start + VERTEX.own + 2, corner);
    this.#writePlace(start + VERTEX.others, other);
    this.#writePlace(start + VERTEX.others + 2, third);
    // A corner on the map's edge must stay there when corners merge, so it starts beyond. The shader brings it back.
    const [x, y] = [corner % SPAN, Math.floor(corner / SPAN)];
    if (x % 2 === 0 && this.#fine[own - (own % SPAN) + x]! <= VOID) bytes[start + VERTEX.own + 2]!++;
    if (y % 2 === 0 && this.#fine[y * SPAN + (own % SPAN)]! <= VOID) bytes[start + VERTEX.own + 3]!++;
    for (let part = 0; part < 4; part++) bytes[start + VERTEX.normals + part] = this.#normals[4 * own + part]!;
    this.#floats[(start + VERTEX.shadow) / 4] = shadow;
  }

  #writeHeights(start: number, part: number, column: number): void {
    this.#floats[(start + VERTEX.fine) / 4 + part] = this.#fine[column]!;
    this.#floats[(start + VERTEX.coarse) / 4 + part] = this.#coarse[column]!;
  }

  #writePlace(at: number, column: number): void {
    this.#bytes[at] = column % SPAN;
    this.#bytes[at + 1] = Math.floor(column / SPAN);
  }

  #addTriangle(first: number, second: number, third: number): void {
    this.#indices[this.#indexCount++] = first;
    this.#indices[this.#indexCount++] = second;
    this.#indices[this.#indexCount++] = third;
  }
}

function parentOf(column: number): number {
  return ((Math.floor(column / SPAN) + 1) >> 1) * SPAN + (((column % SPAN) + 1) >> 1);
}

/** The mean of the steps up to a column and on from it, but little beside a cliff, so that a plateau stays even. */
function gentleRise(before: number, after: number): number {
  if (before * after <= 0) return 0;
  const most = 3 * Math.min(Math.abs(before), Math.abs(after));
  return Math.min(Math.max((before + after) / 2, -most), most);
}
