import { byId } from './elements.js';

/** In milliseconds. */
const SHOWN_FOR = { status: 4500, alert: 12_000 };

let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a line over the game for a while. An alert stays longer, and interrupts a screen reader. */
export function say(text: string, role: 'status' | 'alert' = 'status'): void {
  const notice = byId('notice');
  notice.setAttribute('role', role);
  notice.textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => notice.replaceChildren(), SHOWN_FOR[role]);
}

/** Alerts to a fault that may recur in every frame, unless that shows already. Says whether it did. */
export function complain(text: string): boolean {
  const isNew = byId('notice').textContent !== text;
  if (isNew) say(text, 'alert');
  return isNew;
}
