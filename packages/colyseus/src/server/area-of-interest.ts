import { type Client, ClientState } from '@colyseus/core';
import { StateView } from '@colyseus/schema';
import type { Actor, CellRect, Point, World } from '@tileprism/core';
import { type MapJournal, MapSubscriber, containsCell, partsOf } from '@tileprism/core/internal';
import { MAP_MESSAGE } from '../protocol/constants.js';
import { type DoorState, type Seat, setIfChanged } from '../protocol/state.js';
import { type ActorIndex, copiesOf } from './actor-index.js';
import type { Replicas } from './replicas.js';

/** What the areas of one room share. */
export interface Surroundings {
  readonly world: World;
  readonly journal: MapJournal;
  readonly replicas: Replicas;
  /** An actor comes into view within `viewDistance`, and leaves it beyond the index's own distance. */
  readonly index: ActorIndex;
  readonly viewDistance: number;
  sees(hero: Actor, actor: Actor): boolean;
}

/** Chooses what one connection is sent: the actors, the doors and the changes to the map that are near its hero. */
export class AreaOfInterest {
  readonly #client: Client;
  readonly #seat: Seat;
  readonly #surroundings: Surroundings;
  readonly #view = new StateView();
  readonly #map: MapSubscriber;
  #seen: Set<Actor>;

  constructor(client: Client, seat: Seat, hero: Actor, surroundings: Surroundings) {
    this.#client = client;
    this.#seat = seat;
    this.#surroundings = surroundings;
    this.#map = new MapSubscriber(surroundings.journal);
    // A client that reconnects drops its stale entries only from those maps that the full state mentions.
    this.#seen = new Set([hero]);
    client.view = this.#view;
    this.#view.add(seat);
    this.#view.add(surroundings.replicas.hold(hero));
  }

  /** Call before each patch. */
  update(hero: Actor): void {
    const client = this.#client;
    // Until then Colyseus sends no patch, and would queue the messages without limit.
    if (client.state !== ClientState.JOINED) return;
    this.#seat.isReady = true;
    const centres = copiesOf(hero.middle, this.#surroundings.world);
    const areas = centres.map((centre) => this.#cellsAround(centre));
    this.#chooseActors(hero, centres);
    this.#chooseDoors(areas);
    const update = this.#map.update(areas);
    if (update) client.send(MAP_MESSAGE, update);
  }

  close(): void {
    for (const actor of this.#seen) this.#surroundings.replicas.release(actor);
    this.#view.dispose();
  }

  #chooseActors(hero: Actor, centres: readonly Point[]): void {
    const { index, replicas, viewDistance } = this.#surroundings;
    const before = this.#seen;
    const now = (this.#seen = new Set([hero]));
    for (const centre of centres) {
      index.forEachNear(centre, (actor, distance) => {
        const isNear = distance <= viewDistance || before.has(actor);
        if (isNear && actor !== hero && this.#surroundings.sees(hero, actor)) now.add(actor);
      });
    }
    for (const actor of before) if (!now.has(actor)) this.#view.remove(replicas.release(actor));
    for (const actor of now) if (!before.has(actor)) this.#view.add(replicas.hold(actor));
  }

  #chooseDoors(areas: readonly CellRect[]): void {
    const { doors } = this.#seat;
    const stale = new Set(doors.keys());
    for (const door of partsOf(this.#surroundings.world).space.doors.active) {
      if (!areas.some((area) => containsCell(area, door.column, door.row))) continue;
      const { column, row, openness, previousOpenness, isOpen, opens, seconds } = door.save();
      const state: DoorState = [openness, previousOpenness, isOpen, opens, seconds];
      setIfChanged(doors, `${column},${row}`, JSON.stringify(state));
      stale.delete(`${column},${row}`);
    }
    for (const key of stale) doors.delete(key);
  }

  #cellsAround({ x, y }: Point): CellRect {
    const { world, viewDistance: reach } = this.#surroundings;
    return world.map.grid.worldToCells({ x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach });
  }
}
