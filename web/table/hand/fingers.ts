// Tells a tap from the start of a swipe, a pinch or a palm. It knows nothing of the page.
//
// The first to touch a card wins, so a touch that gives no cause for doubt plays as it lands.
// Any other plays only if it lifts as a tap does: soon, where it landed, and not taken by the system.

/** Android's back swipe begins up to 40 px from a side. Home and notifications begin above and below. */
const SIDE = 40;
const END = 24;
/** A finger that has moved further is swiping. */
const SLOP = 12;
/** A BROAD contact may be the side of a hand. One as wide as PALM is never a finger. */
const BROAD = 70;
const PALM = 110;
/** Fingers that land this close in time are one gesture. Two thumbs that take turns are slower. */
const TOGETHER_MS = 80;
/** A finger that stays longer is resting. */
const LONGEST_TAP_MS = 500;
/** One pinch or swipe is often followed by another. */
const WARY_MS = 600;

type Contact = Pick<PointerEvent, "pointerId" | "clientX" | "clientY" | "width" | "height" | "timeStamp">;
type Glass = { width: number; height: number; magnified: boolean };

export class Finger {
  /** It is a palm, or part of a gesture with other fingers or of the system's. */
  spoilt = false;
  moved = false;
  doubtful = false;
  readonly landing;

  constructor(landing: Contact) {
    this.landing = landing;
  }

  /** Whether it may play before it lifts. */
  get plain() {
    return !this.doubtful && !this.spoilt && !this.moved;
  }

  isFresh(now: number) {
    return now - this.landing.timeStamp <= LONGEST_TAP_MS;
  }

  isTap(now: number) {
    return !this.spoilt && !this.moved && this.isFresh(now);
  }
}

export class Fingers {
  #down: Map<number, Finger> = new Map();
  #waryUntil = 0;

  land(contact: Contact & { isPrimary: boolean }, { width, height, magnified }: Glass) {
    // The browser knows of no other finger, so any that is left here lifted unseen.
    if (contact.isPrimary) this.#down.clear();
    const { clientX: x, clientY: y, timeStamp: now } = contact;
    const finger = new Finger(contact);
    const atEdge = Math.min(x, width - x) < SIDE || Math.min(y, height - y) < END;
    const broad = Math.max(contact.width, contact.height) >= BROAD;
    finger.doubtful = atEdge || broad || magnified || this.#down.size > 0 || now < this.#waryUntil;
    for (const other of this.#down.values())
      if (now - other.landing.timeStamp < TOGETHER_MS) finger.spoilt = other.spoilt = true;
    this.#down.set(contact.pointerId, finger);
    this.move(contact);
    return finger;
  }

  move({ pointerId, clientX, clientY, width, height }: Contact) {
    const finger = this.#down.get(pointerId);
    if (!finger) return;
    if (Math.max(width, height) >= PALM) finger.spoilt = true;
    if (Math.hypot(clientX - finger.landing.clientX, clientY - finger.landing.clientY) <= SLOP) return;
    finger.moved = true;
    // In a pinch one finger may stay still.
    for (const other of this.#down.values()) if (other !== finger) other.spoilt = true;
  }

  lift(contact: Contact) {
    this.move(contact);
    this.#down.delete(contact.pointerId);
  }

  /** The system has taken the finger over. */
  cancel({ pointerId, timeStamp }: Contact) {
    for (const finger of this.#down.values()) finger.spoilt = true;
    this.#down.delete(pointerId);
    this.#waryUntil = timeStamp + WARY_MS;
  }
}
