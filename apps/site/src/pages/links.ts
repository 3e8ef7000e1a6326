/** A fenced block or a code span, in which nothing is a link, or else a link to a relative address. */
const CODE_OR_LINK = /^```.*?^```|`[^`\n]*`|(!?)\[([^\]]*)\]\((?![a-z]+:|#)([^)#\s]+)(#[^)\s]*)?\)/gms;

export interface Link {
  readonly isImage: boolean;
  readonly label: string;
  readonly path: string;
  /** Empty, or starting with `#`. */
  readonly anchor: string;
  /** The whole link, as it is written. */
  readonly markdown: string;
}

/** Replaces each of a page's links to another file. */
export function replaceLinks(page: string, replace: (link: Link) => string): string {
  return page.replaceAll(CODE_OR_LINK, (markdown, bang: string, label: string, path?: string, anchor?: string) =>
    path ? replace({ isImage: bang === '!', label, path, anchor: anchor ?? '', markdown }) : markdown,
  );
}

/** A paragraph with only the labels of its links, wherever they lead. */
export function withoutLinks(paragraph: string): string {
  return paragraph.replaceAll(/\[([^\]]*)\]\([^)]*\)/g, '$1');
}
