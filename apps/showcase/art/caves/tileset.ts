import { Picture } from '../drawing/picture.js';
import { CELL } from '../tiles/tile.js';

export type Values = Readonly<Record<string, string | number | boolean>>;

export interface CaveTile {
  /** More than one makes an animation. */
  readonly frames: readonly Picture[];
  readonly frameMilliseconds?: number;
  readonly class?: string;
  readonly properties?: Values;
  /** The corners of its collision shape. */
  readonly shape?: readonly (readonly [number, number])[];
}

/** Custom properties as Tiled's JSON lists them. Text that starts with `#` is a colour. */
export function describeProperties(values: Values): object[] {
  return Object.entries(values).map(([name, value]) => {
    const text = String(value).startsWith('#') ? 'color' : 'string';
    const type = typeof value === 'boolean' ? 'bool' : typeof value === 'number' ? 'float' : text;
    return { name, type, value };
  });
}

/** Gathers tiles of one size into a picture, and a tileset to embed in a TMJ map. */
export class CaveTileset {
  readonly name: string;
  readonly firstId: number;
  readonly #columns: number;
  readonly #pictures: Picture[] = [];
  readonly #described: object[] = [];
  readonly #ids = new Map<string, number>();

  constructor(name: string, firstId: number, columns: number) {
    this.name = name;
    this.firstId = firstId;
    this.#columns = columns;
  }

  /** The id in the map of the tile with this key, which is drawn when it is first asked for. */
  idOf(key: string, draw: () => CaveTile): number {
    if (!this.#ids.has(key)) this.#ids.set(key, this.firstId + this.#add(draw()));
    return this.#ids.get(key)!;
  }

  toPicture(): Picture {
    return Picture.sheet(this.#pictures, this.#columns);
  }

  describe(): object {
    const { width, height } = this.#pictures[0]!;
    const rows = Math.ceil(this.#pictures.length / this.#columns);
    return {
      firstgid: this.firstId,
      name: this.name,
      image: `${this.name}.png`,
      imagewidth: width * this.#columns,
      imageheight: height * rows,
      tilewidth: width,
      tileheight: height,
      tilecount: rows * this.#columns,
      columns: this.#columns,
      margin: 0,
      spacing: 0,
      // Tiled hangs a wide tile from its cell's left edge; this centres it.
      tileoffset: { x: (CELL - width) / 2, y: 0 },
      tiles: this.#described,
    };
  }

  #add({ frames, frameMilliseconds, class: type, properties, shape }: CaveTile): number {
    const id = this.#pictures.length;
    this.#pictures.push(...frames);
    const polygon = shape?.map(([x, y]) => ({ x, y }));
    const details = {
      ...(type && { type }),
      ...(properties && { properties: describeProperties(properties) }),
      ...(frames[1] && { animation: frames.map((_, frame) => ({ tileid: id + frame, duration: frameMilliseconds })) }),
      ...(polygon && { objectgroup: { type: 'objectgroup', objects: [{ id: 1, x: 0, y: 0, polygon }] } }),
    };
    if (Object.keys(details).length > 0) this.#described.push({ id, ...details });
    return id;
  }
}
