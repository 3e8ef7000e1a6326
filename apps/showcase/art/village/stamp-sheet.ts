import { Picture } from '../drawing/picture.js';
import { document, element } from '../tiled/xml.js';
import { CELL } from '../tiles/tile.js';

/** A tileset that holds whole pictures side by side, as an artist lays them out, so that each can be stamped in Tiled. */
export class StampSheet {
  readonly name: string;
  readonly #columns: number;
  readonly #picture: Picture;
  readonly #firstIds = new Map<Picture, number>();

  constructor(name: string, columns: number, pictures: readonly Picture[]) {
    this.name = name;
    this.#columns = columns;
    let [column, row, nextRow] = [0, 0, 0];
    for (const picture of [...new Set(pictures)].toSorted((a, b) => b.height - a.height)) {
      if (column + picture.width / CELL > columns) [column, row] = [0, nextRow];
      this.#firstIds.set(picture, row * columns + column);
      column += picture.width / CELL;
      nextRow = Math.max(nextRow, row + picture.height / CELL);
    }
    this.#picture = new Picture(columns * CELL, nextRow * CELL);
    for (const [picture, id] of this.#firstIds)
      this.#picture.draw(picture, (id % columns) * CELL, Math.floor(id / columns) * CELL);
  }

  get count(): number {
    return (this.#columns * this.#picture.height) / CELL;
  }

  /** The cells of one of its pictures that are not empty, with their ids in the tileset. */
  *tilesOf(picture: Picture): Generator<{ across: number; down: number; id: number }> {
    for (let down = 0; down < picture.height / CELL; down++) {
      for (let across = 0; across < picture.width / CELL; across++) {
        const id = this.#firstIds.get(picture)! + down * this.#columns + across;
        if (picture.crop(across * CELL, down * CELL, CELL, CELL).bytes.some(Boolean)) yield { across, down, id };
      }
    }
  }

  toPicture(): Picture {
    return this.#picture;
  }

  toTsx(): string {
    const { width, height } = this.#picture;
    const size = { tilewidth: CELL, tileheight: CELL, tilecount: this.count, columns: this.#columns };
    const image = element('image', { source: `${this.name}.png`, width, height });
    return document(element('tileset', { version: '1.10', name: this.name, ...size }, image));
  }
}
