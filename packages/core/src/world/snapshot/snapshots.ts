import { callable, flag, oneOf } from '../../checks/arguments.js';
import { optionCheck } from '../../checks/option-check.js';
import type { Actor } from '../actor.js';
import { refuseUnlessSettled } from '../settled.js';
import { type Bindings, bindActors, checkBinding, needsReviving, bindingOf } from './bindings.js';
import { writeFogs } from './fogs.js';
import type { SavedActor, Snapshot } from './model/format.js';
import type { WorldParts } from './model/parts.js';
import type { RestoreReport } from './model/report.js';
import { readSnapshot } from './read.js';
import { reviveAll } from './revive.js';
import { removedAmongContacts, saveWorld } from './save.js';
import { MAP_MATCHES, type MapMatch } from './update/identity.js';
import { type Restoration, writeWorld } from './write.js';

/** The options of {@link World.restore}. */
export interface RestoreOptions {
  /**
   * Gives an actor what data cannot hold: its behaviour, sprite, response function and listeners. It is called, once
   * all actors are in place, for:
   *
   * - each actor that the restore has made;
   * - a reused actor that lacks the behaviour, response function or clip that it was saved with;
   * - a reused actor whose behaviour has been changed more or less often than the saved one's, and so may be the wrong
   *   one;
   * - every actor, if the map has been updated.
   *
   * Whatever else it changes is put back, so a behaviour goes on with its saved memory, and a sprite with its saved
   * clip. Listeners that it adds to an actor replace those that the actor had. An actor that was saved without a
   * behaviour or a response function ends up without.
   *
   * Sprites are optional: a server may give none, and its snapshots leave those of a client as they are.
   */
  readonly revive?: (actor: Actor) => void;
  /** Which maps the snapshot opens on. `'updated'` by default. */
  readonly match?: MapMatch;
  /**
   * `false` leaves each layer's `visible`, `opacity`, `tint` and `blendMode` as they are, as a client does that hides
   * roofs for its own player. `true` by default.
   */
  readonly layerStyles?: boolean;
}

const checkOptions = /* @__PURE__ */ optionCheck<RestoreOptions>({ revive: true, match: true, layerStyles: true });

/** Takes and restores the snapshots of one world. */
export class Snapshots {
  readonly #parts: WorldParts;
  /** The actors that each snapshot was taken of. They live as long as it does, so that a rollback can bring them back. */
  readonly #bindingsBySnapshot = new WeakMap<Snapshot, Bindings>();

  constructor(parts: WorldParts) {
    this.#parts = parts;
  }

  take(): Snapshot {
    refuseUnlessSettled(this.#parts, 'take a snapshot');
    return this.#take();
  }

  restore(snapshot: Snapshot, options: RestoreOptions): RestoreReport {
    const { revive, match = 'updated', layerStyles = true } = checkOptions("A restore's options", options);
    if (revive !== undefined) callable('revive', revive);
    oneOf('match', match, MAP_MATCHES);
    flag('layerStyles', layerStyles);
    refuseUnlessSettled(this.#parts, 'be restored');
    const read = (): Restoration => readSnapshot(snapshot, this.#parts, { match, layerStyles });
    const checked = read();
    const original = this.#bindingsBySnapshot.get(snapshot);
    const bindings = bindActors(checked.snapshot, original, this.#parts);
    // Actors that are spawned from an updated map's objects may have each other's ids, and so each other's behaviours.
    const mayBeMixedUp = checked.mapChanged && !original;
    const toRevive = checked.snapshot.actors.filter(
      (saved) => mayBeMixedUp || needsReviving(bindings.get(saved.id)!, saved),
    );
    const thrown: unknown[] = [];
    let report: RestoreReport;
    this.#parts.clock.restoring = true;
    try {
      if (revive && toRevive.length > 0) this.#revive(read(), bindings, toRevive, revive, thrown);
      else for (const saved of toRevive) checkBinding(bindings.get(saved.id)!, saved);
      report = writeWorld(checked, bindings, this.#parts, thrown);
      writeFogs(checked, this.#parts, original !== undefined);
    } finally {
      this.#parts.clock.restoring = false;
    }
    if (thrown.length > 0) throw thrown[0];
    return report;
  }

  #take(): Snapshot {
    const { bodies } = this.#parts.actorList;
    const removed = removedAmongContacts(bodies);
    const snapshot = saveWorld(this.#parts, removed);
    const bindings: Bindings = new Map();
    for (const body of bodies.concat(removed)) bindings.set(body.id, bindingOf(body));
    this.#bindingsBySnapshot.set(snapshot, bindings);
    return snapshot;
  }

  /**
   * `revive` must see the restored world, but assigning a behaviour resets an actor's state. So this writes a throwaway
   * copy of the snapshot first, and the caller writes it again afterwards.
   */
  #revive(
    copy: Restoration,
    bindings: Bindings,
    toRevive: SavedActor[],
    revive: (actor: Actor) => void,
    thrown: unknown[],
  ): void {
    const parts = this.#parts;
    const before = this.#take();
    writeWorld(copy, bindings, parts, thrown);
    try {
      reviveAll(toRevive, bindings, revive);
    } catch (error) {
      const restoration = readSnapshot(before, parts);
      writeWorld(restoration, this.#bindingsBySnapshot.get(before)!, parts, thrown);
      writeFogs(restoration, parts, true);
      throw error;
    }
  }
}
