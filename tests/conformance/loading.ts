import { listLevels, loadMap, loadSheet } from '@tileprism/core';
import type { Entry, Finding } from './manifest.js';

export function isSheet({ format }: Entry): boolean {
  return format === 'aseprite-json' || format === 'texturepacker-json';
}

/** Loads a sheet, or every level of a map, in Node. */
export async function checkLoading(entry: Entry, file: string): Promise<Finding> {
  const loaded = (detail: string): Finding => ({ subject: entry.map, passed: true, detail });
  if (isSheet(entry)) {
    const { frames, clips } = await loadSheet(file);
    return loaded(`${frames.length} frames, ${Object.keys(clips).length} clips`);
  }
  const levels = await listLevels(file);
  const warnings = new Set<string>();
  for (const level of levels) for (const warning of (await loadMap(file, { level })).warnings) warnings.add(warning);
  return loaded(`${levels.length} levels, ${warnings.size} warnings`);
}
