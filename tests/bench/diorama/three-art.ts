// The town's pictures as three.js textures. They are prepared before anything is timed.
import type { Pixels } from '@tileprism/render/pop-up';
import * as THREE from 'three';
import { CELL } from '../../support/art/bitmap.js';
import { filesOf } from '../../support/art/drawn-map.js';
import { LAYERED } from '../../support/art/town.js';
import { PLAN } from './town.js';

const ATLAS_SIDE = 512;

/** Enlarged by the nearest texel, which is cheaper than our `'crisp'`. */
export function textureOf(canvas: OffscreenCanvas) {
  const filters = { magFilter: THREE.NearestFilter, minFilter: THREE.NearestMipmapNearestFilter };
  return Object.assign(new THREE.CanvasTexture(canvas), filters, { flipY: false });
}

/** All that lies flat, baked into one picture. */
export async function groundTexture() {
  const lying = PLAN.map((row) => row.replaceAll(/[^:~*]/g, '.'));
  const files = filesOf(LAYERED, lying);
  const art = await createImageBitmap(new Blob([files['art.png']!]));
  const { width, height, layers } = JSON.parse(new TextDecoder().decode(files['map.tmj']));
  const canvas = new OffscreenCanvas(width * CELL, height * CELL);
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  const placeOf = (index: number, columns: number) =>
    [(index % columns) * CELL, Math.floor(index / columns) * CELL, CELL, CELL] as const;
  for (const { name, data } of layers) {
    if (name === 'Collision') continue;
    for (const [cell, id] of data.entries()) {
      if (id !== 0) context.drawImage(art, ...placeOf(id - 1, art.width / CELL), ...placeOf(cell, width));
    }
  }
  return textureOf(canvas);
}

/** Packs pictures in rows. `uvOf` takes a point of one of them, in its pixels. */
export function atlasOf(pictures: Iterable<Pixels>) {
  const canvas = new OffscreenCanvas(ATLAS_SIDE, ATLAS_SIDE);
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  const places = new Map<Pixels, { left: number; top: number }>();
  let [left, top, bottom] = [0, 0, 0];
  for (const picture of new Set(pictures)) {
    const { width, height, data } = picture;
    if (left + width > ATLAS_SIDE) [left, top] = [0, bottom];
    context.putImageData(new ImageData(new Uint8ClampedArray(data.slice().buffer), width, height), left, top);
    places.set(picture, { left, top });
    left += width + 2;
    bottom = Math.max(bottom, top + height + 2);
  }
  if (bottom > ATLAS_SIDE) throw new Error("The town's pictures do not fit in the atlas.");
  const uvOf = (picture: Pixels, x: number, y: number): number[] => {
    const place = places.get(picture)!;
    return [(place.left + x) / ATLAS_SIDE, (place.top + y) / ATLAS_SIDE];
  };
  return { texture: textureOf(canvas), uvOf };
}
