// What the server and the page must agree on.
import { type Intent, walker } from '@tileprism/core';

export const ROOM = 'hunt';
export const HERO_BEHAVIOUR = walker({ speed: 88, turnSpeed: 2.4, jumpHeight: 18 });

/** Of the people in the sheet. */
export const LOOKS = 11;
/** In characters. */
export const LONGEST_NAME = 16;

export interface HuntIntent extends Intent {
  dig?: boolean;
}
