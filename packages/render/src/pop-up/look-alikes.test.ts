import { describe, expect, test } from 'vitest';
import { Bitmap, courses } from '../../../../tests/support/art/bitmap.js';
import { type Style, drawnMap } from '../../../../tests/support/art/drawn-map.js';
import { INDOORS } from '../../../../tests/support/art/room.js';
import { cells, middleOfCell } from '../../../../tests/support/art/survey.js';
import { LAYERED } from '../../../../tests/support/art/town.js';
import { imagesOf, loadMapImages } from '../art/images.js';
import { TileArt } from '../art/tile-art.js';
import { loadPopUp } from './model/load-pop-up.js';
import { PopUp } from './model/pop-up.js';

const withBrushes = (style: Style, brushes: Style['brushes']): Style => ({
  ...style,
  brushes: { ...style.brushes, ...brushes },
});

/** A plan in the middle of a wide margin. */
function framed(plan: readonly string[], letter: string, margin: number): string[] {
  const rows = Array.from({ length: margin }, () => letter.repeat(plan[0].length + 2 * margin));
  return [...rows, ...plan.map((row) => letter.repeat(margin) + row + letter.repeat(margin)), ...rows];
}

test('a roof of blue slates is no pond', async () => {
  const slates = new Bitmap().fill(courses([0x183050, 0x3868a0, 0x4070a8, 0x6898d0], 8, 4));
  const style = withBrushes(LAYERED, {
    R: { art: slates, layer: 'Objects', blocks: true },
    W: {
      art: new Bitmap().fill(courses([0x988870, 0xe0d8c0, 0xe8e0c8, 0xf0e8d8], 8, 4)),
      layer: 'Objects',
      blocks: true,
    },
  });
  const model = await loadPopUp(await drawnMap(style, framed(['RRRRR', 'RRRRR', 'RRRRR', 'WWWWW', 'WWWWW'], '.', 4)));
  expect(model.thingAt(middleOfCell(6, 5))).toMatchObject({ kind: 'building', cells: cells(4, 4, 5, 5) });
});

describe('a room amid black that blocks nothing', () => {
  const style = withBrushes(INDOORS, { _: { art: new Bitmap().fill(0), layer: 'Floor' } });
  const room = ['#WWWWWW#', '#WWWWWW#', '#......#', '#......#', '#......#', '#......#'];

  test.each([
    ['closed', '########'],
    ['with an open door', '###..###'],
  ])('is indoors, %s', async (_, nearWall) => {
    const model = await loadPopUp(await drawnMap(style, framed([...room, nearWall], '_', 5)));
    expect(model.isIndoors).toBe(true);
    expect(model.thingAt(middleOfCell(2, 2))?.reason).toBe('It is the dark around a room.');
    expect(model.thingAt(middleOfCell(8, 9))?.reason).toBe('It is ground.');
  });
});

test("with no collisions, a layer's name stands up what is on it", async () => {
  const stump = new Bitmap().rect(0, 10, 12, 6, 0x806040);
  const kindOn = async (layer: string) => {
    const style = {
      layers: { Ground: {}, [layer]: {} },
      brushes: { '.': LAYERED.brushes['.'], s: { art: stump, layer } },
    };
    return (await loadPopUp(await drawnMap(style, framed(['s'], '.', 4)))).thingAt({ x: 70, y: 77 })?.kind;
  };
  expect(await kindOn('Trees and bushes')).not.toBe('flat');
  expect(await kindOn('Details')).toBe('flat');
});

test('the grass that is painted round a kerb is no part of it, though the tile has clear pixels', async () => {
  const kerb = new Bitmap().fill((_, y) => (y === 7 ? undefined : 0x40b080)).rect(0, 2, 16, 5, 0x805858);
  const style = withBrushes(LAYERED, {
    '.': { ...LAYERED.brushes['.'], art: new Bitmap().fill(0x40b080) },
    k: { art: kerb, layer: 'Objects', blocks: true },
  });
  const model = await loadPopUp(await drawnMap(style, framed(['kkkkk'], '.', 4)));
  const isGround = (y: number) => model.thingAt({ x: 6.5 * 16, y: 4 * 16 + y })?.reason === 'It is ground.';
  expect([isGround(4), isGround(12)]).toEqual([false, true]);
});

test('an island is surrounded by its sea', async () => {
  const style = withBrushes(LAYERED, { w: { art: new Bitmap().fill(0x3070d0), layer: 'Ground', blocks: true } });
  const map = await drawnMap(style, framed(framed(['HHHHH', 'HHHHH', 'HHHHH'], '.', 4), 'w', 3));
  await loadMapImages(map);
  expect(new PopUp(new TileArt(map, imagesOf(map)), map.layers).surroundings).toBe(0x3070d0);
});

test('a round tree stands though it blocks nothing and shows no trunk', async () => {
  const crown = new Bitmap(2, 2).ball(1, 1, 30, 30, [0x184820, 0x287030, 0x409840, 0x68c050]).outline();
  const style = withBrushes(LAYERED, { o: { art: crown, layer: 'Objects' } });
  const model = await loadPopUp(await drawnMap(style, framed(['oo..PP', 'oo..PP'], '.', 4)));
  expect(model.thingAt({ x: 80, y: 80 })).toMatchObject({ kind: 'cut-out', cells: cells(4, 4, 2, 2) });
});

describe('outdoors, a flat foot does not make a box of', () => {
  const WOOD = 0x906038;
  const kindOf = async (art: Bitmap, plan: readonly string[], point: { x: number; y: number }) => {
    const style = withBrushes(LAYERED, { o: { art, layer: 'Objects', blocks: true } });
    return (await loadPopUp(await drawnMap(style, framed(plan, '.', 4)))).thingAt(point)?.kind;
  };

  test('a railing that is drawn in one piece', async () => {
    const railing = new Bitmap(4, 1).rect(0, 2, 64, 4, WOOD).rect(0, 12, 64, 4, WOOD);
    for (const x of [0, 13, 27, 44, 60]) railing.rect(x, 2, 4, 14, 0xb08050 + x);
    expect(await kindOf(railing, ['oooo'], { x: 70, y: 68 })).toBe('fence');
  });

  test('a haystack', async () => {
    const haystack = new Bitmap(2, 2);
    for (let y = 4; y < 32; y++) haystack.rect(16 - Math.ceil(y * 0.45), y, 2 * Math.ceil(y * 0.45), 1, 0xd0a040);
    expect(await kindOf(haystack, ['oo', 'oo'], { x: 80, y: 90 })).toBe('cut-out');
  });
});
