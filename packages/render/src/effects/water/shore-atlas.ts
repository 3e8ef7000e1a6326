import { DataTexture } from '../../gpu/data-texture.js';
import type { WetMask } from './wet-masks.js';

/** The entries that stand for no water, and for water with no bank near. Neither has texels. */
export const [DRY, OPEN] = [0, 1];
/** Every WebGL2 device has textures this large. */
const LARGEST_SIDE = 2048;
const MOST_ENTRIES_ACROSS = 64;
/** The steps of the chamfer distance transform: along a side, and along a diagonal. */
const [STRAIGHT, DIAGONAL] = [5, 7];

/**
 * A distance field, cut into cells. Each texel is 0 on land, and otherwise says how far the nearest land is, up to 255
 * at one cell. Cells whose neighbourhoods are alike share an entry.
 */
export class ShoreAtlas {
  readonly texture: DataTexture;
  /** How many entries lie in each row. */
  readonly across: number;
  /** Whether a cell has been refused an entry. */
  isFull = false;
  readonly #width: number;
  readonly #height: number;
  readonly #capacity: number;
  readonly #texels: Uint8Array;
  /** Three cells by three, within a border of one pixel. */
  readonly #distances: Uint16Array;
  readonly #entries = new Map<string, number>();

  /** Of an entry, in texels. */
  constructor({ width, height }: { width: number; height: number }) {
    const [across, down] = [width, height].map((side) => Math.min(MOST_ENTRIES_ACROSS, (LARGEST_SIDE / side) & ~3));
    this.across = across!;
    this.#width = width;
    this.#height = height;
    this.#capacity = across! * down!;
    this.#texels = new Uint8Array(this.#capacity * width * height);
    this.#distances = new Uint16Array((3 * width + 2) * (3 * height + 2));
    this.texture = new DataTexture(this.#texels, across! * width, down! * height, { format: 'r8unorm' });
  }

  get entryCount(): number {
    return this.#entries.size;
  }

  /** @param around The masks of three cells by three, row by row. It gives the entry of the one in the middle. */
  entryOf(around: readonly WetMask[]): number {
    const key = around.map(({ id }) => id).join();
    const known = this.#entries.get(key);
    if (known !== undefined) return known;
    const entry = OPEN + 1 + this.#entries.size;
    this.isFull ||= entry >= this.#capacity;
    if (this.isFull) return around[4]!.wet.includes(0) ? DRY : OPEN;
    this.#entries.set(key, entry);
    this.#measure(around);
    this.#store(entry);
    return entry;
  }

  clear(): void {
    this.#entries.clear();
    this.isFull = false;
  }

  #measure(around: readonly WetMask[]): void {
    const [width, height, distances] = [this.#width, this.#height, this.#distances];
    const stride = 3 * width + 2;
    const far = STRAIGHT * Math.min(width, height);
    distances.fill(far);
    around.forEach(({ wet }, cell) => {
      const corner = (1 + Math.floor(cell / 3) * height) * stride + 1 + (cell % 3) * width;
      for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) if (!wet[y * width + x]) distances[corner + y * stride + x] = 0;
      }
    });
    // One sweep goes down, and one comes back as far as the top of the middle cell.
    for (const step of [1, -1]) {
      const down = step * stride;
      for (let y = step > 0 ? 1 : 3 * height; y > (step > 0 ? 0 : height) && y <= 3 * height; y += step) {
        for (let count = 3 * width, at = y * stride + (step > 0 ? 1 : count); count > 0; count--, at += step) {
          if (distances[at] === 0) continue;
          const beside = Math.min(distances[at - step]!, distances[at - down]!) + STRAIGHT;
          const aslant = Math.min(distances[at - down - 1]!, distances[at - down + 1]!) + DIAGONAL;
          distances[at] = Math.min(distances[at]!, beside, aslant);
        }
      }
    }
  }

  #store(entry: number): void {
    const [width, height] = [this.#width, this.#height];
    const stride = this.across * width;
    const corner = Math.floor(entry / this.across) * height * stride + (entry % this.across) * width;
    const scale = 255 / (STRAIGHT * Math.min(width, height));
    for (let y = 0; y < height; y++) {
      const from = (1 + height + y) * (3 * width + 2) + 1 + width;
      for (let x = 0; x < width; x++)
        this.#texels[corner + y * stride + x] = Math.round(scale * this.#distances[from + x]!);
    }
    this.texture.changed(corner, (height - 1) * stride + width);
  }
}
