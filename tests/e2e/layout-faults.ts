/**
 * Runs in the page, and lists what is wrong with its layout. It takes whatever has a background for a panel, and so does
 * not depend on how the showcase finds them.
 */
export function findLayoutFaults(isTouch: boolean): string[] {
  type Box = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;
  // Edges that only meet may differ by a fraction of a pixel.
  const overlap = (a: Box, b: Box) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
  const nameOf = (element: Element) => element.id || element.textContent.trim().slice(0, 20) || element.part.value;
  const boxOf = (element: Element) => element.getBoundingClientRect();
  const touchControls = document
    .querySelector('.tileprism-touch')
    ?.shadowRoot?.querySelectorAll('[part~=stick], button');
  const shown = [...document.querySelectorAll('#overlay *'), ...(touchControls ?? [])].filter((element) =>
    element.checkVisibility({ visibilityProperty: true }),
  );
  const painted = shown.filter(
    (element) => element.part.length > 0 || getComputedStyle(element).backgroundColor !== 'rgba(0, 0, 0, 0)',
  );
  const panels = painted.filter(
    (element) =>
      getComputedStyle(element).position === 'fixed' ||
      !painted.some((other) => other !== element && other.contains(element)),
  );
  const faults: string[] = [];

  for (const view of shownViews()) {
    const { hero } = view.camera;
    // In first person there is no hero to see.
    if (!hero || (view.projection.name === 'raycast' && view.lens.perspective)) continue;
    const { x, y } = view.toScreen({ ...hero.middle, z: hero.z })!;
    const body = { left: view.x + x - 5, top: view.y + y - 8, right: view.x + x + 5, bottom: view.y + y + 2 };
    if (!view.containsPoint({ x, y })) faults.push(`the hero is outside ${view.projection.name}`);
    for (const panel of panels.filter((each) => overlap(boxOf(each), body)))
      faults.push(`${nameOf(panel)} covers the hero in ${view.projection.name}`);
  }

  // A message soon goes, and the ending is meant to be on top.
  const lasting = panels.filter(({ id }) => id !== 'notice' && id !== 'ending');
  for (const [index, panel] of lasting.entries()) {
    const { left, right, bottom } = boxOf(panel);
    if (left < 0 || right > innerWidth || bottom > innerHeight + 0.5) faults.push(`${nameOf(panel)} leaves the window`);
    for (const other of lasting.slice(index + 1).filter((each) => overlap(boxOf(each), boxOf(panel))))
      faults.push(`${nameOf(panel)} overlaps ${nameOf(other)}`);
  }
  for (const bar of shown.filter((element) => element.matches('header, #views, .card')))
    if (bar.scrollWidth > bar.clientWidth + 1) faults.push(`${nameOf(bar)} is too narrow for what it holds`);

  for (const element of isTouch ? shown : []) {
    const { width, height } = boxOf(element);
    const { fontSize, pointerEvents } = getComputedStyle(element);
    const isTarget = element.matches('a, button, [type=range], label') && pointerEvents !== 'none';
    const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim() !== '');
    if (isTarget && Math.min(width, height) < 44) faults.push(`${nameOf(element)} is too small to press`);
    if (hasText && Number.parseFloat(fontSize) < 12) faults.push(`${nameOf(element)} is too small to read`);
  }
  return faults;
}
