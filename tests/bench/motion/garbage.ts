import { GCProfiler, getHeapStatistics } from 'node:v8';
import { type Contender, type SceneOptions, createScene } from './scene.js';

const TICKS = 300;

/** The bytes that a steady tick allocates: what the heap grew by, and what the collector took from it meanwhile. */
export async function weighGarbage(contender: Contender, options: SceneOptions): Promise<number> {
  const simulation = await contender(createScene(options));
  for (let tick = 0; tick < TICKS; tick++) simulation.tick();
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  for (let tick = 0; tick < TICKS; tick++) simulation.tick();
  let bytes = getHeapStatistics().used_heap_size - before;
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  }
  return bytes / TICKS;
}
