import { type CellRect, type Point, type TileMap, TileprismError, type World } from '@tileprism/core';
import type { WorldView } from '@tileprism/render';
import { type PopUpModel, type PopUpThing, loadPopUp } from '@tileprism/render/pop-up';

/** What the visitor points at: one thing, or without that an area that they have dragged out. */
export interface Selection {
  readonly cells: CellRect;
  readonly thing?: PopUpThing | undefined;
}

/** How many points along each side of a cell are tried in the search for a thing's art. */
const SAMPLES = 4;

/** Finds the things of one version of a map in the views that show it. */
export class Survey {
  readonly map: TileMap;
  readonly model: PopUpModel;
  readonly #popsUp: () => boolean;

  constructor(map: TileMap, model: PopUpModel, popsUp: () => boolean) {
    this.map = map;
    this.model = model;
    this.#popsUp = popsUp;
  }

  /** Whether a view shows things standing, and so away from the cells of their art. */
  standsIn({ projection }: WorldView): boolean {
    return projection.name !== 'flat' && this.model.view !== 'side' && this.#popsUp();
  }

  /** @param point In the view's own frame. */
  thingIn(view: WorldView, point: Point): PopUpThing | undefined {
    const picked = view.pick(point.x, point.y);
    if (!picked || picked.thing) return picked?.thing;
    // A point on the side of a block lies between two cells.
    const place = picked.face && picked.face !== 'top' ? this.map.grid.cellToWorld(picked.column, picked.row) : picked;
    const thing = this.model.thingAt(place);
    if (!thing || thing.kind === 'flat' || picked.face || !this.standsIn(view)) return thing;
    const cells = { column: picked.column, row: picked.row, columns: 1, rows: 1 };
    return { kind: 'flat', reason: 'It is the ground behind something that stands.', pattern: undefined, cells };
  }

  /** A point of the flat picture that shows a thing, by which to find it again in another version of the map. */
  pointOn(thing: PopUpThing): Point | undefined {
    const { grid } = this.map;
    const { x, y, width, height } = grid.cellsToWorld(thing.cells);
    const [across, down] = [grid.cellWidth / SAMPLES, grid.cellHeight / SAMPLES];
    for (let top = down / 2; top < height; top += down) {
      for (let left = across / 2; left < width; left += across) {
        const point = { x: x + left, y: y + top };
        if (isSameThing(this.model.thingAt(point), thing)) return point;
      }
    }
    return undefined;
  }
}

/** What pop-up makes of a map, or else why it makes nothing of it. */
export function popUpOf(source: TileMap | World): Promise<PopUpModel | string> {
  return loadPopUp(source).catch((error: unknown) => {
    if (error instanceof TileprismError && error.code === 'unsupported') return error.message;
    throw error;
  });
}

export function isSameThing(first: PopUpThing | undefined, second: PopUpThing | undefined): boolean {
  if (!first || !second) return first === second;
  const isSamePlace = first.cells.column === second.cells.column && first.cells.row === second.cells.row;
  return isSamePlace && first.pattern === second.pattern && first.reason === second.reason;
}

/** The smallest rectangle that holds both. */
export function around(first: CellRect, second: CellRect): CellRect {
  const [column, row] = [Math.min(first.column, second.column), Math.min(first.row, second.row)];
  return {
    column,
    row,
    columns: Math.max(first.column + first.columns, second.column + second.columns) - column,
    rows: Math.max(first.row + first.rows, second.row + second.rows) - row,
  };
}
