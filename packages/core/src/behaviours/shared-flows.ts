import { Flow } from '../paths/flow.js';
import type { BodyOptions, StepSettings } from '../paths/path-options.js';
import { isSameTraveller, travellerOf } from '../paths/traveller.js';
import { Actor } from '../world/actor.js';
import type { Place } from '../world/place.js';
import type { World } from '../world/world.js';

/** In seconds: a flow that nobody has read for so long is let go. */
const MOST_IDLE_TIME = 1;

interface Entry {
  readonly flow: Flow;
  readAt: number;
}

/** Gives one flow to all the actors that have the same goal and the same kind of body. */
export class SharedFlows {
  readonly #body: BodyOptions;
  readonly #settings: StepSettings;
  /** A behaviour may outlive many worlds, and must not keep one alive. */
  #entries = new WeakMap<World, Entry[]>();

  constructor(body: BodyOptions, settings: StepSettings) {
    this.#body = body;
    this.#settings = settings;
  }

  flowFor(actor: Actor, world: World, goal: Place): Flow {
    const traveller = travellerOf(world, this.#body, this.#settings, actor);
    const entries = this.#entries.get(world) ?? [];
    let entry = entries.find(({ flow }) => isSameGoal(flow.goal, goal) && isSameTraveller(flow.traveller, traveller));
    if (!entry) {
      const flow = new Flow(world, goal instanceof Actor ? goal : { ...goal }, traveller, this.#settings.cost);
      const inUse = entries.filter(({ readAt }) => Math.abs(world.time - readAt) <= MOST_IDLE_TIME);
      this.#entries.set(world, [...inUse, (entry = { flow, readAt: 0 })]);
    }
    entry.readAt = world.time;
    return entry.flow;
  }

  clear(): void {
    this.#entries = new WeakMap();
  }
}

function isSameGoal(a: Place, b: Place): boolean {
  return a instanceof Actor || b instanceof Actor ? a === b : a.x === b.x && a.y === b.y && a.z === b.z;
}
