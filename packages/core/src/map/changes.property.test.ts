import { expect, it } from 'vitest';
import { ChangingMap, meaningOf } from '../../../../tests/support/changing-map.js';
import { withDice } from '../../../../tests/support/random-scene.js';

it('a map whose objects and layers have changed means what one built that way does', () => {
  withDice(8, (dice) => {
    const changing = new ChangingMap(dice);
    for (let round = 0; round < 6; round++) {
      expect(meaningOf(changing.map)).toEqual(meaningOf(changing.afresh()));
      for (let count = dice.pick([1, 8]); count > 0; count--) changing.change();
    }
  });
});
