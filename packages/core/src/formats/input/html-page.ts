export const HTML_PAGE_CURE = 'Check the path: many servers answer with a page when a file is missing.';

/** Enough for the licence that some pages have as a comment before their first tag. */
const START_BYTES = 4096;
const COMMENT_OR_DECLARATION = /<!--.*?(?:-->|$)|<\?xml[^>]*>/gs;
/** The first three characters are the bytes of a byte-order mark. */
const FIRST_TAG = /^(?:\u00ef\u00bb\u00bf)?\s*<(?:!doctype\s+html|html|head|body|meta|title|script|h1)\b/i;

/** Goes by the bytes, since a server's page need not be UTF-8. */
export function isHtmlPage(bytes: Uint8Array): boolean {
  const start = String.fromCharCode(...bytes.subarray(0, START_BYTES));
  return FIRST_TAG.test(start.replaceAll(COMMENT_OR_DECLARATION, ''));
}
