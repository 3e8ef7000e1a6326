import type { Rect } from '@tileprism/core';
import type { RenderCamera } from '../../camera/render-camera.js';
import type { Writable } from '../../maths/vectors.js';

/** The pairs of a frustum's corners that its edges join: the four near corners come first. */
const EDGES = [0, 4, 1, 5, 2, 6, 3, 7, 4, 5, 5, 7, 7, 6, 6, 4];

/** The part of a camera's frustum that lies between two heights, as the points of its hull. */
export class SeenVolume {
  bottom = 0;
  top = 0;
  readonly #corners = new Float64Array(3 * 8);
  readonly #points = new Float64Array(3 * EDGES.length);
  #length = 0;

  /** Set `bottom` and `top` first. */
  find(camera: RenderCamera): void {
    this.#length = 0;
    for (let corner = 0; corner < 4; corner++) this.#findEdge(camera, corner);
    for (let edge = 0; edge < EDGES.length; edge += 2) this.#addClipped(3 * EDGES[edge]!, 3 * EDGES[edge + 1]!);
  }

  /** Sets `out` to the rectangle of the lowest ground on which slanting rays through the volume land. */
  findFootprint(slant: { readonly slantX: number; readonly slantY: number }, out: Writable<Rect>): Rect {
    const points = this.#points;
    let west = Infinity;
    let north = Infinity;
    let east = -Infinity;
    let south = -Infinity;
    for (let at = 0; at < this.#length; at += 3) {
      const x = points[at]! + slant.slantX * (points[at + 2]! - this.bottom);
      const y = points[at + 1]! + slant.slantY * (points[at + 2]! - this.bottom);
      west = Math.min(west, x);
      east = Math.max(east, x);
      north = Math.min(north, y);
      south = Math.max(south, y);
    }
    const isEmpty = this.#length === 0;
    out.x = isEmpty ? 0 : west;
    out.y = isEmpty ? 0 : north;
    out.width = isEmpty ? 0 : east - west;
    out.height = isEmpty ? 0 : south - north;
    return out;
  }

  /** Both ends of the line of sight through a corner of the screen, as `RenderCamera.ray` finds it. */
  #findEdge({ matrix: m, screen, eye, perspective, far }: RenderCamera, corner: number): void {
    const corners = this.#corners;
    const screenX = (corner & 1) * screen.width;
    const screenY = (corner >> 1) * screen.height;
    const ax = m[0]! - screenX * m[3]!;
    const ay = m[4]! - screenX * m[7]!;
    const az = m[8]! - screenX * m[11]!;
    const bx = m[1]! - screenY * m[3]!;
    const by = m[5]! - screenY * m[7]!;
    const bz = m[9]! - screenY * m[11]!;
    const x = ay * bz - az * by;
    const y = az * bx - ax * bz;
    const z = ax * by - ay * bx;
    const a = m[12]! - screenX;
    const b = m[13]! - screenY;
    for (let end = 0, at = 3 * corner; end < 2; end++, at += 12) {
      const step = perspective
        ? (end * far) / (x * m[3]! + y * m[7]! + z * m[11]!)
        : (end ? this.bottom : this.top) / z;
      corners[at] = (perspective ? eye.x : (ay * b - by * a) / z) + step * x;
      corners[at + 1] = (perspective ? eye.y : (bx * a - ax * b) / z) + step * y;
      corners[at + 2] = eye.z + step * z;
    }
  }

  #addClipped(from: number, to: number): void {
    const corners = this.#corners;
    const start = corners[from + 2]!;
    const end = corners[to + 2]!;
    if (Math.max(start, end) < this.bottom || Math.min(start, end) > this.top) return;
    for (let side = 0; side < 2; side++) {
      const z = side === 0 ? start : end;
      const level = Math.min(Math.max(z, this.bottom), this.top);
      const share = level === z ? side : (level - start) / (end - start);
      for (let axis = 0; axis < 3; axis++)
        this.#points[this.#length++] = corners[from + axis]! + share * (corners[to + axis]! - corners[from + axis]!);
    }
  }
}
