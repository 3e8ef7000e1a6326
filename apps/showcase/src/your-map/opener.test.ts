import { expect, test } from 'vitest';
import { offer } from './files/offered.js';
import { Opener } from './opener.js';

const TILESET = `<tileset name="t" tilewidth="8" tileheight="8" tilecount="2" columns="2">
  <image source="C:/art/tiles.png" width="16" height="8"/></tileset>`;

function tmx(...layers: string[]) {
  const layer = (name: string, index: number) =>
    `<layer id="${index + 1}" name="${name}" width="2" height="1"><data encoding="csv">1,0</data></layer>`;
  return `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
    <tileset firstgid="1" source="t.tsx"/>${layers.map(layer).join('')}</map>`;
}

const file = (path: string, text: string) => offer(path, text.length, async () => Buffer.from(text));

/** `give` and `pick` return what the visitor is told. A picture is any file that begins with "png". */
function visitor() {
  const opener = new Opener(async ({ map }) => {
    const { url } = map.tilesets[0].images[0];
    if (url.startsWith('data:') || opener.attempt!.reading.doubts.some(({ match }) => !match)) return;
    if (!Buffer.from(await map.read!(url)).includes('png')) throw new Error(`${url}: not an image.`);
  });
  const told = (work: Promise<void>) =>
    work.then(
      () => '',
      ({ message }: Error) => message,
    );
  return {
    opener,
    give: (files: Record<string, string>) => told(opener.take(Object.entries(files).map((each) => file(...each)))),
    pick: (name: string, text: string) => told(opener.answer('C:/art/tiles.png', file(name, text))),
    doubts: () => opener.attempt!.reading.doubts.map(({ path, match }) => [path, match?.file.path]),
  };
}

test('a file that is no map is named, whatever went wrong before, and what a playing map lacks still reaches it', async () => {
  const { give, doubts, opener } = visitor();
  expect(await give({ 'notes.txt': '' })).toMatch(/^There is no map in notes.txt\./);
  await give({ 'yard.tmx': tmx('Ground'), 't.tsx': TILESET });
  expect(await give({ 'notes.txt': '' })).toMatch(/^There is no map in notes.txt, and nothing that yard.tmx/);
  expect(await give({ 'cut.tmx': '<map ' })).toMatch(/^cut.tmx: the XML is damaged/);
  expect(await give({ 'a.gif': '', 'b.gif': '' })).toMatch(/^There is no map in a.gif, b.gif, and nothing that yard/);
  expect([await give({ 'tiles.png': 'png' }), doubts(), opener.playing!.name]).toEqual(['', [], 'yard.tmx']);
});

test.each(['{ "compressionlevel":-1, "height":2, "infi', '{ "height":2, "layers":[\n {\n "data":[1, 1,', '{ "hei', ''])(
  'the JSON map %j is called damaged',
  async (text) => {
    expect(await visitor().give({ 'town.json': text })).toMatch(/^town.json.* is damaged or cut short/);
  },
);

test('a wrong pick is named as it was picked, and can be replaced by a pick or by a drop', async () => {
  const { give, pick, doubts } = visitor();
  await give({ 'yard.tmx': tmx('Ground'), 't.tsx': TILESET });
  expect([await pick('cv.pdf', ''), doubts()]).toEqual(['cv.pdf: not an image.', [['C:/art/tiles.png', 'cv.pdf']]]);
  expect([await pick('cat.png', 'png'), doubts()]).toEqual(['', [['C:/art/tiles.png', 'cat.png']]]);
  expect([await pick('tiles.png', ''), doubts().length]).toEqual(['tiles.png: not an image.', 1]);
  expect([await give({ 'tiles.png': 'png' }), doubts()]).toEqual(['', []]);
});

test('a damaged file that a map names by a URL is called by its own name, and can be replaced', async () => {
  const { give, doubts } = visitor();
  const map = tmx('Ground').replace('t.tsx', 'https://example.com/t.tsx');
  expect(await give({ 'g/yard.tmx': map, 'g/t.tsx': '<tile' })).toMatch(/^g\/t.tsx: the XML is damaged/);
  expect(doubts()).toEqual([['https://example.com/t.tsx', 'g/t.tsx']]);
});

test('ticks hold on every level, wherever it has the layer, and areas stay on their own', async () => {
  const { give, opener } = visitor();
  const maps = ['a.tmx', 'b.tmx'].map((fileName) => ({ fileName, x: 0, y: 0 }));
  await give({
    'all.world': JSON.stringify({ type: 'world', maps }).padEnd(999),
    'maps/a.tmx': tmx('Red', 'Pink'),
    'maps/b.tmx': tmx('Blue', 'Pink', 'Red'),
    't.tsx': TILESET,
    'tiles.png': 'png',
  });
  const { map, ticks, reading } = opener.playing!;
  ticks.correctLayer(map, map.layer('Red'), { solid: true });
  ticks.show(map, map.layer('Pink'), false);
  ticks.popUpOf(map).correctMap({ view: 'overhead' });
  ticks.popUpOf(map).correctArea({ column: 0, row: 0, columns: 1, rows: 1 }, 'box');
  await opener.replay(true);

  await opener.open(reading.map, 1);
  const { map: next, hasGravity } = opener.playing!;
  const states = next.tileLayers.map((layer) => [layer.name, layer.visible, next.traitsOfTile(layer, 1).solid]);
  expect(states).toEqual([
    ['Blue', true, false],
    ['Pink', false, false],
    ['Red', true, true],
  ]);
  expect([hasGravity, next.warnings, ticks.correctionsFor(next).popUp]).toEqual([true, [], { view: 'overhead' }]);
});
