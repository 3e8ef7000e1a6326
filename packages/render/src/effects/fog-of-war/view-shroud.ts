// Fog of war is a texture of a texel to a cell around the camera, which a surface reads where it reads its light. What
// is out of sight is left out of the lists of sprites, lamps and casters. A view knows only the hooks in
// `scene/shroud.ts`.

import { Actor, type FogOfWar, type Point } from '@tileprism/core';
import { type FogCells, cellsOfFog, containsCell, wrapInto } from '@tileprism/core/internal';
import { addStagePatch } from '../../flat/stage-surfaces.js';
import type { FrameLight } from '../../gpu/draw-list.js';
import { DrawState } from '../../gpu/draw-state.js';
import { DataTexture } from '../../gpu/data-texture.js';
import { QuadStyle } from '../../gpu/quad-style.js';
import { ShaderPatches } from '../../gpu/shader-patches.js';
import { COMMON, setColour } from '../../gpu/uniforms.js';
import { WHITE } from '../../light/lighting.js';
import { Quad } from '../../maths/quad.js';
import { createRect } from '../../maths/rect.js';
import { pointAtHeight } from '../../maths/vectors.js';
import { addSurfacePatch } from '../../passes/surface-patches.js';
import type { Frame } from '../../scene/frame.js';
import type { Picked } from '../../scene/picked.js';
import type { RaisedScene, SceneSettings } from '../../scene/raised-scene.js';
import type { Shroud } from '../../scene/shroud.js';
import { ActorFades } from './actor-fades.js';
import { FogMap } from './fog-map.js';
import { FOG_BACKDROP, FOG_PICTURE, FOG_STAGE, FOG_SURFACE, FOG_UNIFORMS, linkPicturePatch } from './fog-materials.js';

export interface FogLook {
  readonly colour: number;
  readonly brightness: number;
  readonly duration: number;
}

/** A morph draws in several ways at once, and each has its own idea of what stands on a cell. */
const Way = { picture: 0, blocks: 1, popUp: 2 } as const;
/** In cells: a unit of the plain light's coordinates. They count from the camera, so any size near this is exact enough. */
const LIGHT_PERIOD = 256;

const quad = /* @__PURE__ */ new Quad();
const style = /* @__PURE__ */ new QuadStyle();
const state = /* @__PURE__ */ new DrawState(FOG_BACKDROP);

