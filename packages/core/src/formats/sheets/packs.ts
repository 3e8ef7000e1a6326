import type { Read } from '../../image.js';
import { check, text } from '../fields.js';
import { Files } from '../files.js';
import { type AbortSignalLike, decodeText } from '../host/standard.js';
import { type Fields, isFields, parseFile } from '../parse-file.js';
import { placeOfFile, resolveReference } from '../paths.js';
import { type Place, quote } from '../place.js';
import { frameKeysOf } from './key-order.js';
import { checkSheetLimit } from './limits.js';
import { type Atlas, AtlasFile, PageFields } from './schema.js';

/** One image of an atlas, and the frames on it. */
export interface Page {
  readonly place: Place;
  /** As the file writes it. */
  readonly image?: string;
  /** Unchecked, in the order of the file. Those of a hash have a key. */
  readonly frames: readonly { readonly key?: string; readonly fields: unknown }[];
}

/** One JSON file of an atlas. */
export interface Pack extends Atlas {
  readonly place: Place;
  readonly pages: readonly Page[];
}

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
  if (syntax !== 'json' || !('frames' in root || 'textures' in root)) {
    const problem = syntax === 'json' ? 'it has no "frames", so it is not a sprite sheet' : 'XML sheets are not read';
    const cure = 'Export it from Aseprite or TexturePacker as JSON (Hash) or JSON (Array).';
    throw place.error(syntax === 'json' ? 'invalid-file' : 'unsupported', `${problem}. ${cure}`);
  }

  const atlas = check(AtlasFile, root, place);
  if (atlas.textures) {
    checkSheetLimit('pages', atlas.textures.length, place);
    const pages = atlas.textures.map((texture, index) => pageOf(texture, place.at('texture', index), Object.keys));
    return { ...atlas, place, pages };
  }
  const keysOf = (): string[] => frameKeysOf(decodeText(bytes));
  return { ...atlas, place, pages: [pageOf({ image: atlas.meta.image, frames: root.frames }, place, keysOf)] };
}

function pageOf(input: unknown, place: Place, keysOf: (hash: Fields) => string[]): Page {
  const { image, frames } = check(PageFields, input, place);
  const keys = isFields(frames) ? keysOf(frames) : undefined;
  checkSheetLimit('frames', keys?.length ?? Number(frames.length), place);
  if (keys) refuseRepeats(keys, place);
  return {
    place,
    image: image || undefined,
    frames: isFields(frames)
      ? keys!.map((key) => ({ key, fields: frames[key] }))
      : frames.map((fields) => ({ fields })),
  };
}

function refuseRepeats(keys: readonly string[], place: Place): void {
  const seen = new Set<string>();
  for (const key of keys) {
    if (seen.has(key)) {
      const cure = 'Put {frame} in the item filename, or export the frames as an array.';
      throw place.error('invalid-file', `several frames are named ${quote(key)}. ${cure}`);
    }
    seen.add(key);
  }
}
