import type { Services } from "../../console/game.js";
import type { Scene } from "../../graphics/scene.js";
import type { Level } from "./campaign.js";
import { Cancel, Controls } from "./controls.js";
import { Battle, Outcome } from "./rules/battle.js";
import { Offer } from "./rules/market.js";
import { Effects } from "./view/effects.js";
import { BoardLayout, offerAt, shopSlotAt } from "./view/layout.js";
import { LevelView } from "./view/level-view.js";

const OFFER_KEYS = "abcd";

/** One go at one level: its rules, its controls and what shows them. */
export class LevelPlay {
  readonly battle: Battle;
  readonly controls: Controls;
  readonly name: string;
  readonly #effects: Effects;
  readonly #layout: BoardLayout;

  constructor(level: Level, { random, sound }: Services, finished?: LevelPlay) {
    this.name = level.name;
    this.#effects = new Effects(sound);
    this.#layout = new BoardLayout(level);
    this.battle = new Battle(level, random, this.#effects, finished?.battle);
    this.controls = new Controls(this.battle, sound);
  }

  /** Returns the milliseconds that are left after the outcome. */
  advance(ms: number, held: number): number {
    const fightMs = this.controls.fightMs(ms, held);
    const spare = this.battle.advance(fightMs);
    if (this.battle.outcome !== Outcome.Open) return ms - fightMs + spare;
    this.controls.advance(ms, held);
    return 0;
  }

  key(key: string): void {
    const offer = OFFER_KEYS.indexOf(key);
    if (offer >= 0) this.controls.take(offer);
    else if (key === "w") this.battle.player.earn(1);
    else if (key === "n") this.battle.outcome = Outcome.Won;
  }

  click(x: number, y: number): void {
    const layout = this.#layout;
    const slot = shopSlotAt(x, y);
    const offer = offerAt(x, y);
    if (layout.holds(x, y)) this.controls.point(layout.boardX(x), layout.boardY(y));
    else if (slot >= 0 && slot < Cancel.Shop) this.controls.pick(slot);
    else if (offer >= 0 && offer < Offer.Count) this.controls.take(offer);
    else this.controls.close();
  }

  layOut(scene: Scene, heading: string): LevelView {
    return new LevelView(scene, this.#layout, this.battle, this.controls, this.#effects, heading);
  }
}
