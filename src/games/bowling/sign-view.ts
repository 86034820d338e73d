import { Colour, type Scene } from "../../index.js";
import { LAMP, PLAYER_COLOURS } from "./art.js";
import { PIN_COLUMNS, PIN_COUNT, PIN_ROWS, type Rack } from "./lane.js";
import { type Match, Phase } from "./match.js";
import { Alley } from "./perspective.js";
import { drawNumber } from "./sheet-view.js";
import type { Words } from "./text/words.js";

const enum Place {
  Left = 28,
  Right = 2 * Alley.Width - Left - 96,
  Upper = 8,
  Middle = 18,
  Lower = 30,
}

/** The sign above the pins: whose ball it is, its hook, and a lamp for each pin that stands. */
export class SignView {
  #lit: Rack = 0;
  readonly #lamps = new Int16Array(PIN_COUNT);

  layOut(scene: Scene, match: Match, words: Words): void {
    scene.box(0, 0, 2 * Alley.Width, 2 * Alley.Top, Colour.Black);
    scene.box(0, 2 * Alley.Top - 2, 2 * Alley.Width, 2, Colour.Purple);
    for (let pin = 0; pin < PIN_COUNT; pin++) {
      const x = 2 * Alley.Middle - 6 + 8 * PIN_COLUMNS[pin];
      this.#lamps[pin] = scene.sprite(x, 38 - 12 * PIN_ROWS[pin], LAMP, 1, Colour.Slate);
    }
    this.#lit = 0;
    if (match.phase === Phase.Setup || match.phase === Phase.Finished) {
      scene.text(Place.Left, Place.Middle, "QUADCADE", Colour.Ice);
      scene.text(Place.Right, Place.Middle, words.sign, Colour.Ice);
      return;
    }
    scene.box(Place.Left - 8, Place.Upper - 4, 110, 22, PLAYER_COLOURS[match.player]);
    scene.text(Place.Left, Place.Upper, words.players[match.player], Colour.Black);
    scene.text(Place.Left, Place.Lower, words.turn, Colour.Grey);
    drawNumber(scene, Place.Left + 72, Place.Lower, match.turn + 1, Colour.White, 1, 2);
    scene.text(Place.Right, Place.Upper, words.ball, Colour.Grey);
    drawNumber(scene, Place.Right + 84, Place.Upper, match.try + 1, Colour.White, 1, 1);
    scene.text(Place.Right, Place.Lower, words.hooks[match.hook + 1], Colour.Yellow);
  }

  draw(scene: Scene, standing: Rack): void {
    if (standing === this.#lit) return;
    this.#lit = standing;
    for (let pin = 0; pin < PIN_COUNT; pin++)
      scene.setColour(this.#lamps[pin], standing & (1 << pin) ? Colour.Yellow : Colour.Slate);
  }
}
