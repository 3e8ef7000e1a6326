import { TileprismError } from '../checks/error.js';
import { CellSet } from '../map/cell-set.js';
import type { TileMap } from '../map/tile-map.js';

/** Refuses a map that can have no field of view. */
export function checkGridForSight({ grid }: TileMap): void {
  if (!grid.stagger) return;
  const problem = `Sight and fog of war need cells that are rectangles of the world, and this map is ${grid.orientation}.`;
  throw new TileprismError('unsupported', `${problem} Use world.lineOfSight, and give the world no viewers.`);
}

/** The part of a team's fog of war that snapshots hold. A world keeps it even if the game has not yet asked for the fog. */
export class FogMemory {
  /** By the id of each viewer. */
  readonly radii = new Map<number, number>();
  /** Set by whatever changes `radii`, and cleared by the fog. */
  hasNewViewers = true;
  /** Set by the fog, and called after each tick. */
  look: (() => void) | undefined;
  readonly explored = new WeakMap<TileMap, CellSet>();

  exploredOn(map: TileMap): CellSet {
    let cells = this.explored.get(map);
    if (!cells) this.explored.set(map, (cells = new CellSet()));
    return cells;
  }
}

/** A world's fogs of war. */
export class Fogs {
  readonly byTeam = new Map<string, FogMemory>();

  of(team: string): FogMemory {
    let memory = this.byTeam.get(team);
    if (!memory) this.byTeam.set(team, (memory = new FogMemory()));
    return memory;
  }

  look(): void {
    if (this.byTeam.size > 0) for (const memory of this.byTeam.values()) memory.look?.();
  }

  /** Call before the change. A new version of a map's file starts with what was explored of the last. */
  changeMap(from: TileMap, to: TileMap): void {
    for (const { radii } of this.byTeam.values()) if (radii.size > 0) checkGridForSight(to);
    if (from.url === undefined || from.url !== to.url || from.level?.id !== to.level?.id) return;
    for (const memory of this.byTeam.values()) memory.exploredOn(to).addAll(memory.exploredOn(from));
  }
}
