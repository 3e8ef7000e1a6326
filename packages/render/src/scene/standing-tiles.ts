import type { Rect, StackedTile, TileLayer, World } from '@tileprism/core';
import {
  ARMS,
  type Panel,
  armsOfPanel,
  doorRunsSouth,
  forEachDrawnTile,
  geometryOf,
  isDoor,
} from '@tileprism/core/internal';
import { widen } from '../optics/rect.js';
import { cellsUnder } from './cells.js';
import { Figure } from './figure.js';
import { artScale } from './object-figures.js';
import { drawnOpenness } from './sheets.js';
import { surveyOf } from './survey.js';
import { placeTile } from './tile-placement.js';
import { hasRoleAt, hasSlantedArt } from './tile-roles.js';

const NO_OFFSET = { x: 0, y: 0 };

/** Makes the figures of tiles that stand: uprights, panels, doors, and blocks in slanted art. It reuses them. */
export class StandingTiles {
  readonly figures: Figure[] = [];
  /** How many of `figures` are in use. Set it to 0 to start again. */
  count = 0;
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  /** Adds those of a layer that may show over an area, either as the editor has them or raised. */
  add(layer: TileLayer, area: Rect, asEditor: boolean): void {
    const { map } = this.#world;
    const geometry = geometryOf(map);
    const survey = surveyOf(map, layer);
    const role = asEditor ? 'standing' : 'upright';
    if (!survey.roles.has(role) && !(asEditor && hasSlantedArt(map) && geometry.tallestBlock > 0)) return;

    const offset = asEditor ? layer.effective.offset : NO_OFFSET;
    const reach = survey.overhang + map.tileHeight + Math.abs(offset.x) + Math.abs(offset.y);
    const cells = cellsUnder(map, widen(area, 2 * reach + (asEditor ? 0 : geometry.contentsOf(layer).tallest)));
    forEachDrawnTile(layer, cells, (column, row, id, flips, stacked) => {
      if (!hasRoleAt(map, layer, id, column, row, role)) return;
      const { panel, side } = geometry.structureOfTile(layer, id);
      const first = this.count;
      if (!asEditor && panel?.isDoor) this.#addDoor(column, row, panel);
      else if (!asEditor && panel) this.#addPanel(column, row, panel);
      else this.#addPicture(layer, column, row, id, flips, stacked, asEditor);
      for (let index = first; index < this.count; index++) {
        const figure = this.figures[index]!;
        const wearsSide = figure.isSheet && side !== 0;
        figure.id = wearsSide ? side : id;
        figure.flips = wearsSide ? 0 : flips;
        figure.layer = layer;
        figure.opacity = stacked?.opacity ?? 1;
        figure.z = asEditor ? 0 : map.elevationAt(column, row);
      }
    });
  }

  #next(isSheet: boolean): Figure {
    const figure = (this.figures[this.count++] ??= new Figure());
    const { crop } = figure;
    figure.isSheet = isSheet;
    figure.isBlock = false;
    crop.left = crop.top = 0;
    crop.right = crop.bottom = 1;
    return figure;
  }

  #addPicture(
    layer: TileLayer,
    column: number,
    row: number,
    id: number,
    flips: number,
    stacked: StackedTile | undefined,
    asEditor: boolean,
  ): void {
    const { map } = this.#world;
    const { grid } = map;
    const geometry = geometryOf(map);
    const openness = isDoor(geometry.structureOfTile(layer, id)) ? drawnOpenness(this.#world, column, row) : 0;
    if (openness === 1) return;
    const figure = this.#next(false);
    const { billboard, crop } = figure;
    const offset = asEditor ? layer.effective.offset : NO_OFFSET;
    const { x, y } = grid.cellToWorld(column, row);
    const place = placeTile(map, id, flips);
    figure.reach = map.tileHeight / 2;
    figure.width = grid.cellWidth;
    figure.height = grid.cellHeight;
    figure.isBlock = asEditor && hasSlantedArt(map) && geometry.structureAt(column, row).blockHeight > 0;
    figure.x = x;
    figure.y = y;
    // Slanted art has no line along which a door could slide, so there it rises.
    if (openness > 0 && (hasSlantedArt(map) || doorRunsSouth(geometry, column, row))) crop.top = openness;
    else crop.left = openness;
    const feetY = grid.worldToEditorY(x, y) + (grid.orientation === 'isometric' ? 0 : figure.reach);
    billboard.x =
      grid.cellToEditorX(column, row) + place.x + offset.x + (stacked?.offset.x ?? 0) - grid.worldToEditorX(x, y);
    billboard.y = grid.cellToEditorY(column, row) + place.y + offset.y + (stacked?.offset.y ?? 0) - feetY;
    billboard.width = place.width * (1 - crop.left);
    billboard.height = place.height * (1 - crop.top);
    billboard.worldScale = artScale(map);
  }

  /** Halves sort with their neighbours better than wholes would. */
  #addPanel(column: number, row: number, { top }: Panel): void {
    const arms = armsOfPanel(geometryOf(this.#world.map), column, row);
    if (arms & ARMS.west) this.#addSheet(column, row, top, false, 0, 0.5, 0);
    if (arms & ARMS.east) this.#addSheet(column, row, top, false, 0.5, 1, 0);
    if (arms & ARMS.north) this.#addSheet(column, row, top, true, 0, 0.5, 0);
    if (arms & ARMS.south) this.#addSheet(column, row, top, true, 0.5, 1, 0);
  }

  #addDoor(column: number, row: number, { top }: Panel): void {
    const openness = drawnOpenness(this.#world, column, row);
    if (openness === 1) return;
    this.#addSheet(column, row, top, doorRunsSouth(geometryOf(this.#world.map), column, row), openness, 1, openness);
  }

  /** Shows a picture from one share of its width to another, slid back by a share of the cell. */
  #addSheet(
    column: number,
    row: number,
    tall: number,
    runsSouth: boolean,
    from: number,
    to: number,
    slid: number,
  ): void {
    const { cellWidth, cellHeight } = this.#world.map.grid;
    const figure = this.#next(true);
    const middle = (from + to) / 2 - slid;
    figure.x = (column + (runsSouth ? 0.5 : middle)) * cellWidth;
    figure.y = (row + (runsSouth ? middle : 0.5)) * cellHeight;
    figure.width = runsSouth ? 0 : (to - from) * cellWidth;
    figure.height = runsSouth ? (to - from) * cellHeight : 0;
    figure.reach = 0;
    figure.crop.left = from;
    figure.crop.right = to;
    figure.billboard.y = -tall;
    figure.billboard.height = tall;
  }
}
