import type { Feature } from './features.js';

/** Far more than a test of independent landmarks would need, since the four corners of one tile agree together. */
export const LEAST_EVIDENCE = 8;
/** How many cells each way a landmark is also looked for, to learn how often it is found by chance. */
const CHANCE_RADIUS = 5;
const SURVIVING_SHARES = [1, 2, 3, 4, 5, 6, 7, 8].map((eighths) => eighths / 8);

/**
 * The log-likelihood ratio of "some share of these landmarks has survived an update" to "those that are there agree
 * by chance". A landmark that would fit at many wrong places near its own counts for little.
 *
 * @param isComparable Whether a wrong place is a fair one to try.
 */
export function evidenceOf(
  landmarks: readonly Feature[],
  has: (column: number, row: number, hash: number) => boolean,
  isComparable: (column: number, row: number) => boolean,
): number {
  const chanceOf = ({ column, row, hash }: Feature): number => {
    // Starting above 0 keeps the chance of a landmark that is found nowhere else from being 0.
    let [found, tried] = [0.5, 1];
    for (let down = row - CHANCE_RADIUS; down <= row + CHANCE_RADIUS; down++) {
      for (let across = column - CHANCE_RADIUS; across <= column + CHANCE_RADIUS; across++) {
        if ((across === column && down === row) || !isComparable(across, down)) continue;
        tried++;
        if (has(across, down, hash)) found++;
      }
    }
    return found / tried;
  };
  const chances = landmarks.filter(({ column, row, hash }) => has(column, row, hash)).map(chanceOf);
  const missing = landmarks.length - chances.length;
  const ratioAt = (share: number): number =>
    chances.reduce((sum, chance) => sum + Math.log(share / chance + 1 - share), Math.log((1 - share) ** missing));
  return Math.max(...SURVIVING_SHARES.map(ratioAt));
}
