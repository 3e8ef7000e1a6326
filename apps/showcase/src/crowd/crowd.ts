import { World } from '@tileprism/core';
import type { Application } from 'pixi.js';
import fair from '../../assets/fair.tmj';
import { VILLAGER_LOOKS, personSheet } from '../island/people.js';
import { create } from '../page/elements.js';
import { slider } from '../page/fields.js';
import { showProgress } from '../page/loading.js';
import { Stage } from '../page/stage.js';
import { Census, formatCount } from './census.js';
import { navigate, zoomBy } from './navigation.js';
import { Population } from './population.js';
import './crowd.css';

/** The slider's stops, which lie closer together among the small numbers. */
const COUNTS = [100, 200, 300, 500, 750, 1000, 1500, 2000, 3000, 4000, 5000, 7500, 10_000, 12_500, 15_000, 20_000];
const FIRST_COUNT = 2000;
/** Of each frame, for spawning and removing: so many milliseconds, or this share of a slow frame. */
const [SPAWNING_TIME, SPAWNING_SHARE] = [6, 0.3];
/** Doublings a second, while a key is held. */
const ZOOM_SPEED = 1.6;

/** Seconds in which an overhead view does most of its drawing back from a larger crowd. */
const GLIDE = 0.3;

/** Doublings of the zoom at which a crowd shows its size. Up close, one of 5,000 looks like one of 20,000. */
const framingOf = (count: number): number => -0.45 * Math.log2(Math.max(count, 1000));

type Action = 'zoomIn' | 'zoomOut';

/** Up to 20,000 wanderers, each of which collides with the map and with all the others. */
export async function start(app: Application): Promise<void> {
  const world = new World(await fair.load({ onProgress: showProgress }));
  const sheets = Array.from({ length: VILLAGER_LOOKS }, (_, look) => personSheet(look + 1));
  const population = new Population(world, sheets);
  population.wanted = FIRST_COUNT;
  population.adjust(() => true);
  const census = new Census(world);
  let framing = framingOf(FIRST_COUNT);

  const stage: Stage<Action> = await Stage.create<Action>(app, {
    world,
    across: 500,
    zooms: [-4, 3],
    views: {
      flat: { bounded: false },
      mode7: { distance: 14, tilt: 0.38 },
      raycast: { eyeHeight: 3 },
      voxel: { distance: 24, tilt: 0.6, bounded: false },
      // With no hero to walk across it, it turns as the other views in perspective do.
      diorama: { cells: 28, heading: 'camera' },
    },
    mouseLook: [],
    bindings: {
      zoomIn: ['KeyX', 'Equal', 'NumpadAdd', 'PadRightBumper'],
      zoomOut: ['KeyZ', 'Minus', 'NumpadSubtract', 'PadLeftBumper'],
    },
    keys: [
      ['Pan', ['Drag']],
      ['Zoom', ['KeyZ', 'KeyX', 'Wheel']],
    ],
    update({ actions }, seconds) {
      const zooming = actions.zoomIn.value - actions.zoomOut.value;
      if (zooming !== 0) zoomBy(stage, 2 ** (zooming * ZOOM_SPEED * seconds));
      const glide = (framingOf(population.wanted) - framing) * (1 - Math.exp(-seconds / GLIDE));
      framing += glide;
      if (Math.abs(glide) > 1e-4) stage.zoomBy(2 ** glide);
      const until = performance.now() + Math.max(SPAWNING_TIME, seconds * 1000 * SPAWNING_SHARE);
      population.adjust(() => performance.now() < until);
    },
    advance: (seconds) => census.advance(seconds),
  });
  navigate(stage);
  // In front of the fountain, which a raycast eye would otherwise be inside.
  stage.view.camera.y += 4 * world.map.grid.cellHeight;

  const count = slider({
    label: 'Wanderers',
    min: 0,
    max: COUNTS.length - 1,
    value: COUNTS.indexOf(FIRST_COUNT),
    format: (stop) => formatCount(COUNTS[stop]!),
    onChange: (stop) => (population.wanted = COUNTS[stop]!),
  });
  stage.hud.append(Object.assign(create('div', count, census.element), { className: 'panel card crowd' }));
}
