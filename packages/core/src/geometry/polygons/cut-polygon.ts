import type { Point } from '../../maths/rect.js';
import { type Convex, NOISE, linesAlong, slantBetween } from './convex.js';

/** Each crossing adds pieces, and a scribble can have millions. */
const MOST_CROSSINGS = 1024;

/** A side of the polygon that is not upright. It runs from left to right. */
interface Edge {
  readonly from: Point;
  readonly to: Point;
  readonly slope: number;
}

/** A convex piece that grows to the right. */
interface Run {
  readonly left: number;
  right: number;
  top: number;
  bottom: number;
  readonly uppers: Edge[];
  readonly lowers: Edge[];
}

/**
 * Cuts a polygon into convex pieces along upright lines. Slants come from the polygon's own sides, so a slope that is
 * cut stays one line. Where it crosses itself, the even-odd rule says what is inside. A part that has no thickness
 * gives a line. A polygon that has no inside, or crosses itself too often, gives the lines of its outline.
 */
export function cutPolygon(corners: readonly Point[]): Convex[] {
  const edges = edgesOf(corners);
  const crossings = crossingsOf(edges);
  const lines: Convex[] = [];
  const runs = crossings ? runsOf(edges, [...corners.map(({ x }) => x), ...crossings], lines) : [];
  if (runs.length === 0) return linesAlong([...corners, ...corners.slice(0, 1)]);
  const areas = runs.map(({ left, top, right, bottom, uppers, lowers }) => {
    const above = uppers.flatMap(({ from, to }) => slantBetween(from, to));
    return {
      left,
      top,
      right,
      bottom,
      slants: [...above, ...lowers.flatMap(({ from, to }) => slantBetween(to, from))],
    };
  });
  return [...areas, ...lines, ...uprightLinesOf(corners)];
}

/** The stretches along which two upright sides lie on each other. */
function uprightLinesOf(corners: readonly Point[]): Convex[] {
  const sides = corners.flatMap(({ x, y }, index) => {
    const next = corners[(index + 1) % corners.length]!;
    return x === next.x ? [{ x, top: Math.min(y, next.y), bottom: Math.max(y, next.y) }] : [];
  });
  let reached = { x: Number.NaN, bottom: 0 };
  return sides
    .toSorted((a, b) => a.x - b.x || a.top - b.top)
    .flatMap((side) => {
      const { x, top } = side;
      const bottom = x === reached.x ? Math.min(side.bottom, reached.bottom) : top;
      if (x !== reached.x || side.bottom > reached.bottom) reached = side;
      return bottom - top < NOISE ? [] : [{ left: x, top, right: x, bottom, slants: [] }];
    });
}

/** In the order in which they start. */
function edgesOf(corners: readonly Point[]): Edge[] {
  const edges = corners.flatMap((corner, index) => {
    const next = corners[(index + 1) % corners.length]!;
    const [from, to] = corner.x < next.x ? [corner, next] : [next, corner];
    return from.x === to.x ? [] : [{ from, to, slope: (to.y - from.y) / (to.x - from.x) }];
  });
  return edges.toSorted((a, b) => a.from.x - b.from.x);
}

function yAt({ from, to, slope }: Edge, x: number): number {
  if (x >= to.x) return to.y;
  return x <= from.x ? from.y : from.y + (x - from.x) * slope;
}

/** The x of each point where two edges cross, or `undefined` if there are too many. */
function crossingsOf(edges: readonly Edge[]): number[] | undefined {
  const crossings: number[] = [];
  for (const [index, edge] of edges.entries()) {
    for (let later = index + 1; later < edges.length && edges[later]!.from.x < edge.to.x; later++) {
      const other = edges[later]!;
      const left = other.from.x;
      const right = Math.min(edge.to.x, other.to.x);
      const gapAtLeft = yAt(edge, left) - yAt(other, left);
      const gapAtRight = yAt(edge, right) - yAt(other, right);
      if (Math.min(gapAtLeft, gapAtRight) > -NOISE || Math.max(gapAtLeft, gapAtRight) < NOISE) continue;
      if (crossings.push(left + ((right - left) * gapAtLeft) / (gapAtLeft - gapAtRight)) > MOST_CROSSINGS)
        return undefined;
    }
  }
  return crossings;
}

/**
 * Between one stop and the next no edge starts, ends or crosses another, so they pair off from the top down.
 * @param lines Is given the pairs that lie on each other.
 */
function runsOf(edges: readonly Edge[], stops: readonly number[], lines: Convex[]): Run[] {
  const runs: Run[] = [];
  const ordered = stops.toSorted((a, b) => a - b);
  let left = ordered[0] ?? 0;
  let started = 0;
  let active: Edge[] = [];
  let open: Run[] = [];
  for (const right of ordered) {
    if (right - left < NOISE) continue;
    const middle = (left + right) / 2;
    while (started < edges.length && edges[started]!.from.x <= middle) active.push(edges[started++]!);
    active = active.filter(({ to }) => to.x > middle).toSorted((a, b) => yAt(a, middle) - yAt(b, middle));

    const before = open;
    let beside = 0;
    open = [];
    for (let index = 1; index < active.length; index += 2) {
      const upper = active[index - 1]!;
      const lower = active[index]!;
      if (yAt(lower, middle) - yAt(upper, middle) < NOISE) {
        lines.push(...linesAlong([left, right].map((x) => ({ x, y: yAt(upper, x) }))));
        continue;
      }
      while (beside < before.length && yAt(before[beside]!.lowers.at(-1)!, left) <= yAt(upper, left)) beside++;
      let run = before[beside];
      if (run && staysConvex(run, upper, lower)) beside++;
      else runs.push((run = { left, right, top: yAt(upper, left), bottom: yAt(lower, left), uppers: [], lowers: [] }));
      extend(run, upper, lower, right);
      open.push(run);
    }
    left = right;
  }
  return runs;
}

function staysConvex({ right, uppers, lowers }: Run, upper: Edge, lower: Edge): boolean {
  const lastUpper = uppers.at(-1)!;
  const lastLower = lowers.at(-1)!;
  const step =
    Math.abs(yAt(upper, right) - yAt(lastUpper, right)) + Math.abs(yAt(lower, right) - yAt(lastLower, right));
  return step < NOISE && upper.slope >= lastUpper.slope && lower.slope <= lastLower.slope;
}

function extend(run: Run, upper: Edge, lower: Edge, right: number): void {
  run.right = right;
  run.top = Math.min(run.top, yAt(upper, right));
  run.bottom = Math.max(run.bottom, yAt(lower, right));
  if (run.uppers.at(-1) !== upper) run.uppers.push(upper);
  if (run.lowers.at(-1) !== lower) run.lowers.push(lower);
}
