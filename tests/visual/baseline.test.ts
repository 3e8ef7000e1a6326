import { expect, test } from 'vitest';
import { compareWithBaseline, expectBaseline } from './baseline.js';

/** Every byte value in every channel, so that any damage on the way to Node shows. */
function ramps() {
  const picture = new ImageData(16, 16);
  for (let pixel = 0; pixel < 256; pixel++) {
    picture.data.set([pixel, 255 - pixel, (pixel * 7) % 256, (pixel * 3) % 256], pixel * 4);
  }
  return picture;
}

test('a picture made in the page matches its baseline on disk', async () => {
  await expectBaseline('harness-ramps', ramps());
});

test('a comparison counts the pixels that changed', async () => {
  const picture = ramps();
  for (let pixel = 0; pixel < 24; pixel++) picture.data.set([255, 0, 255, 255], pixel * 4);
  expect(await compareWithBaseline('harness-ramps', picture)).toMatchObject({ matches: false, differentPixels: 24 });
});

test('a comparison with no baseline does not match', async () => {
  expect(await compareWithBaseline('no-such-case', ramps())).toMatchObject({ matches: false, outcome: 'missing' });
});
