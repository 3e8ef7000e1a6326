import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import type { Picture } from './drawing/picture.js';
import { ASSETS_FOLDER, drawFiles } from './files.js';

function encode({ width, height, bytes }: Picture): Buffer {
  return PNG.sync.write(Object.assign(new PNG({ width, height }), { data: bytes }));
}

for (const [name, content] of drawFiles()) {
  writeFileSync(new URL(name, ASSETS_FOLDER), typeof content === 'string' ? content : encode(content));
}
