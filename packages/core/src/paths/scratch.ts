/*
 * Points and boxes that are written again and again, so that a tick need not make any. They are classes because V8
 * gives all literals with the same keys one layout: once any `{ x, y }` in the program holds something other than a
 * number, each fraction written to any of them is allocated.
 */

export class Place {
  x = 0;
  y = 0;
}

export class Box {
  x = 0;
  y = 0;
  width = 0;
  height = 0;
}
