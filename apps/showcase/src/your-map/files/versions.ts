import { type Layer, type TileMap, loadMap } from '@tileprism/core';
import { MissingFile, type Reading } from './reading.js';

/** `other-art` is alike but for its pictures. */
export type Likeness = 'alike' | 'other-art' | 'unlike' | 'earlier-damaged';

/** Tells an edit of a map from another map of the same name. Of a file with levels, the first is compared. */
export async function compareVersions(earlier: Reading, later: Reading): Promise<Likeness> {
  const [before, after] = await Promise.allSettled([load(earlier), load(later)]);
  if (before.status === 'rejected') {
    if (!(before.reason instanceof Error && before.reason.cause instanceof MissingFile)) return 'earlier-damaged';
    return (await differ(earlier, later, earlier.map.path)) ? 'unlike' : 'alike';
  }
  if (after.status === 'rejected' || !keepsMostLayers(before.value, after.value)) return 'unlike';
  for (const { url } of before.value.tilesets.flatMap(({ images }) => images)) {
    if (await differ(earlier, later, url)) return 'other-art';
  }
  return 'alike';
}

function load({ map, read, list }: Reading): Promise<TileMap> {
  return loadMap(map.path, { read, list });
}

/** A file that one of the two lacks makes no difference. */
async function differ(earlier: Reading, later: Reading, path: string): Promise<boolean> {
  const [before, after] = await Promise.all([earlier, later].map(({ read }) => read(path).catch(() => undefined)));
  if (!before || !after) return false;
  return before.length !== after.length || before.some((byte, index) => byte !== after[index]);
}

/** Whether, of the layers that held anything, over half keep their name and at least half of what they held. */
function keepsMostLayers(before: TileMap, after: TileMap): boolean {
  let [used, recognised] = [0, 0];
  for (const layer of before.layers) {
    const namesake = after.layers.find(({ id, name }) => id === layer.id && name === layer.name);
    const { held, kept } = countKept(layer, namesake);
    if (held === 0) continue;
    used++;
    if (kept >= held / 2) recognised++;
  }
  return used === 0 || recognised > used / 2;
}

function countKept(before: Layer, after: Layer | undefined): { held: number; kept: number } {
  let [held, kept] = [0, 0];
  if (before.kind === 'tiles') {
    for (const area of before.areasInUse()) {
      before.forEachTile(area, (column, row, id) => {
        held++;
        if (after?.kind === 'tiles' && after.get(column, row) === id) kept++;
      });
    }
  } else if (before.kind === 'objects') {
    const names = new Map(after?.kind === 'objects' ? after.objects.map(({ id, name }) => [id, name]) : []);
    held = before.objects.length;
    kept = before.objects.filter(({ id, name }) => names.get(id) === name).length;
  }
  return { held, kept };
}
