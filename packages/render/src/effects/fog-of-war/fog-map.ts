import type { TileMap } from '@tileprism/core';
import type { FogCells } from '@tileprism/core/internal';
import { areaOf } from '../../layers/cells.js';
import { surveyOf } from '../../layers/survey.js';
import { clip, createRect, widen } from '../../maths/rect.js';
import type { PopUpChunk } from '../../pop-up/model/chunk.js';
import type { Frame } from '../../scene/frame.js';
import type { RaisedScene } from '../../scene/raised-scene.js';
import { FogTexture } from './fog-texture.js';
import { FogWindow, SQUARE } from './fog-window.js';
import { spreadOverPaint } from './painted-things.js';
import { spreadOverThings } from './popped-things.js';

/** In cells. Every WebGL2 device has textures of the larger size. */
const [LEAST_SIDE, MOST_SIDE] = [128, 2048];
/** A square to each side for what is tall and shows from off screen, and one for the window's steps. */
const SPARE_CELLS = 3 * SQUARE;

const area = /* @__PURE__ */ createRect();

/** The fog that one way of drawing shows of one map: the editor's picture, or a raised scene with or without pop-up. */
export class FogMap {
  readonly map: TileMap;
  readonly window: FogWindow;
  readonly texture: FogTexture;
  readonly #poppedChunks = new WeakSet<PopUpChunk>();
  #isSettled = false;
  #time = 0;

  /** `last`, unless that is of another map or too small for a frame, in which case it is destroyed. */
  static fitting(frame: Frame, last: FogMap | undefined): FogMap {
    const { map } = frame;
    const { width, height } = findArea(frame);
    const cells = Math.max(width / map.grid.cellWidth, height / map.grid.cellHeight) + SPARE_CELLS;
    const side = Math.min(Math.max(2 ** Math.ceil(Math.log2(cells)), LEAST_SIDE), MOST_SIDE);
    if (last?.map === map && last.window.side >= side) return last;
    last?.texture.destroy();
    return new FogMap(map, side);
  }

  private constructor(map: TileMap, side: number) {
    this.map = map;
    this.window = new FogWindow(side);
    this.texture = new FogTexture(this.window);
  }

  /**
   * @param scene `undefined` for the editor's picture.
   * @param clock Its `time` counts in the durations of a fade.
   */
  update(frame: Frame, scene: RaisedScene | undefined, cells: FogCells, clock: { readonly time: number }): void {
    const { window, texture } = this;
    const { world, map } = frame;
    const { x, y, width, height } = findArea(frame);
    const column = SQUARE * Math.round(((x + width / 2) / map.grid.cellWidth - window.side / 2) / SQUARE);
    const row = SQUARE * Math.round(((y + height / 2) / map.grid.cellHeight - window.side / 2) / SQUARE);
    const step = Math.ceil(255 * Math.min(clock.time - this.#time, 1)) | 0;
    this.#time = clock.time;
    texture.hasUncovered = false;
    if (window.follow(world, cells, column | 0, row | 0)) this.#isSettled = false;
    if (scene && frame.popped) this.#followPopUp(scene);
    if (this.#isSettled) return;

    const popped = frame.popped && scene?.popUp.popped;
    const ground = !scene && paintsFronts(frame) ? window.standing : window.ground;
    this.#isSettled = true;
    for (const square of window.squares) {
      if (!square.isStale) continue;
      window.resetStanding(square);
      const isNearExplored = window.isExploredAround(square);
      if (isNearExplored && popped) spreadOverThings(map, popped, window, square);
      else if (isNearExplored) spreadOverPaint(world, window, square);
    }
    // A pinhole on a square's edge depends on what stands in the next, so all that comes first.
    for (const square of window.squares) {
      if (square.isStale || square.isEasing) {
        const fillsPinholes = !scene && window.isExploredAround(square);
        square.isEasing = texture.ease(square, ground, square.isNew ? 255 : step, fillsPinholes);
      }
      square.isStale = square.isNew = false;
      this.#isSettled &&= !square.isEasing;
    }
    texture.upload(frame.textures.renderer);
  }

  #followPopUp({ popUp }: RaisedScene): void {
    const { window } = this;
    for (let index = 0; index < popUp.count; index++) {
      const chunk = popUp.chunks[index]!;
      if (this.#poppedChunks.has(chunk)) continue;
      this.#poppedChunks.add(chunk);
      this.#isSettled = false;
      if (window.wrapped) for (const square of window.squares) square.isStale = true;
      else window.spoilAround(chunk.cells.column, chunk.cells.row);
    }
  }
}

/** The part of the world whose fog a frame may show. The result is reused. */
function findArea({ camera, world, map, inputs }: Frame): typeof area {
  const whole = areaOf(map);
  if (world.edges === 'solid') clip(camera.area, whole, area);
  else widen(camera.area, 0, area);
  const { pose } = inputs.camera;
  // Of more than can be kept, or than a wrapping map has, the part around the camera's point counts.
  const mostWidth = world.edges === 'wrap' ? whole.width : MOST_SIDE * map.grid.cellWidth;
  const mostHeight = world.edges === 'wrap' ? whole.height : MOST_SIDE * map.grid.cellHeight;
  if (area.width > mostWidth) area.x = pose.x - (area.width = mostWidth) / 2;
  if (area.height > mostHeight) area.y = pose.y - (area.height = mostHeight) / 2;
  return area;
}

/** Whether the art shows the fronts of things, which then cover the cells behind them. Art that does has a layer over the actors. */
function paintsFronts({ map, world }: Frame): boolean {
  if (world.gravity !== 0 || map.grid.orientation !== 'orthogonal') return false;
  for (const layer of map.tileLayers) if (surveyOf(map, layer).roles.has('overhead')) return true;
  return false;
}
