import type { Actor, Door, World } from '@tileprism/core';

/** In cells. */
const REACH = 2;

/** Opens the doors that a hero is near, and shuts the others. */
export function workDoors(world: World, heroes: readonly Actor[]): void {
  const near = new Set<Door | undefined>();
  for (const { middle } of heroes) {
    const { column, row } = world.map.grid.worldToCell(middle.x, middle.y);
    for (let down = -REACH; down <= REACH; down++) {
      for (let across = -REACH; across <= REACH; across++) near.add(world.doorAt(column + across, row + down));
    }
  }
  for (const door of near) door?.open(0.2);
  for (const door of world.openDoors) if (!near.has(door)) door.close();
}
