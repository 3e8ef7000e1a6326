import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import type { Picture } from './drawing/picture.js';
import { FOLDERS } from './files.js';

function encode({ width, height, bytes }: Picture): Buffer {
  return PNG.sync.write(Object.assign(new PNG({ width, height }), { data: bytes }));
}

for (const { folder, draw } of FOLDERS) {
  for (const [name, content] of draw()) {
    writeFileSync(new URL(name, folder), typeof content === 'string' ? content : encode(content));
  }
}
