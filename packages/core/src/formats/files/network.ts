import { HAS_DISK } from '#host';
import { unescaped } from '../../map/unescaped.js';
import { resolveUrl } from '../input/globals.js';
import { hasOwnBytes, isUrl } from '../input/paths.js';
import type { Place } from '../input/place.js';

/** The start of a path by which Windows reaches another computer: `//nas`, `//?/UNC/nas` or `/??/UNC/nas`. */
const NETWORK_SHARE = /^\/(?:\/+|\?\?\/)((?:[?.]\/)?(?:UNC\/)?[^/]*)/i;

/** Whether a file on a disk names one on another computer. A file on a network share may name others on that server. */
export function leadsOntoNetwork(url: string, { base }: Place): boolean {
  const isFromDisk = hasOwnBytes(base) ? HAS_DISK : !isWebUrl(base);
  if (!isFromDisk || hasOwnBytes(url)) return false;
  if (isWebUrl(url)) return true;
  const server = fileServerOf(url);
  return server !== undefined && server !== fileServerOf(base);
}

function isWebUrl(url: string): boolean {
  return isUrl(url) && !/^file:/i.test(url);
}

function fileServerOf(url: string): string | undefined {
  return NETWORK_SHARE.exec(pathOf(url).replaceAll('\\', '/'))?.[1]?.toLowerCase();
}

/** `file://nas/a` is the path `//nas/a`, and so is `file:////nas/a`. */
function pathOf(url: string): string {
  if (!/^file:/i.test(url)) return url;
  try {
    return unescaped(resolveUrl(url).replace(/^file:(?:\/\/(?=\/))?/, ''));
  } catch {
    // Nothing can be read at a malformed URL.
    return '';
  }
}
