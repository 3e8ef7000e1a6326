// One page runs these in order: `start`, a measurement, and `check`.
import { type Projection, diorama, flat, isometric, mode7, morph, raycast, voxel } from '@tileprism/render';
import { viewOptions } from '../../../apps/showcase/src/island/views.js';
import { countGlCalls } from '../../support/gl-counts.js';
import { finish, nextTask } from '../frames.js';
import { DAY, NIGHT, checkNight } from '../light/check.js';
import { island } from '../play/island.js';
import type { Game, ViewName } from '../play/scene.js';
import { show } from '../play/trials.js';
import { SCREEN } from '../views/scene.js';
import { checkDrawn } from './check.js';
import { town } from './town.js';

export { count, play, time } from '../play/trials.js';

export interface SceneOptions {
  readonly map: 'town' | 'island';
  /** By night the hero carries a lamp. */
  readonly night?: boolean;
  /** The one that the view begins with. */
  readonly view?: ViewName | 'diorama';
}

/** Programs linked in a morph. */
export interface MorphCounts {
  /** Before it begins to move: in the call, and in the frame that still shows the old view. */
  readonly ahead: number;
  /** From then on, and in the frames that follow it. */
  readonly later: number;
}

const PROJECTIONS = { diorama, flat, isometric, mode7, raycast, voxel };
/** It is white, as a warm one would leave the blue hero dim. */
const LAMP = { colour: 0xffffff, radius: 80 };
/** A morph of the default 1.2 s is drawn in 72 frames, and a few more follow. */
const [FRAME_MS, MORPH_FRAMES] = [1000 / 60, 80];

let shown: NonNullable<Awaited<ReturnType<typeof show>>>;
let projectionOf: (name: keyof typeof PROJECTIONS) => Projection;

export async function start({ map, night = false, view = 'diorama' }: SceneOptions): Promise<void> {
  const game =
    map === 'town' ? { ...(await town()), screen: SCREEN, zoom: 1 } : await island({ view: 'flat', map, night });
  const options = map === 'town' ? {} : viewOptions(game.world.map);
  if (map === 'town' && night) game.hero.light = LAMP;
  projectionOf = (name) => PROJECTIONS[name](options[name]);
  shown = (await show({ ...game, projection: projectionOf(view), zoom: zoomOf(view) } as Game, night))!;
  shown.rasteriser.dropsCopies = true;
}

/** Morphs to a view while the hero walks. The clock moves a frame at a time, however slowly they are drawn. */
export async function countMorph({ to }: { to: keyof typeof PROJECTIONS }): Promise<MorphCounts> {
  const { pixi, view } = shown;
  let now = performance.now();
  performance.now = () => now;
  const draw = async (frames: number): Promise<void> => {
    for (let frame = 0; frame < frames; frame++) {
      now += FRAME_MS;
      view.world.step();
      pixi.draw();
      finish(pixi);
      await nextTask();
    }
  };
  await draw(1);
  const counter = countGlCalls(pixi.gl);
  morph(view, projectionOf(to));
  view.camera.zoom = zoomOf(to);
  await draw(1);
  const ahead = counter.take().shadersCompiled;
  await draw(MORPH_FRAMES / 2);
  if (!view.drawing.transition) throw new Error(`The camera does not travel to ${to}.`);
  await draw(MORPH_FRAMES / 2);
  if (view.drawing.transition) throw new Error(`The morph to ${to} does not end.`);
  counter.stop();
  Reflect.deleteProperty(performance, 'now');
  return { ahead, later: counter.take().shadersCompiled };
}

/** Throws if the picture is wrong, and otherwise returns it as a PNG's data URL. */
export function check(): Promise<string> {
  const { pixi, rasteriser, view } = shown;
  rasteriser.isOn = true;
  pixi.draw();
  const picture = pixi.renderer.canvas.toDataURL();
  if (view.ambient === NIGHT) checkNight(pixi, view);
  view.ambient = DAY;
  checkDrawn(pixi, view);
  return Promise.resolve(picture);
}

/** The diorama frames the scene by itself. */
function zoomOf(view: keyof typeof PROJECTIONS): number {
  return view === 'flat' || view === 'isometric' ? 4 : 1;
}
