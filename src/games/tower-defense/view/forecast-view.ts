import { ART_SCALE, Colour, type Scene, type SceneNode } from "../../../index.js";
import { LARGE_CAST } from "../art/atlas.js";
import { Panel } from "../controls/places.js";
import type { Figures } from "../data/figures.js";
import type { Words } from "../text/words.js";

const PLACES = 6;

/** The kinds of enemy in the next wave, so that a player can build for them. The merchant's offers cover it. */
export class ForecastView {
  readonly #scene: Scene;
  readonly #strip: SceneNode;
  readonly #places = new Uint16Array(PLACES);

  constructor(scene: Scene, words: Words) {
    const pitch = (LARGE_CAST.side + 1) * ART_SCALE;
    this.#scene = scene;
    this.#strip = scene.box(Panel.Left, Panel.ForecastTop + 34, Panel.Width, 44, Colour.Sky);
    scene.attach(scene.text(Panel.TextLeft - Panel.Left, -22, words.nextWave, Colour.Sky));
    for (let place = 0; place < PLACES; place++)
      this.#places[place] = scene.attach(scene.sprite(4 + place * pitch, 6, LARGE_CAST.enemies));
  }

  /** `kinds` has a bit for each of `enemies`. The later kinds are the greater news, so they come first. */
  draw(kinds: number, enemies: readonly Figures[]): void {
    const scene = this.#scene;
    scene.show(this.#strip, kinds !== 0);
    for (let place = 0, kind = enemies.length; place < PLACES; place++) {
      do kind--;
      while (kind >= 0 && (kinds & (1 << kind)) === 0);
      scene.show(this.#places[place], kind >= 0);
      if (kind >= 0) scene.setImage(this.#places[place], LARGE_CAST.enemies + enemies[kind].image);
    }
  }
}
