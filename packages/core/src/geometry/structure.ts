import { HAS_HEIGHT, refuseWithout } from '../checks/optional-parts.js';
import type { CompassPoint } from '../map/compass.js';
import type { Layer } from '../map/layer-group.js';
import type { TileMap } from '../map/tile-map.js';
import { type Subject, statementsOn, statesHeight } from '../map/trait-sources.js';
import type { Point } from '../maths/rect.js';
import { NO_OFFSET, offsetOf } from './layer-offset.js';

/** A range of heights that something fills, in world pixels above the ground of its cell. */
export interface Span {
  readonly bottom: number;
  readonly top: number;
  /** False if no one gave it a `height`, so that it has the default of one cell. */
  readonly isHeightStated: boolean;
  /** The id of the tile on its walls, or 0 if they show its own art, as its top does. */
  readonly side: number;
  /** The layer of the tile or object that makes it. */
  readonly layer: Layer;
  /** How far the layer's offset moves it from its cell, in world pixels. Collisions move by the same. */
  readonly offset: Point;
}

/** A wall of no thickness through the middle of a cell. Its neighbours decide which way it runs: see `panels.ts`. */
export interface Panel extends Span {
  readonly isDoor: boolean;
}

/** A wedge whose top goes from `bottom` to `top`. */
export interface Ramp extends Span {
  /** The way in which it rises, before its tile's flips turn that. */
  readonly rises: CompassPoint;
}

export interface Ceiling {
  /** In world pixels above the ground of its cell. */
  readonly height: number;
  /** The layer whose tiles it shows. */
  readonly layer: Layer;
}

/**
 * What one tile or object builds, or what all the tiles of a cell that have one `base` build together. A cell's own
 * structure is the one on its ground, which lists the others as its `storeys`. All heights are above the ground.
 */
export interface Structure {
  readonly base: number;
  /** Its blocks. Those with the same offset merge into the tallest, and a panel replaces them all. */
  readonly spans: readonly Span[];
  /** The top of the tallest span, or 0. */
  readonly blockHeight: number;
  readonly panel: Panel | undefined;
  /** Whether it has a picture that stands and faces the camera. */
  readonly hasUpright: boolean;
  /** At most one for each layer, the lowest first. */
  readonly ceilings: readonly Ceiling[];
  /** The id of the tile on the cliff under the cell and on its tallest span, or 0 for the cell's own art. */
  readonly side: number;
  /** The sheet that flat tiles make at a `base` above 0. */
  readonly floor: Span | undefined;
  readonly ramp: Ramp | undefined;
  /** A flat tile that is climbed to a stated height, and so stands against a wall. */
  readonly ladder: Span | undefined;
  /** The lowest first. Only a cell's own structure has any. */
  readonly storeys: readonly Structure[];
}

export const BARE_GROUND = createStructure({});

/** Whether it builds nothing, so that its art lies on the ground or on a floor. */
export function isFlat({ spans, panel, hasUpright, ceilings, ramp, ladder }: Structure): boolean {
  return spans.length === 0 && !panel && !hasUpright && ceilings.length === 0 && !ramp && !ladder;
}

/** Whether it is a door, or has one on any storey. */
export function isDoor({ panel, storeys }: Structure): boolean {
  return panel?.isDoor === true || storeys.some(isDoor);
}

/** The part of a cell's structure that has a base. */
export function storeyOf(cell: Structure, base: number): Structure {
  if (!HAS_HEIGHT || base === 0) return cell;
  const { storeys } = cell;
  for (let index = 0; index < storeys.length; index++) if (storeys[index]!.base === base) return storeys[index]!;
  return BARE_GROUND;
}

/** The heights that a tile or an object fills, whatever its form. */
export function spanOf(map: TileMap, subject: Subject): Span {
  const { layer } = subject;
  const { base, height, side } = map.traitsOf(subject);
  const isHeightStated = statesHeight(map, subject);
  // An object's outline is in world coordinates, and has its layer's offset already.
  const offset = layer.kind === 'tiles' ? offsetOf(map, layer) : NO_OFFSET;
  return { bottom: base, top: base + height, isHeightStated, side, layer, offset };
}

export function structureOf(map: TileMap, subject: Subject): Structure {
  const { form, base, height, side, ramp } = map.traitsOf(subject);
  if (!HAS_HEIGHT && (base > 0 || (ramp && form === 'block'))) refuseWithout('height', 'A map with a base or a ramp');
  switch (form) {
    case 'floor':
      return subject.object ? createStructure({ base, side }) : structureOfFlatTile(map, subject);
    case 'block':
      if (HAS_HEIGHT && ramp) return createStructure({ base, side, ramp: { ...spanOf(map, subject), rises: ramp } });
      return createStructure({ base, side, spans: [spanOf(map, subject)] });
    case 'upright':
      return createStructure({ base, side, hasUpright: true });
    case 'panel':
    case 'door':
      return createStructure({ base, side, panel: { ...spanOf(map, subject), isDoor: form === 'door' } });
    case 'ceiling':
      return createStructure({ base, side, ceilings: [{ height: base + height, layer: subject.layer }] });
  }
}