/** One view's fog of war. It is one of the view's resources. */
export class ViewShroud implements Shroud {
  revision = 0;
  #fog!: FogOfWar;
  #look!: FogLook;
  #cells!: FogCells;
  readonly #clock = { time: 0.5, stray: 0.5, read: 0.5 };
  readonly #actors = new ActorFades();
  readonly #maps: (FogMap | undefined)[] = [];
  /** The one that was last drawn. */
  #shown: FogMap | undefined;
  readonly #picturePatches = new ShaderPatches(linkPicturePatch);
  readonly #white = new DataTexture(new Uint8Array(4), 1, 1, { format: 'rgba8unorm' });
  /** Its area is empty, so its texture is never read. */
  readonly #light = {
    levels: [{ texture: this.#white.source, u: 0, v: 0 }],
    period: { x: 0.5, y: 0.5 },
    area: createRect(),
    ambient: WHITE,
    indoors: WHITE,
  };

  show(fog: FogOfWar, look: FogLook): this {
    // One team's fog must not fade into another's.
    if (fog !== this.#fog) this.hide();
    this.#fog = fog;
    this.#look = look;
    this.update();
    return this;
  }

  /** Frees the fog's textures. */
  hide(): void {
    for (const map of this.#maps.splice(0)) map?.texture.destroy();
    this.#shown = undefined;
    this.#clock.time++;
    this.revision++;
  }

  update(): void {
    const clock = this.#clock;
    const now = performance.now();
    const { duration } = this.#look;
    clock.time += duration > 0 ? Math.min((now - clock.read) / (1000 * duration), 1) : 1;
    clock.read = now;
    clock.stray = this.#fog.world.map.grid.cellHeight;
    this.#cells = cellsOfFog(this.#fog);
  }

  sees(target: Point): boolean {
    const { map, edges } = this.#fog.world;
    const { grid, bounds } = map;
    const isActor = target instanceof Actor;
    const column = Math.floor((target.x + (isActor ? target.width / 2 : 0)) / grid.cellWidth) | 0;
    const row = Math.floor((target.y + (isActor ? target.height / 2 : 0)) / grid.cellHeight) | 0;
    if (edges !== 'wrap') return this.#cells.seen.has(column, row);
    return this.#cells.seen.has(
      wrapInto(column, bounds.column, bounds.columns),
      wrapInto(row, bounds.row, bounds.rows),
    );
  }

  shareOf(actor: Actor): number {
    return this.#actors.shareOf(actor, this.sees(actor), this.#clock);
  }

  hides(column: number, row: number): boolean {
    return !this.#shows(column, row, true);
  }

  plainLight({ camera, map }: Frame): FrameLight {
    const { area, period } = this.#light;
    area.x = Math.round(camera.area.x + camera.area.width / 2);
    area.y = Math.round(camera.area.y + camera.area.height / 2);
    period.x = LIGHT_PERIOD * map.grid.cellWidth;
    period.y = LIGHT_PERIOD * map.grid.cellHeight;
    return this.#light;
  }

  preparePicture(frame: Frame): void {
    this.#picturePatches.clear();
    this.#picturePatches.add(FOG_PICTURE, this.#prepare(frame, undefined).texture.sources);
    frame.list.patches = this.#picturePatches;
  }

  prepareStage(frame: Frame): void {
    addStagePatch(frame, FOG_STAGE, this.#prepare(frame, undefined).texture.sources);
  }

  coverPicture({ list, camera }: Frame): void {
    const { layout, origin, zoom, screen } = camera;
    const { corners } = quad;
    quad.setRect(
      -origin.x / zoom,
      -origin.y / zoom,
      (screen.width - origin.x) / zoom,
      (screen.height - origin.y) / zoom,
    );
    for (let at = 0; at < 16; at += 4) {
      const x = corners[at]!;
      corners[at] = layout.worldX(x, corners[at + 1]!);
      corners[at + 1] = layout.worldY(x, corners[at + 1]!);
    }
    style.lightUnder(corners);
    quad.setRect(0, 0, screen.width, screen.height);
    list.addQuad(state, quad, style);
  }

  coverScene(frame: Frame, scene: RaisedScene, settings: SceneSettings): void {
    const { atmosphere } = scene;
    const { colour } = this.#look;
    addSurfacePatch(frame, FOG_SURFACE, this.#prepare(frame, scene).texture.sources);
    // Unseen hills and blocks would show as silhouettes against any other sky. Things that have popped up are left out.
    const hasNoSilhouettes = frame.popped !== undefined && frame.map.elevation.isLevel;
    const isStated = (settings.atmosphere.sky?.colour ?? frame.atmosphere.sky?.colour) !== undefined;
    if (!atmosphere.hasHorizon || !(isStated || hasNoSilhouettes)) atmosphere.sky = colour;
    if (atmosphere.hasHorizon && !atmosphere.hasFog) scene.plainColour = colour;
    atmosphere.hasSky = true;
    atmosphere.haze = atmosphere.fogColour = colour;
    setColour(COMMON.uFogColour, colour);
  }

  censor({ camera, map }: Frame, picked: Picked | null, x: number, y: number): Picked | null {
    if (!picked || picked.actor || this.#shows(picked.column, picked.row, picked.thing !== undefined)) return picked;
    // A game may still send its hero into the dark, so this gives the place as if it were bare, level ground.
    const ray = camera.ray(x, y);
    if (ray.direction.z >= 0) return null;
    const point = pointAtHeight(ray, camera.flattens ? 0 : map.elevation.lowest);
    const cell = map.grid.worldToCell(point.x, point.y);
    return containsCell(map.bounds, cell.column, cell.row) ? { ...point, ...cell } : null;
  }

  destroy(): void {
    this.hide();
    this.#white.destroy();
  }

  /** What the last frame did not show counts too, if it is known by now. */
  #shows(column: number, row: number, isStanding: boolean): boolean {
    const shown = this.#shown;
    if (shown?.map === this.#fog.world.map && shown.texture.shows(shown.window.find(column, row), isStanding))
      return true;
    return this.#cells.explored.has(column, row);
  }

  /** Brings a frame's fog up to date, and sets the uniforms for it. */
  #prepare(frame: Frame, scene: RaisedScene | undefined): FogMap {
    const way = !scene ? Way.picture : frame.popped ? Way.popUp : Way.blocks;
    const fogMap = (this.#maps[way] = FogMap.fitting(frame, this.#maps[way]));
    const isOther = fogMap !== this.#shown;
    (this.#shown = fogMap).update(frame, scene, this.#cells, this.#clock);
    if (isOther || fogMap.texture.hasUncovered) this.revision++;

    const { uShroudMapping, uShroudWindow, uShroudRepeat, uShroudLook } = FOG_UNIFORMS;
    const { cellWidth, cellHeight } = frame.map.grid;
    const { area, period } = frame.list.light!;
    const { column, row, side, wrapped } = fogMap.window;
    uShroudMapping[0] = area.x / cellWidth - column;
    uShroudMapping[1] = area.y / cellHeight - row;
    uShroudMapping[2] = period.x / cellWidth;
    uShroudMapping[3] = period.y / cellHeight;
    uShroudWindow[0] = column & (side - 1);
    uShroudWindow[1] = row & (side - 1);
    uShroudWindow[2] = side;
    uShroudRepeat[0] = wrapped?.columns ?? 0;
    uShroudRepeat[1] = wrapped?.rows ?? 0;
    setColour(uShroudLook, this.#look.colour);
    uShroudLook[3] = this.#look.brightness;
    return fogMap;
  }
}
