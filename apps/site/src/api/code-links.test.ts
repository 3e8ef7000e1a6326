import { expect, test } from 'vitest';
import { pathFinder } from './code-links.js';

const exported = (name: string, ...members: string[]) => ({
  name,
  path: name,
  members: members.map((member) => ({ name: member, path: `${name}#${member}` })),
});
const exports = [
  exported('loadMap'),
  exported('World', 'spawn'),
  exported('WorldView', 'pick'),
  exported('Camera', 'zoom'),
];
const pathOf = pathFinder([{ name: 'core', path: 'core', description: '', groups: [{ title: 'All', exports }] }]);

test.each([
  ['loadMap', 'loadMap'],
  ["await loadMap('town.tmx')", 'loadMap'],
  ['new World(map, { gravity: 900 })', 'World'],
  ['world.spawn', 'World#spawn'],
  ['view.pick(x, y)', 'WorldView#pick'],
  ['view.camera.zoom = 2', 'Camera#zoom'],
])('`%s` leads to %s', (code, path) => expect(pathOf(code)).toBe(path));

test.each(['spawn', 'world', 'world.tmx', 'game.loadMap', 'constructor.name', 'npm start'])(
  '`%s` leads nowhere',
  (code) => {
    expect(pathOf(code)).toBeUndefined();
  },
);
