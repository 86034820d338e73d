import type { Services } from "../../index.js";
import type { Level } from "./campaign/campaign.js";
import { Controls } from "./controls/controls.js";
import { Battle, Outcome } from "./rules/battle.js";
import { Effects } from "./view/effects.js";
import { BoardLayout } from "./view/layout.js";

const OFFER_KEYS = "abcd";

/** One attempt at one level: its rules, its controls and what shows them. */
export class LevelPlay {
  readonly battle: Battle;
  readonly controls: Controls;
  readonly effects: Effects;
  readonly layout: BoardLayout;

  constructor(level: Level, { random, sound }: Services, finished?: LevelPlay) {
    this.effects = finished?.effects ?? new Effects(sound);
    this.effects.clear();
    this.layout = new BoardLayout(level);
    this.battle = finished?.battle.begin(level) ?? new Battle(level, random, this.effects);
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
    const layout = this.layout;
    if (layout.holds(x, y)) this.controls.point(layout.boardX(x), layout.boardY(y));
    else this.controls.clickPanel(x, y);
  }
}
