import { hash } from '../drawing/noise.js';
import { LEAF, PINE, RED, type Ramp, WOOD, tone } from '../drawing/palette.js';
import { Picture } from '../drawing/picture.js';
import { tallCanvas } from '../tiles/tile.js';

type Clump = readonly [x: number, y: number, radius: number];

/** Clumps of leaves from the back to the front, each lit on its own and as part of a crown centred on `middle`. */
export function foliage(picture: Picture, clumps: readonly Clump[], middle: Clump, ramp: Ramp, seed: number): Picture {
  const [middleX, middleY, size] = middle;
  for (const [clumpX, clumpY, radius] of clumps) {
    picture.ellipse(clumpX, clumpY, radius, radius * 0.92, (across, down, x, y) => {
      const leaf = hash((x + (y >> 1)) >> 1, y >> 1, seed) - 0.5;
      if (across * across + down * down > 0.8 && leaf < -0.15) return undefined;
      const onCrown = ((middleX - x) * 0.5 + (middleY - y) * 0.8) / size;
      return tone(ramp, Math.max(1, 2.25 + onCrown * 0.9 - across * 0.45 - down * 1.05 + leaf * 0.85));
    });
  }
  return picture;
}

function trunk(picture: Picture, top: number): Picture {
  for (let y = top; y < 47; y++) {
    const half = y > 45 ? 4 : y > 43 ? 3 : 2;
    picture.rect(16 - half, y, half * 2, 1, (x) => {
      const shade = y < top + 6 ? 1 : 0;
      return tone(WOOD, Math.max(1, 3.2 - (x / half) * 1.3 - shade - Number(hash(x - half, y >> 1) < 0.2)));
    });
  }
  return picture.outline(WOOD[0]);
}

export function broadleaf(ramp: Ramp, seed: number): Picture {
  const places: Clump[] = [
    [16, 21, 12],
    [21, 29, 6.5],
    [10, 29, 6.5],
    [24, 22, 6],
    [7.5, 22, 6],
    [16, 24, 7],
    [21, 14, 6.5],
    [15, 10, 6.5],
    [11, 16, 6.5],
  ];
  const clumps = places.map(([x, y, radius], index): Clump => [x, y + hash(index, seed) * 3 - 1, radius]);
  const crown = foliage(tallCanvas(), clumps, [16, 20, 15], ramp, seed).outline(ramp[0]);
  return trunk(tallCanvas(), 31).draw(crown);
}

export function appleTree(): Picture {
  const apple = Picture.fromRows(['hr', 'rd'], { h: RED[4], r: RED[2], d: RED[1] });
  const tree = broadleaf(LEAF, 5);
  return tree.draw(apple, 8, 19).draw(apple, 19, 12).draw(apple, 23, 23).draw(apple, 14, 26).draw(apple, 7, 29);
}

export function pine(tiers: number): Picture {
  const crown = tallCanvas();
  for (let tier = 0; tier < tiers; tier++) {
    const reach = 4 + (tiers - tier) * 2;
    const height = 13;
    crown.rect(0, 27 - tier * 6, 32, height + 2, (x, y) => {
      const across = x - 15.5;
      const hem = height - Math.abs(across) * 0.22 + (x % 3 === tier % 3 ? 1 : -0.4);
      if (Math.abs(across) > (reach * (y + 0.8)) / (height - 2) || Math.abs(across) > reach) return undefined;
      if (y > hem) return y < hem + 2 && tier > 0 && crown.get(x, 27 - tier * 6 + y) ? PINE[0] : undefined;
      return tone(PINE, Math.max(1, 1.3 + y / 9 - (across / reach) * 1.5 + (hash(x, y >> 1, tier) - 0.5) * 0.8));
    });
  }
  return trunk(tallCanvas(), 36).draw(crown.outline(PINE[0]));
}

export function palm(): Picture {
  const stem = tallCanvas();
  for (let y = 16; y < 47; y++) {
    const lean = Math.round(((47 - y) / 31) ** 2 * -3 + ((47 - y) / 31) * 4);
    stem.rect(14 + lean, y, y > 36 ? 4 : 3, 1, (x) => tone(WOOD, 4 - x * 0.6 - Number(y % 3 === 0)));
  }
  const crown = tallCanvas();
  const fronds = [
    [7, 6, 9],
    [-7, 6, 10],
    [13, -4, 13],
    [-13, -4, 12],
    [12, -15, 11],
    [-12, -16, 11],
    [3, -16, 6],
  ] as const;
  for (const [reach, rise, droop] of fronds) {
    for (let step = 0; step <= 14; step++) {
      const share = step / 14;
      const width = 0.9 + 5.5 * share * (1 - share);
      const y = 15 + rise * share + droop * share * share;
      const light = rise > 0 ? 1.8 : 2.7;
      crown.ellipse(16 + reach * share, y, width * 0.8, width, (_, down, x) =>
        down > 0.4 && x % 2 ? undefined : tone(LEAF, light - down * 1.3 - reach / 30),
      );
    }
  }
  for (const x of [14, 18]) crown.ellipse(x, 18, 2, 2, (across, down) => tone(WOOD, 1.6 - across - down));
  return stem.outline(WOOD[0]).draw(crown.outline(LEAF[0]));
}
