import { type Effect, type WorldView, glowingWindows, leaves, rain, setDaylight, snow, wind } from '@tileprism/render';
import { PANES } from '../../island/panes.js';
import { minutesAndSeconds } from '../clock-time.js';
import { slider } from '../fields.js';

/** The slider's first step, before its first hour, leaves the light as the map has it. */
const [AS_DRAWN, LAST_HOUR] = [4.75, 24];

const WEATHERS: readonly (readonly [name: string, effects: readonly Effect[]])[] = [
  ['Clear', []],
  ['Leaves', [wind({ strength: 2 }), leaves()]],
  ['Rain', [wind({ strength: 2 }), rain()]],
  ['Snow', [wind(), snow()]],
];

/** The Island's houses are blocks, in which no windows are guessed. */
const WINDOWS = glowingWindows({ colours: Object.values(PANES) });

/** The sliders for the time of day and the weather, which all the views share. */
export function climateSliders(views: readonly WorldView[]): HTMLElement[] {
  let hour = AS_DRAWN;
  let weather = 0;
  const apply = (): void => {
    for (const view of views) {
      view.visualEffects = [...WEATHERS[weather]![1], ...(hour === AS_DRAWN ? [] : [WINDOWS])];
      setDaylight(view, hour === AS_DRAWN ? null : hour);
    }
  };
  const sliders = [
    slider({
      label: 'Time of day',
      min: AS_DRAWN,
      max: LAST_HOUR,
      step: 0.25,
      value: hour,
      format: (value) => (value === AS_DRAWN ? 'As drawn' : minutesAndSeconds(60 * value)),
      onChange(value) {
        hour = value;
        apply();
      },
    }),
    slider({
      label: 'Weather',
      min: 0,
      max: WEATHERS.length - 1,
      value: weather,
      format: (value) => WEATHERS[value]![0],
      onChange(value) {
        weather = value;
        apply();
      },
    }),
  ];
  // Staggered and hexagonal maps cannot be lit.
  return views[0]!.world.map.grid.stagger ? [] : sliders;
}
