import type { FrameTimes } from '../frames.js';
import type { Lab } from '../lab.js';
import { fastestOf, round } from '../report.js';
import { writeMap } from '../views/files.js';
import type { TourOptions } from './tour.js';
import { timeTour } from './visit.js';

/** Each contender's fastest round on the same scene. */
export async function race<Name extends string>(
  lab: Lab,
  scene: TourOptions,
  contenders: Record<Name, Partial<TourOptions>>,
): Promise<Record<Name, FrameTimes>> {
  const entries = Object.entries<object>(contenders).map(([name, own]) => [name, { ...scene, ...own }] as const);
  for (const cells of new Set(entries.map(([, options]) => options.cells)))
    await writeMap(lab.siteFolder, { ...scene, cells });
  const trials = Object.fromEntries(entries.map(([name, options]) => [name, () => timeTour(lab, options)]));
  return fastestOf(trials as Record<Name, () => Promise<FrameTimes>>, ({ ms }) => ms);
}

export function times(...results: FrameTimes[]): string {
  const list = (figure: keyof FrameTimes): string => results.map((result) => round(result[figure])).join(', ');
  return `${list('ms')} ms; main thread ${list('mainMs')} ms`;
}
