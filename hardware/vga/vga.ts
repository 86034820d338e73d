import { PALETTE } from "../../src/graphics/palette.js";
import type { VgaDisplay } from "../boards/board.js";

/** Commodetto's number for the format. */
const RGB332 = 6;

/** A monitor as a Poco display. It starts black, and takes I2S1 and the APLL. */
export default class Vga extends Native("quadcade_vga_destructor") {
  readonly width: number;
  readonly height: number;
  readonly pixelFormat = RGB332;

  constructor({ width, pins }: VgaDisplay) {
    super();
    this.width = width;
    this.height = (width * 3) / 4;
    this.#start(width, pins.red.concat(pins.green, pins.blue, pins.hsync, pins.vsync), PALETTE);
  }

  /** The object whose native data takes the pixels. */
  get c_dispatch(): this {
    return this;
  }

  #start(width: number, pinsByBit: readonly number[], palette: readonly number[]): void {
    native("quadcade_vga_start").call(this, width, pinsByBit, palette);
  }
}
