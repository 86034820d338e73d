import { Button, PLAIN_BUTTONS } from "../../src/console/buttons.js";
import { type Control, MENU } from "./control.js";
import { controlsHeld, type TouchZone, touchZones, zoneAt } from "./touch-zones.js";

/** A finger on the screen, in screen pixels. It keeps its `id` until it is lifted. */
export interface Finger {
  readonly id: number;
  readonly x: number;
  readonly y: number;
}

export const NO_FINGERS: readonly Finger[] = Object.freeze([]);

/** Where touches go once they have a meaning. */
export interface TouchSink {
  /** Whether what is on show has any use for a click. */
  takesClicks(): boolean;
  /** The bits of `BUTTONS` that it takes. Without this, they are those of a four-button game. */
  buttons?(): number;
  edge(control: Control, down: boolean): void;
  click(x: number, y: number): void;
}

interface Contact {
  readonly id: number;
  readonly landedAt: number;
  /** Undefined for a finger that clicked. */
  readonly zone: TouchZone | undefined;
}

/** Turns fingers into clicks and into the edges of every control, alike on a board and in the simulator. */
export class TouchPad {
  /** The `Control` bits that fingers hold down. */
  held = 0;
  #contacts: readonly Contact[] = [];

  constructor(private readonly sink: TouchSink) {}

  /** Those of what is on show. */
  get zones(): readonly TouchZone[] {
    return touchZones(this.sink.buttons?.() ?? PLAIN_BUTTONS);
  }

  /** Call it in every frame, and at any change, with all the fingers that are down. `now` is in milliseconds. */
  update(fingers: readonly Finger[], now: number): void {
    if (fingers.length === 0 && this.#contacts.length === 0) return;
    let held = 0;
    this.#contacts = fingers.map((finger) => {
      const contact = this.#contacts.find(({ id }) => id === finger.id) ?? this.land(finger, now);
      const { zone, landedAt } = contact;
      if (zone && (now - landedAt) >>> 0 >= zone.delayMs) held |= controlsHeld(zone, finger.x, finger.y);
      return contact;
    });
    const before = this.held;
    this.held = held;
    // Releases go first, so that a slide from Up to Down never holds both.
    this.send(before & ~held, false);
    this.send(held & ~before, true);
  }

  private land({ id, x, y }: Finger, now: number): Contact {
    const zone = zoneAt(this.zones, x, y, this.sink.takesClicks());
    if (!zone) this.sink.click(x, y);
    return { id, landedAt: now, zone };
  }

  private send(controls: number, down: boolean): void {
    for (let control: number = Button.Up; control <= MENU; control <<= 1) {
      if (controls & control) this.sink.edge(control, down);
    }
  }
}
