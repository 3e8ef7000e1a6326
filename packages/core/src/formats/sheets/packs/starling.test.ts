import { expect, it } from 'vitest';
import { type LoadSheetOptions, loadSheet } from '../../../index.js';

const AREA = 'x="30" y="40" width="10" height="20"';

const loadText = (text: string, options?: LoadSheetOptions) =>
  loadSheet('art/hero.xml', { read: () => Buffer.from(text), ...options });
const load = (...subTextures: string[]) =>
  loadText(`<?xml version="1.0" encoding="UTF-8"?>
<!-- Created with a packer -->
<TextureAtlas imagePath="hero.png">${subTextures.map((attributes) => `<SubTexture ${attributes}/>`).join('\n')}</TextureAtlas>`);

it('reads a frame, which stands on its bottom centre', async () => {
  expect((await load(`name="stand" ${AREA}`)).frames).toEqual([
    {
      name: 'stand',
      image: { url: 'art/hero.png', namedBy: 'art/hero.xml' },
      x: 30,
      y: 40,
      width: 10,
      height: 20,
      pivot: { x: 5, y: 20 },
    },
  ]);
});

it.each([
  ['frameX="-3" frameY="-5" frameWidth="32" frameHeight="48"', { width: 10, height: 20, pivot: { x: 13, y: 43 } }],
  ['rotated="true"', { width: 20, height: 10, rotated: true, pivot: { x: 10, y: 10 } }],
  ['rotated="true" frameX="-3" frameY="-5" frameWidth="32" frameHeight="48"', { width: 20, pivot: { x: 13, y: 43 } }],
  ['pivotX="8.5" pivotY="30" frameX="-3" frameY="-5" frameWidth="32" frameHeight="48"', { pivot: { x: 5.5, y: 25 } }],
  ['pivotX="5" pivotY="10"', { pivot: { x: 5, y: 20 } }],
  ['pivotX="0" pivotY="0"', { pivot: { x: 5, y: 20 } }],
])('follows %s', async (attributes, expected) => {
  expect((await load(`name="a" ${AREA} ${attributes}`)).frames[0]).toMatchObject(expected);
});

it("gives the pivot of an animation's first frame to the rest, as Adobe Animate means it", async () => {
  const { frames } = await load(
    `name="run0000" ${AREA} pivotX="2" pivotY="18"`,
    `name="run0001" ${AREA}`,
    `name="running0000" ${AREA}`,
  );
  expect(frames.map(({ pivot }) => pivot.y)).toEqual([18, 18, 20]);
});

it('makes clips of numbered frames, which join by direction', async () => {
  const names = ['walk_left_10.png', 'walk_left_2.png', 'walk_right_1.png', 'logo.png'];
  const { clips } = await load(...names.map((name) => `name="${name}" ${AREA}`));
  expect(Object.keys(clips)).toEqual(['walk_left', 'walk_right', 'walk']);
  expect(clips.walk!.directions.left!.map(({ frame }) => frame)).toEqual([1, 0]);
});

it('takes the options of any sheet, and a scale from the name of its image', async () => {
  const text = `<TextureAtlas imagePath="hero@2x.png"><SubTexture name="a" ${AREA}/></TextureAtlas>`;
  const { frames, clips } = await loadText(text, { image: 'guard.png', clips: { idle: { frames: 'a' } } });
  expect([frames[0]!.image.url, frames[0]!.resolution, Object.keys(clips)]).toEqual(['guard.png', 2, ['idle']]);
});

it.each([
  ['invalid-file', 'the sheet has no frames', ''],
  ['invalid-file', 'SubTexture 0: "height" is missing', '<SubTexture name="a" x="0" y="0" width="1"/>'],
  ['unsupported', 'SubTexture 0: flipped frames are not read', `<SubTexture name="a" ${AREA} flipX="true"/>`],
  ['unsupported', "TexturePacker's generic XML is not read", '<sprite n="a" x="0" y="0" w="1" h="1"/>'],
])('%s: %s', async (code, words, inner) => {
  await expect(loadText(`<TextureAtlas imagePath="a.png">${inner}</TextureAtlas>`)).rejects.toMatchObject({
    code,
    message: expect.stringContaining(words),
  });
});
