import type { Devices } from "../../../../hardware/firmware/devices.js";
import { Firmware } from "../../../../hardware/firmware/firmware.js";
import type { Figures } from "../../../../src/link/messages.js";
import type { EmulatedDisplay } from "./emulated-display.js";

/** Reports what XS has counted, in place of a board's times. */
export class MeteredFirmware extends Firmware {
  constructor(
    devices: Devices,
    private readonly display: EmulatedDisplay,
  ) {
    super(devices);
  }

  override figures(): Figures {
    return this.display.takeFigures();
  }
}