function structureOfFlatTile(map: TileMap, subject: Subject): Structure {
  const { base, side, ladder, oneWay, ledge, mark } = map.traitsOf(subject);
  if (mark || (base === 0 && !ladder)) return createStructure({ base, side });
  const span = spanOf(map, subject);
  if (ladder && span.isHeightStated) return createStructure({ base, side, ladder: span });
  if (!HAS_HEIGHT || base === 0) return createStructure({ side });
  const isThickPlatform = oneWay && !ledge && span.isHeightStated && span.top > base;
  return createStructure(isThickPlatform ? { base, side, spans: [span] } : { base, floor: { ...span, top: base } });
}

/** What a cell holds once a tile is laid on it. Tiles meet only those that have the same base. */
export function stackStructures(cell: Structure, tile: Structure): Structure {
  const storey = stackOnStorey(storeyOf(cell, tile.base), tile);
  if (!HAS_HEIGHT || tile.base === 0) return createStructure({ ...storey, storeys: cell.storeys });
  const others = cell.storeys.filter(({ base }) => base !== tile.base);
  return createStructure({ ...cell, storeys: [...others, storey].toSorted((a, b) => a.base - b.base) });
}

/**
 * Panels replace blocks because authors lay a door over a wall, and a collision layer over a fence. Where nothing has
 * a base, the result agrees with the `form`, `height` and `side` of `map.traitsAt`.
 */
function stackOnStorey(cell: Structure, tile: Structure): Structure {
  const both = {
    base: tile.base,
    hasUpright: cell.hasUpright || tile.hasUpright,
    ceilings: tile.ceilings.reduce(addCeiling, cell.ceilings),
    floor: cell.floor ?? tile.floor,
    ramp: tile.ramp ?? cell.ramp,
    ladder: tile.ladder ?? cell.ladder,
  };
  const panel = cell.panel && tile.panel ? leadingPanel(cell.panel, tile.panel) : (cell.panel ?? tile.panel);
  if (panel) return createStructure({ ...both, panel, side: panel.side });

  const spans = tile.spans.map((span) => ({ ...span, side: span.side || cell.side })).reduce(addSpan, cell.spans);
  const setsSide =
    tile.spans.length > 0 ? tile.blockHeight >= cell.blockHeight : spans.length === 0 && tile.ceilings.length === 0;
  return createStructure({ ...both, spans, side: (setsSide && tile.side) || cell.side });
}

const serials = new WeakMap<Layer, number>();
let layersNamed = 0;

/** A part with a number in place of its layer. An index would not do, as layers come and go. */
function withSerial(part: Span | Ceiling | undefined): unknown {
  if (part && !serials.has(part.layer)) serials.set(part.layer, layersNamed++);
  return part && { ...part, layer: serials.get(part.layer) };
}

/** The same text for equal structures, and for no others. */
export function keyOfStructure(structure: Structure): string {
  const { base, spans, panel, hasUpright, ceilings, side, floor, ramp, ladder, storeys } = structure;
  const parts = [spans, ceilings, [panel, floor, ramp, ladder]].map((list) => list.map(withSerial));
  return JSON.stringify([base, parts, hasUpright, side, storeys.map(keyOfStructure)]);
}

/** Every structure is made here, so that they share one hidden class and reading them stays fast. */
function createStructure(parts: Partial<Omit<Structure, 'blockHeight'>>): Structure {
  const { base = 0, spans = [], panel, hasUpright = false, ceilings = [], side = 0 } = parts;
  const { floor, ramp, ladder, storeys = [] } = parts;
  const blockHeight = Math.max(0, ...spans.map(({ top }) => top));
  return { base, spans, blockHeight, panel, hasUpright, ceilings, side, floor, ramp, ladder, storeys };
}

function addSpan(spans: readonly Span[], added: Span): readonly Span[] {
  const index = spans.findIndex(({ offset }) => offset.x === added.offset.x && offset.y === added.offset.y);
  return index < 0 ? [...spans, added] : spans.with(index, taller(spans[index]!, added));
}

function leadingPanel(lower: Panel, upper: Panel): Panel {
  if (lower.isDoor === upper.isDoor) return taller(lower, upper);
  return lower.isDoor ? lower : upper;
}

/** The upper one wins a tie, and then a height that either states counts as stated. */
function taller<Kind extends Span>(lower: Kind, upper: Kind): Kind {
  if (lower.top !== upper.top) return lower.top > upper.top ? lower : upper;
  return { ...upper, isHeightStated: lower.isHeightStated || upper.isHeightStated };
}

function addCeiling(ceilings: readonly Ceiling[], added: Ceiling): readonly Ceiling[] {
  if (ceilings.some(({ layer, height }) => layer === added.layer && height <= added.height)) return ceilings;
  return [...ceilings.filter(({ layer }) => layer !== added.layer), added].toSorted((a, b) => a.height - b.height);
}

/** Whether the file or a correction says anything of a subject's shape. */
export function isShapeStated(map: TileMap, subject: Subject): boolean {
  return statementsOn(subject, map.interpretation).some(
    (stated) =>
      (stated?.form ?? stated?.height ?? stated?.base ?? stated?.ramp ?? stated?.side ?? stated?.elevation) !==
      undefined,
  );
}
