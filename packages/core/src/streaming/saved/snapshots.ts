import { TileprismError } from '../../checks/error.js';
import { enclose, isSameRect } from '../../map/cell-rect.js';
import type { MapObject } from '../../map/object-layer.js';
import { firstBoundsOf } from '../../map/tile-map.js';
import { orDamaged, within } from '../../world/snapshot/checks.js';
import { freeBodies } from '../../world/snapshot/free-actors.js';
import type { MapProfile, SavedMap, SavedObject } from '../../world/snapshot/model/format.js';
import type { WorldParts } from '../../world/snapshot/model/parts.js';
import { readRect } from '../../world/snapshot/read-map.js';
import type { StreamedSnapshots } from '../../world/snapshot/streamed.js';
import type { MapMatch } from '../../world/snapshot/update/identity.js';
import { fileNameIn } from '../../world/snapshot/update/names.js';
import type { Restoration } from '../../world/snapshot/write.js';
import type { Guest } from '../guest.js';
import { type LevelSlot, cellsOfArea } from '../level-slot.js';
import type { Stream } from '../stream.js';
import { ownObjectsOf } from './additions.js';
import { checkWorld } from './check.js';
import { type Identity, fitLevels, middleOf, refuseAnotherWorld } from './fit.js';
import { moved } from './level-moves.js';
import { type LevelState, type SavedLevel, type SavedWorld, emptyState } from './model.js';
import { Restorer } from './restorer.js';

/** The part of one world's snapshots that holds its streamed map. */
export class LevelSnapshots implements StreamedSnapshots {
  readonly #stream: Stream;
  readonly #guest: Guest;
  readonly #restorer: Restorer;

  constructor(stream: Stream, guest: Guest) {
    this.#stream = stream;
    this.#guest = guest;
    this.#restorer = stream.restorer ??= new Restorer(stream.levels);
  }

  saveMap({ map, actorList }: WorldParts, objects: SavedObject[]): SavedMap {
    const { levels, followed } = this.#stream;
    const { states, between, added } = this.#restorer.read();
    // An actor moves with its level in an update, even if that level has never been in.
    const homes = actorList.bodies.flatMap((body) => {
      const { x, y } = middleOf(body);
      const { column, row } = map.grid.worldToCell(x, y);
      return levels.index.at(column, row) ?? [];
    });
    const slots = [...new Set([...states.keys(), ...homes])].toSorted((a, b) => a.index - b.index);
    const hero = [...followed].find(({ removed }) => !removed) ?? this.#guest.hero;
    const world: SavedWorld = {
      ...this.#identity(),
      levels: slots.map((slot) => this.#saveLevel(slot, states.get(slot) ?? emptyState())),
      between,
      added,
      styles: levels.styles.save(levels.parts.layers.all),
      ...(hero && { hero: hero.id }),
    };
    return {
      checksum: '',
      profile: this.#profile(),
      bounds: { ...map.bounds },
      edits: [],
      ...(objects.length > 0 && { objects }),
      // A checked copy shares nothing with the map.
      world: checkWorld(world, map),
    };
  }

  readProfile({ bounds }: MapProfile): MapProfile {
    return { ...this.#profile(), bounds: within('bounds', bounds, readRect) };
  }

  fit(restoration: Restoration, given: SavedWorld, match: MapMatch, parts: WorldParts): Restoration {
    const { levels } = this.#stream;
    const { map } = parts;
    const { snapshot, hasStyles } = restoration;
    const saved = orDamaged(() => within('map.world', given, (world) => checkWorld(world, map)));
    refuseAnotherWorld(saved, this.#identity(), levels, match === 'any');
    const { states, reaches, hasChanged, moves, ...fitted } = fitLevels(saved, snapshot, levels);
    if (hasChanged && match === 'exact') {
      throw new TileprismError(
        'invalid-argument',
        `${map.url} has changed since the snapshot, which { match: 'exact' } does not allow.`,
      );
    }
    const lost = [...fitted.lost];
    const writeMap = (thrown: unknown[]): void => {
      for (const [slot, cells] of reaches) levels.grow(slot, enclose(slot.cells, cells));
      const { bounds, profile } = snapshot.map;
      const built = moved(bounds, moves.common.cells);
      const all = isSameRect(bounds, profile.bounds) ? firstBoundsOf(map) : enclose(firstBoundsOf(map), built);
      if (hasStyles) levels.styles.restore(saved.styles, levels.parts.layers.all);
      this.#restorer.write({ ...saved, states }, all, hasStyles, lost, thrown);
      for (const slot of levels.loaded) levels.arrivals.review(slot);
      this.#guest.resume(saved.hero, (bodies) => freeBodies(bodies, parts));
    };
    const objectAt = (index: number): MapObject | undefined => {
      const standIn = restoration.objectAt(index);
      return standIn && (this.#find(standIn) ?? standIn);
    };
    const findCell = hasChanged ? moves.findCell.bind(moves) : undefined;
    return { ...restoration, mapChanged: hasChanged, shift: moves.common.pixels, lost, objectAt, writeMap, findCell };
  }

  #find({ id, iid }: MapObject): MapObject | undefined {
    const { loaded, parts } = this.#stream.levels;
    const placed = loaded.map(({ content }) => content!.objects.get(iid ?? '')).find(Boolean);
    if (placed?.layer.has(placed.object)) return placed.object;
    return ownObjectsOf(parts).find(([object]) => (iid === undefined ? object.id === id : object.iid === iid))?.[0];
  }

  #saveLevel(slot: LevelSlot, state: LevelState): SavedLevel {
    const { grid } = this.#stream.levels.parts.map;
    const { id, x, y, width, height } = slot.level;
    const hasGrown = !isSameRect(slot.cells, cellsOfArea(slot.level, grid));
    // Adding 0 turns -0, which JSON cannot write, into 0.
    return { id, area: { x: x + 0, y: y + 0, width, height }, ...(hasGrown && { cells: slot.cells }), ...state };
  }

  #identity(): Identity {
    const { index, parts } = this.#stream.levels;
    const { world, depth } = index.all[0]!.level;
    const { tileWidth, tileHeight, grid } = parts.map;
    const shape = grid.orientation === 'orthogonal' ? '' : ` (${grid.orientation})`;
    return { world, depth: depth + 0, grid: `${tileWidth} × ${tileHeight}${shape}` };
  }

  /** The map's own content is none: all of it is in `world`. */
  #profile(): MapProfile {
    const { map } = this.#stream.levels.parts;
    const identity = { file: fileNameIn(map.url), location: 0, level: '', grid: this.#identity().grid, revision: 0 };
    const content = {
      features: 0,
      innerFeatures: 0,
      landmarks: [],
      lastObjectId: -1,
      iids: '',
      layers: [],
      tilesets: [],
    };
    return { ...identity, ...content, infinite: true, bounds: { ...firstBoundsOf(map) } };
  }
}
