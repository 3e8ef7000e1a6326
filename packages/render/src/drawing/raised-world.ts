import type { Actor } from '@tileprism/core';
import { geometryOf } from '@tileprism/core/internal';
import { optionCheck } from '../arguments.js';
import { type Face, OUTWARD, SIDES } from '../optics/faces.js';
import type { Lens } from '../optics/lens.js';
import { PerspectiveLens } from '../optics/perspective-lens.js';
import { widen } from '../optics/rect.js';
import type { Painter } from '../painter.js';
import type { Scene } from '../projection.js';
import { type Relief, type Underlay, inRelief } from '../relief/relief.js';
import { cellsUnder } from '../scene/cells.js';
import { Column, ceilingOf, topOf } from '../scene/columns.js';
import { type FaceVisitor, findExposedFaces } from '../scene/face-search.js';
import type { Lift } from '../scene/figure-list.js';
import { FadedBlocks } from './faded-blocks.js';
import { type FadeOptions, Fading } from './fading.js';
import { type Lap, acrossLaps } from './laps.js';
import { drawShadows } from './shadows.js';

export interface FigureOptions {
  /** An actor to leave out. */
  readonly except?: Actor | undefined;
  /** An actor that shows faintly through the blocks in front of it. */
  readonly ghost?: Actor | undefined;
}

export interface LiftOptions {
  /** For ground that is drawn at other heights than the map's: the pixels by which to raise what stands in a cell. */
  readonly lift?: Lift | undefined;
}

export interface RaisedWorldOptions extends FadeOptions, FigureOptions {
  /**
   * Names the faces and ceilings worth drawing. By default that is every face in range that no neighbour covers. Where
   * the map repeats, the columns and rows beyond its bounds are those of its copies.
   */
  readonly findFaces?: (visit: FaceVisitor) => void;
}

const checkWorldOptions = /* @__PURE__ */ optionCheck<RaisedWorldOptions>({
  fadeTo: true,
  except: true,
  ghost: true,
  findFaces: true,
});

const checkBlockOptions = /* @__PURE__ */ optionCheck<LiftOptions>({ lift: true });

const checkFigureOptions = /* @__PURE__ */ optionCheck<FigureOptions & LiftOptions>({
  except: true,
  ghost: true,
  lift: true,
});

const NO_LIFT: Lift = () => 0;

/** Draws the world with height: the ground rises in steps, blocks rise from that, and figures stand on it. */
export function drawRaisedWorld(scene: Scene, lens: Lens, painter: Painter, options: RaisedWorldOptions = {}): void {
  drawLaps(scene, lens, [{ across: 0, down: 0, lens }], painter, options);
}

/** Draws the blocks alone, for a projection that draws the ground itself. */
export function drawBlocks(scene: Scene, lens: Lens, painter: Painter, options: LiftOptions = {}): void {
  const { lift = NO_LIFT } = checkBlockOptions("drawBlocks' options", options);
  const { map } = scene;
  const relief = inRelief(painter);
  const block = new Column();
  const visit: FaceVisitor = (column, row, face) => {
    if (face !== 'ceiling') relief.face(lens, block.set(map, column, row, lift(column, row)), face);
  };
  findExposedFaces(map, lens, visit, lift);
}

/** Draws the actors, uprights, tile objects, panels and doors alone. They come after all else. */
export function drawFigures(
  scene: Scene,
  lens: Lens,
  painter: Painter,
  options: FigureOptions & LiftOptions = {},
): void {
  drawStanding(scene, lens, painter, inRelief(painter), checkFigureOptions("drawFigures' options", options));
}

