import { Colour } from "../../../graphics/palette.js";
import type { Scene, SceneNode } from "../../../graphics/scene.js";
import { Field } from "../../../graphics/scene-format.js";
import { Cancel, type Controls, List } from "../controls.js";
import type { Battle } from "../rules/battle.js";
import type { TowerKind } from "../rules/figures.js";
import { Slot } from "../rules/squad.js";
import { Circle, placeOnCircle } from "./circle.js";
import { type BoardLayout, halfOf } from "./layout.js";

const DOT_SIDE = 4;

/** The cursor, the tower that is about to be bought, and the range of the one that the shop describes. */
export class CursorView {
  #shownRadius = 0;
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
    this.#cursor = scene.sprite(0, 0, layout.tileSet.cursor, 1, Colour.Yellow);
    const inset = halfOf(layout.tileSide + 2) - halfOf(layout.cast.side);
    this.#preview = scene.attach(scene.sprite(inset, inset, layout.cast.towers));
    this.#firstDot = scene.count * Field.Count;
    for (let dot = 0; dot < Circle.Steps; dot++) scene.attach(scene.box(0, 0, 0, 0, Colour.Yellow));
  }

  draw(described: TowerKind): void {
    const scene = this.#scene;
    const layout = this.#layout;
    const controls = this.#controls;
    const { board, towers } = this.#battle;
    const onBoard = controls.site !== Slot.None;
    const tile = onBoard ? controls.site : board.base;
    const half = halfOf(layout.tileSide + 2);
    scene.move(
      this.#cursor,
      layout.screenX(board.centreX(tile)) - half,
      layout.screenY(board.centreY(tile)) - half,
    );
    scene.show(this.#cursor, onBoard || controls.onOffers);
    scene.setImage(this.#preview, layout.cast.towers + controls.selected);
    scene.show(this.#preview, controls.list === List.Shop && controls.choice !== Cancel.Shop);

    const radius = onBoard ? layout.artPixels(towers.rangeOf(described)) : 0;
    if (radius === this.#shownRadius) return;
    if (radius === 0 || this.#shownRadius === 0) {
      const side = radius === 0 ? 0 : DOT_SIDE;
      for (let dot = 0; dot < Circle.Steps; dot++)
        scene.resize(this.#firstDot + dot * Field.Count, side, side);
    }
    this.#shownRadius = radius;
    placeOnCircle(scene, this.#firstDot, 1, half - DOT_SIDE / 2, radius);
  }
}
