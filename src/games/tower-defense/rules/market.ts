import type { Random } from "../../../index.js";
import { Rule } from "../data/figures.js";
import { Bonus } from "./player.js";

export const enum Offer {
  /** Offers A, B and C are bonuses; D is a gift of coins. */
  Gift = 3,
  Count,
}

/** The queue at the base. Merchants who find it this long go home. */
const MAX_MERCHANTS = 512;

/** The Merchant Kings at the base, and the offers of the first. */
export class Market {
  merchants = 0;
  /** Counts the merchants who have laid out their offers, so it changes when the offers do. */
  visits = 0;
  /** A shuffle of all the bonuses, of which the first three are on offer. */
  readonly bonuses = new Uint8Array(Bonus.Count);
  readonly #prices = new Uint8Array(MAX_MERCHANTS);

  constructor(private readonly random: Random) {}

  /** Begins a battle. */
  clear(): void {
    this.merchants = this.visits = 0;
    for (let bonus = 0; bonus < Bonus.Count; bonus++) this.bonuses[bonus] = bonus;
  }

  priceOf(offer: number): number {
    return offer === Offer.Gift ? 0 : this.#prices[0];
  }

  /** The less he was hurt, the less he asks: down to half. */
  enqueue(hp: number, fullHp: number): void {
    if (this.merchants === MAX_MERCHANTS) return;
    this.#prices[this.merchants++] = Rule.BonusPrice - (((Rule.BonusPrice * hp) / (2 * fullHp)) | 0);
    if (this.merchants === 1) this.layOut();
  }

  dismiss(): void {
    this.#prices.copyWithin(0, 1, this.merchants--);
    if (this.merchants > 0) this.layOut();
  }

  private layOut(): void {
    const bonuses = this.bonuses;
    for (let offer = 0; offer < Offer.Gift; offer++) {
      const drawn = offer + this.random.below(Bonus.Count - offer);
      const bonus = bonuses[drawn];
      bonuses[drawn] = bonuses[offer];
      bonuses[offer] = bonus;
    }
    this.visits++;
  }
}
