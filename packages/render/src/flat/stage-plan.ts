import type { TileLayer, TileMap } from '@tileprism/core';
import { geometryOf, streamOf } from '@tileprism/core/internal';
import { SurfaceKind } from '../meshes/face-buffer.js';
import type { PopUp } from '../pop-up/model/pop-up.js';
import { THICKNESS } from '../pop-up/shapes/thickness.js';
import type { SpriteSources } from '../sprites/sprite-sources.js';
import type { MapTextures } from '../textures/map-textures.js';
import { type Step, planApart } from './layer-plan.js';

/** What shadows a plane: nothing, what is no farther than the actors, or all that casts. `stage-shadows.vert.glsl` reads it. */
const Shadowed = { never: 0, byNear: 1, byAll: 2 } as const;

/** What shaders are told of a plane. */
export interface PlaneLook {
  /** How far behind the actors it is drawn, in cells. */
  readonly depth: number;
  /** The share of the camera's pace at which it would scroll without that. */
  readonly parallax: number;
  /** A `SurfaceKind`. */
  readonly kind: number;
  /** One of `Shadowed`. */
  readonly shadowed: number;
}

/** A layer at its depth. */
export interface Plane extends PlaneLook {
  readonly step: Step;
}

export const SKY: PlaneLook = { depth: 0, parallax: 0, kind: SurfaceKind.ground, shadowed: Shadowed.never };
export const ACTORS: PlaneLook = { depth: 0, parallax: 1, kind: SurfaceKind.sprite, shadowed: Shadowed.never };
/** The faces of the ground begin among the actors, and run back from there. */
export const FACES: PlaneLook = { depth: 0, parallax: 1, kind: SurfaceKind.block, shadowed: Shadowed.byNear };

/** The layers of a world seen from the side, in the order in which they are drawn. It is good until they change. */
export interface StagePlan {
  /** Before the faces of the ground, and after them. */
  readonly behind: readonly Plane[];
  readonly onGround: readonly Plane[];
  readonly among: SpriteSources;
  readonly foreground: readonly Plane[];
  /** Those that cast shadows, from the back to the front. */
  readonly casters: readonly Plane[];
}

/** In cells: from one backdrop to the one behind it, and the most that any lies behind the ground. */
const [BACKDROP_GAP, DEEPEST] = [0.5, 2];
/** In cells: the depth of scenery that stands on the ground, and of the layers that are drawn over the actors. */
const [SCENERY, FOREGROUND] = [0.4, -0.6];
/** In cells. */
export const DEEPEST_PLANE = THICKNESS + DEEPEST;

export function planStage(textures: MapTextures, popUp: PopUp): StagePlan {
  const { under, among, over } = planApart(textures);
  const isGround = (step: Step): boolean =>
    hasFixedLayer(step, (layer) => popUp.isSolid(layer) || hasSolidTiles(textures.map, layer));
  const fills = (step: Step): boolean =>
    step.kind === 'image' || !step.isFixed || hasFixedLayer(step, (layer) => popUp.isBackdrop(layer));
  const ground = Math.max(under.findIndex(isGround), 0);
  const backdrops = under.slice(0, ground).findLastIndex(fills) + 1;
  // Each level of a streamed map brings images of its own, which must lie at one depth as they come and go.
  const isStreamed = streamOf(textures.map) !== undefined;
  const isOfLevel = (step: Step): boolean => isStreamed && step.kind === 'image';
  // A layer that scrolls at a pace of its own has a depth already.
  const planes = under.map((step, index) => {
    const gap = isOfLevel(step) ? DEEPEST : (backdrops - 1 - index) * BACKDROP_GAP;
    const behindGround = THICKNESS + Math.min(gap, DEEPEST);
    return planeOf(step, !step.isFixed || index >= ground ? 0 : index < backdrops ? behindGround : SCENERY);
  });
  // A layer that holds both ground and backdrop would cover the faces.
  const faces = Math.max(under.findLastIndex((step) => isGround(step) && fills(step)) + 1, backdrops);
  // Set back, the farthest layer no longer reaches the edges of the map, so it is first drawn where it is.
  const underlay = under
    .slice(0, backdrops)
    .filter((step, index) => step.isFixed && (index === 0 || isOfLevel(step)))
    .map((step) => planeOf(step, 0));
  const foreground = over.map((step) => planeOf(step, step.isFixed ? FOREGROUND : 0));
  const onGround = planes.slice(faces);
  const casters = [...onGround, ...foreground].filter(({ step }) => holdsThings(step) && !fills(step));
  return { behind: [...underlay, ...planes.slice(0, faces)], onGround, among, foreground, casters };
}

/** An image is taken for the sky or a distant view, on which no shadow falls. */
function planeOf(step: Step, depth: number): Plane {
  const shadowed =
    depth <= 0 || !holdsThings(step) ? Shadowed.never : depth < THICKNESS ? Shadowed.byNear : Shadowed.byAll;
  return { step, depth, parallax: step.parallax.x, kind: SurfaceKind.ground, shadowed };
}

/** A layer with a blend mode holds light or shade instead, and one with parallax is far away. */
function holdsThings(step: Step): boolean {
  if (!step.isFixed || step.kind === 'image') return false;
  return (step.kind === 'tiles' ? step.run.blend : step.layer.blendMode) === 'normal';
}

function hasFixedLayer(step: Step, holds: (layer: TileLayer) => boolean): boolean {
  return step.kind === 'tiles' && step.isFixed && step.run.layers.some(holds);
}

function hasSolidTiles(map: TileMap, layer: TileLayer): boolean {
  return [...geometryOf(map).contentsOf(layer).ids].some((id) => map.traitsOfTile(layer, id).solid);
}
