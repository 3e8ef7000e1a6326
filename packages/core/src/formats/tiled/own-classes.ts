import type { StatedTraits } from '../../map/traits.js';

type Owner = 'layer' | 'tile' | 'object';

const OF_CELLS: readonly Owner[] = ['layer', 'tile'];
const OF_ALL: readonly Owner[] = ['layer', 'tile', 'object'];

/** The classes of docs/tileprism.tiled-project, with what they can be the class of and what their members state. */
const OWN_CLASSES = new Map<string, readonly [owners: readonly Owner[], traits: StatedTraits]>([
  ['Wall', [OF_CELLS, { form: 'block', solid: true }]],
  ['Panel', [OF_CELLS, { form: 'panel', solid: true }]],
  ['Door', [OF_CELLS, { form: 'door', solid: true }]],
  ['Ceiling', [OF_CELLS, { form: 'ceiling' }]],
  ['Upright', [OF_CELLS, { form: 'upright', solid: true }]],
  ['Ground', [OF_ALL, { elevation: 0 }]],
  ['OneWay', [OF_ALL, { oneWay: true }]],
  ['Ladder', [OF_ALL, { ladder: true }]],
  ['Sensor', [OF_ALL, { sensor: true }]],
  // Many games have classes named `Bridge`, `Ramp` or `Ledge`, which must go on meaning nothing.
  ['Storey', [['layer'], { base: 32 }]],
  ['RaisedBlock', [OF_ALL, { solid: true, base: 28, height: 4 }]],
  ['RisingRamp', [OF_ALL, { ramp: 'north', height: 16 }]],
  ['OneWayLedge', [OF_ALL, { ledge: 'south' }]],
  ['ClosedSides', [OF_ALL, { noEntry: ['north'] }]],
  ['SelectiveSolid', [OF_ALL, { collisionLayer: 2 }]],
  ['PopUpArea', [OF_ALL, { mark: true, popUp: 'flat' }]],
]);

/** What one of Tileprism's own classes states. Tiled keeps that in the project, which a map may be loaded without. */
export function traitsOfOwnClass(className: string, owner: Owner): StatedTraits {
  const [owners, traits] = OWN_CLASSES.get(className) ?? [];
  return (owners?.includes(owner) && traits) || {};
}
