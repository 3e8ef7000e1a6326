export function targetOf(event: Event): (EventTarget & Partial<HTMLElement>) | undefined {
  // `event.target` stops at the host of a shadow tree. `instanceof` would fail for a page in another frame.
  return event.composedPath()[0];
}
