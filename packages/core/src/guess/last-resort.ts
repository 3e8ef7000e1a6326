// For a map in which nothing else blocks: layers of buildings or platforms, and the ground of a side view.

import type { Cell } from '../map/grid.js';
import type { Layer } from '../map/layer-group.js';
import type { ObjectLayer } from '../map/object-layer.js';
import { hasBody } from '../map/shape-traits.js';
import type { TileLayer } from '../map/tile-layer.js';
import { tileOf } from '../map/trait-sources.js';
import { type Evidence, isEmpty, isIntGrid, shareOf } from './evidence.js';
import type { Target } from './findings.js';
import { guessValues } from './mark-values.js';
import { spansMap } from './object-collisions.js';
import { BACKGROUND, BULKY, ENTERED, GROUND, MATERIAL, PLATFORM, SPACE, phraseOf } from './words.js';

/** What fills more of the map than this is what the player walks on. */
const MOST_COVER = 0.75;
/** How far below the player's start the ground may lie, in cells. */
const DEEPEST_DROP = 32;

type Candidate = Target & { readonly reason: string };

export function guessAsLastResort(evidence: Evidence, tileLayers: readonly TileLayer[]): void {
  const { layers, findings } = evidence;
  const candidates = [...tileLayers, ...layers.filter((layer) => layer.kind === 'objects')]
    .filter((layer) => !isEmpty(layer) && findings.of(layer).solid !== false)
    .flatMap((layer) => (layer.kind === 'objects' ? amongObjects(evidence, layer) : amongTiles(evidence, layer)) ?? []);
  if (candidates.length === 0 || layers.some((layer) => holdsSolids(evidence, layer))) return;
  for (const { reason, ...target } of candidates) {
    findings.add(target, { traits: { solid: true }, reason: `nothing else blocks, and ${reason}` });
    if (target.layer.kind === 'tiles' && isIntGrid(target.layer)) guessValues(evidence, target.layer);
  }
}

function namesSolid(name: string): boolean {
  return BULKY.test(phraseOf(name)) || /^(?:ground|terrain)s?$/.test(phraseOf(name));
}

function amongObjects(evidence: Evidence, layer: ObjectLayer): Candidate | undefined {
  const objects = evidence
    .objectsOn(layer)
    .filter(
      (object) =>
        object.shape.kind !== 'tile' &&
        hasBody(object, evidence.map) &&
        [layer.name, object.class, object.name].some(namesSolid) &&
        ![object.class, object.name].some((label) => ENTERED.test(phraseOf(label))) &&
        !spansMap(evidence, object),
    );
  return objects.length > 0 ? { layer, objects, reason: 'they outline ground, platforms or buildings' } : undefined;
}

function amongTiles(evidence: Evidence, layer: TileLayer): Candidate | undefined {
  const phrase = phraseOf(layer.name);
  if (isIntGrid(layer)) {
    const named = evidence
      .tilesOn(layer)
      .filter((tile) => [MATERIAL, PLATFORM].some((words) => words.test(phraseOf(tile.class))));
    const tiles = named.map(({ id }) => id);
    const isSolid =
      tiles.length > 0 && liesUnderfoot(evidence, ({ column, row }) => tiles.includes(layer.get(column, row)));
    if (isSolid) return { layer, tiles, reason: "they are ground, and the map's figures stand above them" };
  }
  const isFilled = ({ column, row }: Cell): boolean => layer.get(column, row) !== 0;
  const { startCell } = evidence;
  if (!BULKY.test(phrase) && !GROUND.test(phrase) && !isIntGrid(layer)) return undefined;
  if ((startCell && isFilled(startCell)) || evidence.fillOf(layer) > MOST_COVER) return undefined;
  if (BULKY.test(phrase)) return { layer, reason: 'its name is that of something bulky' };
  const isGround = (isIntGrid(layer) || startsInTheAir(evidence)) && liesUnderfoot(evidence, isFilled);
  return isGround ? { layer, reason: "the map's figures stand above it, as in a view from the side" } : undefined;
}

/** Whether the player's start, or else most objects, lie outside some cells and above them. From above, they would lie on them. */
function liesUnderfoot({ startCell, objectCells }: Evidence, isFilled: (cell: Cell) => boolean): boolean {
  const isAbove = ({ column, row }: Cell): boolean =>
    !isFilled({ column, row }) &&
    Array.from({ length: DEEPEST_DROP }, (_, drop) => ({ column, row: row + drop })).some(isFilled);
  return startCell ? isAbove(startCell) : objectCells.length > 2 && shareOf(objectCells, isAbove) > 2 / 3;
}

/** Whether the player starts with nothing but sky behind him, and not on grass or a bridge. */
function startsInTheAir({ tileLayers, startCell }: Evidence): boolean {
  if (!startCell) return false;
  const behind = tileLayers.filter((layer) => layer.get(startCell.column, startCell.row) !== 0);
  return behind.every(({ name }) => BACKGROUND.test(phraseOf(name)) || SPACE.test(phraseOf(name)));
}

function holdsSolids(evidence: Evidence, layer: Layer): boolean {
  const { map } = evidence;
  if (layer.kind === 'image') return false;
  if (layer.kind === 'tiles') return evidence.tilesOn(layer).some((tile) => evidence.stopsAll({ layer, tile }));
  return layer.objects.some(
    (object) => hasBody(object, map) && evidence.stopsAll({ layer, tile: tileOf(map, object), object }),
  );
}
