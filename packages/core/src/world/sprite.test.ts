import { expect, it } from 'vitest';
import { worldOf } from '../../../../tests/support/worlds.js';
import { TileMap } from '../map/tile-map.js';
import { sliceSheet } from '../sheet/slice-sheet.js';
import { World } from './world.js';

const sheet = sliceSheet({ image: 'hero.png', frameWidth: 8, frameHeight: 8, columns: 2 });
const plain = {
  anchor: undefined,
  scale: { x: 1, y: 1 },
  flipX: false,
  flipY: false,
  tint: 0xffffff,
  alpha: 1,
  shadow: false,
};
const styled = {
  anchor: { x: 0, y: 0.5 },
  scale: { x: 2, y: 3 },
  flipX: true,
  flipY: true,
  tint: 0xff,
  alpha: 0.5,
  shadow: true,
};
const styleOf = ({ anchor, scale, flipX, flipY, tint, alpha, shadow }) => ({
  anchor,
  scale,
  flipX,
  flipY,
  tint,
  alpha,
  shadow,
});

function spawn(style = {}) {
  const world = new World(TileMap.fromRows(['..'], { tileSize: 16, legend: {} }));
  return { world, actor: world.spawn({ x: 0, y: 0, width: 8, height: 8, sprite: { sheet, ...style } }) };
}

it('has the style that it was given, and the plain one with a new sheet', () => {
  const { actor } = spawn(styled);
  expect(styleOf(actor.sprite)).toEqual(styled);
  actor.sprite = sheet;
  expect(styleOf(actor.sprite)).toEqual(plain);
});

it("takes another actor's style with its sprite, and shares nothing", () => {
  const [{ actor }, { actor: other }] = [spawn(), spawn(styled)];
  actor.sprite = other.sprite;
  other.sprite.scale = 5;
  expect(styleOf(actor.sprite)).toEqual(styled);
  expect(other.sprite.scale).toEqual({ x: 5, y: 5 });
  expect(() => Object.assign(other.sprite.scale, { x: -1 })).toThrow(TypeError);
});

it.each([
  ['anchor', 0.5],
  ['anchor', { x: 0.5 }],
  ['scale', 0],
  ['scale', null],
  ['scale', { x: -1, y: 1 }],
  ['flipX', 1],
  ['flipY', 'yes'],
  ['tint', '#ff0000'],
  ['alpha', 255],
  ['shadow', 0.5],
])('refuses %s = %j when spawned, assigned or restored', (name, value) => {
  const { world, actor } = spawn();
  const snapshot = world.snapshot();
  snapshot.actors[0].sprite.style = { [name]: value };
  expect(() => spawn({ [name]: value })).toThrow(name);
  expect(() => (actor.sprite[name] = value)).toThrow(name);
  expect(() => world.restore(snapshot)).toThrow(`sprite.style.${name}`);
  expect(styleOf(actor.sprite)).toEqual(plain);
});

it('gets its style back from a snapshot, which holds only what is not plain', () => {
  const { world, actor } = spawn();
  const before = world.snapshot();
  Object.assign(actor.sprite, styled);
  const after = JSON.parse(JSON.stringify(world.snapshot()));
  expect(before.actors[0].sprite).not.toHaveProperty('style');
  world.restore(before);
  expect(styleOf(actor.sprite)).toEqual(plain);
  world.restore(after);
  expect(styleOf(actor.sprite)).toEqual(styled);
});

it.each([
  ['sheet', 'hero.json', 'sheet must be a sheet with frames'],
  ['clip', 'wlak', 'has no clip "wlak"'],
  ['startedAt', undefined, 'startedAt must be a finite number'],
])('refuses %s = %j when assigned, and keeps what it had', (name, value, message) => {
  const sprite = worldOf(['.']).spawn({ x: 0, y: 0, width: 8, height: 8, sprite: sheetWith('idle') }).sprite!;
  expect(() => Object.assign(sprite, { [name]: value })).toThrow(message);
  expect([sprite.sheet.frames.length, sprite.clip, sprite.startedAt]).toEqual([1, 'idle', 0]);
});

it('keeps its clip on another sheet that has it, and otherwise plays one that the sheet has', () => {
  const sprite = worldOf(['.']).spawn({ x: 0, y: 0, width: 8, height: 8, sprite: sheetWith('swim') }).sprite!;
  const clips = [sheetWith('idle', 'swim'), sheetWith('fly', 'idle')].map(
    (each) => ((sprite.sheet = each), sprite.clip),
  );
  expect(clips).toEqual(['swim', 'idle']);
});

function sheetWith(...names: string[]) {
  const clips = Object.fromEntries(names.map((name) => [name, { frames: [0] }]));
  return sliceSheet({ image: 'a.png', frameWidth: 8, frameHeight: 8, columns: 1, clips });
}
