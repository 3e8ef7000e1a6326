import type { Actor, Point, TileMap, World } from '@tileprism/core';
import type { Camera } from '../camera/camera.js';
import type { CameraInputs } from '../camera/eye.js';
import { RenderCamera } from '../camera/render-camera.js';
import type { DrawList } from '../gpu/draw-list.js';
import type { LayerSets } from '../layers/layer-sets.js';
import type { Popped } from '../layers/popped.js';
import { type Storeys, storeysOf } from '../layers/storeys.js';
import type { Quad } from '../maths/quad.js';
import { Fading } from '../sprites/fading.js';
import { SpriteList } from '../sprites/sprite-list.js';
import type { Sprite } from '../sprites/sprite.js';
import type { MapTextures } from '../textures/map-textures.js';
import { type Atmosphere, effectsOf } from './atmosphere.js';
import { Cutaway } from './cutaway.js';
import { type Effect, NO_EFFECTS } from './effect.js';
import type { Picked } from './picked.js';
import type { RaisedScene } from './raised-scene.js';
import { Shading } from './shading.js';
import type { SurfaceQuads } from './surface-quads.js';
import type { ViewResources } from './view-resources.js';

/** A way to draw a world: the 2D path of the editor's picture, or the retained scene of raised views. */
export interface Pipeline {
  /** Called before the camera is aimed. It gives what has popped up, if the view shows that. */
  prepare?(frame: Frame): Popped | undefined;
  /** Adds one frame's drawing to `frame.list`. It may be called again for the same frame. */
  record(frame: Frame): void;
  /** What that frame shows at a point of the screen. */
  pick(frame: Frame, x: number, y: number): Picked | null;
}

/** Bends pictures in the wind. */
export interface Sway {
  /**
   * Moves the corners of a sprite's picture, or of an upright slice of it.
   * @param right The level unit vector along which the picture runs, if it does not face the eye.
   */
  bend(sprite: Sprite, picture: Quad, part: Quad, right?: Point): void;
}

/** What all the frames of a view share. */
export type ViewParts = Pick<Frame, 'list' | 'atmosphere' | 'resources'>;

/** What a view keeps for its map, and hands to a pipeline. */
export class Frame {
  readonly world: World;
  readonly map: TileMap;
  readonly textures: MapTextures;
  readonly list: DrawList;
  /** The view's own settings. */
  readonly atmosphere: Readonly<Atmosphere>;
  readonly resources: ViewResources;
  /** What the game sets, for camera rules to aim `camera` by. */
  readonly inputs: CameraInputs;
  readonly camera = new RenderCamera();
  readonly sprites: SpriteList;
  readonly fading = new Fading(this.camera);
  readonly cutaway: Cutaway;
  readonly storeys: Storeys;
  readonly shading = new Shading();
  /** Whether some of what it shows has yet to pop up. Pipelines set it. */
  isPoppingUp = false;
  /** The view's, unless the pipeline sets others. */
  effects: readonly Effect[] = NO_EFFECTS;
  /** Set by a pipeline that draws it. */
  scene: RaisedScene | undefined;
  /** Set while shaders need to know where in the world each quad is. */
  surfaceQuads: SurfaceQuads | undefined;
  sway: Sway | undefined;

  constructor(world: World, camera: Camera, textures: MapTextures, { list, atmosphere, resources }: ViewParts) {
    this.world = world;
    this.map = textures.map;
    this.textures = textures;
    this.list = list;
    this.atmosphere = atmosphere;
    this.resources = resources;
    this.inputs = { world, camera, layers: textures.layers };
    this.cutaway = new Cutaway(world, this.map);
    this.storeys = storeysOf(this.map);
    this.sprites = new SpriteList(world, this.camera, atmosphere);
  }

  /** Forgets what the last recording set. */
  reset(): void {
    this.effects = effectsOf(this.atmosphere);
    this.scene = this.surfaceQuads = this.sway = undefined;
  }

  get layers(): LayerSets {
    return this.textures.layers;
  }

  get popped(): Popped | undefined {
    return this.inputs.popped;
  }

  get hero(): Actor | undefined {
    return this.inputs.camera.hero;
  }
}
