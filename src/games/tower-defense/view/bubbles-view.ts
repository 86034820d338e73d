import { Colour } from "../../../graphics/palette.js";
import { Character, type Scene, type SceneNode } from "../../../graphics/scene.js";
import { Field } from "../../../graphics/scene-format.js";
import type { Battle } from "../rules/battle.js";
import { Speech, TALKERS } from "../rules/chatter.js";
import { Slot, type Unit } from "../rules/squad.js";
import { BUBBLE_TAILS } from "./art/atlas.js";
import { Arena, type BoardLayout, halfOf } from "./layout.js";

const enum Bubble {
  Border = 2,
  Padding = 6,
  Height = Character.Height + 10,
  TailWidth = 10,
  /** Beyond the border, which it opens. */
  TailHeight = 4,
  /** From the box to its other nodes. */
  Paper = Field.Count,
  Text = 2 * Field.Count,
  Tail = 3 * Field.Count,
  Nodes = 4 * Field.Count,
}

/** A speech bubble for each voice. It follows its speaker, and stays within the arena. */
export class BubblesView {
  readonly #scene: Scene;
  readonly #layout: BoardLayout;
  readonly #battle: Battle;
  readonly #first: SceneNode;
  readonly #lines = TALKERS.map(() => "");

  constructor(scene: Scene, layout: BoardLayout, battle: Battle) {
    this.#scene = scene;
    this.#layout = layout;
    this.#battle = battle;
    this.#first = scene.count * Field.Count;
    for (let voice = 0; voice < TALKERS.length; voice++) {
      scene.box(0, 0, 0, 0, Colour.Black);
      scene.attach(scene.box(Bubble.Border, Bubble.Border, 0, 0, Colour.White));
      scene.attach(scene.text(Bubble.Padding, Bubble.Padding, "", Colour.Black, 1, Speech.Columns));
      scene.attach(scene.sprite(0, 0, BUBBLE_TAILS));
    }
  }

  update(): void {
    const chatter = this.#battle.chatter;
    for (let voice = 0; voice < TALKERS.length; voice++) {
      const speaker = chatter.speaker(voice);
      if (speaker !== Slot.None) this.#drawBubble(voice, speaker);
      else this.#scene.show(this.#first + voice * Bubble.Nodes, false);
    }
  }

  #drawBubble(voice: number, speaker: Unit): void {
    const scene = this.#scene;
    const layout = this.#layout;
    const enemies = this.#battle.enemies;
    const node = this.#first + voice * Bubble.Nodes;
    scene.show(node, true);
    const line = this.#battle.chatter.line(voice);
    let width = scene.nodes[node + Field.Width];
    if (line !== this.#lines[voice]) {
      // Only at a change: on XS, even reading a string's length makes garbage.
      width = line.length * Character.Width + 2 * Bubble.Padding;
      this.#lines[voice] = line;
      scene.setText(node + Bubble.Text, line);
      scene.resize(node, width, Bubble.Height);
      scene.resize(node + Bubble.Paper, width - 2 * Bubble.Border, Bubble.Height - 2 * Bubble.Border);
    }
    const x = layout.screenX(enemies.x[speaker]);
    const y = layout.screenY(enemies.y[speaker]);
    const gap = halfOf(layout.cast.side) + Bubble.TailHeight;
    const below = y - gap - Bubble.Height < Arena.Top;
    const left = Math.max(0, Math.min(Arena.Side - width, (x - (width >> 1)) & ~1));
    scene.move(node, left, below ? y + gap : y - gap - Bubble.Height);
    scene.move(
      node + Bubble.Tail,
      (x - left - Bubble.TailWidth / 2) & ~1,
      below ? -Bubble.TailHeight : Bubble.Height - Bubble.Border,
    );
    scene.setImage(node + Bubble.Tail, BUBBLE_TAILS + (below ? 1 : 0));
  }
}
