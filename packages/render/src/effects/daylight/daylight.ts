import { refuse } from '../../checks/arguments.js';
import { type Effect, mergeEffects } from '../../scene/effect.js';
import { checkView } from '../../view/check-view.js';
import type { WorldView } from '../../view/world-view.js';
import { bloom } from '../bloom.js';
import { grade } from '../grade.js';
import { miniature } from '../miniature.js';
import { type Light, lightAt } from './hours.js';

/** A preset, or any hour: 13.5 is half past one, and 25 is one o'clock again. */
export type TimeOfDay = 'dawn' | 'noon' | 'dusk' | 'night' | number;

const HOURS = /* @__PURE__ */ new Map<TimeOfDay, number>([
  ['dawn', 6.5],
  ['noon', 12],
  ['dusk', 18],
  ['night', 0],
]);

let allDay: readonly Effect[] | undefined;

/**
 * Gives a view the finished look of a time of day: its `sun`, its `ambient` light, the colours of its default sky and
 * fog, and all the effects of {@link miniature} but depth of field. The game's own `visualEffects`, `sky` and `fog`
 * overrule it, whether they are set before or after.
 *
 * The sun rises in the east and sets in the west, and the moon casts the shadows of the night. Call it in each frame to
 * animate a day: no hour needs other shaders than another. Staggered and hexagonal maps cannot be lit, and refuse it.
 *
 * @param time `null` takes it away, and gives the view its default `sun` and the map's own `ambient`. Use that on
 * entering a map that is all indoors, which would otherwise have the moon too.
 * @example
 * ```ts
 * app.ticker.add(() => setDaylight(view, 6 + world.time / 10)); // a day of four minutes, from six in the morning
 * ```
 */
export function setDaylight(view: WorldView, time: TimeOfDay | null): void {
  checkView(view);
  const hour = typeof time === 'number' ? time : HOURS.get(time ?? 'noon');
  if (time === undefined || !Number.isFinite(hour))
    refuse('time', "'dawn', 'noon', 'dusk', 'night', an hour or null", time);
  const light = time === null ? undefined : lightAt(((hour! % 24) + 24) % 24);
  // A map that cannot be lit refuses this, before anything has changed.
  view.ambient = light?.ambient ?? view.drawing.lightChoice.statedAmbient;
  view.sun = light && {
    heading: light.heading,
    altitude: light.altitude,
    strength: light.strength,
    shadowColour: light.shadowColour,
  };
  view.drawing.atmosphere.daylight = light && { sky: light.sky, haze: light.haze, effects: effectsIn(light) };
}

function effectsIn(light: Light): readonly Effect[] {
  // Only the diorama is a model on a table, and it brings its own depth of field.
  allDay ??= miniature().filter(({ name }) => name !== 'depthOfField');
  return mergeEffects(allDay, [
    bloom({ strength: light.bloom, threshold: light.threshold }),
    grade({ saturation: light.saturation, highlights: light.highlights }),
  ]);
}
