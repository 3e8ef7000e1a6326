import type { Frame, SpriteSheet } from '@tileprism/core';
import type { Collage } from '../art/collage.js';
import { Flipbook } from '../art/flipbook.js';
import { cutFrame } from '../art/frame-picture.js';
import type { Images } from '../art/images.js';
import { createPixels, packColour } from '../art/pixels.js';
import { shadowPicture } from '../art/shadow.js';
import type { TileArt } from '../art/tile-art.js';
import { Animations } from './animations.js';
import { PictureAtlas, type Region } from './picture-atlas.js';

/** Sprites are averaged down to an eighth of their size. */
const MAX_LEVEL = 3;

/** Whole pictures: sprite frames, and tiles that are not drawn as ground. Each is packed when first used. */
export class SpriteAtlas {
  readonly animations: Animations;
  readonly #art: TileArt;
  readonly #images: Images;
  readonly #atlas: PictureAtlas;
  readonly #tiles = new Map<number, Region>();
  readonly #showing = new Map<number, Region>();
  readonly #byIdentity = new WeakMap<Frame, Region>();
  readonly #byContent = new Map<string, Region>();
  readonly #collages = new WeakMap<Collage, Region>();
  #shadow: Region | undefined;
  #white: Region | undefined;

  constructor(art: TileArt, images: Images, maxSize: number) {
    this.animations = new Animations(art);
    this.#art = art;
    this.#images = images;
    this.#atlas = new PictureAtlas(maxSize, MAX_LEVEL);
  }

  /** What a tile shows now, already flipped. Each frame of an animation is packed once, so a step uploads nothing. */
  tile(id: number, flips: number): Region {
    return this.#showing.get(id * 16 + flips) ?? this.#follow(id, flips);
  }

  /** The same for a mesh, which keeps its texture coordinates. The place is repainted at each step. */
  fixedTile(id: number, flips: number): Region {
    return this.#tiles.get(id * 16 + flips) ?? this.#addTile(id, flips);
  }

  /** What a collage shows now. Its layers' tints are left for the quad to apply. */
  collage(collage: Collage): Region {
    return this.#collages.get(collage) ?? this.#addCollage(collage);
  }

  /** A sheet's frame, upright. `undefined` until the sheet's images have loaded. */
  frame(frame: Frame, sheet: SpriteSheet): Region | undefined {
    return this.#byIdentity.get(frame) ?? this.#addFrame(frame, sheet);
  }

  shadow(): Region {
    return (this.#shadow ??= this.#atlas.add(shadowPicture()));
  }

  /** One white texel, with which plain boxes share the sprites' draw call. */
  white(): Region {
    if (this.#white) return this.#white;
    const texel = createPixels(1, 1);
    texel.data.fill(packColour(0xffffff));
    return (this.#white = this.#atlas.add(texel));
  }

  destroy(): void {
    this.#atlas.destroy();
  }

  #follow(id: number, flips: number): Region {
    const key = id * 16 + flips;
    if (!this.#art.isAnimated(id)) return this.#showing.set(key, this.fixedTile(id, flips)).get(key)!;
    const byFrame = new Map<number, Region>();
    const show = (): void => {
      const frame = this.#art.frameOf(id);
      if (!byFrame.has(frame)) byFrame.set(frame, this.#atlas.add(this.#art.pixels(id, flips)));
      this.#showing.set(key, byFrame.get(frame)!);
    };
    this.animations.watch(id, show);
    show();
    return this.#showing.get(key)!;
  }

  #addTile(id: number, flips: number): Region {
    const flipbook = new Flipbook(this.#art, [id], () => this.#art.pixels(id, flips));
    const region = this.#atlas.add(flipbook.current);
    this.animations.watch(id, () => this.#atlas.paint(region, flipbook.current));
    this.#tiles.set(id * 16 + flips, region);
    return region;
  }

  #addCollage(collage: Collage): Region {
    const flipbook = new Flipbook(this.#art, collage.animatedIds, () => collage.draw(this.#art, false));
    const region = this.#atlas.add(flipbook.current);
    for (const id of collage.animatedIds) this.animations.watch(id, () => this.#atlas.paint(region, flipbook.current));
    this.#collages.set(collage, region);
    return region;
  }

  #addFrame(frame: Frame, sheet: SpriteSheet): Region | undefined {
    const image = this.#images.ofFrame(frame, sheet);
    if (!image) return undefined;
    // A game may slice the same sheet again for every actor that it spawns.
    const { x, y, width, height, rotated, layers } = frame;
    const content = JSON.stringify([x, y, width, height, rotated, layers, frame.image.colourKey, frame.image.url]);
    const region = this.#byContent.get(content) ?? this.#atlas.add(cutFrame(image, frame));
    this.#byContent.set(content, region);
    this.#byIdentity.set(frame, region);
    return region;
  }
}
