import type { Cell, Point } from '@tileprism/core';
import type { WorldView } from '@tileprism/render';
import type { BrushPanel } from './brush-panel.js';
import type { Land } from './land.js';

/** From pressing the brush down to lifting it. */
export class Stroke {
  /** Under the middle of the brush, unless that is in the sky or off the map. */
  cell: Cell | undefined;
  readonly #land: Land;
  #level: number | undefined;
  #sightline = '';

  constructor(land: Land) {
    this.#land = land;
  }

  /** Holds the brush on a point of a view for so many seconds. */
  hold(view: WorldView, aim: Point, brush: BrushPanel, seconds: number): void {
    const before = this.cell;
    const { x, y, z, heading, pitch, zoom } = view.camera;
    const sightline = [aim.x, aim.y, x, y, z, heading, pitch, zoom].join();
    // Rising ground meets a still pointer's ray ever sooner, and would creep up to the eye.
    if (sightline !== this.#sightline) this.cell = cellAt(view, aim);
    this.#sightline = sightline;
    if (!this.cell) return;

    const level = (this.#level ??= this.#land.map.elevationAt(this.cell.column, this.cell.row));
    const { tool, radius, strength, ground } = brush;
    const cells = cellsOnTheWay(before ?? this.cell, this.cell, Math.max(radius / 3, 1));
    for (const cell of cells) {
      const dab = { cell, radius, effort: (strength * seconds) / cells.length, level, ground };
      tool.apply?.(this.#land, dab);
      this.#land.settle(dab);
    }
  }
}

export function cellAt(view: WorldView, { x, y }: Point): Cell | undefined {
  const hit = view.pick(x, y);
  const { columns, rows } = view.world.map;
  return hit && hit.column >= 0 && hit.row >= 0 && hit.column < columns && hit.row < rows ? hit : undefined;
}

/** No more than `spacing` apart, so that a fast drag leaves no gaps. */
function cellsOnTheWay(from: Cell, to: Cell, spacing: number): Cell[] {
  const [across, down] = [to.column - from.column, to.row - from.row];
  const count = Math.max(Math.ceil(Math.hypot(across, down) / spacing), 1);
  return Array.from({ length: count }, (_, index) => ({
    column: Math.round(from.column + (across * (index + 1)) / count),
    row: Math.round(from.row + (down * (index + 1)) / count),
  }));
}
