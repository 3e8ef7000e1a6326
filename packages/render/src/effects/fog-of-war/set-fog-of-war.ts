import { type FogOfWar, TileprismError } from '@tileprism/core';
import { FogOfWar as Fog, HAS_LIGHTING, checkGridForSight, refuseWithout } from '@tileprism/core/internal';
import { checkColour, numberFrom, optionCheck, refuse } from '../../checks/arguments.js';
import { checkView } from '../../view/check-view.js';
import type { WorldView } from '../../view/world-view.js';
import { ViewShroud } from './view-shroud.js';

/** What {@link setFogOfWar} takes. */
export interface FogOfWarOptions {
  /** Of what is unseen, as `0xRRGGBB`. Nearly black by default. It also becomes the haze and, where unseen hills or blocks would show against it, the default sky. */
  readonly colour?: number;
  /** Of what is remembered, from 0, which hides it too, to 1. 0.5 by default. */
  readonly brightness?: number;
  /** The seconds in which a cell or an actor fades to its new state, by the page's clock. 0.25 by default. */
  readonly duration?: number;
}

const checkOptions = /* @__PURE__ */ optionCheck<FogOfWarOptions>({ colour: true, brightness: true, duration: true });

/**
 * Has a view show only what a fog's viewers see and have seen, in every projection. `null` shows everything again.
 *
 * An actor that is out of sight is not drawn, lights nothing, casts no shadow and is not picked, and its attached
 * containers and sparks are hidden. Where all is unseen, `pick` gives bare, level ground.
 *
 * In a flat view, a hole of one or two unseen cells shows its tiles as the cells round it do, and still hides actors.
 *
 * It also holds during a morph. A house or a tree shows whole once any of it is seen. Remembered cells show their tiles
 * and doors as they are now, and the map's lamps light seen cells from unseen ones. About 2,000 × 2,000 cells of fog
 * show at once.
 *
 * @param fog From `fogOf(view.world)`.
 */
export function setFogOfWar(view: WorldView, fog: FogOfWar | null, options: FogOfWarOptions = {}): void {
  checkView(view);
  const { colour = 0x06070d, brightness = 0.5, duration = 0.25 } = checkOptions("setFogOfWar's options", options);
  checkColour('colour', colour);
  const look = {
    colour,
    brightness: numberFrom('brightness', brightness, 0, 1),
    duration: numberFrom('duration', duration, 0),
  };
  const { atmosphere, resources } = view.drawing;
  if (fog === null) {
    if (atmosphere.shroud) resources.get(ViewShroud).hide();
    atmosphere.shroud = undefined;
    return;
  }
  if (!(fog instanceof Fog)) refuse('fog', 'what fogOf(world) returns, or null', fog);
  if (fog.world !== view.world)
    throw new TileprismError('invalid-argument', "A view can show only its own world's fog.");
  if (!HAS_LIGHTING) refuseWithout('lighting', 'Drawing fog of war');
  checkGridForSight(view.world.map);
  atmosphere.shroud = resources.get(ViewShroud).show(fog, look);
}
