import { expect, it } from 'vitest';
import { ChangingMap, meaningOf } from '../../../../tests/support/changing-map.js';
import { withDice } from '../../../../tests/support/random-scene.js';
import { saveOf } from '../../../../tests/support/saved-games.js';
import { EditHistory, World } from '../index.js';

it('a map whose objects and layers have changed means what one built that way does', () => {
  withDice(5, (dice) => {
    const changing = new ChangingMap(dice);
    for (let round = 0; round < 5; round++) {
      expect(meaningOf(changing.map)).toEqual(meaningOf(changing.afresh()));
      changing.change(dice.pick([1, 12]));
    }
  });
});

it('undo and redo pass through each state again', () => {
  withDice(3, (dice) => {
    const changing = new ChangingMap(dice);
    const history = new EditHistory(changing.map);
    const states = [meaningOf(changing.map)];
    for (let stroke = 0; stroke < 3; stroke++) {
      changing.change(20);
      history.endStroke();
      states.push(meaningOf(changing.map));
    }
    const visit = (): string[] => meaningOf(changing.map);
    expect([2, 1, 0].map(() => history.undo() && visit())).toEqual(states.slice(0, 3).toReversed());
    expect([1, 2, 3].map(() => history.redo() && visit())).toEqual(states.slice(1));
  });
});

it('a snapshot brings back the same objects and layers, and equal ones on a map that is loaded anew', () => {
  withDice(5, (dice) => {
    const changing = new ChangingMap(dice);
    const [world, other] = [new World(changing.map), new World(changing.afresh())];
    changing.change(20);
    const { layers, objects } = world.map;
    const [snapshot, saved, meaning] = [world.snapshot(), saveOf(world), meaningOf(world.map)];
    changing.change(20);
    other.restore(saveOf(world));
    expect(meaningOf(other.map)).toEqual(meaningOf(world.map));

    world.restore(snapshot);
    other.restore(saved);
    const now = [...world.map.layers, ...world.map.objects];
    expect([...layers, ...objects].filter((thing, index) => thing !== now[index])).toEqual([]);
    expect([meaningOf(world.map), meaningOf(other.map)]).toEqual([meaning, meaning]);
    expect([saveOf(world), saveOf(other)]).toEqual([saved, saved]);
  });
});
