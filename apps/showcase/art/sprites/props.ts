import { hash } from '../drawing/noise.js';
import { type Colour, GOLD, INK, LEAF, PLASTER, RED, type Ramp, STONE, WHITE, WOOD, tone } from '../drawing/palette.js';
import { Picture } from '../drawing/picture.js';
import { propCanvas } from '../tiles/tile.js';
import { foliage } from './trees.js';

/** Stands a drawing in the middle of the bottom edge, and outlines it. */
export function standing(rows: readonly string[], legend: Record<string, Colour>): Picture {
  const drawing = Picture.fromRows(rows, legend);
  return propCanvas()
    .draw(drawing, (16 - drawing.width) >> 1, 31 - drawing.height)
    .outline(INK);
}

export function bush(berries?: Ramp): Picture {
  const clumps = [
    [11, 27, 4.2],
    [5, 27, 4.2],
    [8, 24, 5],
  ] as const;
  const picture = foliage(propCanvas(), clumps, [8, 26, 7], LEAF, 2).outline(LEAF[0]);
  if (!berries) return picture;
  const berry = Picture.fromRows(['ab', 'bc'], { a: berries[4], b: berries[3], c: berries[2] });
  return picture.draw(berry, 5, 22).draw(berry, 10, 24).draw(berry, 3, 27).draw(berry, 8, 28);
}

function facet(across: number, down: number, x: number, y: number): Colour {
  return tone(STONE, Math.max(1, 2.4 - across * 0.9 - down * 1.3 + (hash((x + y) >> 2, y >> 2) - 0.5)));
}

export function boulder(): Picture {
  return propCanvas().ellipse(7, 26.5, 5.8, 4.8, facet).ellipse(12, 29, 3, 2.4, facet).outline(STONE[0]);
}

export function barrel(): Picture {
  return propCanvas()
    .rect(2, 19, 12, 12, (x, y) => {
      if ((y < 3 || y > 9) && (x === 0 || x === 11)) return undefined;
      if (y === 3 || y === 9) return tone(STONE, 3.2 - x / 5);
      return tone(WOOD, Math.max(1, 3.6 - x / 5 - Number(x % 3 === 2)));
    })
    .ellipse(8, 19, 5, 2, (across, down) => (across * across + down * down > 0.45 ? WOOD[4] : WOOD[2]))
    .outline(WOOD[0]);
}

export function lamp(): Picture {
  const head = ['..ll..', '.lllm.', 'lllmmm', '.GWGg.', '.GWGg.', '.gGgg.', '.llmm.'];
  const post = [...Array.from({ length: 13 }, () => '..lm..'), '.llmm.', '.llmm.'];
  return standing([...head, ...post], { l: STONE[1], m: STONE[0], W: WHITE, G: GOLD[4], g: GOLD[3] });
}

export function signpost(): Picture {
  const rows = [
    '....wd......',
    'hhhhhhhhhh..',
    'wddwdwddwww.',
    'wwwwwwwwwwww',
    'wdwddwdwwww.',
    'mmmmmmmmmm..',
    '....dd......',
    ...Array.from({ length: 6 }, () => '....md......'),
  ];
  return standing(rows, { h: WOOD[4], w: WOOD[3], m: WOOD[2], d: WOOD[1] });
}

export function chest(): Picture {
  const rows = [
    '.GhhhhhhhhG.',
    'GGwwwwwwwwgg',
    'GGmmmmmmmmgg',
    'ggggGGGGgggg',
    'GGddG##gddgg',
    'GGmmggggmmgg',
    'GGmmmmmmmmgg',
    'ggddddddddgg',
  ];
  return standing(rows, { G: GOLD[3], g: GOLD[2], h: RED[3], w: RED[2], m: RED[1], d: RED[0], '#': INK });
}

function lit(holder: Picture, frame: number, base: number, size: number): Picture {
  const sway = [-1, 0.4, 1, -0.3][frame]!;
  const height = size + [0, 2, 0, 1][frame]!;
  return holder.rect(2, base - height, 12, height, (x, y) => {
    const share = (y + 1) / height;
    const heat = Math.min(share * 5, 6.5 - share * 3) - (Math.abs(x - 5.5 - sway * (1 - share) * 2.5) * 9) / size;
    return heat < 0 ? undefined : [RED[2], GOLD[2], GOLD[3], GOLD[4]][Math.min(3, Math.floor(heat))];
  });
}

