import { expect, it } from 'vitest';
import { LayerGroup, TileLayer } from './index.js';

it('takes a tint as a number, as a sprite does, and multiplies it with that of its group', () => {
  const layer = new TileLayer();
  const group = new LayerGroup({ layers: [layer] });
  layer.tint = 0xff8000;
  group.tint = 0x80ffff;
  expect([layer.tint, layer.effective.tint]).toEqual([
    { rgb: 0xff8000, alpha: 1 },
    { rgb: 0x808000, alpha: 1 },
  ]);
});

it.each([
  ['tint', '#ff0000', 'tint must be a number such as 0xff0000'],
  ['tint', undefined, 'tint must be a number such as 0xff0000'],
  ['tint', 0xff0000ff, 'tint must be a whole number from 0 to 16777215'],
  ['tint', { r: 255, g: 0, b: 0 }, 'tint.rgb must be'],
  ['tint', { rgb: 0, alpha: 255 }, 'tint.alpha must be'],
  ['opacity', 50, 'opacity must be a number from 0 to 1'],
  ['opacity', Number.NaN, 'opacity must be a number from 0 to 1'],
  ['visible', 'false', 'visible must be true or false'],
  ['blendMode', 'additive', 'blendMode must be one of normal, add'],
])('refuses %s = %j, and keeps what it had', (name, value, message) => {
  const settings = { visible: false, opacity: 0.5, tint: { rgb: 1, alpha: 1 }, blendMode: 'add' } as const;
  const layer = new TileLayer(settings);
  expect(() => Object.assign(layer, { [name]: value })).toThrow(message);
  expect(layer).toMatchObject(settings);
});

it('clamps an opacity that a fade takes past its end', () => {
  const layer = new TileLayer();
  for (let step = 0; step < 11; step++) layer.opacity -= 0.1;
  expect(layer.opacity).toBe(0);
  layer.opacity = 1 + Number.EPSILON;
  expect(layer.opacity).toBe(1);
});

it('shares no tint with another layer or with its caller', () => {
  const [layer, other] = [new TileLayer(), new TileLayer()];
  expect(() => Object.assign(layer.tint, { rgb: 0 })).toThrow(TypeError);
  const colour = { rgb: 0x123456, alpha: 0.5 };
  layer.tint = colour;
  colour.rgb = -1;
  expect([layer.tint.rgb, other.tint.rgb]).toEqual([0x123456, 0xffffff]);
});
