import { Character, Colour, NONE, type Scene, type SceneNode } from "../../../index.js";
import { BUBBLE_TAILS } from "../art/atlas.js";
import type { Voice } from "../data/figures.js";
import type { Battle } from "../rules/battle.js";
import { Speech } from "../rules/voices.js";
import type { Words } from "../text/words.js";
import { Arena, type BoardLayout, halfOf } from "./layout.js";

const enum Size {
  Border = 2,
  Padding = 6,
  Height = Character.Height + 10,
  TailWidth = 10,
  /** Beyond the border, which it opens. */
  TailHeight = 4,
}

/** One voice's speech bubble. It follows its speaker, and stays within the arena. */
export class BubbleView {
  #line = "";
  #width = 0;
  readonly #box: SceneNode;
  readonly #paper: SceneNode;
  readonly #text: SceneNode;
  readonly #tail: SceneNode;

  constructor(
    private readonly scene: Scene,
    private readonly voice: Voice,
  ) {
    this.#box = scene.box(0, 0, 0, 0, Colour.Black);
    this.#paper = scene.attach(scene.box(Size.Border, Size.Border, 0, 0, Colour.White));
    this.#text = scene.attach(scene.text(Size.Padding, Size.Padding, "", Colour.Black, 1, Speech.Columns));
    this.#tail = scene.attach(scene.sprite(0, 0, BUBBLE_TAILS));
  }

  update({ voices, enemies }: Battle, layout: BoardLayout, words: Words): void {
    const scene = this.scene;
    const speaker = voices.speaker(this.voice);
    scene.show(this.#box, speaker !== NONE);
    if (speaker === NONE) return;
    const line = voices.line(this.voice, words.speech);
    if (line !== this.#line) {
      // Only at a change: on XS, even reading a string's length makes garbage.
      this.#width = line.length * Character.Width + 2 * Size.Padding;
      this.#line = line;
      scene.setText(this.#text, line);
      scene.resize(this.#box, this.#width, Size.Height);
      scene.resize(this.#paper, this.#width - 2 * Size.Border, Size.Height - 2 * Size.Border);
    }
    const x = layout.screenX(enemies.x[speaker]);
    const y = layout.screenY(enemies.y[speaker]);
    const gap = halfOf(layout.cast.side) + Size.TailHeight;
    const below = y - gap - Size.Height < Arena.Top;
    const left = Math.max(0, Math.min(Arena.Side - this.#width, (x - (this.#width >> 1)) & ~1));
    const tailTop = below ? -Size.TailHeight : Size.Height - Size.Border;
    scene.move(this.#box, left, below ? y + gap : y - gap - Size.Height);
    scene.move(this.#tail, (x - left - Size.TailWidth / 2) & ~1, tailTop);
    scene.setImage(this.#tail, BUBBLE_TAILS + (below ? 1 : 0));
  }
}
