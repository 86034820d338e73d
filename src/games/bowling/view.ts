import { Colour, SCREEN_WIDTH, type Scene, type Services } from "../../index.js";
import { ART } from "./art.js";
import { BannerView } from "./banner-view.js";
import { LaneView } from "./lane-view.js";
import { type Match, Phase } from "./match.js";
import { Alley } from "./perspective.js";
import { drawQuestions } from "./questions-view.js";
import { drawSheet } from "./sheet-view.js";
import { SignView } from "./sign-view.js";
import { WORDS, type Words } from "./text/words.js";

/** The whole picture. It is laid out at each revision of the match; other frames only move what is animated. */
export class BowlingView {
  #revision = 0;
  readonly #lane = new LaneView();
  readonly #sign = new SignView();
  readonly #banner = new BannerView();

  draw(scene: Scene, fresh: boolean, match: Match, services: Services): void {
    if (fresh || match.revision !== this.#revision) this.#layOut(scene, match, services.words(WORDS));
    this.#lane.draw(scene, match);
    this.#sign.draw(scene, match.delivery.standing);
    this.#banner.draw(scene, match.clock);
  }

  #layOut(scene: Scene, match: Match, words: Words): void {
    this.#revision = match.revision;
    scene.clear(Colour.Black, ART);
    this.#lane.layOut(scene, match);
    this.#sign.layOut(scene, match, words);
    if (match.phase === Phase.Setup) drawQuestions(scene, match, words);
    else drawSheet(scene, match, words);
    scene.centredText(SCREEN_WIDTH / 2, 2 * Alley.Bottom + 6, words.hints[match.phase], Colour.White);
    this.#banner.layOut(scene, match, words);
  }
}
