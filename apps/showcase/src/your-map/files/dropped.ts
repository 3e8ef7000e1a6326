import { type Offered, isClutter, offerFile, refuseIfMany } from './offered.js';

/** The files of a drop, with those inside its folders. Call it during the event, after which the browser forgets them. */
export async function filesDropped({ items }: DataTransfer): Promise<Offered[]> {
  const given = Array.from(items, (item) => item.webkitGetAsEntry() ?? item.getAsFile());
  const files: Offered[] = [];

  async function take(entry: FileSystemEntry): Promise<void> {
    if (isClutter(entry.fullPath)) return;
    if (isFile(entry)) {
      files.push(offerFile(await new Promise((resolve, reject) => entry.file(resolve, reject)), entry.fullPath));
      refuseIfMany(files.length, 'That folder');
    } else if (isFolder(entry)) {
      const reader = entry.createReader();
      const next = (): Promise<FileSystemEntry[]> =>
        new Promise((resolve, reject) => reader.readEntries(resolve, reject));
      // A folder is listed a hundred entries at a time.
      for (let entries = await next(); entries.length > 0; entries = await next()) await Promise.all(entries.map(take));
    }
  }

  for (const item of given) {
    if (item instanceof File) files.push(offerFile(item));
    else if (item) await take(item);
  }
  return files;
}

// Chromium does not name these classes, so `instanceof` cannot tell them apart.
function isFile(entry: FileSystemEntry): entry is FileSystemFileEntry {
  return entry.isFile;
}

function isFolder(entry: FileSystemEntry): entry is FileSystemDirectoryEntry {
  return entry.isDirectory;
}
