import { BLUE, GOLD, INK, LEAF, RED, type Ramp, SEA, STONE, VIOLET, WHITE, tone } from '../drawing/palette.js';
import { Picture } from '../drawing/picture.js';
import { tallCanvas } from '../tiles/tile.js';

const AMBER: Ramp = [RED[1], RED[3], GOLD[2], GOLD[2], GOLD[3]];
const LEMON: Ramp = [GOLD[0], GOLD[3], GOLD[3], GOLD[4], GOLD[4]];
/** The colours of the shards, in the order of their rows in the sheet. */
export const SPECTRUM: readonly Ramp[] = [RED, AMBER, LEMON, LEAF, SEA, VIOLET];

const FRAMES = [0, 1, 2, 3, 4, 5];
const BOB = [0, 1, 2, 3, 2, 1];

function sparkle(picture: Picture, x: number, y: number, age: number): Picture {
  const reach = [0, 1, 2, 1][age % FRAMES.length];
  if (reach === undefined) return picture;
  return picture.rect(x - reach, y, reach * 2 + 1, 1, WHITE).rect(x, y - reach, 1, reach * 2 + 1, WHITE);
}

/** A turning crystal, whose facets take their colours from `rampOf`. */
function crystal(width: number, height: number, frame: number, rampOf: (facet: number) => Ramp): Picture {
  const girdle = Math.round(height * 0.4);
  return tallCanvas().rect(16 - width / 2, 36 - height - BOB[frame]!, width, height, (x, y) => {
    const half = (width / 2) * (y < girdle ? (y + 1) / girdle : (height - y) / (height - girdle)) + 0.2;
    const across = (x + 0.5 - width / 2) / half;
    if (Math.abs(across) > 1) return undefined;
    const turned = (across + 1) * 1.3 + 1 - frame / FRAMES.length;
    if (y === girdle - 1 && across < 0.4) return WHITE;
    const shade = (y < girdle ? 3.4 : 2.4) - across * 0.9 + (turned % 1 < 0.3 ? 0.9 : 0);
    return tone(rampOf(Math.floor((y / height) * SPECTRUM.length)), shade);
  });
}

function shard(ramp: Ramp, frame: number): Picture {
  const gem = crystal(10, 16, frame, () => ramp)
    .outline(ramp[0])
    .outline(WHITE);
  const picture = tallCanvas().draw(gem, 0, 7);
  return sparkle(sparkle(picture, 7, 28, frame), 25, 36, frame + 3);
}

function altar(): Picture {
  return tallCanvas()
    .rect(12, 40, 8, 5, (x) => tone(STONE, 3.3 - x / 4))
    .rect(9, 37, 14, 3, (x, y) => (y === 1 ? SPECTRUM[Math.floor((x / 14) * 6)]![2] : GOLD[y ? 2 : 4]))
    .rect(9, 44, 14, 3, (x, y) => (y ? tone(STONE, 3 - x / 9) : STONE[4]))
    .outline(STONE[0]);
}

function brokenPrism(frame: number): Picture {
  const ghost = crystal(16, 17, frame, () => BLUE);
  return altar().paint((x, y) => ((x + y) % 2 ? undefined : ghost.get(x, y)));
}

function wholePrism(frame: number): Picture {
  const gem = crystal(16, 17, frame, (facet) => SPECTRUM[facet]!).outline(WHITE);
  return sparkle(sparkle(sparkle(altar().draw(gem), 5, 21, frame), 27, 30, frame + 2), 25, 19, frame + 4);
}

function marker(frame: number): Picture {
  const arrow = Picture.fromRows(['..wGg..', '..wGg..', 'wwwGGgg', '.wGGGg.', '..GGg..', '...g...'], {
    w: WHITE,
    G: GOLD[3],
    g: GOLD[2],
  });
  return tallCanvas()
    .draw(arrow, 13, 37 - BOB[frame]!)
    .outline(INK)
    .ellipse(16.5, 45.5, 6, 2.5, (across, down) => (across * across + down * down > 0.4 ? WHITE : undefined));
}

/** A row of six frames for each shard, then for the broken prism, the whole one, and the mark of where the hero is going. */
export function treasureSheet(): Picture {
  const rows = [...SPECTRUM.map((ramp) => (frame: number) => shard(ramp, frame)), brokenPrism, wholePrism, marker];
  return Picture.sheet(
    rows.flatMap((draw) => FRAMES.map((frame) => draw(frame))),
    FRAMES.length,
  );
}
