import type { Intent } from '@tileprism/core';
import type { Camera } from '../../camera/camera.js';
import { Rig } from '../../camera/rig.js';
import type { SteeringInput } from '../../camera/steering.js';
import { groundAt } from '../../camera/surface.js';
import { pointAtHeight } from '../../maths/vectors.js';
import { FrameAtmosphere } from '../../scene/frame-atmosphere.js';
import type { Frame, Pipeline } from '../../scene/frame.js';
import type { Projection } from '../projection.js';
import { steerIn } from '../steer.js';
import type { Shown } from '../transition.js';
import type { ViewRenderer } from '../view-renderer.js';
import { isPaintedObliquely } from './art-angle.js';
import { Look } from './look.js';

/** In cells: how far ahead of a first-person eye its target is. No target is nearer. */
const NEAREST_TARGET = 1;
/** In cells: how far a view without perspective sees past the farthest ground on its screen. */
const SPARE_REACH = 32;
/** The height scale at which a raised scene passes for a plan. At 0 its walls would be edge-on, and flicker. */
const PLAN_HEIGHT = 0.02;
/** For a view that has no fog of its own to blend from. */
const LATE_FOG = 0.6;
/** The distance of a `StageView` that passes for the flat picture. */
const FLAT_STAGE = 1000;

type CameraSettings = Pick<Camera, 'zoom' | 'pitch' | 'roll' | 'heading'>;

/** A view at one end of a morph. It goes on following the game. */
export class Endpoint implements Shown {
  readonly projection: Projection;
  readonly frame: Frame;
  readonly pipeline: Pipeline;
  readonly rig = new Rig();
  readonly look: Look;
  /** What a camera can travel through in place of its picture, if anything. */
  readonly geometry: 'scene' | 'stage' | undefined;
  /** How much of the screen is its own picture, and how much of the rest has its look. */
  ownShare = 0;
  lookShare = 0;
  readonly #drawing: ViewRenderer;
  /** Whether it shows the map as the editor does. */
  readonly #isFlat: boolean;
  /** Whether that picture is the scene from straight above. */
  readonly #isPlan: boolean;
  readonly #atmosphere = new FrameAtmosphere();
  #kept: CameraSettings | undefined;

  /** @param other The view at the other end. A flat one pops up if that does. */
  constructor(drawing: ViewRenderer, projection: Projection, other: Projection) {
    const frame = drawing.createFrame(drawing.frame.textures);
    const { perspective } = drawing.aim(projection, frame);
    const { scene, sideOn } = projection;
    this.projection = projection;
    this.frame = frame;
    this.pipeline = projection.pipelineFor(frame.map);
    this.#drawing = drawing;
    this.#isFlat = scene === undefined;
    this.look = new Look(scene, perspective, (scene ?? other.scene)?.popsUp ?? true);
    const popped = this.look.popUp(frame);
    this.#isPlan = this.#isFlat && !isPaintedObliquely(frame, popped);
    if (popped?.isSideOn && (sideOn || !scene)) this.geometry = 'stage';
    else this.geometry = perspective || frame.map.grid.orientation === 'orthogonal' ? 'scene' : undefined;
  }

  /** From now on the game's changes to the zoom and the angles are meant for a later view. */
  keepCamera(): void {
    this.#kept ??= settingsOf(this.frame.inputs.camera);
  }

  /** Aims its own camera, and sets `rig` to match. */
  aim(): void {
    const { camera } = this.frame.inputs;
    const present = this.#kept && settingsOf(camera);
    try {
      Object.assign(camera, this.#kept);
      this.#drawing.aim(this.projection, this.frame);
      if (this.geometry === 'stage') this.#readStage();
      else this.#readScene();
    } finally {
      Object.assign(camera, present);
    }
  }

  weigh(ownShare: number, lookShare: number, found: Endpoint[]): void {
    this.ownShare = ownShare;
    this.lookShare = lookShare;
    found.push(this);
  }

  steer(input: SteeringInput, turns: boolean | undefined): Intent {
    return steerIn(this.projection, this.frame.camera, this.frame.inputs.camera, input, turns);
  }

  #readScene(): void {
    const { rig, frame } = this;
    const { scene } = this.look;
    const { camera, map, inputs } = frame;
    const { matrix, eye, safe, layout } = camera;
    const { cellHeight } = map.grid;
    const { pose } = inputs.camera;
    rig.firstPerson = scene.looksOutOf && inputs.camera[scene.looksOutOf] === frame.hero ? 1 : 0;
    rig.ghost = Number(scene.ghost);
    rig.cutaway = Number(scene.cutaway);
    rig.fadeTo = scene.fadeTo;
    rig.fogStart = LATE_FOG;
    if (camera.perspective) {
      const depth = (pose.x - eye.x) * matrix[3]! + (pose.y - eye.y) * matrix[7]! + (pose.z - eye.z) * matrix[11]!;
      const nearest = NEAREST_TARGET * cellHeight;
      const distance = Math.min(scene.looksOutOf ? nearest : Math.max(depth, nearest), camera.far / 2 + depth / 2);
      rig.readPerspective(camera, Math.max(distance, camera.near));
      this.#atmosphere.resolve(frame, scene);
      if (this.#atmosphere.hasFog && !this.#atmosphere.isUnderWater)
        rig.fogStart = (this.#atmosphere.fogFrom - rig.distance) / rig.reach;
      return;
    }

    // A flat picture shows all ground as level, so it can match the scene at one height only: that of the camera.
    const z = inputs.camera.target ? pose.z : groundAt(map, pose);
    const ray = camera.ray(safe.middleX, safe.middleY);
    const lift = this.#isFlat && map.elevation.isLevel ? map.elevation.lowest : z;
    const target = this.#isFlat ? { ...ray.origin, z: lift } : pointAtHeight(ray, z);
    rig.readParallel(camera, target, this.#isPlan ? PLAN_HEIGHT : layout.heightScale);
    rig.reach += SPARE_REACH * cellHeight + (z - map.elevation.lowest) / Math.sin(rig.tilt);
  }

  /** The eye of a stage is off to one side by `skew` and above by `shear`. */
  #readStage(): void {
    const { rig } = this;
    const { camera } = this.frame;
    const { distance = FLAT_STAGE, right = 0, up = 0 } = this.projection.sideOn ?? {};
    rig.x = camera.centre.x;
    rig.y = camera.centre.y;
    rig.span = camera.safe.shorterSide / camera.zoom;
    rig.spread = 0.5 / distance;
    rig.skew = right;
    rig.shear = up;
  }
}

function settingsOf({ zoom, pitch, roll, heading }: Camera): CameraSettings {
  return { zoom, pitch, roll, heading };
}
