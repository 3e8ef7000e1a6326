import { BLUE, GOLD, LEAF, PLASTER, RED, type Ramp, SEA, STONE, WHITE, WOOD, tone } from '../drawing/palette.js';
import type { Picture } from '../drawing/picture.js';
import { tallCanvas } from '../tiles/tile.js';

export function well(): Picture {
  return tallCanvas()
    .ellipse(16, 42, 10, 5, STONE[1])
    .rect(6, 36, 20, 10, (x, y) => {
      const course = y + Math.round(((x - 9.5) / 10) ** 2 * 3);
      if (course > 9) return undefined;
      return course % 3 === 0 || (x + Math.floor(course / 3) * 3) % 6 === 0 ? STONE[1] : tone(STONE, 3.4 - x / 11);
    })
    .ellipse(16, 36, 10, 4, STONE[4])
    .ellipse(16, 36, 7, 2.4, (_, down) => (down < 0 ? BLUE[0] : SEA[2]))
    .rect(7, 23, 2, 13, (x) => WOOD[x ? 2 : 3])
    .rect(23, 23, 2, 13, (x) => WOOD[x ? 1 : 2])
    .rect(16, 24, 1, 4, WOOD[4])
    .rect(14, 28, 5, 3, (x, y) => (y === 0 ? STONE[3] : tone(WOOD, 3 - x / 3)))
    .rect(3, 15, 26, 9, (x, y) => {
      if (Math.abs(x - 12.5) > 8 + y * 0.6) return undefined;
      return y % 3 === 2 || (x + Math.floor(y / 3) * 2) % 4 === 0 ? RED[1] : tone(RED, 3.2 - x / 20);
    })
    .outline(WOOD[0]);
}

export function fountain(frame: number): Picture {
  const picture = tallCanvas()
    .ellipse(16, 41.5, 15, 5.5, (across, _, x) => (x % 5 === 0 ? STONE[1] : tone(STONE, 2.4 - across)))
    .ellipse(16, 38, 15, 5.5, STONE[4])
    .ellipse(16, 38, 12, 3.8, (across, down, x, y) => {
      if (down < -0.6) return SEA[1];
      return (x + y * 5 + frame * (across < 0 ? 1 : 7)) % 8 < 2 ? SEA[4] : SEA[2];
    })
    .rect(14, 27, 4, 12, (x) => tone(STONE, 4 - x * 0.8))
    .ellipse(16, 27, 7, 3, (across) => tone(STONE, 2.4 - across))
    .ellipse(16, 25.5, 7, 2, (across, down) => (across * across + down * down < 0.5 ? SEA[3] : STONE[4]))
    .outline(STONE[0]);
  for (let step = 0; step < 30; step++) {
    const [reach, y] = [
      Math.round(step * 0.33),
      Math.round(15 + ((step - 11) / 4) ** 2 + Math.min(0, step - 11) * -0.1),
    ];
    const colour = (step + 8 - frame * 2) % 8 < 4 ? WHITE : SEA[3];
    picture.rect(15 - reach, y, 1, 2, colour).rect(16 + reach, y, 1, 2, colour);
  }
  return picture;
}

export function marketStall(awning: Ramp): Picture {
  const stall = tallCanvas()
    .rect(3, 24, 2, 23, (x) => WOOD[x ? 2 : 3])
    .rect(27, 24, 2, 23, (x) => WOOD[x ? 1 : 2]);
  for (const [heap, ramp] of [RED, LEAF, GOLD].entries()) {
    for (const [x, y] of [
      [9, 34],
      [7.5, 36],
      [10.5, 36],
    ] as const) {
      stall.ellipse(x + heap * 7, y, 2, 2, (across, down) => tone(ramp, 2.6 - across - down));
    }
  }
  return stall
    .rect(2, 37, 28, 2, (_, y) => WOOD[y ? 3 : 4])
    .rect(5, 39, 22, 7, (x, y) => (y === 0 || x % 6 === 4 ? WOOD[1] : WOOD[2]))
    .rect(1, 16, 30, 11, (x, y) => {
      const isScalloped = y === 10 && (x % 5) % 4 === 0;
      if (isScalloped || Math.abs(x - 14.5) > 11.5 + y * 0.6) return undefined;
      const stripe = Math.floor((x - 14.5) * (1 + Math.max(0, 6 - y) * 0.04) * 0.2 + 4) % 2;
      return tone(stripe ? PLASTER : awning, (stripe ? 4 : 3) - Number(y > 6));
    })
    .outline(WOOD[0]);
}

export function sailingBoat(frame: number): Picture {
  const dip = [0, 0, 1, 1][frame]!;
  const boat = tallCanvas()
    .rect(17, 4, 1, 35, WOOD[2])
    .rect(18, 2, 5, 3, (x, y) => (y === 1 || (x < 3 && y === (frame % 2) * 2) || x === 0 ? RED[3] : undefined))
    .rect(3, 7, 14, 28, (x, y) => {
      const fromMast = 13 - x;
      if (fromMast > Math.sqrt(y) * 1.4 + y * 0.22) return undefined;
      return y > 17 && y < 22 ? RED[fromMast < 3 ? 2 : 3] : tone(PLASTER, 2.4 + fromMast / 3);
    })
    .rect(19, 12, 11, 24, (x, y) => (x <= y * 0.45 ? tone(PLASTER, 4 - x / 5) : undefined))
    .rect(1, 38, 30, 8, (x, y) => {
      if (x < y * 0.4 || x > 29 - y * y * 0.15) return undefined;
      return [WOOD[4], BLUE[2], BLUE[1], WOOD[3], WOOD[2], WOOD[3], WOOD[2], WOOD[1]][y];
    })
    .outline(WOOD[0]);
  return tallCanvas()
    .draw(boat, 0, dip)
    .rect(2 - dip, 46, 25 + dip * 2, 2, (x, y) => ((x + y * 3 + frame) % 7 < 5 ? (y ? SEA[4] : WHITE) : SEA[3]));
}

export function chimney(frame: number): Picture {
  const picture = tallCanvas()
    .rect(13, 38, 7, 9, (x, y) => (y % 3 === 2 || (x + y - (y % 3)) % 4 === 0 ? STONE[1] : tone(STONE, 3.4 - x / 4)))
    .rect(12, 36, 9, 2, (_, y) => STONE[y ? 2 : 4])
    .outline(STONE[0]);
  for (let puff = 0; puff < 3; puff++) {
    const age = (puff + frame / 4) / 3;
    const radius = 1.8 + Math.min(age, 1.15 - age) * 5.5;
    picture.ellipse(16.5 + age * age * 10, 33 - age * 28, radius, radius * 0.85, (across, down, x, y) => {
      if (age > 0.7 && (x + y) % 2) return undefined;
      return across + down > 0.5 ? STONE[4] : WHITE;
    });
  }
  return picture;
}
