import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { DistanceSort } from './distance-sort.js';
import { Figure } from './figure.js';

const sorter = new DistanceSort();
function sort(figures: Figure[]): Figure[] {
  figures.forEach((figure, index) => sorter.note(index, figure));
  return Array.from(sorter.orderOf(figures.length).subarray(0, figures.length), (index) => figures[index]);
}
const figuresAt = (distances: number[]) =>
  distances.map((distance, id) => Object.assign(new Figure(), { distance, id }));
const stableSort = (figures: Figure[]) => figures.toSorted((a, b) => b.distance - a.distance || 0);

it('sorts as a stable comparison sort does, with ties and endless distances', () => {
  const distance = fc.oneof(
    fc.integer({ min: -40, max: 40 }).map((n) => n / 4),
    fc.constantFrom(Infinity, -Infinity, 1e6),
  );
  const property = fc.property(fc.array(distance, { size: 'medium' }).map(figuresAt), (figures) => {
    expect(sort(figures)).toEqual(stableSort(figures));
  });
  fc.assert(property, { seed: 1 });
});

it('sorts a crowd that one far figure squeezes into a bucket', () => {
  const figures = figuresAt([1e9, ...Array.from({ length: 500 }, (_, index) => index >> 1)]);
  expect(sort(figures)).toEqual(stableSort(figures));
});

it('does not let rounding swap two that move level with each other', () => {
  for (let feet = 0; feet < 50; feet += 0.1) {
    const figures = figuresAt([feet - 7.3 + 7.3, feet - 12.1 + 12.1]);
    expect(sort(figures)).toEqual(figures);
  }
});