/** Draws copies of the world, each through its own lens. The options are for the one that the view's own lens shows. */
export function drawLaps(
  scene: Scene,
  lens: Lens,
  laps: readonly Lap[],
  painter: Painter,
  options: RaisedWorldOptions,
  underlay?: Underlay,
): void {
  checkWorldOptions("A raised world's options", options);
  const { map } = scene;
  const relief = inRelief(painter);
  const fading = Fading.of(scene, lens, options);
  const faded = fading && new FadedBlocks(map, fading);
  // Without perspective, ground that lies low shows from outside the footprint.
  const margin = lens instanceof PerspectiveLens ? 0 : -map.elevation.lowest;
  const lenses = laps.map((lap) => lap.lens);
  for (const lap of lenses) relief.ground(lap, cellsUnder(map, widen(lap.footprint(), margin)), underlay);
  const isRepeated = laps.length > 1;
  const visitors = lenses.map((lap) => faceDrawer(scene, lap, relief, isRepeated, faded));
  options.findFaces?.(isRepeated ? acrossLaps(map, laps, visitors) : visitors[0]!);
  for (const [index, visit] of visitors.entries()) {
    if (!options.findFaces) findExposedFaces(map, lenses[index]!, visit);
    faded?.findFacesBehind(visit);
  }
  for (const lap of lenses) drawStanding(scene, lap, painter, relief, lap === lens ? options : {}, faded);
}

function faceDrawer(
  { map, scenery }: Scene,
  lens: Lens,
  relief: Relief,
  isRepeated: boolean,
  faded?: FadedBlocks,
): FaceVisitor {
  const geometry = geometryOf(map);
  const box = new Column();
  const ceilings = scenery.ceilingLayers();
  const drawCeiling = (column: number, row: number): void => {
    const floor = box.top;
    box.top = box.bottom = box.ground = ceilingOf(map, ceilings, column, row);
    if (box.bottom === -Infinity) return;
    // One that lies on a block leaves it its own top, but still carries the wall up to a higher ceiling.
    if (box.top > floor) relief.ceiling(lens, box, 'top');
    // Where a low ceiling meets a high one, the sky would show between them.
    for (let index = 0; index < SIDES.length; index++) {
      const side = SIDES[index]!;
      box.top = ceilingOf(map, ceilings, column + OUTWARD[side].x, row + OUTWARD[side].y, isRepeated);
      if (box.top <= box.ground) continue;
      // Where a wall stands there, it does the rest.
      box.bottom = Math.max(box.ground, topOf(map, column + OUTWARD[side].x, row + OUTWARD[side].y, isRepeated));
      if (box.top > box.bottom) relief.ceiling(lens, box, side);
    }
  };
  const drawFace = (column: number, row: number, face: Face): void => {
    // A block that fades leaves its ground behind.
    if (faded?.has(column, row)) box.top = box.ground;
    if (face !== 'top') box.bottom = geometry.groundAt(column + OUTWARD[face].x, row + OUTWARD[face].y);
    if (box.top > (face === 'top' ? map.elevation.lowest : box.bottom)) relief.face(lens, box, face);
  };
  return (column, row, face) => {
    box.set(map, column, row);
    if (face === 'ceiling') drawCeiling(column, row);
    else drawFace(column, row, face);
  };
}

function drawStanding(
  scene: Scene,
  lens: Lens,
  painter: Painter,
  relief: Relief,
  { except, ghost, lift }: FigureOptions & LiftOptions,
  faded?: FadedBlocks,
): void {
  const found = scene.figures.gather(lens, { except, lift, blocks: faded?.figures });
  const { figures } = found;
  const opacities = faded?.fading.ofFigures(found);
  for (let index = 0; index < figures.length; index++) {
    if (figures[index]!.isSheet) relief.sheet(lens, figures[index]!, 'solid', opacities?.get(index));
  }
  drawShadows(scene, lens, painter, figures);
  painter.figures(lens, found, (figure, index) => {
    if (figure.isBlock) {
      faded?.draw(relief, lens, figure);
    } else if (figure.isSheet) {
      relief.sheet(lens, figure, 'sheer', opacities?.get(index));
    } else {
      if (ghost && figure.actor === ghost) painter.ghost(lens, figure);
      painter.figure(lens, figure, opacities?.get(index));
    }
  });
}
