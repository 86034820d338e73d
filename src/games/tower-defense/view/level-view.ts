import {
  ART_SCALE,
  Colour,
  type GroupLook,
  type Image,
  type Scene,
  type SceneNode,
  type Sprites,
} from "../../../index.js";
import { ART, type Cast, STATUS_IMAGES } from "../art/atlas.js";
import type { Controls } from "../controls/controls.js";
import { EnemyKind, Scale, Voice } from "../data/figures.js";
import type { Battle } from "../rules/battle.js";
import { Bonus } from "../rules/player.js";
import type { Squad } from "../rules/squad.js";
import type { Words } from "../text/words.js";
import { BubbleView } from "./bubbles-view.js";
import { CursorView } from "./cursor-view.js";
import type { Effects } from "./effects.js";
import { type BoardLayout, halfOf } from "./layout.js";
import { PanelView } from "./panel-view.js";

interface LevelParts {
  readonly battle: Battle;
  readonly controls: Controls;
  readonly layout: BoardLayout;
  readonly effects: Effects;
}

/** The level's screen. It is laid out once; the engine then keeps the units and the effects up to date. */
export class LevelView {
  #bubblesHidden = false;
  readonly #battle: Battle;
  readonly #layout: BoardLayout;
  readonly #panel: PanelView;
  readonly #effects: Effects;
  readonly #bubbles: BubbleView[] = [];
  readonly #controls: Controls;
  readonly #cursor: CursorView;
  readonly #towers: Sprites;
  readonly #king: SceneNode;

  constructor(
    private readonly scene: Scene,
    { battle, controls, layout, effects }: LevelParts,
    private readonly words: Words,
    heading: string,
  ) {
    this.#layout = layout;
    this.#battle = battle;
    this.#controls = controls;
    this.#effects = effects;
    const { level, towers, enemies } = battle;
    const { cast } = layout;

    scene.clear(Colour.Black, level.units.art ?? ART);
    scene.tiles(layout.left, layout.top, level.columns, layout.tileImages());
    this.landmark(level.path[0], cast.cave);
    this.landmark(level.base, cast.castle);
    this.#king = this.landmark(level.base, cast.enemies + EnemyKind.MerchantKing);
    // A tower stands on its bar, clear of the road behind; a walker carries its own above its head.
    const size = cast.side * ART_SCALE;
    this.#towers = towers.show(scene, cast.towers, {
      camera: layout,
      size,
      bar: barOf(towers, cast, cast.side - 1),
    });
    enemies.show(scene, cast.enemies, {
      camera: layout,
      size,
      bar: barOf(enemies, cast, 1 - cast.barHeight),
      frames: enemies.images,
      hop: Scale.Tile / 4,
      badge: { values: enemies.statuses, image: STATUS_IMAGES, top: (cast.side - 5) * ART_SCALE },
    });
    this.#cursor = new CursorView(scene, layout, effects.range);
    effects.show(scene, layout);
    this.#panel = new PanelView(scene, battle, controls, words, heading);
    for (let voice = 0; voice < Voice.Count; voice++) this.#bubbles.push(new BubbleView(scene, voice));
  }

  update(): void {
    const battle = this.#battle;
    if (this.#panel.update()) {
      const cast = this.#layout.cast;
      this.#cursor.draw(battle, this.#controls, this.#panel.described);
      this.scene.show(this.#king, battle.market.merchants > 0);
      this.#towers.image =
        battle.player.inventory[Bonus.Regeneration] > 0 ? cast.regeneratingTowers : cast.towers;
    }
    this.#effects.setTime(battle.now);
    const silent = battle.now >= battle.voices.silentAt;
    if (silent && this.#bubblesHidden) return;
    this.#bubblesHidden = silent;
    for (let voice = 0; voice < Voice.Count; voice++)
      this.#bubbles[voice].update(battle, this.#layout, this.words);
  }

  private landmark(tile: number, image: Image): SceneNode {
    const layout = this.#layout;
    const level = this.#battle.level;
    const half = halfOf(layout.cast.side);
    const x = layout.screenX(level.centreX(tile));
    return this.scene.sprite(x - half, layout.screenY(level.centreY(tile)) - half, image);
  }
}

/** `top` is in art pixels. */
function barOf(squad: Squad, { side, barWidth, barHeight }: Cast, top: number): GroupLook["bar"] {
  const width = barWidth * ART_SCALE;
  const height = barHeight * ART_SCALE;
  return {
    values: squad.hp,
    full: squad.fullHps,
    left: halfOf(side - barWidth),
    top: top * ART_SCALE,
    width,
    height,
  };
}
