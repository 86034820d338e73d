import { ART_SCALE } from "../../../graphics/art.js";
import { Colour } from "../../../graphics/palette.js";
import type { Scene, SceneNode } from "../../../graphics/scene.js";
import { Field } from "../../../graphics/scene-format.js";
import { ENEMY_NAMES } from "../campaign.js";
import type { Waves } from "../rules/waves.js";
import { LARGE_CAST } from "./art/atlas.js";
import { Panel } from "./layout.js";

const PLACES = 6;

/** The kinds of enemy in the next wave, so that a player can build for them. The merchant's offers cover it. */
export class ForecastView {
  #shownWave = -1;
  readonly #waves: Waves;
  readonly #scene: Scene;
  readonly #strip: SceneNode;
  readonly #firstPlace: SceneNode;

  constructor(scene: Scene, waves: Waves) {
    this.#scene = scene;
    this.#waves = waves;
    const pitch = (LARGE_CAST.side + 1) * ART_SCALE;
    this.#strip = scene.box(Panel.Left, Panel.MarketTop + 34, Panel.Width, 44, Colour.Sky);
    scene.attach(scene.text(Panel.TextLeft - Panel.Left, -22, "Next wave", Colour.Sky));
    this.#firstPlace = scene.count * Field.Count;
    for (let place = 0; place < PLACES; place++)
      scene.attach(scene.sprite(4 + place * pitch, 6, LARGE_CAST.enemies));
  }

  update(): void {
    if (this.#waves.index === this.#shownWave) return;
    this.#shownWave = this.#waves.index;
    const scene = this.#scene;
    const kinds = this.#waves.kindsOfNext();
    scene.show(this.#strip, kinds !== 0);
    // The later kinds are the greater news, so they come first.
    let kind = ENEMY_NAMES.length;
    for (let place = 0; place < PLACES; place++) {
      const node = this.#firstPlace + place * Field.Count;
      do kind--;
      while (kind >= 0 && (kinds & (1 << kind)) === 0);
      scene.show(node, kind >= 0);
      if (kind >= 0) scene.setImage(node, LARGE_CAST.enemies + kind);
    }
  }
}
