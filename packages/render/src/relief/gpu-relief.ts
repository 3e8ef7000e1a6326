import type { CellRect, ImageLayer, Rect, TileLayer } from '@tileprism/core';
import { geometryOf } from '@tileprism/core/internal';
import type { Texture } from 'pixi.js';
import { packColour } from '../art/pixels.js';
import { Finish } from '../gpu/finish.js';
import { type GpuPainter, layerColour } from '../gpu/gpu-painter.js';
import { lightFace } from '../gpu/lighting.js';
import { Skin } from '../gpu/skin.js';
import { FACES, type Face, OPPOSITE, SHADE, createBox, projectEitherWay, projectFace } from '../optics/faces.js';
import type { Lens } from '../optics/lens.js';
import { PerspectiveLens } from '../optics/perspective-lens.js';
import { Quad } from '../optics/quad.js';
import type { Fog } from '../painter.js';
import type { Column } from '../scene/columns.js';
import { Curtain } from '../scene/curtain.js';
import type { Figure } from '../scene/figure.js';
import { projectSheet, sheetBox } from '../scene/sheets.js';
import { CellDresser } from './cell-dresser.js';
import { GroundPainter } from './ground-painter.js';
import type { Relief, Underlay } from './relief.js';
import { paintPanorama, paintSky } from './sky.js';

const WHITE = 0xffffff;
const SHADED = Int32Array.from(FACES, (face) => packColour(WHITE, 1, SHADE[face]));
/** A wall repeats its art once for each cell of height, and past this many times stretches it instead. */
const MAX_STOREYS = 64;
/** As bright as the darker walls, since it faces away from the sky. */
const CEILING_SHADE = 0.75;
/** In device pixels. GPUs round corners by less. */
const OVERLAP = 1 / 8;

/** Adds a frame's relief to its list of draws. */
export class GpuRelief implements Relief {
  readonly #painter: GpuPainter;
  readonly #ground: GroundPainter;
  readonly #quad = new Quad();
  readonly #skin = new Skin();
  readonly #box = createBox();
  #walls: CellDresser | undefined;
  #ceilings: CellDresser | undefined;
  #tinted: TileLayer[] | undefined;

  constructor(painter: GpuPainter) {
    this.#painter = painter;
    this.#ground = new GroundPainter(painter);
  }

  fog(fog: Fog): void {
    this.#painter.list.fog = fog;
  }

