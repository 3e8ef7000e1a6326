import type { Actor } from '@tileprism/core';
import {
  type Projection,
  type WorldView,
  diorama,
  flat,
  isometric,
  mode7,
  morph,
  raycast,
  voxel,
} from '@tileprism/render';
import { Text } from 'pixi.js';
import { nameOf } from './panel.js';

const PROJECTIONS = [diorama({ cells: 16 }), flat(), isometric(), mode7(), raycast({ eyeHeight: 1.15 }), voxel()];

/** The view of this name, or else the first. */
export function projectionNamed(name: string | null): Projection {
  return PROJECTIONS.find((projection) => projection.name === name) ?? PROJECTIONS[0]!;
}

/** Each player looks at the one world in the view that they like. The server knows nothing of it. */
export function offerViews(view: WorldView, onChange: () => void): void {
  const list = document.querySelector('select')!;
  list.append(...PROJECTIONS.map(({ name }) => new Option(name, name, false, name === view.projection.name)));
  list.addEventListener('change', () => {
    morph(view, projectionNamed(list.value));
    list.blur();
    onChange();
  });
}

/** Writes another player's name over their head, for as long as they are in view. */
export function label(view: WorldView, actor: Actor): void {
  const style = { fill: 0xfdf8ec, fontSize: 13, fontFamily: 'system-ui', stroke: { color: 0x261f36, width: 3 } };
  const text = new Text({ text: nameOf(actor), style, anchor: { x: 0.5, y: 1 } });
  view.attach(text, actor, { height: 22 });
  text.once('removed', () => queueMicrotask(() => text.destroy()));
}
