import type { PopUpKind } from '@tileprism/core';
import type { Collage } from '../../art/collage.js';
import { cut } from '../../art/pixels.js';
import type { Cluster } from '../things/cluster.js';
import { LARGEST_PICTURE, isMaze } from '../things/kinds.js';
import type { Reading } from '../things/reading.js';
import type { Collages } from './collages.js';
import { extrude } from './extrusion.js';
import { type Face, createSolid, placeFaces } from './faces.js';
import type { Shape } from './shape.js';
import { foldVolume } from './volume.js';
import { Walls } from './walls.js';

/** Gives each kind of thing its shape. Equal buildings are folded once. */
export class Shaper {
  readonly collages: Collages;
  readonly #volumes = new WeakMap<Collage, Map<string, Face[]>>();

  constructor(collages: Collages) {
    this.collages = collages;
  }

  shape(thing: Cluster, kind: PopUpKind, reading: Reading): Shape {
    const isHuge = Math.max(thing.width, thing.height) > LARGEST_PICTURE;
    if (kind === 'flat' || staysASprite(thing, kind)) return { solids: [], left: new Set(thing.patches) };
    if (kind === 'block' && isMaze(thing, reading))
      return { solids: [], left: new Set(thing.patches), keepsBlocks: true };
    if (kind === 'block' || kind === 'canopy') return extrude(thing, this.collages, kind === 'block');
    if (kind === 'wall' || kind === 'fence' || kind === 'bank')
      return new Walls(thing, kind, reading, this.collages).build();
    if (isHuge) return new Walls(thing, 'wall', reading, this.collages).build();
    return kind === 'cut-out' ? this.#cutOut(thing, reading) : this.#volume(thing, kind === 'building', reading);
  }

  #cutOut({ patches, cells, box }: Cluster, { arts }: Reading): Shape {
    const [x, y] = [box.left - cells.column * arts.width, box.top - cells.row * arts.height];
    const part = { x, y, width: box.right - box.left, height: box.bottom - box.top };
    const picture = this.collages.derive(this.collages.of(patches, cells), 'cut-out', (pixels) => cut(pixels, part));
    return { solids: [], cutOut: { picture, foot: { x: (box.left + box.right) / 2, y: box.bottom } } };
  }

  #volume({ patches, cells, outline, box }: Cluster, isBuilding: boolean, { arts, sites }: Reading): Shape {
    const { width: cellWidth, height: cellHeight } = arts;
    const picture = this.collages.of(patches, cells);
    const blockedTo = Array.from({ length: cells.columns }, (_, across) => {
      let top = Infinity;
      for (let x = across * cellWidth; x < (across + 1) * cellWidth; x++)
        if (outline.bottoms[x]) top = Math.min(top, outline.tops[x]!);
      let down = Math.min(Math.floor(top / cellHeight), cells.rows);
      while (down < cells.rows && !sites.at(cells.column + across, cells.row + down)?.isSolid) down++;
      return Math.min(Math.max(down * cellHeight, top), cells.rows * cellHeight);
    });
    const known = this.#volumes.get(picture) ?? this.#volumes.set(picture, new Map()).get(picture)!;
    const key = `${isBuilding} ${blockedTo.join()}`;
    if (!known.has(key))
      known.set(key, foldVolume({ picture, outline, cellWidth, cellHeight, blockedTo, isBuilding }, this.collages));
    const origin = { x: cells.column * cellWidth, y: cells.row * cellHeight };
    const [column, row] = [Math.floor((box.left + box.right) / 2 / cellWidth), cells.row + cells.rows - 1];
    return { solids: [createSolid(column, row, placeFaces(known.get(key)!, origin))] };
  }
}

/** A tile object stands and faces the eye by itself, which suits all but houses and solid furniture. */
function staysASprite({ patches, area, feet }: Cluster, kind: PopUpKind): boolean {
  if (kind === 'building' || !patches.every(({ tile }) => tile.object && tile === patches[0]!.tile)) return false;
  return kind === 'cut-out' || area < 1.5 || !feet.some(({ site }) => site.isSolid);
}
