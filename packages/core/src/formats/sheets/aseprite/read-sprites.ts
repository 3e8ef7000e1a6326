import type { ClipStep } from '../../../sheet/sprite-sheet.js';
import type { Place } from '../../input/place.js';
import { type Animation, type Draft, type DraftFrame, emptyFrameLike, stepOf } from '../packs/draft.js';
import type { Pack } from '../packs/packs.js';
import type { Tag } from '../packs/schema.js';
import { checkChosenLayers, layerMerger, layersOf } from './layers.js';
import type { Cel } from './numbering.js';
import { slicePivotsOf } from './slices.js';
import { tagPlayer, tagsOf } from './tags.js';
import { type Timeline, timelinesOf } from './timelines.js';

export interface SpriteOptions {
  /** The only layers to show. */
  readonly layers?: readonly string[];
  /** Whether a file without tags gets the one animation `all`. */
  readonly playsAll: boolean;
  /** Called before each step is added, to keep the limit. */
  readonly reserve: (steps: number, place: Place) => void;
}

/** Puts together again the sprites that Aseprite has exported, whatever it has split or left out. */
export function readSprites(entries: readonly DraftFrame[], pack: Pack, options: SpriteOptions): Draft {
  const { place } = pack;
  const tags = tagsOf(pack);
  const layers = layersOf(pack);
  const timelines = timelinesOf(withoutGrid(entries, tags, place), tags, layers, place);
  const allCels = timelines.flatMap(({ cels }) => cels);
  if (options.layers !== undefined) checkChosenLayers(options.layers, allCels, place);

  const pivots = slicePivotsOf(pack, timelines);
  const merge = layerMerger(layers, options.layers, place);
  const frames: DraftFrame[] = [];
  const indicesByTimeline = timelines.map((timeline, sprite) => {
    const indices = new Map<number, number>();
    for (const { frameNumber, frame } of picturesOf(timeline, merge, options.layers !== undefined)) {
      if (!indices.has(frameNumber)) indices.set(frameNumber, frames.length);
      const pivot = pivots[sprite]!(frameNumber);
      frames.push(pivot ? { ...frame, pivot } : frame);
    }
    return indices;
  });

  let emptyFrame: number | undefined;
  const stepsOf = (tag: Tag, play: ReturnType<typeof tagPlayer>, indices: Map<number, number>): ClipStep[] => {
    const at = place.at('tag', tag.name);
    const shown: (number | undefined)[] = [];
    play(tag, at, (frameNumber) => {
      options.reserve(1, at);
      shown.push(indices.get(frameNumber));
    });
    // The duration of a frame that was left out is lost, so it takes that of its neighbour.
    let { duration } = frames[shown.find((index) => index !== undefined) ?? 0]!;
    return shown.map((index) => {
      if (index === undefined) return { frame: (emptyFrame ??= frames.push(emptyFrameLike(frames[0]!)) - 1), duration };
      ({ duration } = frames[index]!);
      return stepOf(frames, index);
    });
  };

  const animations = new Map<string, Animation>();
  for (const [sprite, { title, tags: exported }] of timelines.entries()) {
    const play = tagPlayer(exported);
    for (const tag of exported) {
      // Sprites often have tags of one name.
      const names = timelines.length > 1 && !tag.nameInItems ? [tag.name, `${title}/${tag.name}`] : [tag.name];
      const free = names.filter((name) => !animations.has(name));
      if (free.length === 0) continue;
      const animation = { steps: stepsOf(tag, play, indicesByTimeline[sprite]!), loop: tag.repeat === 0 };
      for (const name of free) animations.set(name, animation);
    }
  }
  if (tags.length === 0 && options.playsAll) {
    const steps = indicesByTimeline.flatMap((indices) => {
      const to = [...indices.keys()].reduce((a, b) => Math.max(a, b));
      return stepsOf({ name: 'all', from: 0, to, direction: 'forward', repeat: 0 }, tagPlayer([]), indices);
    });
    animations.set('all', { steps, loop: true });
  }
  return { frames, animations };
}

/** The file's own entries or, if its layers were split, one picture for each frame. */
function picturesOf(
  { cels }: Timeline,
  merge: (cels: readonly Cel[]) => DraftFrame,
  hasChoice: boolean,
): { frameNumber: number; frame: DraftFrame }[] {
  const stacks = new Map<number, Cel[]>();
  const unique = cels.filter(({ isRepeat }) => !isRepeat);
  for (const cel of unique) {
    if (!stacks.has(cel.frameNumber)) stacks.set(cel.frameNumber, []);
    stacks.get(cel.frameNumber)!.push(cel);
  }
  const isSplit = stacks.size < unique.length || cels.some(({ item }) => item.layer !== cels[0]!.item.layer);
  if (!isSplit && !hasChoice) return cels.map(({ frameNumber, item }) => ({ frameNumber, frame: item.frame }));
  return [...stacks]
    .toSorted(([a], [b]) => a - b)
    .map(([frameNumber, stack]) => ({ frameNumber, frame: merge(stack) }));
}

/** "Split Grid" exports each cell of the grid as a frame, and writes its place on the canvas as if it were trimmed. */
function withoutGrid(entries: readonly DraftFrame[], tags: readonly Tag[], place: Place): readonly DraftFrame[] {
  if (entries.every(({ trim, untrimmed }) => trim.x < untrimmed.width && trim.y < untrimmed.height)) return entries;
  if (entries.some(({ width, height, untrimmed }) => width !== untrimmed.width || height !== untrimmed.height)) {
    return entries;
  }
  if (tags.length === 0) return entries.map((entry) => ({ ...entry, trim: { x: 0, y: 0 } }));
  const problem = 'each frame is split into the cells of a grid, and nothing says which of them a tag plays.';
  throw place.error('invalid-file', `${problem} Export it with "Split Grid" off, or without tags.`);
}
