import type { Actor, TileMap, World } from '@tileprism/core';
import { HAS_HEIGHT, containsCell, isSameRect, measureHeights } from '@tileprism/core/internal';
import type { RenderCamera } from '../camera/render-camera.js';
import { TICKS_PER_SECOND } from '../camera/trail.js';
import { cellAt, cellsToEditor } from '../layers/cells.js';
import { type Storeys, storeysOf } from '../layers/storeys.js';
import { createCellRect, createRect } from '../maths/rect.js';
import { ScratchPoint } from '../maths/vectors.js';
import type { SpriteList } from '../sprites/sprite-list.js';
import type { Sprite } from '../sprites/sprite.js';
import { Shelter } from './shelter.js';

/** See `OPTIONAL_PARTS`. */
declare const TILEPRISM_HEIGHT: boolean | undefined;

/** In the world's seconds: how long storeys take to go, and to come back. */
const FADE_SECONDS = 0.2;
/** In cells. What begins this little under the hero's cover goes with it, as the beams of a floor do. */
const TOLERANCE = 1 / 4;

/** The storeys of one building from some height up. */
export class Cut {
  /** Empty if it takes nothing away. */
  readonly cells = createCellRect();
  /** The same in the editor's picture. */
  readonly area = createRect();
  /** It takes what begins above this z. */
  z = Infinity;
  /** That of the ground where the hero came in. */
  ground = 0;
  /** From 0 for storeys that show, to 1 for those that are gone. */
  strength = 0;
}

/** Takes away the storeys over the hero of one view, while the hero is in a building. */
export class Cutaway {
  /** The cut of where the hero is, and that of where it was. */
  readonly cuts: [Cut, Cut] = [new Cut(), new Cut()];
  /** The opacity of what is in neither, in the first, in the second and in both. `cutsAt` gives the index. */
  readonly opacities = Float64Array.of(1, 1, 1, 0);
  /** Whether anything is cut. */
  isActive = false;
  readonly #world: World;
  readonly #storeys: Storeys;
  #shelter: Shelter | undefined;
  #time = -Infinity;
  /** What the last search for a building went by. */
  readonly #searched = { column: 0, row: 0, bottom: Infinity, version: -1 };
  readonly #point = new ScratchPoint();
  readonly #cell = { column: 0, row: 0 };
  /** What `cutsAt` compares with a cut's z. */
  readonly #probe = { bottom: 0.5 };

  constructor(world: World, map: TileMap) {
    this.#world = world;
    this.#storeys = storeysOf(map);
  }

  /** Catches up with the world's time. Without a hero, all comes back. */
  update(hero: Actor | undefined, camera: RenderCamera): void {
    if (!HAS_HEIGHT || !this.#storeys.exist) return;
    const time = this.#world.time + this.#world.interpolation / TICKS_PER_SECOND;
    const seconds = time - this.#time;
    const hasChanged = this.#follow(hero, camera);
    const opening = this.cuts[0];
    const closing = this.cuts[1];
    // With no time passed, the hero has been put there or the view has been switched.
    const step = seconds < 0 || (seconds === 0 && hasChanged) ? 1 : seconds / FADE_SECONDS;
    opening.strength = opening.cells.columns > 0 ? Math.min(opening.strength + step, 1) : 0;
    closing.strength = Math.max(closing.strength - step, 0);
    this.opacities[1] = 1 - opening.strength;
    this.opacities[2] = 1 - closing.strength;
    this.isActive = opening.strength + closing.strength > 0;
    this.#time = time;
  }

  /** The bits of the cuts that take something which begins at a z in a cell. */
  cutsAt(column: number, row: number, { bottom }: { readonly bottom: number }): number {
    let bits = 0;
    for (let index = 0; index < 2; index++) {
      const { cells, z, strength } = this.cuts[index]!;
      if (strength > 0 && bottom > z && containsCell(cells, column, row)) bits |= 1 << index;
    }
    return bits;
  }

  /** The same for one of a cell's slabs, by its index. */
  cutsOfSlab(column: number, row: number, index: number): number {
    if (!HAS_HEIGHT || !this.isActive || index < 0) return 0;
    const slab = this.#storeys.slabsAt(column, row)[index]!;
    return slab.base > 0 ? this.cutsAt(column, row, slab) : 0;
  }

  /** Fades what stands on the storeys that are cut. */
  fadeSprites({ sprites, count, heroIndex }: SpriteList): void {
    if (this.isActive) for (let index = 0; index < count; index++) if (index !== heroIndex) this.fade(sprites[index]!);
  }

  fade(sprite: Sprite): void {
    if (!HAS_HEIGHT || !this.isActive || sprite.base <= 0) return;
    const { map } = this.#storeys;
    const { column, row } = cellAt(map.grid, sprite, this.#cell);
    this.#probe.bottom = map.elevationAt(column, row) + sprite.base;
    sprite.fade *= this.opacities[this.cutsAt(column, row, this.#probe)]!;
  }

  /** Makes the first cut that of the hero's building, and says whether it was another before. */
  #follow(hero: Actor | undefined, { perspective, eye }: RenderCamera): boolean {
    if (typeof TILEPRISM_HEIGHT !== 'undefined' && !TILEPRISM_HEIGHT) return false;
    const storeys = this.#storeys;
    if (!hero) return this.#open(undefined);
    const { grid } = storeys.map;
    const shelter = (this.#shelter ??= new Shelter(storeys));
    const { z, floor } = measureHeights(hero);
    this.#point.x = hero.x + hero.width / 2;
    this.#point.y = hero.y + hero.height / 2;
    const { column, row } = cellAt(grid, this.#point, this.#cell);
    // A jump changes nothing, but a climb does.
    shelter.above = Math.max(floor + grid.cellHeight / 2, z);
    if (!shelter.findCover(column, row) || (perspective && eye.z < shelter.bottom - TOLERANCE * grid.cellHeight)) {
      return this.#open(undefined);
    }

    const { bottom, ground } = shelter;
    const searched = this.#searched;
    const isKnown = searched.bottom === bottom && searched.version === storeys.version;
    const isThere = searched.column === column && searched.row === row;
    if (isKnown && (isThere || containsCell(this.cuts[0].cells, column, row))) return false;
    shelter.above = bottom - TOLERANCE * grid.cellHeight;
    const hasChanged = this.#open(shelter.findBuilding(column, row) ? shelter : undefined);
    this.cuts[0].ground = ground;
    Object.assign(searched, { column, row, bottom, version: storeys.version });
    return hasChanged;
  }

  #open(building: Shelter | undefined): boolean {
    if (typeof TILEPRISM_HEIGHT !== 'undefined' && !TILEPRISM_HEIGHT) return false;
    const { cuts } = this;
    this.#searched.bottom = Infinity;
    if (isCutOf(cuts[0], building)) return false;
    cuts.reverse();
    const cut = cuts[0];
    // A hero who turns back at the door finds the storeys half gone.
    if (isCutOf(cut, building)) return true;
    cut.strength = cut.cells.columns = 0;
    if (!building) return true;
    cut.z = building.above;
    Object.assign(cut.cells, building.cells);
    Object.assign(cut.area, cellsToEditor(this.#storeys.map.grid, building.cells));
    return true;
  }
}

function isCutOf({ cells, z }: Cut, building: Shelter | undefined): boolean {
  return building ? z === building.above && isSameRect(cells, building.cells) : cells.columns === 0;
}
