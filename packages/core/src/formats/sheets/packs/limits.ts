import { MOST_FRAMES } from '../../../sheet/sprite-sheet.js';
import { formatCount } from '../../input/limits.js';
import type { Place } from '../../input/place.js';

const LIMITS = {
  frames: { most: MOST_FRAMES, of: 'frames in a sheet', cure: 'Split the sheet.' },
  pages: { most: 256, of: 'pages in a multipack', cure: 'Split the sheet, or pack it into larger images.' },
  animations: { most: 16_384, of: 'tags or animations in a sheet', cure: 'Split the sheet.' },
  nestedTags: { most: 16, of: 'repeating tags inside one another', cure: 'Remove some of them.' },
  steps: { most: 1_000_000, of: 'steps in all animations together', cure: 'Lower the repeat counts.' },
};

/** Call it before taking the memory that `count` stands for. */
export function checkSheetLimit(limit: keyof typeof LIMITS, count: number, place: Place): void {
  const { most, of, cure } = LIMITS[limit];
  if (count > most) throw place.error('limit-exceeded', `over the limit of ${formatCount(most)} ${of}. ${cure}`);
}
