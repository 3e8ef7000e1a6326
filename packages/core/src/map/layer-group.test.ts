import { expect, it } from 'vitest';
import { LayerGroup, TileLayer, TileMap } from './index.js';

it("keeps a layer's own settings, and follows changes to its groups in the effective ones", () => {
  const layer = new TileLayer({ name: 'Roof', opacity: 0.5, offset: { x: 1, y: 2 } });
  const inner = new LayerGroup({ layers: [layer], offset: { x: 10, y: 0 }, traits: { solid: true } });
  const layers = [new LayerGroup({ name: 'House', layers: [inner] })];
  const map = new TileMap({ columns: 1, rows: 1, tileWidth: 8, tileHeight: 8, layers });
  expect(map.layers).toEqual([layer]);
  expect(layer.effective).toMatchObject({ visible: true, offset: { x: 11, y: 2 }, traits: { solid: true } });

  Object.assign(map.layer('House', 'group'), { visible: false, opacity: 0.5, tint: { rgb: 0xff0000, alpha: 1 } });
  expect(layer.effective).toMatchObject({ visible: false, opacity: 0.25, tint: { rgb: 0xff0000 } });
  expect(layer).toMatchObject({ visible: true, opacity: 0.5, tint: { rgb: 0xffffff } });

  inner.opacity = 0.5;
  expect(layer.effective.opacity).toBe(0.125);
  layer.tint = 0x80ffff;
  expect(layer.effective.tint.rgb).toBe(0x800000);
});
