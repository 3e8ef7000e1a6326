/** A file that the visitor has given, whose bytes are only read if a map needs them. */
export interface Offered {
  /** From the top of what was dropped, with forward slashes. */
  readonly path: string;
  readonly size: number;
  read(): Promise<Uint8Array>;
}

const MOST_FILES = 20_000;
/** In megabytes. */
const LARGEST_FILE = 256;

const CLUTTER = /(?:^|\/)(?:__MACOSX|node_modules|\.git|\.DS_Store|\._[^/]*)(?:\/|$)/;

/** Whether a path is of what systems and tools leave beside a person's own files. */
export function isClutter(path: string): boolean {
  return CLUTTER.test(path);
}

export function namesIn(path: string): string[] {
  return path.split(/[\\/]/).filter((name) => name !== '' && name !== '.');
}

export function nameOf(path: string): string {
  return namesIn(path).at(-1) ?? path;
}

/** Whether a file was given outside any folder. */
export function isLoose({ path }: Offered): boolean {
  return !path.includes('/');
}

export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

export function offer(path: string, size: number, read: () => Promise<Uint8Array>): Offered {
  const tooLarge = `it has ${Math.round(size / 1e6)} MB, and this page reads files of up to ${LARGEST_FILE} MB`;
  return {
    path: namesIn(path).join('/'),
    size,
    read: size > LARGEST_FILE * 1e6 ? () => Promise.reject(new Error(tooLarge)) : read,
  };
}

/** The bytes are kept once read, as a browser refuses a file that has been saved again since it was chosen. */
export function offerFile(file: File, path = file.webkitRelativePath || file.name): Offered {
  let bytes: Uint8Array | undefined;
  return offer(path, file.size, async () => (bytes ??= new Uint8Array(await file.arrayBuffer())));
}

export function refuseIfMany(count: number, holder: string): void {
  if (count <= MOST_FILES) return;
  throw new Error(`${holder} has over ${MOST_FILES.toLocaleString('en')} files. Give only the maps and their art.`);
}
