import { Colour } from "../../../graphics/palette.js";
import type { Scene, SceneNode } from "../../../graphics/scene.js";
import { Field, SCREEN_WIDTH } from "../../../graphics/scene-format.js";
import type { Battle } from "../rules/battle.js";
import { Rule } from "../rules/figures.js";
import { Bonus } from "../rules/player.js";
import { BONUS_IMAGES } from "./art/atlas.js";
import { Arena, Panel } from "./layout.js";

const enum Gauge {
  WaveWidth = 100,
  HpWidth = 2 * Rule.StartingHp,
  LowHp = 30,
}

/** Each bonus has an icon, then a count. */
const enum Item {
  Width = 34,
  Count = Field.Count,
  Nodes = 2 * Field.Count,
}

/** The level and wave along the top, and the player's HP, coins and inventory. */
export class StatusView {
  #shownHp = -1;
  #shownCoins = -1;
  #shownWave = -1;
  readonly #scene: Scene;
  readonly #battle: Battle;
  readonly #waveBar: SceneNode;
  readonly #wave: SceneNode;
  readonly #hp: SceneNode;
  readonly #hpBar: SceneNode;
  readonly #coins: SceneNode;
  readonly #firstItem: SceneNode;

  constructor(scene: Scene, battle: Battle, heading: string) {
    this.#scene = scene;
    this.#battle = battle;
    scene.box(0, 0, SCREEN_WIDTH, Arena.Top - 4, Colour.Navy);
    scene.text(8, 4, heading, Colour.White);
    this.#wave = scene.text(406, 4, "", Colour.Ice, 1, 10);
    this.#waveBar = scene.bar(532, 6, Gauge.WaveWidth, 12, Colour.Sky, Colour.Black);

    const top = Panel.PlayerTop;
    scene.text(Panel.TextLeft, top + 2, "♥", Colour.Red);
    this.#hp = scene.text(Panel.TextLeft + 16, top + 2, "", Colour.White, 1, 3);
    this.#coins = scene.text(Panel.TextLeft + 104, top + 2, "", Colour.Yellow, 1, 6);
    scene.text(Panel.TextLeft + 182, top + 2, "●", Colour.Yellow);
    this.#hpBar = scene.bar(Panel.Left + 6, top + 22, Gauge.HpWidth, 6, Colour.Green, Colour.Slate);
    this.#firstItem = scene.count * Field.Count;
    for (let bonus = 0; bonus < Bonus.Count; bonus++) {
      const x = Panel.Left + 6 + bonus * Item.Width;
      scene.sprite(x, top + 36, BONUS_IMAGES + bonus);
      scene.text(x + 16, top + 36, "0", Colour.White);
    }
  }

  update(): void {
    const scene = this.#scene;
    const player = this.#battle.player;
    const waves = this.#battle.waves;
    const gone = waves.appeared - this.#battle.enemies.count;
    scene.setFill(this.#waveBar, ((gone * Gauge.WaveWidth) / waves.size) & ~1);
    if (waves.index !== this.#shownWave) {
      this.#shownWave = waves.index;
      scene.setText(this.#wave, `Wave ${waves.index + 1}/${waves.count}`);
    }
    if (player.hp !== this.#shownHp) {
      this.#shownHp = player.hp;
      scene.setNumber(this.#hp, player.hp);
      scene.setFill(this.#hpBar, 2 * player.hp);
      scene.setColour(this.#hpBar, player.hp > Gauge.LowHp ? Colour.Green : Colour.Red);
    }
    if (player.coins !== this.#shownCoins) {
      this.#shownCoins = player.coins;
      scene.setNumber(this.#coins, player.coins);
    }
  }

  drawInventory(): void {
    const scene = this.#scene;
    for (let bonus = 0; bonus < Bonus.Count; bonus++) {
      const node = this.#firstItem + bonus * Item.Nodes;
      const count = this.#battle.player.inventory[bonus];
      scene.setColour(node, count > 0 ? Colour.Yellow : Colour.Slate);
      scene.setNumber(node + Item.Count, count);
      scene.show(node + Item.Count, count > 0);
    }
  }
}
