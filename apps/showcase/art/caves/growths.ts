// What grows, drips, glows or lies buried in the caves.
import { hash, pick, roll, wrap } from '../drawing/noise.js';
import { GOLD, GRASS, INK, PINE, PINK, PLASTER, RED, type Ramp, SEA, WHITE, tone } from '../drawing/palette.js';
import { Picture } from '../drawing/picture.js';
import { blankCell, tallCanvas } from '../tiles/tile.js';

export function tuft(ramp: Ramp, seed: number, inFlower: boolean): Picture {
  const picture = blankCell();
  for (let x = 1; x < 15; x++) {
    const height = hash(x, seed) < 0.55 ? 1 + roll(4, x, seed, 1) : 0;
    picture.rect(x, 16 - height, 1, height, (_, y) => tone(ramp, 3.6 - y * 0.6 - (x % 2)));
  }
  if (!inFlower) return picture;
  const petal = pick([WHITE, PINK[3], GOLD[4], RED[3]], seed);
  const flower = Picture.fromRows(['.p.', 'pyp', '.p.', '.s.', 'ss.', '.s.'], { p: petal, y: GOLD[2], s: GRASS[1] });
  return picture.draw(flower, 2 + roll(3, seed), 10).draw(flower, 9 + roll(3, seed, 1), 12);
}

export function stalactites(ramp: Ramp, seed: number): Picture {
  const picture = blankCell();
  for (const [index, middle] of [4, 12, 8].entries()) {
    const length = index === 2 ? 8 + roll(7, seed) : 3 + roll(5, seed, index);
    picture.rect(middle - 3, 0, 6, length, (x, y) => {
      return Math.abs(x - 2.3) < 2.6 * (1 - y / length) + 0.2 ? tone(ramp, 3.6 - x * 0.55) : undefined;
    });
  }
  return picture.outline(INK);
}

export function vines(ramp: Ramp, seed: number): Picture {
  const picture = blankCell();
  for (const strand of [0, 1, 2]) {
    for (let y = 0, length = 5 + roll(11, seed, strand); y < length; y++) {
      const x = 2 + strand * 5 + (((y + strand * 2) >> 2) % 2);
      picture.set(x, y, ramp[2]);
      if (y % 3 === 1) picture.set(x + (y % 2 ? 1 : -1), y, ramp[3]);
    }
  }
  return picture;
}

function toadstool(picture: Picture, x: number, height: number, radius: number, ramp: Ramp): Picture {
  const top = picture.height - height;
  const stalk = Math.max(2, Math.round(radius / 2.6));
  return picture
    .rect(x - (stalk >> 1), top, stalk, height, (across, y) =>
      tone(PLASTER, 3.6 - (across / stalk) * 2.4 - Number(y < 3)),
    )
    .ellipse(x, top + 1, radius, radius * 0.8, (across, down, at, row) => {
      if (down > 0.12) return undefined;
      if (down > -0.08) return ramp[1];
      return hash(at >> 1, row >> 1, x) < 0.13 ? WHITE : tone(ramp, 2.3 - across * 0.7 - down * 1.6);
    });
}

export function glowcaps(ramp: Ramp): Picture {
  return toadstool(toadstool(blankCell(), 6, 7, 4.6, ramp), 12, 4, 3, ramp).outline(INK);
}

export function giantGlowcap(ramp: Ramp, height: number): Picture {
  return toadstool(toadstool(tallCanvas(), 16, height, 14, ramp).outline(INK), 24, 7, 5, ramp).outline(INK);
}

/** A mushroom that throws up whoever lands on it. */
export function springcap(frame: number): Picture {
  return toadstool(blankCell(), 8, 7 - frame, 7, RED).outline(INK);
}

export function crystals(picture: Picture, ramp: Ramp): Picture {
  const scale = picture.width / 16;
  const shards = [
    [4.5, -0.3, 7],
    [11.5, 0.3, 8],
    [8, 0.05, 13],
  ] as const;
  for (const [foot, lean, height] of shards) {
    const shard = new Picture(picture.width, picture.height).paint((x, y) => {
      const up = (picture.height - y) / scale;
      const across = (x + 0.5) / scale - foot - lean * up;
      if (Math.abs(across) > Math.min(1.9, (height - up) * 0.7)) return undefined;
      return tone(ramp, (across < -0.6 ? 3.6 : across < 0.7 ? 2.6 : 1.4) + up / height - 0.3);
    });
    picture.draw(shard.outline(ramp[0]));
  }
  return picture;
}

export function lava(isSurface: boolean, frame: number): Picture {
  const SWELL = [0, 0, 1, 1, 2, 2, 1, 1];
  return blankCell().paint((x, y) => {
    const depth = isSurface ? y - 2 - SWELL[wrap((x >> 1) + frame * 2, 8)]! : y + 16;
    if (depth < 0) return undefined;
    if (depth < 6) return [GOLD[4], GOLD[4], GOLD[3], GOLD[3], GOLD[2], (x + y) % 2 ? GOLD[2] : RED[3]][depth];
    const speck = hash(x >> 1, wrap((y >> 1) + frame * 2, 8));
    const isCool = depth > 12 || (depth > 9 && (x + y) % 2 === 0);
    return RED[3 - Number(isCool) + Number(speck < 0.05)];
  });
}

export function ore(ramp: Ramp, seed: number): Picture {
  const nugget = Picture.fromRows(['ab.', 'bbc', '.cc'], { a: ramp[4], b: ramp[3], c: ramp[1] });
  const picture = blankCell();
  for (const [x, y] of [
    [2, 3],
    [9, 2],
    [6, 9],
  ] as const) {
    picture.draw(nugget, x + roll(3, seed, x), y + roll(3, seed, y, 1));
  }
  return picture.outline(INK);
}

export function buriedBoulder(ramp: Ramp, seed: number): Picture {
  return blankCell()
    .ellipse(8, 8, 4.5 + roll(3, seed), 3.5 + roll(3, seed, 1), (across, down, x, y) => {
      return tone(ramp, Math.max(1, 2.1 - across * 0.5 - down + (hash(x >> 1, y >> 1, seed) - 0.5) * 0.6));
    })
    .outline(ramp[0]);
}

const FOSSILS = [
  ['..aaaa...', '.ab..ba..', 'ab.aa.ba.', 'a.a..a.a.', 'a.a.ba.a.', 'b.ba..ab.', '.b..aab..', '..bb.....'],
  ['....a.a.....', 'a..a.a.a.aa.', '.aaaaaaaaa.a', 'b..b.b.b.bbb', '....b.b.....'],
  ['aa.......', 'aaa......', '..aa.....', '...aab...', '.....abaa', '......abb', '......b..'],
];

export function fossil(kind: number): Picture {
  return blankCell()
    .draw(Picture.fromRows(FOSSILS[kind % FOSSILS.length]!, { a: PLASTER[1], b: PLASTER[0] }), 2, 4)
    .outline(INK);
}

export const MOSS: Ramp = [PINE[1], PINE[2], PINE[3], PINE[4], SEA[4]];
