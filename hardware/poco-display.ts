import Poco from "commodetto/Poco";
import type { Display, SceneData } from "../src/graphics/scene-format.js";
import { regionCostOf } from "../src/graphics/sending.js";

/** Eight rows of a panel, which the renderer fills and sends a half at a time. */
const BUFFER_PIXELS = 2560;
/** A region is one command. */
const DISPLAY_LIST_BYTES = 64;

/** Shows scenes on anything that Poco can draw on. The work is in poco-display.c. */
export class PocoDisplay extends Native("quadcade_display_destructor") implements Display {
  readonly poco: Poco;

  /** `display` is the board file's: a region costs more through the SDK's SPI layer, so fewer are sent. */
  constructor(pixelsOut: PixelsOut, display: { readonly kind?: string; readonly spi?: string } = {}) {
    super();
    this.poco = new Poco(pixelsOut, { pixels: BUFFER_PIXELS, displayListLength: DISPLAY_LIST_BYTES });
    this.#open(this.poco, regionCostOf(display));
  }

  // A method that only passes its arguments on is compiled to the C function itself.

  show(scene: SceneData): void {
    native("quadcade_display_show").call(this, scene);
  }

  #open(poco: Poco, regionCost: number): void {
    native("quadcade_display_open").call(this, poco, regionCost);
  }
}
