import { type BlendMode, Flip, type ImageLayer, type Layer, type TileLayer } from '@tileprism/core';
import { packColour } from '../art/pixels.js';
import { type Box, FACES, SHADE, createBox, keepClear, projectFace } from '../optics/faces.js';
import type { Lens } from '../optics/lens.js';
import type { ParallelLens } from '../optics/parallel-lens.js';
import { Quad } from '../optics/quad.js';
import type { Painter, Stroke } from '../painter.js';
import type { Scene } from '../projection.js';
import type { Curtain } from '../scene/curtain.js';
import type { FoundFigures } from '../scene/figure-list.js';
import { fallsBetweenPixels, projectFigure } from '../scene/figure-quad.js';
import { type Figure, actorBox } from '../scene/figure.js';
import { seesCorners } from '../scene/footprint.js';
import { imageSpan } from '../scene/image-span.js';
import { projectShadow } from '../scene/shadow.js';
import type { TileRole } from '../scene/tile-roles.js';
import type { DrawList } from './draw-list.js';
import { BACKDROP, Finish } from './finish.js';
import { dimmed, lightFigure, lightUnder } from './lighting.js';
import type { MapTextures } from './map-textures.js';
import { Skin, packCells } from './skin.js';
import type { Region } from './sprite-atlas.js';
import { blendOf } from './swatches/swatch.js';

const WHITE = 0xffffff;
const PLAIN = packColour(WHITE);
const GHOST_OPACITY = 0.5;
/** As `vCells` in `sprite.glsl` has it. */
const INTERLOCKING = packCells(1, 0, 0, 0);

/** Turns one frame's painting into a list of draws. */
export class GpuPainter implements Painter {
  readonly scene: Scene;
  readonly textures: MapTextures;
  readonly list: DrawList;
  /** Made with the first block that can hide a figure. */
  curtain: Curtain | undefined;
  readonly #quad = new Quad();
  readonly #skin = new Skin();
  readonly #box = createBox();

  constructor(scene: Scene, textures: MapTextures, list: DrawList) {
    this.scene = scene;
    this.textures = textures;
    this.list = list;
  }

  stroke<Result>(stroke: Stroke<Result>): Result {
    return stroke.draw(this);
  }

