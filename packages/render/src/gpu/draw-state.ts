import type { BlendMode } from '@tileprism/core';
import type { TextureSource, WebGLRenderer } from 'pixi.js';
import type { FrameExtension } from './draw-context.js';
import type { Material } from './material.js';

/** Something that can be bound as a material's picture. */
export interface Picture {
  /** Its texture, with any changes uploaded. */
  current(renderer: WebGLRenderer): TextureSource;
}

/** How a draw meets the depth buffer. `'write'` tests too, and `'hidden'` draws only where the test would fail. */
export type DepthMode = 'none' | 'test' | 'write' | 'hidden';

/** All that a draw call needs besides its triangles. Passes reuse one, and a draw list copies it. */
export class DrawState {
  material: Material;
  picture: Picture | undefined = undefined;
  depth: DepthMode = 'none';
  /** `'opaque'` turns blending off. */
  blend: BlendMode | 'opaque' = 'normal';
  /** Overrules the view's. `'exact'` says that texels cover whole pixels if the view lies on the target's. */
  sampling: 'exact' | 'smooth' | undefined = undefined;
  cullsBackFaces = false;
  /** Overrules the frame's. */
  patches: FrameExtension | undefined = undefined;

  constructor(material: Material) {
    this.material = material;
  }

  /** Sets the usual parts, and the others to their defaults. */
  set(material: Material, picture?: Picture, depth: DepthMode = 'none', blend: DrawState['blend'] = 'normal'): this {
    this.material = material;
    this.picture = picture;
    this.depth = depth;
    this.blend = blend;
    this.sampling = this.patches = undefined;
    this.cullsBackFaces = false;
    return this;
  }

  copy(other: DrawState): this {
    this.set(other.material, other.picture, other.depth, other.blend);
    this.sampling = other.sampling;
    this.patches = other.patches;
    this.cullsBackFaces = other.cullsBackFaces;
    return this;
  }

  equals(other: DrawState): boolean {
    const looksAlike =
      this.material === other.material && this.picture === other.picture && this.patches === other.patches;
    const meetsAlike = this.depth === other.depth && this.blend === other.blend;
    return looksAlike && meetsAlike && this.sampling === other.sampling && this.cullsBackFaces === other.cullsBackFaces;
  }
}
