import { CLEAR, type Colour } from './palette.js';

/** The colour of a pixel, or `undefined` to leave it as it is. */
export type Brush = (x: number, y: number) => Colour | undefined;

/** A small canvas. Drawing outside it does nothing, and drawing methods chain. */
export class Picture {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha bytes, row by row. */
  readonly bytes: Buffer;

  /** A picture from strings, one character a pixel. Characters outside the legend are clear. */
  static fromRows(rows: readonly string[], legend: Readonly<Record<string, Colour>>): Picture {
    const width = Math.max(...rows.map((row) => row.length));
    return new Picture(width, rows.length).paint((x, y) => legend[rows[y]!.charAt(x)]);
  }

  /** Pictures of one size, laid out left to right and then down. */
  static sheet(cells: readonly Picture[], columns: number): Picture {
    const { width, height } = cells[0]!;
    const sheet = new Picture(width * columns, height * Math.ceil(cells.length / columns));
    cells.forEach((cell, index) => sheet.draw(cell, (index % columns) * width, Math.floor(index / columns) * height));
    return sheet;
  }

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.bytes = Buffer.alloc(width * height * 4);
  }

  get(x: number, y: number): Colour {
    return this.#contains(x, y) ? this.bytes.readUInt32BE((y * this.width + x) * 4) : CLEAR;
  }

  set(x: number, y: number, colour: Colour | undefined): this {
    if (colour && this.#contains(x, y)) this.bytes.writeUInt32BE(colour, (y * this.width + x) * 4);
    return this;
  }

  paint(brush: Brush | Colour): this {
    return this.rect(0, 0, this.width, this.height, brush);
  }

  /** A brush counts its pixels from the rectangle's top-left. */
  rect(left: number, top: number, width: number, height: number, brush: Brush | Colour): this {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) this.set(left + x, top + y, typeof brush === 'number' ? brush : brush(x, y));
    }
    return this;
  }

  /** `shade` is told how far across and down the ellipse each pixel lies, from -1 to 1, and which pixel it is. */
  ellipse(
    centreX: number,
    centreY: number,
    radiusX: number,
    radiusY: number,
    shade: Colour | ((across: number, down: number, x: number, y: number) => Colour | undefined),
  ): this {
    const [left, top] = [Math.floor(centreX - radiusX), Math.floor(centreY - radiusY)];
    return this.rect(left, top, radiusX * 2 + 2, radiusY * 2 + 2, (right, below) => {
      const [x, y] = [left + right, top + below];
      const across = (x + 0.5 - centreX) / radiusX;
      const down = (y + 0.5 - centreY) / radiusY;
      if (across * across + down * down > 1) return undefined;
      return typeof shade === 'number' ? shade : shade(across, down, x, y);
    });
  }

  draw(source: Picture, left = 0, top = 0): this {
    return this.rect(left, top, source.width, source.height, (x, y) => source.get(x, y));
  }

  /** Rings everything drawn so far with a line one pixel wide. */
  outline(colour: Colour): this {
    const before = this.crop(0, 0, this.width, this.height);
    return this.paint((x, y) => {
      const touches = before.get(x - 1, y) || before.get(x + 1, y) || before.get(x, y - 1) || before.get(x, y + 1);
      return touches && !before.get(x, y) ? colour : undefined;
    });
  }

  crop(left: number, top: number, width: number, height: number): Picture {
    return new Picture(width, height).paint((x, y) => this.get(left + x, top + y));
  }

  mirrored(): Picture {
    return new Picture(this.width, this.height).paint((x, y) => this.get(this.width - 1 - x, y));
  }

  #contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }
}
