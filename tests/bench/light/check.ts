import type { Light, Point } from '@tileprism/core';
import type { WorldView } from '@tileprism/render';
import { type Canvas, pointsAcross, shoot } from '../frames.js';
import { median } from '../report.js';
import { channelsOf } from '../views/scene.js';

export const NIGHT = 0x202040;
export const DAY = 0xffffff;
/** Shares of the day's brightness. The night alone gives 0.17. */
const [DARK, LIT] = [0.3, 0.5];
/** The least that must show of the light that a lamp should give at its own place. */
const AT_A_LAMP = 0.7;

/** Throws unless the picture is dark in places, lit in others, and bright at the lamps that actors carry. */
export function checkNight(canvas: Canvas, view: WorldView): void {
  const byNight = shoot(canvas);
  const { indoors } = view;
  Object.assign(view, { ambient: DAY, indoors: DAY });
  const byDay = shoot(canvas);
  Object.assign(view, { ambient: NIGHT, indoors });
  const brightnessAt = ({ x, y }: Point): number => sumOf(byNight(x, y)) / Math.max(sumOf(byDay(x, y)), 1);

  const all = pointsAcross(canvas, 64).map(brightnessAt);
  if (!all.some((share) => share < DARK)) throw new Error('The night is nowhere dark.');
  if (!all.some((share) => share > LIT)) throw new Error('No lamp shines.');
  const { width, height } = view.screen;
  const shown = view.world.actors.flatMap(({ light, middle }) => {
    const place = light && view.toScreen(middle);
    const isOnScreen = place && place.x >= 0 && place.y >= 0 && place.x < width && place.y < height;
    return isOnScreen ? brightnessAt(place) / brightnessOf(light) : [];
  });
  if (shown.length > 0 && median(shown) < AT_A_LAMP) throw new Error('Carried lamps do not shine.');
}

/** The share of the day's brightness at a lamp, by the manual's formula. A dim or coloured one never gives all of it. */
function brightnessOf({ colour, strength }: Light): number {
  const lamp = channelsOf(colour);
  const lit = channelsOf(NIGHT).map((night, channel) => night + ((255 - night) * strength * lamp[channel]!) / 255);
  return sumOf(lit) / sumOf(channelsOf(DAY));
}

function sumOf(colour: readonly number[]): number {
  return colour.reduce((sum, level) => sum + level);
}
