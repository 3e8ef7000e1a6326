import { type PropertyValue, TileprismError, type World } from '@tileprism/core';
import { TextureSource, type WebGLRenderer } from 'pixi.js';
import { checkColour } from '../arguments.js';
import type { FrameLight } from '../gpu/draw-list.js';
import { leaveRunner } from '../gpu/runners.js';
import type { Lens } from '../optics/lens.js';
import { coverageOf } from './coverage.js';
import { LightMap } from './light-map.js';
import { PATCH } from './patch.js';

export const WHITE = 0xffffff;
/** One for each built-in projection, so that switching finds its light map as it was left. */
const SHEETS_KEPT = 5;

interface Sheet {
  readonly map: LightMap;
  readonly texture: TextureSource;
}

/** One view's light. It makes and scans nothing until a colour is other than white. */
export class Lighting {
  readonly #renderer: WebGLRenderer;
  readonly #world: World;
  /** From the longest unused. */
  readonly #sheets = new Map<string, Sheet>();
  #ambient = WHITE;
  #indoors: number | undefined;

  constructor(renderer: WebGLRenderer, world: World) {
    this.#renderer = renderer;
    this.#world = world;
  }

  get ambient(): number {
    return this.#ambient;
  }
  set ambient(colour: number) {
    this.#ambient = this.#check('ambient', colour);
  }

  get indoors(): number | undefined {
    return this.#indoors;
  }
  set indoors(colour: number | undefined) {
    this.#indoors = colour === undefined ? undefined : this.#check('indoors', colour);
  }

  /** Brings the light up to date over what a lens sees. */
  over(lens: Lens): FrameLight | undefined {
    const ambient = this.#ambient;
    const indoors = this.#indoors ?? ambient;
    if (ambient === WHITE && indoors === WHITE) return undefined;
    const { density, side, area } = coverageOf(this.#world, lens);
    const { map, texture } = this.#sheet(density, side);
    const { gl } = this.#renderer;
    let isBound = false;
    const covered = map.update(area, { ambient, indoors }, (x, y, width, bytes) => {
      // Pixi uploads whole rows only, and a new column of patches would have it send the whole texture.
      if (!isBound) this.#bind(texture);
      isBound = true;
      gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, PATCH, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    });
    return { texture, area: covered, period: map.period, ambient };
  }

  /** Pixi calls this when a lost context is restored, with the textures empty. */
  contextChange(): void {
    for (const key of this.#sheets.keys()) this.#drop(key);
  }

  destroy(): void {
    this.contextChange();
    leaveRunner(this.#renderer, 'contextChange', this);
  }

  #check(name: string, colour: number): number {
    const { stagger, orientation } = this.#world.map.grid;
    checkColour(name, colour);
    if (colour === WHITE || !stagger) return colour;
    const problem = `Light cannot be shown on a ${orientation} map, whose cells are not rectangles.`;
    throw new TileprismError('unsupported', `${problem} Give the view ${name}: 0xffffff, and darken it with its tint.`);
  }

  #sheet(density: number, side: number): Sheet {
    const key = `${density} ${side}`;
    let sheet = this.#sheets.get(key);
    if (!sheet) {
      const style = { scaleMode: 'linear', addressMode: 'repeat', format: 'rgba8unorm' } as const;
      const texture = new TextureSource({ ...style, width: side, height: side, resolution: 1 });
      sheet = { map: new LightMap(this.#world, density, side), texture };
      this.#renderer.runners.contextChange.add(this);
      if (this.#sheets.size === SHEETS_KEPT) this.#drop(this.#sheets.keys().next().value!);
    }
    this.#sheets.delete(key);
    this.#sheets.set(key, sheet);
    return sheet;
  }

  #drop(key: string): void {
    const { map, texture } = this.#sheets.get(key)!;
    map.destroy();
    texture.destroy();
    this.#sheets.delete(key);
  }

  /** Pixi makes a unit the active one only if it has to change what is bound there. */
  #bind(source: TextureSource): void {
    this.#renderer.texture.unbind(source);
    this.#renderer.texture.bindSource(source, 0);
  }
}

/** The colour in a map's property. Maps made for other engines may keep a sound or a number under the same name. */
export function colourOf(property: PropertyValue | undefined): number | undefined {
  const isColour = typeof property === 'string' && /^#(?:[\da-f]{2}){3,4}$/i.test(property);
  return isColour ? Number.parseInt(property.slice(-6), 16) : undefined;
}
