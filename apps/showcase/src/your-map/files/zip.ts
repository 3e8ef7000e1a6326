import { type FileEntry, Uint8ArrayReader, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { messageOf } from '../../page/elements.js';
import { type Offered, folderOf, isClutter, offer, refuseIfMany } from './offered.js';

/** In megabytes. */
const MOST_UNPACKED = 1000;

/** Lists a zip as if it were unpacked where it lies. Nothing is inflated until it is read. */
export async function unzip(zip: Offered): Promise<Offered[]> {
  const files: Offered[] = [];
  let [count, unpacked] = [0, 0];
  for await (const entry of entriesOf(zip)) {
    refuseIfMany(++count, zip.path);
    unpacked += entry.uncompressedSize;
    if (unpacked > MOST_UNPACKED * 1e6) {
      throw new Error(`${zip.path} would unpack to over ${MOST_UNPACKED} MB. Give only the maps and their art.`);
    }
    if (entry.directory || isClutter(entry.filename.replaceAll('\\', '/'))) continue;
    if (entry.encrypted) throw new Error(`${zip.path} has a password. Unpack it, and give its folder.`);
    files.push(offer(folderOf(zip.path) + entry.filename, entry.uncompressedSize, () => inflate(entry, zip)));
  }
  return files;
}

async function* entriesOf(zip: Offered): ReturnType<ZipReader<unknown>['getEntriesGenerator']> {
  try {
    // A name is never written to a disk here, so none is unsafe.
    const options = { useWebWorkers: false, checkCrc32: true, filenameValidation: 'tolerant' } as const;
    return yield* new ZipReader(new Uint8ArrayReader(await zip.read()), options).getEntriesGenerator();
  } catch (cause) {
    const problem = `${zip.path} could not be opened as a zip (${messageOf(cause)}).`;
    throw new Error(`${problem} Unpack it, and give its folder.`, { cause });
  }
}

/** Takes no more than the size that the zip declares, however much its data would give. */
async function inflate(entry: FileEntry, zip: Offered): Promise<Uint8Array> {
  const bytes = new Uint8Array(entry.uncompressedSize);
  let filled = 0;
  const write = (chunk: Uint8Array): void => {
    bytes.set(chunk, filled);
    filled += chunk.length;
  };
  try {
    await entry.getData(new WritableStream({ write }));
  } catch (cause) {
    throw new Error(`its place in ${zip.path} is damaged, or packed in a way that browsers cannot unpack`, { cause });
  }
  return bytes;
}
