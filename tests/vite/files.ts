// Small maps and pictures, as their editors write them.
import { PNG } from 'pngjs';

export const COLOURS = { red: [255, 0, 0], green: [0, 255, 0], blue: [0, 0, 255], yellow: [255, 255, 0] } as const;
export type ColourName = keyof typeof COLOURS;

/** A row of plain tiles of 16 px. */
export function picture(...tiles: ColourName[]): Buffer {
  const png = new PNG({ width: 16 * tiles.length, height: 16 });
  for (let pixel = 0; pixel < png.width * png.height; pixel++) {
    png.data.set([...COLOURS[tiles[Math.floor((pixel % png.width) / 16)]!], 255], 4 * pixel);
  }
  return PNG.sync.write(png);
}

/** A floor and a solid wall. */
export function tileset(image: string): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<tileset name="tiles" tilewidth="16" tileheight="16" tilecount="2" columns="2">
 <image source="${image}" width="32" height="16"/>
 <tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile>
</tileset>`;
}

/** `.` and `#` are the tiles of the first tileset, and `o` is the floor of the second. */
export function layer(name: string, rows: string[]): string {
  const ids = rows.flatMap((row) => Array.from(row, (cell) => ' .#o'.indexOf(cell)));
  const size = `width="${rows[0]!.length}" height="${rows.length}"`;
  return `<layer name="${name}" ${size}><data encoding="csv">${ids.join()}</data></layer>`;
}

export function tmx(rows: string[], tilesets: string[], more = ''): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="${rows[0]!.length}" height="${rows.length}" tilewidth="16" tileheight="16">
 ${tilesets.map((source, index) => `<tileset firstgid="${1 + 2 * index}" source="${source}"/>`).join('')}
 ${layer('Ground', rows)}${more}
</map>`;
}
