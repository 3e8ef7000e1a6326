export type Attributes = Readonly<Record<string, string | number>>;

/** The lines of an element, indented as Tiled does it. Nothing is escaped: every value is the script's own. */
export function element(name: string, attributes: Attributes, ...children: readonly string[][]): string[] {
  const tag = [name, ...Object.entries(attributes).map(([key, value]) => `${key}="${value}"`)].join(' ');
  const lines = children.flat();
  return lines.length === 0 ? [`<${tag}/>`] : [`<${tag}>`, ...lines.map((line) => ` ${line}`), `</${name}>`];
}

export function document(root: readonly string[]): string {
  return ['<?xml version="1.0" encoding="UTF-8"?>', ...root, ''].join('\n');
}