export function brazier(frame: number): Picture {
  const bowl = ['hllllllmmm', '.hlllmmmm.', '...lmmm...', '....lm....', '....lm....', '....lm....', '..hllmmm..'];
  return lit(standing(bowl, { h: STONE[3], l: STONE[2], m: STONE[1] }), frame, 24, 9);
}

export function torch(frame: number): Picture {
  const stand = ['GGgggg', '.Gggd.', ...Array.from({ length: 12 }, () => '..lm..'), '.llmm.', 'll..mm'];
  return lit(standing(stand, { G: GOLD[3], g: GOLD[2], d: GOLD[1], l: STONE[2], m: STONE[1] }), frame, 15, 7);
}

export function pillar(): Picture {
  return propCanvas()
    .rect(4, 0, 8, 32, (x) => tone(STONE, 4 - x / 3.2 - (x % 2) * 0.8))
    .rect(2, 1, 12, 3, (x, y) => tone(STONE, y === 2 ? 1 : 4 - x / 6))
    .rect(2, 28, 12, 3, (x, y) => tone(STONE, y ? 3 - x / 7 : 4))
    .outline(STONE[0]);
}

export function bones(): Picture {
  const rows = ['.wwww.......', 'wwwwws......', 'wewews..w..w', 'wwwwws..wwww', '.wswss.ws..s'];
  return standing(rows, { w: PLASTER[4], s: PLASTER[2], e: INK });
}

export function sheep(isGrazing: boolean): Picture {
  const head = Picture.fromRows(['.ww..', 'ffff.', '.fefF', '.fffF'], { w: WHITE, f: STONE[1], F: STONE[0], e: WHITE });
  return propCanvas()
    .rect(3, 28, 8, 3, (x) => (x % 6 < 2 ? STONE[0] : undefined))
    .ellipse(7, 25, 5.8, 4, (across, down, x, y) => tone(PLASTER, 3.6 - across * 0.5 - down + (hash(x, y) - 0.5)))
    .draw(head, 10, isGrazing ? 26 : 21)
    .outline(INK);
}

export function tallGrass(seed: number): Picture {
  const picture = propCanvas();
  for (let blade = 0; blade < 6; blade++) {
    const tall = 3 + Math.floor(hash(blade, seed) * 3) + (blade % 5 ? 2 : 0);
    for (let up = 0; up < tall; up++) {
      picture.set(
        Math.round(5 + blade * 1.2 + (blade - 2.5) * up * 0.13),
        30 - up,
        tone(LEAF, 1.5 + (up / tall) * 2.8),
      );
    }
  }
  return picture;
}

export function wheat(seed: number): Picture {
  return propCanvas().rect(0, 19, 16, 13, (x, y) => {
    const down = y - Math.floor(hash(x >> 1, seed) * 4);
    if (down < 0 || (down === 0 && x % 2)) return undefined;
    return down < 4 ? tone(GOLD, 4 - (x % 2) - ((down + x) % 2) * 0.6) : GOLD[x % 2 ? 1 : 2];
  });
}

export function brokenColumn(height: number): Picture {
  return propCanvas()
    .rect(4, 29 - height, 8, height, (x, y) => {
      if (y < x / 2 - Number(x === 5)) return undefined;
      return y > height - 5 && hash(x, y) < 0.4 ? LEAF[3] : tone(STONE, 4.2 - x / 3.5 - (x % 2) * 0.8);
    })
    .rect(2, 28, 12, 3, (x, y) => tone(STONE, y ? 3 - x / 7 : 4))
    .outline(STONE[0]);
}

export function tulips(ramp: Ramp): Picture {
  const rows = [
    '.....a.b....',
    '.....abb....',
    'a.b..bbc.a.b',
    'abb...l..abb',
    'bbc...l..bbc',
    '.l..L.l...l.',
    '.l.L.Ll.L.l.',
    'Ll.L..lL..lL',
    '.lL...l..Ll.',
  ];
  const legend = { a: ramp[4], b: ramp[3], c: ramp[2], l: LEAF[1], L: LEAF[2] };
  return propCanvas().draw(Picture.fromRows(rows, legend), 2, 23);
}

export function hen(isPecking: boolean): Picture {
  const upright = ['......rr..', '......ww..', 'w....wweG.', 'ww...wwr..', 'swwwwwww..', 'swsswwww..', '.sssssw...'];
  const pecking = ['w.........', 'ww........', 'swwwww.rr.', 'swsswwwww.', '.sssswwwe.', '..sss..rG.'];
  const legend = { w: WHITE, s: PLASTER[2], r: RED[2], e: INK, G: GOLD[2] };
  return standing([...(isPecking ? pecking : upright), '...G.G....'], legend);
}
