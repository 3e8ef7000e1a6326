import type { UniformData } from 'pixi.js';
import ground from './shaders/ground.glsl?raw';
import plain from './shaders/plain.glsl?raw';
import sprite from './shaders/sprite.glsl?raw';
import swatch from './shaders/swatch.glsl?raw';
import tilemap from './shaders/tilemap.glsl?raw';
import tilemapVertex from './shaders/tilemap.vert.glsl?raw';

/** The part of a shader that says what colour a thing has. Tint, fog, light and blending are added to it. */
export interface Surface {
  /** No two are alike. */
  readonly name: string;
  /** Defines `vec4 surface()`. */
  readonly fragment: string;
  /** Has a `main` that calls `place`. By default that of a `QuadBatch`. */
  readonly vertex?: string;
  /** A name to define for both. */
  readonly define?: string;
  /** Whether its vertices' colours are blended across a triangle. */
  readonly isGraded?: boolean;
  /** Its own uniforms. Write into their values, then draw. */
  readonly uniforms?: Readonly<Record<string, UniformData>>;
}

export const PLAIN: Surface = { name: 'plain', fragment: plain, isGraded: true };
export const SPRITE: Surface = { name: 'sprite', fragment: sprite };
export const SWATCH: Surface = { name: 'swatch', fragment: swatch };
export const SWATCH_CELL: Surface = { name: 'swatch-cell', fragment: swatch, define: 'ONE_CELL' };
export const SHRINK: Surface = { name: 'shrink', fragment: swatch, define: 'SHRINK' };
export const TILEMAP: Surface = { name: 'tilemap', fragment: tilemap, vertex: tilemapVertex };
export const GROUND: Surface = { name: 'ground', fragment: ground };
export const ONE_TILE: Surface = { name: 'tile', fragment: ground, define: 'ONE_TILE' };
export const REPEATED: Surface = { name: 'repeated-tile', fragment: ground, define: 'REPEATED' };
