import type { CellRect } from '@tileprism/core';
import { geometryOf } from '@tileprism/core/internal';
import { alphaOf, pixelAt } from '../art/pixels.js';
import { type Face, OPPOSITE, createBox, pointOnFace, projectEitherWay, projectFace } from '../optics/faces.js';
import { type Lens, projectLevel } from '../optics/lens.js';
import { PerspectiveLens } from '../optics/perspective-lens.js';
import { Quad, type QuadHit } from '../optics/quad.js';
import { LEAST_OPACITY, type Picker } from '../picker.js';
import type { Column } from '../scene/columns.js';
import { Curtain } from '../scene/curtain.js';
import type { Figure } from '../scene/figure.js';
import { projectSheet, sheetBox } from '../scene/sheets.js';
import type { Relief } from './relief.js';

/** Finds which part of the relief is at a picker's point. */
export class ReliefPicker implements Relief {
  readonly #picker: Picker;
  readonly #quad = new Quad();
  readonly #box = createBox();

  constructor(picker: Picker) {
    this.#picker = picker;
    picker.curtain ??= new Curtain(picker.scene.map);
  }

  // What surrounds the map is no part of the world, so it picks nothing.
  fog(): void {}
  sky(): void {}
  panorama(): void {}
  plain(): void {}

  ground(lens: Lens, cells: CellRect): void {
    const { grid, elevation } = this.#picker.scene.map;
    const area = grid.cellsToWorld(cells);
    projectLevel(lens, this.#quad, area, elevation.lowest);
    lens.rank(this.#quad);
    const hit = this.#hit();
    if (!hit || (lens instanceof PerspectiveLens && this.#quad.blend(3, hit.u, hit.v) > lens.far)) return;
    const point = { x: area.x + hit.u * area.width, y: area.y + hit.v * area.height, z: elevation.lowest };
    const column = cells.column + Math.min(Math.floor(hit.u * cells.columns), cells.columns - 1);
    const row = cells.row + Math.min(Math.floor(hit.v * cells.rows), cells.rows - 1);
    this.#picker.picked = { ...point, column, row, ...(!elevation.isLevel && { face: 'top' }) };
  }

  face(lens: Lens, box: Column, face: Face, opacity = 1): void {
    const hit = opacity >= LEAST_OPACITY && projectFace(lens, this.#quad, box, face) && this.#hit();
    if (!hit) return;
    if (opacity === 1) this.#picker.nearestFace = hit.depth;
    this.#picker.picked = { ...pointOnFace(box, face, hit.u, hit.v), column: box.column, row: box.row, face };
  }

  ceiling(lens: Lens, box: Column, face: Face): void {
    const { column, row } = box;
    const hit = projectEitherWay(lens, this.#quad, box, face) && this.#hit();
    if (!hit || (face === 'top' && !this.#isRoofed(column, row, hit))) return;
    const seen = face === 'top' ? 'ceiling' : this.#quad.facesEye() ? face : OPPOSITE[face];
    this.#picker.nearestFace = hit.depth;
    this.#picker.picked = { ...pointOnFace(box, face, hit.u, hit.v), column, row, face: seen };
  }

  sheet(lens: Lens, figure: Figure, part: 'solid' | 'sheer', opacity = 1): void {
    const box = sheetBox(figure, this.#box);
    const face = projectSheet(lens, this.#quad, box);
    const hit = face && this.#hit();
    if (!face || !hit) return;
    const { left, right } = figure.crop;
    const across = left + (right - left) * (face === 'north' || face === 'east' ? 1 - hit.u : hit.u);
    const cover = this.#coverOf(figure.id, figure.flips, across, hit.v) * opacity * figure.opacity;
    const seen = cover * (figure.layer?.effective.opacity ?? 1);
    if (seen < (part === 'solid' ? 1 : LEAST_OPACITY)) return;
    if (part === 'solid') this.#picker.nearestFace = hit.depth;
    const cell = this.#picker.scene.map.grid.worldToCell(figure.x, figure.y);
    this.#picker.picked = { ...pointOnFace(box, face, hit.u, hit.v), ...cell, face };
  }

  #hit(): QuadHit | undefined {
    const { at, nearestFace } = this.#picker;
    const hit = this.#quad.hit(at.x, at.y);
    return hit && hit.depth <= nearestFace ? hit : undefined;
  }

  /** Whether a ceiling's art has no hole at a point of its cell. */
  #isRoofed(column: number, row: number, { u, v }: QuadHit): boolean {
    const { map, scenery } = this.#picker.scene;
    return scenery.ceilingLayers().some((layer) => {
      const stack = layer.stackAt(column, row);
      const tiles =
        stack.length > 0 ? stack : [{ id: layer.get(column, row), flips: layer.flipsAt(column, row), opacity: 1 }];
      return tiles.some(({ id, flips, opacity }) => {
        if (geometryOf(map).structureOfTile(layer, id).ceilings.length === 0) return false;
        return this.#coverOf(id, flips, u, v) * opacity * layer.effective.opacity >= LEAST_OPACITY;
      });
    });
  }

  #coverOf(id: number, flips: number, u: number, v: number): number {
    const pixels = this.#picker.art.pixels(id, flips);
    const { width, height } = pixels;
    return alphaOf(pixelAt(pixels, Math.min(u * width, width - 1), Math.min(v * height, height - 1))) / 255;
  }
}
