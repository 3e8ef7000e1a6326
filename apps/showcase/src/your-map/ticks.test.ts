import { loadMap } from '@tileprism/core';
import { expect, test } from 'vitest';
import { Ticks, shareWith } from './ticks.js';

/** The second tile says itself that it is solid. */
const TMX = `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
  <tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="2" columns="2">
    <image source="t.png" width="16" height="8"/>
    <tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile>
  </tileset>
  <layer id="1" name="Things" width="2" height="1"><data encoding="csv">1,2</data></layer>
</map>`;

test('unticking a layer also opens the tiles that are solid by themselves, and ticking it shuts them all', async () => {
  const ticks = new Ticks();
  const load = () => ticks.load('', (guess) => loadMap('a.tmx', { read: () => Buffer.from(TMX), guess }));
  const seen = [];
  for (const tick of [false, true, true]) {
    const map = await load();
    seen.push([shareWith(map, map.layer('Things'), 'solid'), map.traitsAt(0, 0).solid, map.traitsAt(1, 0).solid]);
    ticks.correctLayer(map, map.layer('Things'), { solid: tick });
  }
  expect(seen).toEqual([
    ['some', false, true],
    ['none', false, false],
    ['all', true, true],
  ]);
});
