import { Colour } from "../../../graphics/palette.js";
import type { Scene, SceneNode } from "../../../graphics/scene.js";
import { Field } from "../../../graphics/scene-format.js";
import { Cancel, type Controls, List } from "../controls.js";
import type { Battle } from "../rules/battle.js";
import { Slot } from "../rules/squad.js";
import { type BoardLayout, Circle, halfOf, inArena, SINES } from "./layout.js";

const DOT_SIDE = 4;

/** The cursor, the tower that is about to be bought, and the range of that one or of the one that stands there. */
export class CursorView {
  readonly #scene: Scene;
  readonly #layout: BoardLayout;
  readonly #battle: Battle;
  readonly #controls: Controls;
  readonly #firstDot: SceneNode;
  readonly #preview: SceneNode;
  readonly #cursor: SceneNode;

  constructor(scene: Scene, layout: BoardLayout, battle: Battle, controls: Controls) {
    this.#scene = scene;
    this.#layout = layout;
    this.#battle = battle;
    this.#controls = controls;
    this.#firstDot = scene.count * Field.Count;
    for (let dot = 0; dot < Circle.Steps; dot++) scene.box(0, 0, DOT_SIDE, DOT_SIDE, Colour.Yellow);
    this.#preview = scene.sprite(0, 0, layout.cast.towers);
    this.#cursor = scene.sprite(0, 0, layout.tileSet.cursor, 1, Colour.Yellow);
  }

  /** `standing` is the kind of the tower under the cursor, or `Slot.None`. */
  draw(standing: number): void {
    const scene = this.#scene;
    const layout = this.#layout;
    const controls = this.#controls;
    const { board, towers } = this.#battle;
    const onBoard = controls.site !== Slot.None;
    const tile = onBoard ? controls.site : board.base;
    const x = board.centreX(tile);
    const y = board.centreY(tile);

    this.#centre(this.#cursor, x, y, layout.tileSide + 2);
    scene.show(this.#cursor, onBoard || controls.onOffers);
    this.#centre(this.#preview, x, y, layout.cast.side);
    scene.setImage(this.#preview, layout.cast.towers + controls.selected);
    scene.show(this.#preview, controls.list === List.Shop && controls.choice !== Cancel.Shop);

    const range = towers.rangeOf(standing === Slot.None ? controls.selected : standing);
    for (let dot = 0; dot < Circle.Steps; dot++) {
      const node = this.#firstDot + dot * Field.Count;
      const dotX = layout.screenX(x + ((range * SINES[dot + Circle.Quarter]) >> Circle.Shift));
      const dotY = layout.screenY(y + ((range * SINES[dot]) >> Circle.Shift));
      scene.move(node, dotX - DOT_SIDE / 2, dotY - DOT_SIDE / 2);
      scene.show(node, onBoard && inArena(dotX, dotY));
    }
  }

  #centre(node: SceneNode, x: number, y: number, side: number): void {
    this.#scene.move(node, this.#layout.screenX(x) - halfOf(side), this.#layout.screenY(y) - halfOf(side));
  }
}
