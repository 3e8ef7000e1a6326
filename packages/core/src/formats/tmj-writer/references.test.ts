import { basename } from 'node:path';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { resolveReference } from '../input/paths.js';
import { Place } from '../input/place.js';
import { referenceTo } from './references.js';

const place = new Place('town.tmx');

it.each([
  ['maps/tiles.png', 'maps/town.tmj', 'tiles.png'],
  ['art/tiles.png', './saves/one/town.tmj', '../../art/tiles.png'],
  ['art/tiles.png', 'saves/', '../art/tiles.png'],
  ['../art/tiles.png', 'town.tmj', '../art/tiles.png'],
  ['maps', 'maps/town.tmj', '../maps'],
  ['/game/art/50% #1?.png', '/game/town.tmj', 'art/50% #1?.png'],
  ['maps/data:a.png', 'maps/town.tmj', './data:a.png'],
  ['C:/game/art/tiles.png', String.raw`c:\game\maps\town.tmj`, '../art/tiles.png'],
  ['D:/art/tiles.png', String.raw`C:\game\town.tmj`, 'D:/art/tiles.png'],
  ['//nas/art/tiles.png', String.raw`\\nas\maps\town.tmj`, '//nas/art/tiles.png'],
  ['file:///C:/my%20art/tiles.png', String.raw`C:\game\town.tmj`, '../my art/tiles.png'],
  ['/game/tiles.png', 'file:///game/my%20maps/town.tmj', '../tiles.png'],
  ['https://a.test/art/caf%C3%A9%20%2350%25.png', 'https://A.test:443/maps/town.tmj?v=1/2#x', '../art/café #50%.png'],
  ['https://a.test/tiles.png?v=2', 'https://a.test/town.tmj', 'https://a.test/tiles.png?v=2'],
  ['https://a.test/a%2Fb.png', 'https://a.test/town.tmj', 'https://a.test/a%2Fb.png'],
  ['https://a.test/caf%E9.png', 'https://a.test/town.tmj', 'https://a.test/caf%E9.png'],
  ['https://b.test/tiles.png', 'https://a.test/town.tmj', 'https://b.test/tiles.png'],
  ['https://a.test/tiles.png', 'saves/town.tmj', 'https://a.test/tiles.png'],
  ['data:image/png;base64,AAAA', 'town.tmj', 'data:image/png;base64,AAAA'],
  ['art/tiles.png', undefined, 'art/tiles.png'],
])('names %s in %s as %s', (url, file, reference) => {
  expect(referenceTo(url, file, place)).toBe(reference);
});

it('finds the way between relative and absolute paths through the working directory', () => {
  expect(referenceTo('art/tiles.png', `${process.cwd()}/saves/town.tmj`, place)).toBe('../art/tiles.png');
  expect(referenceTo('tiles.png', '../town.tmj', place)).toBe(`${basename(process.cwd())}/tiles.png`);
});

it('refuses a file that the saved map could not reach', () => {
  expect(() => referenceTo('art/tiles.png', 'https://a.test/town.tmj', place)).toThrow(/no path leads from/);
  expect(() => referenceTo('blob:https://a.test/1', 'town.tmj', place)).toThrow(/TMJ cannot hold "blob:/);
});

it('writes what the loader follows to the same file', () => {
  const path = fc
    .array(fc.constantFrom('a', 'b', 'my art', '50%', '%41', '#1', 'é', 'what?'), { minLength: 1, maxLength: 4 })
    .map((names) => names.join('/'));
  const root = fc.constantFrom('', '/', 'C:/', 'file:///game/', 'https://a.test/');
  fc.assert(
    fc.property(root, path, path, (start, filePath, targetPath) => {
      const origin = new Place(`${start}origin`);
      const [file, target] = [resolveReference(filePath, origin), resolveReference(targetPath, origin)];
      expect(resolveReference(referenceTo(target, file, place), new Place(file))).toBe(target);
    }),
    { seed: 5, numRuns: 500 },
  );
});
