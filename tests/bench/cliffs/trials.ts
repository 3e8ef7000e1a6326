/// <reference types="vite/client" />
import type { Cliff } from './cliff.js';

/** Each file in `work` exports a list named `cliffs`. */
const FILES = import.meta.glob<readonly Cliff[]>('./work/*.ts', { eager: true, import: 'cliffs' });

export interface CliffName {
  readonly file: string;
  readonly index: number;
}

export type ListedCliff = CliffName & Pick<Cliff, 'work' | 'unit'>;

export function listCliffs({ file }: Pick<CliffName, 'file'>): ListedCliff[] {
  return FILES[`./work/${file}`]!.map(({ work, unit }, index) => ({ file, index, work, unit }));
}

export function costOfCliff({ file, index, side }: CliffName & { side: 'hard' | 'plain' }): number | Promise<number> {
  return FILES[`./work/${file}`]![index]![side]();
}
