import type { Read } from '../../../map/image.js';
import { Files } from '../../files/files.js';
import { check, text } from '../../input/fields.js';
import { type AbortSignalLike, decodeText } from '../../input/globals.js';
import { type Fields, isFields, parseFile } from '../../input/parse-file.js';
import { placeOfFile, resolveReference } from '../../input/paths.js';
import { type Place, quote } from '../../input/place.js';
import { frameEntriesOf } from './frame-entries.js';
import { checkSheetLimit } from './limits.js';
import { type Atlas, AtlasFile, PageFields } from './schema.js';
import { subTexturesOf } from './starling.js';

/** One image of an atlas, and the frames on it. */
export interface Page {
  readonly place: Place;
  /** As the file writes it. */
  readonly image?: string;
  /** Pixels of the image to one of the original art. */
  readonly scale?: number;
  /** Unchecked, in the order of the file. Those of a hash have a key. */
  readonly frames: readonly { readonly key?: string; readonly fields: unknown }[];
}

/** One file of an atlas. */
export interface Pack extends Atlas {
  readonly syntax: 'json' | 'xml';
  readonly place: Place;
  readonly pages: readonly Page[];
}

type Entries = [key: string, fields: unknown][];

export interface Access {
  readonly read?: Read;
  readonly signal?: AbortSignalLike;
}

/** The file at `url`, and then the rest of its multipack, in which every file may link to every other. */
export async function readPacks(url: string, access: Access): Promise<Pack[]> {
  const first = await readPack(url, access);
  const packs = [first];
  const seen = new Set([url]);
  for (const { meta, place } of packs) {
    checkSheetLimit('pages', meta.related_multi_packs.length, place);
    const linking = place.at('related_multi_packs');
    const links = meta.related_multi_packs.map((link) => resolveReference(check(text, link, linking), linking));
    const unseen = [...new Set(links)].filter((link) => !seen.has(link));
    for (const link of unseen) seen.add(link);
    // One more than the limit, since the first file may be met again under another address.
    checkSheetLimit('pages', seen.size - 1, first.place);
    const linked = await Promise.all(unseen.map((link) => readPack(link, access, linking)));
    packs.push(...linked.filter((pack) => !isSamePack(pack, first)));
  }
  return packs;
}

/** A link back to the first file lacks the query string, or the `./`, that the caller wrote. */
function isSamePack(a: Pack, b: Pack): boolean {
  return JSON.stringify(outlineOf(a)) === JSON.stringify(outlineOf(b));
}

function outlineOf({ pages }: Pack): unknown {
  return pages.map(({ image, frames }) => [
    image,
    frames.map(({ key, fields }) => key ?? (isFields(fields) && quote(fields.filename))),
  ]);
}

async function readPack(url: string, { read, signal }: Access, from?: Place): Promise<Pack> {
  // The order of a hash's keys is only in the text, so the bytes are needed again.
  const bytes = await new Files(read, signal).bytes(url, from);
  const { syntax, root, place } = parseFile(bytes, placeOfFile(url, from));
  if (syntax === 'xml' && root.name === 'TextureAtlas') {
    const frames = subTexturesOf(root, place).map(({ attributes }) => attributes);
    const page = pageOf({ image: root.attributes.imagePath, scale: root.attributes.scale, frames }, place);
    return { ...check(AtlasFile, {}, place), syntax, place, pages: [page] };
  }
  if (syntax === 'json') {
    if (Array.isArray(root.frames)) checkSheetLimit('frames', root.frames.length, place);
    if (Array.isArray(root.textures)) checkSheetLimit('pages', root.textures.length, place);
  }
  if (syntax === 'xml' || !isAtlas(root)) {
    const problem = `it has no ${syntax === 'xml' ? '<TextureAtlas>' : '"frames"'}, so it is not a sprite sheet.`;
    const cure = 'Export it as JSON (Hash), as JSON (Array), or as XML for Sparrow / Starling.';
    throw place.error('invalid-file', `${problem} ${cure}`);
  }

  const atlas = check(AtlasFile, root, place);
  if (atlas.textures) {
    const pages = atlas.textures.map((texture, index) => pageOf(texture, place.at('texture', index)));
    return { ...atlas, syntax, place, pages };
  }
  const entriesOf = (): Entries => {
    const entries = frameEntriesOf(decodeText(bytes));
    checkSheetLimit('frames', entries.length, place);
    return entries.map(([key, value]) => [key, JSON.parse(value)]);
  };
  return { ...atlas, syntax, place, pages: [pageOf({ ...atlas.meta, frames: root.frames }, place, entriesOf)] };
}

/** Refusals quote a sheet's fields, so another file that has a field of the same name must not pass for one. */
function isAtlas({ frames, textures, meta }: Fields): boolean {
  const tables = [frames, ...(Array.isArray(textures) ? textures : []).map((page) => isFields(page) && page.frames)];
  const hasFrame = tables.some((table) => {
    const [first] = typeof table === 'object' && table !== null ? Object.values(table) : [];
    return isFields(first) && 'frame' in first;
  });
  const isEmpty = typeof frames === 'object' && frames !== null && Object.keys(frames).length === 0;
  return hasFrame || isEmpty || (isFields(meta) && 'image' in meta && (frames ?? textures) !== undefined);
}

function pageOf(input: unknown, place: Place, entriesOf: (hash: Fields) => Entries = Object.entries): Page {
  const { image, scale, frames } = check(PageFields, input, place);
  const entries = isFields(frames)
    ? entriesOf(frames).map(([key, fields]) => ({ key, fields }))
    : frames.map((fields) => ({ fields }));
  checkSheetLimit('frames', entries.length, place);
  return { place, image: image || undefined, scale: scale ?? undefined, frames: entries };
}
