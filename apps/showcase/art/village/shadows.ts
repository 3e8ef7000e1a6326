import { noise } from '../drawing/noise.js';
import { Picture } from '../drawing/picture.js';
import { CELL } from '../tiles/tile.js';
import type { Layout } from './layout.js';

const SHADE = 0x18204cff;

/** For each cell, the shade that lies on it under the trees and props and beside the buildings, if any does. */
export function shadowsOf({ plan, ground, stamps, scenery }: Layout): (Picture | undefined)[] {
  const { columns, rows, forestDepth } = plan;
  const shade = new Picture(columns * CELL, rows * CELL);
  for (const { layer, picture, column, row, overhead } of stamps) {
    if (layer !== 'Buildings') continue;
    const [foot, depth] = [row * CELL + picture.height, overhead > 0 ? picture.height - overhead * CELL : 2];
    for (let up = -2; up < depth; up++)
      shade.rect(column * CELL + 4, foot - 1 - up, picture.width - 6 + Math.min(up + 2, 9), 1, SHADE);
  }
  for (const { class: kind, x, y, tile } of scenery) {
    // The floor of the forest is dark already, and the mill's wheel stands in water.
    if (kind === 'plant' || tile.frames.length > 1 || forestDepth(x / CELL, y / CELL) > 0.3) continue;
    const radius = { tree: 19, prop: 10, lamp: 5 }[kind];
    shade.ellipse(x + radius / 5, y - 2, radius, radius * 0.42, (across, down, atX, atY) =>
      kind === 'tree' && Math.hypot(across, down) > 0.85 + noise((atX - x) / 2.5, (atY - y) / 1.5, 1) * 0.25
        ? undefined
        : SHADE,
    );
  }
  return ground.map((_, at) => {
    const cell = shade.crop((at % columns) * CELL, Math.floor(at / columns) * CELL, CELL, CELL);
    return cell.bytes.includes(0xff) ? cell : undefined;
  });
}