  band(top: number, bottom: number, topColour: number, bottomColour: number, opacity = 1): void {
    if (bottom <= top) return;
    this.#quad.setRect(0, top, this.scene.screen.width, bottom);
    this.#skin.tint(dimmed(this.list, topColour, opacity), dimmed(this.list, bottomColour, opacity));
    this.list.addQuad('plain', BACKDROP, this.#quad, this.#skin);
  }

  tiles(lens: ParallelLens, layers: readonly TileLayer[], role?: TileRole, opacity = 1): void {
    if (layers.length === 0) return;
    const { list } = this;
    const { origin, zoom } = lens;
    const scale = zoom * lens.screen.resolution;
    const skin = this.#skin.tint(packColour(WHITE, opacity));
    const blend = blendOf(layers);
    for (const swatch of this.textures.swatches.inWindow({ layers, role }, lens.window, scale)) {
      const { x, y, width, height } = swatch.area;
      // Neighbours work out a shared side from the same number, so no pixel falls between them.
      this.#quad.setRect(
        origin.x + x * zoom,
        origin.y + y * zoom,
        origin.x + (x + width) * zoom,
        origin.y + (y + height) * zoom,
      );
      const pixelsPerTexel = scale * 2 ** swatch.level;
      const isExact = pixelsPerTexel === 1 || (Number.isInteger(pixelsPerTexel) && list.sampling === 'crisp');
      if (list.light) lightUnder(skin, lens, this.#quad);
      list.addQuad(swatch, isExact ? Finish.exact : Finish.none, this.#quad, swatch.map(skin, swatch.area), blend);
    }
  }

  image(lens: ParallelLens, layer: ImageLayer): void {
    const { origin, zoom, window } = lens;
    const backdrop = this.textures.backdrops.get(layer);
    if (!backdrop) return;
    const { texture, part } = backdrop;
    const [x, y] = [imageSpan(layer, part, window, 'x'), imageSpan(layer, part, window, 'y')];
    if (x.to <= x.from || y.to <= y.from) return;
    this.#quad.setRect(
      origin.x + x.from * zoom,
      origin.y + y.from * zoom,
      origin.x + x.to * zoom,
      origin.y + y.to * zoom,
    );
    const skin = this.#skin.map(x.fromTexel, y.fromTexel, x.toTexel, y.toTexel);
    skin.cells = 0;
    if (this.list.light) lightUnder(skin, lens, this.#quad);
    this.list.addQuad(texture, Finish.none, this.#quad, skin.tint(layerColour(layer, 1)), layer.blendMode);
  }

  figure(lens: Lens, figure: Figure, opacity = 1): void {
    this.#addFigure(lens, figure, figure.revealed ? Finish.none : Finish.tested, opacity);
  }

  /** A crowd is read far faster in the order in which it lies in memory, so only the quads' indices are sorted. */
  figures(lens: Lens, { figures, order }: FoundFigures, draw?: (figure: Figure, index: number) => void): void {
    const list = this.list;
    list.beginGroups(figures.length);
    for (let index = 0; index < figures.length; index++) {
      if (draw) draw(figures[index]!, index);
      else this.figure(lens, figures[index]!);
      list.endGroup(index);
    }
    list.arrangeGroups(order, figures.length);
  }

  shadow(lens: Lens, figure: Figure): void {
    if (!projectShadow(lens, this.#quad, figure, this.scene.map)) return;
    const { page, x, y, width, height } = this.textures.sprites.shadow();
    const skin = this.#skin.map(x, y, x + width, y + height).tint(packColour(WHITE, figure.opacity));
    skin.cells = 0;
    this.list.addQuad(page, Finish.tested | Finish.unlit, this.#quad, skin);
  }

  ghost(lens: Lens, figure: Figure): void {
    if (!figure.revealed) this.#addFigure(lens, figure, Finish.hidden, GHOST_OPACITY);
  }

  #addFigure(lens: Lens, figure: Figure, finish: number, opacity: number): void {
    const { actor, frame, layer } = figure;
    if (this.list.light) lightFigure(this.#skin, figure, this.scene.map.grid);
    if (actor && !frame) {
      this.#addBox(lens, actorBox(figure, lens, this.#box), actor.colour, finish, opacity);
      return;
    }
    if (!projectFigure(lens, this.#quad, figure, this.scene.map)) return;
    const { sprites } = this.textures;
    const region = frame ? sprites.frame(frame, actor!.sprite!.sheet) : sprites.tile(figure.id, figure.flips);
    if (!region) return;
    this.#dress(figure, region, opacity);
    this.#skin.cells = figure.isBlock && fallsBetweenPixels(lens) ? INTERLOCKING : 0;
    const curtain = this.curtain;
    if (curtain && seesCorners(lens) && curtain.hang(lens, figure, this.#quad)) {
      this.#addPieces(curtain, region, finish, layer?.blendMode);
    } else {
      this.list.addQuad(region.page, finish, this.#quad, this.#skin, layer?.blendMode);
    }
  }

  #dress(figure: Figure, { x, y, width, height }: Region, opacity: number): void {
    const skin = this.#skin;
    // The atlas holds tiles already flipped, but frames only upright.
    const flips = figure.frame ? figure.flips : 0;
    skin.left = flips & Flip.horizontal ? x + width : x;
    skin.right = flips & Flip.horizontal ? x : x + width;
    skin.top = flips & Flip.vertical ? y + height : y;
    skin.bottom = flips & Flip.vertical ? y : y + height;
    if (figure.layer) cropSkin(skin, figure.crop).tint(layerColour(figure.layer, figure.opacity * opacity));
    else if (figure.tint === WHITE && figure.opacity * opacity === 1) skin.tint(PLAIN);
    else skin.tint(packColour(figure.tint, figure.opacity * opacity));
  }

  #addBox(lens: Lens, box: Box, colour: number, finish: number, opacity: number): void {
    for (const face of FACES) {
      if (!projectFace(lens, this.#quad, box, face)) continue;
      if (this.curtain && seesCorners(lens)) keepClear(lens, this.#quad, box, face);
      const skin = this.#skin.tint(packColour(colour, opacity, SHADE[face]));
      this.list.addQuad('plain', finish, this.#quad, skin);
    }
  }

  /** Gives each piece its part of the skin that the whole quad has. */
  #addPieces({ pieces, count }: Curtain, { page }: Region, finish: number, blend?: BlendMode): void {
    const skin = this.#skin;
    const { left, top } = skin;
    const whole = this.#quad.corners;
    const across = (skin.right - left) / (whole[8]! - whole[0]!);
    const down = (skin.bottom - top) / (whole[9]! - whole[1]!);
    for (let index = 0; index < count; index++) {
      const { corners } = pieces[index]!;
      skin.left = left + (corners[0]! - whole[0]!) * across;
      skin.top = top + (corners[1]! - whole[1]!) * down;
      skin.right = left + (corners[8]! - whole[0]!) * across;
      skin.bottom = top + (corners[9]! - whole[1]!) * down;
      this.list.addQuad(page, finish, pieces[index]!, skin, blend);
    }
  }
}

/** The packed colour that a layer gives to something of its own. */
export function layerColour({ effective: { tint, opacity } }: Layer, ownOpacity: number, shade = 1): number {
  return packColour(tint.rgb, Math.min(Math.max(tint.alpha * opacity * ownOpacity, 0), 1), shade);
}

function cropSkin(skin: Skin, crop: Figure['crop']): Skin {
  const { left, top } = skin;
  const [width, height] = [skin.right - left, skin.bottom - top];
  return skin.map(
    left + crop.left * width,
    top + crop.top * height,
    left + crop.right * width,
    top + crop.bottom * height,
  );
}
