import config from "mc/config";
import { type Finger, NO_FINGERS } from "../input/touch-pad.js";
import type { TouchSensor } from "../input/touch-screen.js";

/** Of a point from the SDK's older drivers. */
const enum State {
  Began = 1,
  Moved = 2,
}

/** The touch panel of an SDK target that names its own driver, as the Moddable Two does. */
export class TargetTouch implements TouchSensor {
  readonly #driver = new config.Touch<OlderTouchDriver>();
  readonly #points = [{ state: 0, x: 0, y: 0 }];

  constructor(readonly aligned: boolean) {}

  fingers(): readonly Finger[] {
    try {
      this.#driver.read(this.#points);
    } catch {
      // One garbled transfer on I2C must not end a game.
      return NO_FINGERS;
    }
    const { state, x, y } = this.#points[0];
    return state === State.Began || state === State.Moved ? [{ id: 0, x, y }] : NO_FINGERS;
  }
}
