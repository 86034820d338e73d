import type { Store } from "../../src/console/host.js";
import type { Language } from "../../src/console/language.js";
import { Saves } from "../../src/console/saves.js";
import type { Scene } from "../../src/graphics/scene.js";
import type { Display } from "../../src/graphics/scene-format.js";
import {
  CALIBRATION_RECORD,
  type Calibration,
  CROSSES,
  isValid,
  onScreen,
  type Spot,
} from "./calibration.js";
import { type Finger, TouchPad, type TouchSink } from "./touch-pad.js";
import { drawCalibration, drawZones } from "./touch-view.js";
import { TOUCH_ZONES } from "./touch-zones.js";

/** A touch controller. */
export interface TouchSensor {
  /** Whether it reads the panel's own 320×240 pixels. Any other must be calibrated. */
  readonly aligned: boolean;
  /** All that are down, in the sensor's own units. */
  fingers(): readonly Finger[];
}

const enum Ms {
  /** A finger that is down this soon after power-on asks for a new calibration. */
  Start = 500,
  /** With no touch for this long, calibration steps aside, so that a dead sensor does not block the buttons. */
  CalibrationTimeout = 20_000,
  /** The four buttons' keys show until the first touch, and then for this long after each. A game's others stay. */
  Keys = 3000,
}

/** A board's touch screen in live play: calibration where it is needed, then clicks and buttons. */
export class TouchScreen {
  #touching = false;
  #touchedAt: number | undefined;
  #startedAt: number | undefined;
  #showsKeys = true;
  /** The readings so far, while calibration is on show. */
  #readings: Spot[] | undefined;
  #missed = false;
  /** The finger that ended calibration is still down, and means nothing more. */
  #ignoringFinger = false;
  #calibration: Calibration | undefined;
  readonly #sensor: TouchSensor;
  readonly #pad: TouchPad;
  readonly #saves: Saves;

  constructor(sensor: TouchSensor, sink: TouchSink, store: Store) {
    this.#sensor = sensor;
    this.#pad = new TouchPad(sink);
    // A record that cannot be read or written only means calibrating again.
    this.#saves = new Saves(store, () => {});
    if (sensor.aligned) return;
    this.#calibration = this.#saves.read(CALIBRATION_RECORD);
    if (!this.#calibration) this.#readings = [];
  }

  /** Call it once in each frame. */
  poll(now: number): void {
    const fingers = this.#sensor.fingers();
    const touching = fingers.length > 0;
    const landed = touching && !this.#touching;
    this.#touching = touching;
    this.#startedAt ??= now;
    if (touching) this.#touchedAt = now;
    else this.#ignoringFinger = false;
    const idleMs = (now - (this.#touchedAt ?? this.#startedAt)) >>> 0;
    this.#showsKeys = this.#touchedAt === undefined || idleMs < Ms.Keys;

    if (landed && !this.#sensor.aligned) this.calibrate(fingers[0], (now - this.#startedAt) >>> 0 < Ms.Start);
    if (idleMs > Ms.CalibrationTimeout) this.#readings = undefined;
    if (this.#readings || this.#ignoringFinger) return;
    this.#pad.update(touching ? this.onScreen(fingers) : fingers, now);
  }

  /** Shows the scene with the keys or the calibration over it, and leaves it as it was. */
  show(scene: Scene, display: Display, language: Language): void {
    const { count } = scene;
    const { zones, held } = this.#pad;
    try {
      if (this.#readings) drawCalibration(scene, this.#readings.length, this.#missed, language);
      else if (this.#showsKeys || zones !== TOUCH_ZONES) drawZones(scene, zones, held);
    } catch {
      // The game has filled the scene. The zones work unseen.
    }
    display.show(scene);
    scene.truncate(count);
  }

  private onScreen(fingers: readonly Finger[]): Finger[] {
    return fingers.map((finger) => onScreen(finger, this.#calibration));
  }

  private calibrate({ x, y }: Spot, atStart: boolean): void {
    const readings = this.#readings;
    if (!readings || atStart) {
      if (atStart || !this.#calibration) this.#readings = [];
    } else if (readings.push({ x, y }) === CROSSES.length) {
      this.#ignoringFinger = true;
      this.#missed = !isValid(readings);
      this.#readings = this.#missed ? [] : undefined;
      if (this.#missed) return;
      this.#calibration = readings;
      this.#saves.write(CALIBRATION_RECORD, readings);
    }
  }
}
