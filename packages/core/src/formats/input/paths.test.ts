import { expect, it } from 'vitest';
import { fileNameOf, folderOf, resolveReference } from './paths.js';
import { Place } from './place.js';

it.each([
  ['maps/a.tmx', 'tiles.tsx', 'maps/tiles.tsx'],
  ['maps/a.tmx', '../art/./x.png', 'art/x.png'],
  ['a.tmx', '../../x.png', '../../x.png'],
  ['./a.tmx?v=2', 'x.png', 'x.png'],
  ['maps/a.tmx?from=a/b', 'x.png', 'maps/x.png'],
  ['why?/a.tmx', 'x.png', 'why?/x.png'],
  ['file:///C:/game/a.tmx', 'D:\\my art\\x.png', 'file:///D:/my%20art/x.png'],
  ['/srv/c#/a.tmx', '..\\é 100%#.png', '/srv/é 100%#.png'],
  ['maps/a.tmx', '/art/x.png', '/art/x.png'],
  ['C:\\game\\maps\\a.tmx', '../x.png', 'C:/game/x.png'],
  ['\\\\nas\\game\\a.tmx', 'x.png', '//nas/game/x.png'],
  ['maps/a.tmx', 'D:\\art\\x.png', 'D:/art/x.png'],
  ['https://example.com/maps/a.tmx?to=a/b#c', '..\\x.png', 'https://example.com/x.png'],
  ['https://example.com/a.tmx', 'é 100%#?.png', 'https://example.com/%C3%A9%20100%25%23%3F.png'],
  ['https://example.com/a.tmx', 'act:1.png', 'https://example.com/act:1.png'],
  ['file:///game/a.tmx', 'x y.png', 'file:///game/x%20y.png'],
  ['maps/a.tmx', 'https://example.com/x.png?v=1', 'https://example.com/x.png?v=1'],
  ['maps/a.tmx', 'data:image/png;base64,AA//', 'data:image/png;base64,AA//'],
  ['blob:https://example.com/1234', 'art/x.png', 'art/x.png'],
])('from %s, %s leads to %s', (file, reference, expected) => {
  expect(resolveReference(reference, new Place(file))).toBe(expected);
});

it.each(['file:///art/x.png', 'C:\\art\\x.png', 'c:/x.png'])('keeps a map from the web away from %s', (path) => {
  expect(() => resolveReference(path, new Place('https://example.com/a.tmx'))).toThrow("author's disk");
});

it.each([
  ['a.world', './', 'a.world'],
  ['/a.world', '/', 'a.world'],
  ['C:\\maps\\#1.world', 'C:/maps/', '#1.world'],
  ['https://example.com/maps/%C3%A9.world?v=a/b', 'https://example.com/maps/', 'é.world'],
  ['https://example.com/100%.world', 'https://example.com/', '100%.world'],
])('finds that %s is in %s and is named %s', (url, folder, name) => {
  expect([folderOf(new Place(url)), fileNameOf(url)]).toEqual([folder, name]);
});
