// A model of Aseprite's "Export Sprite Sheet". Each picture lies at x = 10 × its frame's number and y = 10 × its layer's,
// so that a test can tell what it shows.

export interface ModelTag {
  readonly name: string;
  readonly from: number;
  readonly to: number;
}

export interface ModelSprite {
  readonly title?: string;
  /** From the bottom to the top, with a character for each frame: `#` is drawn and `.` is empty. */
  readonly layers: readonly (readonly [name: string, cels: string])[];
  /** In Aseprite's order: by their first frame, and the longest first. */
  readonly tags: readonly ModelTag[];
}

export interface ExportOptions {
  readonly splitLayers?: boolean;
  /** The command line writes each tag once. The dialog follows the innermost tag from frame to frame. */
  readonly splitTags?: 'command line' | 'dialog';
  readonly ignoreEmpty?: boolean;
  readonly onlyTag?: string;
  readonly range?: readonly [from: number, to: number];
  readonly itemFormat?: string;
  readonly tagFormat?: string;
  readonly listsLayers?: boolean;
  readonly hash?: boolean;
}

/** The JSON of a sheet. */
export function exportSheet(sprites: readonly ModelSprite[], options: ExportOptions = {}): string {
  const { tagFormat = '{tag}', listsLayers = true } = options;
  const entries = sprites.flatMap((sprite) => entriesOf(sprite, options));
  const frames = options.hash
    ? `{${entries.map(({ filename, ...fields }) => `"${filename}": ${JSON.stringify(fields)}`).join()}}`
    : JSON.stringify(entries);
  const meta = {
    app: 'https://www.aseprite.org/',
    image: 'hero.png',
    scale: '1',
    frameTags: sprites.flatMap(({ title = 'hero', tags }) =>
      tags.map((tag) => ({ ...tag, name: fill(tagFormat, { title, tag: tag.name }) })),
    ),
    layers: listsLayers
      ? sprites.flatMap(({ layers }) => layers.map(([name]) => ({ name, opacity: 255, blendMode: 'normal' })))
      : undefined,
  };
  return `{"frames": ${frames}, "meta": ${JSON.stringify(meta)}}`;
}

function entriesOf(sprite: ModelSprite, options: ExportOptions) {
  const { title = 'hero', layers, tags } = sprite;
  const [first, last] = options.range ?? [0, layers[0]![1].length - 1];
  const selected = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const parts = options.splitLayers ? layers.map((layer) => [layer]) : [layers];
  return tagsToExport(tags, selected, options).flatMap((tag) => {
    const frames = selected.filter((frame) => !tag || holds(tag, frame));
    return parts.flatMap((shown, layerIndex) =>
      frames.flatMap((frame, position) => {
        if (options.ignoreEmpty && shown.every(([, cels]) => cels[frame] === '.')) return [];
        const inner = tag ?? innermost(tags, frame);
        const middle = `${options.splitLayers ? ' ({layer})' : ''}${tag ? ' #{tag}' : ''}`;
        const format = options.itemFormat ?? `{title}${middle}${frames.length > 1 ? ' {frame}' : ''}.{extension}`;
        const filename = fill(format, {
          title,
          extension: 'aseprite',
          layer: options.splitLayers ? shown[0]![0] : '',
          tag: inner?.name ?? '',
          frame: position,
          tagframe: inner ? frame - inner.from : position,
          duration: 100,
        });
        return { filename, frame: { x: 10 * frame, y: 10 * layerIndex, w: 10, h: 10 }, duration: 100 };
      }),
    );
  });
}

function tagsToExport(tags: readonly ModelTag[], selected: number[], { onlyTag, splitTags }: ExportOptions) {
  if (onlyTag) return [tags.find(({ name }) => name === onlyTag)];
  if (!splitTags || tags.length === 0) return [undefined];
  if (splitTags === 'command line') return tags;
  return selected.map((frame) => innermost(tags, frame)).filter((tag, index, all) => tag && tag !== all[index - 1]);
}

function holds({ from, to }: ModelTag, frame: number): boolean {
  return frame >= from && frame <= to;
}

function innermost(tags: readonly ModelTag[], frame: number): ModelTag | undefined {
  return tags.filter((tag) => holds(tag, frame)).toSorted((a, b) => a.to - a.from - (b.to - b.from))[0];
}

/** Digits after the name of a number are added to it, and give its width: `{frame001}`. */
function fill(format: string, values: Record<string, string | number>): string {
  return format.replaceAll(/\{([a-z]+)(\d*)\}/g, (_, name: string, digits: string) => {
    const value = values[name]!;
    return typeof value === 'string' ? value : String(value + Number(digits)).padStart(digits.length, '0');
  });
}
