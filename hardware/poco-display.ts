import Poco from "commodetto/Poco";
import { PALETTE } from "../src/graphics/palette.js";
import type { Display, SceneData } from "../src/graphics/scene-format.js";

/** Eight rows of a panel, which Poco paints and sends a half at a time. */
const BUFFER_PIXELS = 2560;
/** A region is one command. */
const DISPLAY_LIST_BYTES = 64;

/** Shows scenes on anything that Poco can draw on. The work is in poco-display.c. */
export class PocoDisplay extends Native("quadcade_display_destructor") implements Display {
  readonly poco: Poco;

  constructor(pixelsOut: PixelsOut) {
    super();
    this.poco = new Poco(pixelsOut, { pixels: BUFFER_PIXELS, displayListLength: DISPLAY_LIST_BYTES });
    this.#open(this.poco, PALETTE);
  }

  // A method that only passes its arguments on is compiled to the C function itself.

  show(scene: SceneData): void {
    native("quadcade_display_show").call(this, scene);
  }

  #open(poco: Poco, palette: readonly number[]): void {
    native("quadcade_display_open").call(this, poco, palette);
  }
}