  sky(lens: PerspectiveLens, top: number, bottom: number, topColour: number, bottomColour: number): void {
    paintSky(this.#painter.list, lens, top, bottom, topColour, bottomColour);
  }

  panorama(lens: PerspectiveLens, picture: Texture | ImageLayer, repeats: number): void {
    paintPanorama(this.#painter, lens, picture, repeats);
  }

  plain(lens: Lens, area: Rect, colour: number, id: number): void {
    this.#ground.plain(lens, area, colour, id);
  }

  ground(lens: Lens, cells: CellRect, underlay?: Underlay): void {
    this.#ground.layers(lens, cells, underlay);
  }

  face(lens: Lens, column: Column, face: Face, opacity = 1): void {
    if (!projectFace(lens, this.#quad, column, face)) return;
    const painter = this.#painter;
    const { map, scenery } = painter.scene;
    painter.curtain ??= new Curtain(map);
    const dresser = (this.#walls ??= new CellDresser(painter, { layers: scenery.groundLayers(), role: 'surface' }));
    const side = face === 'top' ? 0 : geometryOf(map).structureAt(column.column, column.row).side;
    dresser.dress(this.#skin, this.#quad, column, face, side);
    const tint = side === 0 ? WHITE : this.#tintOfSide(column, side);
    const isPlain = tint === WHITE && opacity === 1;
    this.#skin.tint(isPlain ? SHADED[FACES.indexOf(face)]! : packColour(tint, opacity, SHADE[face]));
    this.#add(lens, dresser, column, face, opacity < 1 ? Finish.tested : Finish.written | Finish.opaque);
  }

  ceiling(lens: Lens, column: Column, face: Face): void {
    const quad = this.#quad;
    if (!projectEitherWay(lens, quad, column, face)) return;
    const { scenery } = this.#painter.scene;
    const dresser = (this.#ceilings ??= new CellDresser(this.#painter, {
      layers: scenery.ceilingLayers(),
      role: 'ceiling',
    }));
    dresser.dress(this.#skin, quad, column, face, 0);
    const backShade = face === 'top' ? CEILING_SHADE : SHADE[OPPOSITE[face]];
    this.#skin.tint(packColour(WHITE, 1, quad.facesEye() ? SHADE[face] : backShade));
    this.#add(lens, dresser, column, face, Finish.written | Finish.cutOut);
  }

  sheet(lens: Lens, figure: Figure, part: 'solid' | 'sheer', opacity = 1): void {
    const { textures, list } = this.#painter;
    const box = sheetBox(figure, this.#box);
    const face = projectSheet(lens, this.#quad, box);
    if (!face || !figure.layer) return;
    const colour = layerColour(figure.layer, figure.opacity * opacity, SHADE[face]);
    const isOpaque = colour >>> 24 === 255 && textures.art.isOpaque(figure.id);
    if (part === 'sheer' && isOpaque) return;

    const { page, x, y, width, height } = textures.sprites.tile(figure.id, figure.flips);
    const isMirrored = face === 'north' || face === 'east';
    const left = x + width * (isMirrored ? figure.crop.right : figure.crop.left);
    const right = x + width * (isMirrored ? figure.crop.left : figure.crop.right);
    const skin = this.#skin.map(left, y, right, y + height).tint(colour);
    skin.cells = 0;
    if (list.light) lightFace(skin, box, face);
    const finish = part === 'solid' ? Finish.written | Finish.solidPart : Finish.tested | Finish.sheerPart;
    list.addQuad(page, finish, this.#quad, skin);
  }

  /** A cell's own art has its layers' tints already. A `side` takes that of the layer that names it. */
  #tintOfSide({ column, row }: Column, side: number): number {
    const { map, scenery } = this.#painter.scene;
    const layers = (this.#tinted ??= scenery.groundLayers().filter(({ effective }) => effective.tint.rgb !== WHITE));
    for (let index = layers.length - 1; index >= 0; index--) {
      const layer = layers[index]!;
      if (geometryOf(map).structureOfTile(layer, layer.get(column, row)).side === side) return layer.effective.tint.rgb;
    }
    return WHITE;
  }

  /** Adds the face that has been projected and dressed. A side that is not one storey is cut into storeys. */
  #add(lens: Lens, { material, finish: leftOut }: CellDresser, column: Column, face: Face, finish: number): void {
    const { list } = this.#painter;
    const skin = this.#skin;
    const { bottom, top, ground } = column;
    const storey = Math.max(column.height, (top - bottom) / MAX_STOREYS);
    if (list.light) lightFace(skin, column, face);
    if (face === 'top' || (bottom === ground && top === ground + storey)) {
      if (face !== 'top') overlapNeighbours(lens, this.#quad, column);
      list.addQuad(material, finish | leftOut, this.#quad, skin);
      return;
    }

    const artBottom = skin.bottom;
    const perPixel = (skin.top - artBottom) / storey;
    for (let index = Math.floor((bottom - ground) / storey); ground + index * storey < top; index++) {
      const start = ground + index * storey;
      column.bottom = Math.max(start, bottom);
      column.top = Math.min(ground + (index + 1) * storey, top);
      skin.bottom = artBottom + (column.bottom - start) * perPixel;
      skin.top = artBottom + (column.top - start) * perPixel;
      if (!projectEitherWay(lens, this.#quad, column, face)) continue;
      overlapNeighbours(lens, this.#quad, column);
      list.addQuad(material, finish | leftOut, this.#quad, skin);
    }
    column.bottom = bottom;
    column.top = top;
  }
}

/**
 * Grows a side by a hair all round. Where upright edges slant on screen, and two walls are cut at different heights,
 * rounding would leave pinholes between them. Widened, it shares no corners with the tops above and below it either.
 */
function overlapNeighbours(lens: Lens, { corners }: Quad, { width, bottom, top }: Column): void {
  if (!(lens instanceof PerspectiveLens) || (lens.tilt === 0 && lens.roll === 0)) return;
  const perDistance = OVERLAP / (lens.focalLength * lens.screen.resolution);
  const left = Math.max(corners[3]!, corners[15]!, 0) * perDistance;
  const right = Math.max(corners[7]!, corners[11]!, 0) * perDistance;
  // Both ends rise alike, as a quad that is clipped must be a parallelogram.
  const rise = top > bottom ? Math.min(left, right) / (top - bottom) : 0;
  for (let part = 0; part < 4; part++) {
    const across = (corners[4 + part]! - corners[part]!) / width;
    const down = (corners[12 + part]! - corners[part]!) * rise;
    corners[part]! -= across * left + down;
    corners[12 + part]! -= across * left - down;
    corners[4 + part]! += across * right - down;
    corners[8 + part]! += across * right + down;
  }
}
