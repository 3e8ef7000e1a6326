import { type XmlElement, XmlError, parseXml } from '@rgrove/parse-xml';
import { decodeText } from './globals.js';
import { HTML_PAGE_CURE, isHtmlPage } from './html-page.js';
import { type Limit, checkLimit, refuseOverLimit } from './limits.js';
import { type Place, reasonOf } from './place.js';

export type Fields = Readonly<Record<string, unknown>>;

export type ParsedFile =
  | { readonly syntax: 'xml'; readonly root: XmlElement; readonly place: Place }
  | { readonly syntax: 'json'; readonly root: Fields; readonly place: Place };

const CDATA_OR_SURROGATE_PAIR = /<!\[CDATA\[.*?(?:\]\]>|$)|[\ud800-\udbff][\udc00-\udfff]/gs;

/** Signs that a file which cannot be parsed is, all the same, one that an editor of maps or sheets wrote. */
const EDITORS_FIELD =
  /\b(?:tilewidth|firstgid|jsonVersion|layerInstances|spriteSourceSize|propertyTypes|onlyShowAdjacentMaps|multiplierX)["=]/;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/**
 * Parses XML or JSON. The content decides which, because files of either kind go by many extensions. A map can name
 * any file, so no refusal quotes one that is of another kind.
 *
 * @param listField Allows a JSON list, which is given as the root's field of this name.
 */
export function parseFile(bytes: Uint8Array, place: Place, listField?: string): ParsedFile {
  if (isHtmlPage(bytes)) throw place.error('invalid-file', `this is an HTML page. ${HTML_PAGE_CURE}`);
  const text = textOf(bytes, place).trimStart();
  if (text.startsWith('<')) return { syntax: 'xml', root: xmlOf(text, place), place };
  if (listField && text.startsWith('[')) return { syntax: 'json', root: { [listField]: jsonOf(text, place) }, place };
  const json = text.startsWith('{') ? jsonOf(text, place) : undefined;
  if (isFields(json)) return { syntax: 'json', root: json, place };
  const problem =
    text === '' ? 'the file is empty' : 'the file is neither XML nor a JSON object: it does not begin with < or {';
  throw place.error('invalid-file', `${problem}. Check the path, or save the file again in its editor.`);
}

function textOf(bytes: Uint8Array, place: Place): string {
  try {
    return decodeText(bytes);
  } catch (cause) {
    throw place.error('invalid-file', 'the file is not UTF-8 text. Check the path, or save it as UTF-8.', cause);
  }
}

function xmlOf(text: string, place: Place): XmlElement {
  checkCount('nodes', text, ['<'], place);
  checkCount('layers', text, ['<layer', '<imagelayer'], place);
  checkCount('tilesets', text, ['<tileset'], place);
  try {
    return withOwnStrings(parseXml(withoutSlowCharacters(text)).root!);
  } catch (cause) {
    // The parser calls itself for each level, until the stack is full.
    if (cause instanceof RangeError) refuseOverLimit('nesting', place);
    throw damaged('XML', text, place, cause);
  }
}

/**
 * Respells two things, to the same meaning, that cost the parser dearly on a large map: it copies a layer's text once
 * for each carriage return, and one emoji anywhere makes it index every character of the file.
 */
function withoutSlowCharacters(xml: string): string {
  return xml
    .replaceAll(/\r\n?/g, '\n')
    .replaceAll(CDATA_OR_SURROGATE_PAIR, (match) => (match.startsWith('<') ? match : `&#${match.codePointAt(0)};`));
}

/**
 * Copies every attribute value and text in the tree. The parser cuts them from the file's text, and engines keep the
 * whole of a string in memory for as long as a substring of it lives: one layer's name would hold on to the file.
 */
function withOwnStrings(root: XmlElement): XmlElement {
  const pending = [root];
  for (let element = pending.pop(); element; element = pending.pop()) {
    const { attributes, children } = element;
    for (const name in attributes) attributes[name] = copyOf(attributes[name]!);
    for (const child of children) {
      if ('attributes' in child) pending.push(child);
      else if ('text' in child) child.text = copyOf(child.text);
    }
  }
  return root;
}

/** To cut a joined string, an engine must first copy its parts into a new one. */
function copyOf(text: string): string {
  return ` ${text}`.slice(1);
}

function jsonOf(text: string, place: Place): unknown {
  checkCount('nodes', text, ['{', '['], place);
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw damaged('JSON', text, place, cause);
  }
}

/** Counts in the text, because a parsed node takes far more memory and time than the size of the file suggests. */
function checkCount(limit: Limit, text: string, openers: readonly string[], place: Place): void {
  let count = 0;
  for (const opener of openers) {
    for (let at = text.indexOf(opener); at >= 0; at = text.indexOf(opener, at + 1)) checkLimit(limit, ++count, place);
  }
}

function damaged(syntax: string, text: string, place: Place, cause: unknown): Error {
  const problem = `the ${syntax} is damaged or cut short`;
  const cure = 'Restore the file, or save it again in its editor.';
  if (EDITORS_FIELD.test(text)) return place.error('invalid-file', `${problem}: ${reasonOf(cause)}. ${cure}`, cause);
  // Parsers quote the text in their errors, so only the position is passed on.
  return place.error('invalid-file', `${problem}${positionOf(cause)}, or the path is wrong. ${cure}`);
}

function positionOf(cause: unknown): string {
  if (cause instanceof XmlError) return ` at line ${cause.line}, column ${cause.column}`;
  return / at position \d+(?: \(line \d+ column \d+\))?$/.exec(reasonOf(cause))?.[0] ?? '';
}
