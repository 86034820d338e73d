import { Rule } from "../data/figures.js";

export const enum Bonus {
  Attack,
  Rate,
  Range,
  Hp,
  Slow,
  Regeneration,
  Count,
}

/** What the player has in one level. */
export class Player {
  hp = 0;
  coins = 0;
  /** How many of each `Bonus`. */
  readonly inventory = new Uint8Array(Bonus.Count);

  /** Begins a battle. */
  clear(): void {
    this.hp = Rule.StartingHp;
    this.coins = Rule.StartingCoins;
    this.inventory.fill(0);
  }

  /** A negative amount takes coins, but leaves no debt. */
  earn(coins: number): void {
    this.coins = Math.max(0, this.coins + coins);
  }

  hurt(hp: number): void {
    this.hp = Math.max(0, this.hp - hp);
  }
}

/** Why the player cannot have what they asked for. */
export const enum Refusal {
  None,
  NotEnoughCoins,
  TileTaken,
  TooManyTowers,
  FullStack,
  NothingPicked,
}
