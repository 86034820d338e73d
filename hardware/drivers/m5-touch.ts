import { Button } from "../../src/console/buttons.js";
import type { Board } from "../boards/board.js";
import type { ButtonPin } from "../input/button-pin.js";
import { type Finger, NO_FINGERS } from "../input/touch-pad.js";
import type { TouchSensor } from "../input/touch-screen.js";

const ADDRESS = 0x38;

const enum Register {
  Count = 0x02,
  Points = 0x03,
}

const MOST_POINTS = 2;
const POINT_BYTES = 6;
/** The Core2's glass goes on below its panel, with three rings side by side. */
const PANEL_HEIGHT = 240;
const RING_WIDTH = 107;

/**
 * The FT6336U of a Core2 or a CoreS3. The SDK's drivers ask once who made it, and give up for good on a chip that is
 * still starting, or whose maker they do not know, as on the CoreS3 SE. This asks only for fingers, in every frame.
 */
export class M5Touch implements TouchSensor {
  readonly aligned: boolean;
  /** As on the first M5Stack, A, B and C are Up, Down and Restart. */
  readonly rings: readonly ButtonPin[];
  #chip: SMBus | undefined;
  readonly #points = new Uint8Array(MOST_POINTS * POINT_BYTES);
  /** The ring that is held, and the finger that landed on it, which means nothing else until it lifts. */
  #held: { readonly ring: number; readonly id: number } | undefined;

  constructor({ touch, sdkTarget }: Board) {
    this.aligned = touch?.kind === "target" && touch.aligned;
    const buttons = sdkTarget === "m5stack_core2" ? [Button.Up, Button.Down, Button.Restart] : [];
    this.rings = buttons.map((button, ring) => ({
      button,
      isDown: () => this.#held?.ring === ring,
      watch() {},
    }));
  }

  fingers(): readonly Finger[] {
    const fingers = this.#read();
    if (!this.#held && (fingers.length === 0 || this.rings.length === 0)) return fingers;
    const heldBy = this.#held?.id;
    const onRing = fingers.find(({ id, y }) => (heldBy === undefined ? y >= PANEL_HEIGHT : id === heldBy));
    this.#held = onRing && (this.#held ?? { ring: Math.floor(onRing.x / RING_WIDTH), id: onRing.id });
    return fingers.filter((finger) => finger !== onRing);
  }

  #read(): readonly Finger[] {
    this.#chip ??= new device.io.SMBus({ ...device.I2C.internal, address: ADDRESS, hz: 400_000 });
    const points = this.#points;
    let count: number;
    try {
      count = this.#chip.readUint8(Register.Count) & 0x0f;
      // Fresh from a reset, the register holds all ones.
      if (count === 0 || count > MOST_POINTS) return NO_FINGERS;
      this.#chip.readBuffer(Register.Points, points);
    } catch {
      // The chip is starting, or one transfer was garbled. Neither may end a game.
      return NO_FINGERS;
    }
    const twelveBits = (at: number) => ((points[at] & 0x0f) << 8) | points[at + 1];
    return Array.from({ length: count }, (_, point) => {
      const at = point * POINT_BYTES;
      return { id: points[at + 2] >> 4, x: twelveBits(at), y: twelveBits(at + 2) };
    });
  }
}
