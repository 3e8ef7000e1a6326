import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Lab } from '../lab.js';
import { type Row, atMost, round } from '../report.js';
import { MAP_FORMATS } from './map-formats.js';

const CELLS = 1024;

/** A loaded map must keep nothing of its file, so the file's format must not change how much memory it takes. */
export async function* heapByFormat(lab: Lab): AsyncIterable<Row> {
  let fromZlib: number | undefined;
  for (const [format, write] of Object.entries(MAP_FORMATS)) {
    const path = join(lab.siteFolder, format);
    await writeFile(path, write(CELLS));
    const megabytes = await lab.inNode<number>('heap of a map', { path });
    const [work, figures] = [`Heap after loading ${format}`, `${round(megabytes)} MB`];
    yield fromZlib === undefined ? { work, figures } : atMost(work, megabytes / fromZlib, 1.05, figures);
    fromZlib ??= megabytes;
  }
}
