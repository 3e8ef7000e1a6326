import { expect, it } from 'vitest';
import { imageSizeOf } from './image-size.js';

const bytesOf = (hex: string) => Buffer.from(hex.replaceAll(' ', '').padEnd(64, '0'), 'hex');

it.each([
  ['PNG', '89504e470d0a1a0a 0000000d 49484452 0000012c 00000014'],
  ['GIF', '474946383961 2c01 1400'],
  ['BMP stored from the top', '424d 00000000 00000000 36000000 28000000 2c010000 ecffffff'],
  ['lossy WebP', '52494646 00000000 57454250 56503820 00000000 000000 9d012a 2c01 1400'],
  ['lossless WebP', '52494646 00000000 57454250 5650384c 00000000 2f 2bc10410'],
  ['extended WebP', '52494646 00000000 57454250 56503858 0a000000 10000000 2b0100 130000'],
  ['progressive JPEG', 'ffd8 ffe0 0004 0000 ffc4 0003 00 ffc2 0011 08 0014 012c'],
])('finds 300 × 20 in the header of a %s', (_name, hex) => {
  expect(imageSizeOf(bytesOf(hex))).toEqual({ width: 300, height: 20 });
});

it('finds no size in other files, or in ones cut short', () => {
  expect(imageSizeOf(bytesOf('3c737667'))).toBeUndefined();
  expect(imageSizeOf(bytesOf('52494646 00000000 57415645'))).toBeUndefined();
  expect(imageSizeOf(bytesOf('52494646 00000000 57454250 56503858').subarray(0, 28))).toBeUndefined();
  expect(imageSizeOf(bytesOf('ffd8 ffe0 ffff'))).toBeUndefined();
  expect(imageSizeOf(bytesOf('89504e47').subarray(0, 20))).toBeUndefined();
});
