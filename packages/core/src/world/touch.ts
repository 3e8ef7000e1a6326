import type { Body } from '../collision/body.js';
import type { Contact, Occupant } from './contact.js';
import type { Events } from './events.js';

/** A contact or an overlap that has begun and not yet ended. */
export class Touch {
  /** The body whose move began it. */
  readonly body: Body;
  readonly other: Body | undefined;
  /** What `body` met. It has a normal if the two block each other, and none if they overlap. */
  what: Contact | Occupant;
  /** The last round in which a move ran into it. */
  round = 0;
  /** Whether listeners have heard of its beginning. They hear of no end otherwise. */
  told = false;

  constructor(body: Body, other: Body | undefined, what: Contact | Occupant) {
    this.body = body;
    this.other = other;
    this.what = what;
  }

  get contact(): Contact | undefined {
    return 'normal' in this.what ? this.what : undefined;
  }

  /** A coin that one player has just taken is not taken by a second in the same tick. */
  announceBeginning(events: Events): void {
    if (this.body.removed || this.other?.removed) return;
    this.told = true;
    this.#tellBoth(events, 'contact', 'enter');
  }

  announceEnd(events: Events): void {
    if (this.told) this.#tellBoth(events, 'separate', 'exit');
  }

  /** The second is told even if the first one's listener has removed either: the target learns of a spent bullet. */
  #tellBoth(events: Events, ofContact: 'contact' | 'separate', ofOverlap: 'enter' | 'exit'): void {
    const { body, other, what, contact } = this;
    if (contact) events.tell(body, ofContact, contact);
    else events.tell(body, ofOverlap, what);
    if (!other) return;
    const { actor } = body;
    if (!contact) return events.tell(other, ofOverlap, { ...what, actor });
    events.tell(other, ofContact, { ...contact, actor, normal: { x: 0 - contact.normal.x, y: 0 - contact.normal.y } });
  }
}
