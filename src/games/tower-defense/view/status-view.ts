import { Colour, SCREEN_WIDTH, type Scene, type SceneNode } from "../../../index.js";
import { BONUS_IMAGES } from "../art/atlas.js";
import { Panel } from "../controls/places.js";
import { Rule } from "../data/figures.js";
import type { Battle } from "../rules/battle.js";
import { Bonus } from "../rules/player.js";
import type { Words } from "../text/words.js";

const enum Gauge {
  WaveWidth = 100,
  HpWidth = 2 * Rule.StartingHp,
  LowHp = 30,
}

const BONUS_WIDTH = 34;

/** The level and wave along the top, and the player's HP, coins and inventory. */
export class StatusView {
  #shownHp = -1;
  readonly #scene: Scene;
  readonly #battle: Battle;
  readonly #waveBar: SceneNode;
  readonly #wave: SceneNode;
  readonly #hp: SceneNode;
  readonly #hpBar: SceneNode;
  readonly #coins: SceneNode;
  readonly #icons = new Uint16Array(Bonus.Count);
  readonly #counts = new Uint16Array(Bonus.Count);

  constructor(scene: Scene, battle: Battle, heading: string) {
    const top = Panel.PlayerTop;
    this.#scene = scene;
    this.#battle = battle;
    scene.box(0, 0, SCREEN_WIDTH, top - 4, Colour.Navy);
    scene.text(8, 4, heading, Colour.White);
    this.#wave = scene.text(406, 4, "", Colour.Ice, 1, 10);
    this.#waveBar = scene.bar(532, 6, Gauge.WaveWidth, 12, Colour.Sky, Colour.Black);
    scene.text(Panel.TextLeft, top + 2, "♥", Colour.Red);
    this.#hp = scene.text(Panel.TextLeft + 16, top + 2, "", Colour.White, 1, 3);
    this.#coins = scene.text(Panel.TextLeft + 104, top + 2, "", Colour.Yellow, 1, 6);
    scene.text(Panel.TextLeft + 182, top + 2, "●", Colour.Yellow);
    this.#hpBar = scene.bar(Panel.Left + 6, top + 22, Gauge.HpWidth, 6, Colour.Green, Colour.Slate);
    for (let bonus = 0, x = Panel.Left + 6; bonus < Bonus.Count; bonus++, x += BONUS_WIDTH) {
      this.#icons[bonus] = scene.sprite(x, top + 36, BONUS_IMAGES + bonus);
      this.#counts[bonus] = scene.text(x + 16, top + 36, "0", Colour.White);
    }
  }

  update(): void {
    const scene = this.#scene;
    const { player, waves, enemies } = this.#battle;
    scene.setFill(this.#waveBar, (((waves.appeared - enemies.count) * Gauge.WaveWidth) / waves.size) & ~1);
    scene.setNumber(this.#coins, player.coins);
    if (player.hp === this.#shownHp) return;
    this.#shownHp = player.hp;
    scene.setNumber(this.#hp, player.hp);
    scene.setFill(this.#hpBar, 2 * player.hp);
    scene.setColour(this.#hpBar, player.hp > Gauge.LowHp ? Colour.Green : Colour.Red);
  }

  drawWave(words: Words): void {
    const { index, count } = this.#battle.waves;
    this.#scene.setText(this.#wave, words.wave(index + 1, count));
  }

  drawInventory(): void {
    for (let bonus = 0; bonus < Bonus.Count; bonus++) {
      const count = this.#battle.player.inventory[bonus];
      this.#scene.setColour(this.#icons[bonus], count > 0 ? Colour.Yellow : Colour.Slate);
      this.#scene.setNumber(this.#counts[bonus], count);
      this.#scene.show(this.#counts[bonus], count > 0);
    }
  }
}
