import assert from "node:assert/strict";
import { Rule } from "#src/games/tower-defense/data/figures.js";
import { Outcome } from "#src/games/tower-defense/rules/battle.js";
import { Offer } from "#src/games/tower-defense/rules/market.js";
import { Bonus, Refusal } from "#src/games/tower-defense/rules/player.js";
import { assertAbout, figuresOf, QUIET_WAVE, TestBattle } from "../../../support/battle.js";

const offersOf = ({ market }) => [...market.bonuses.subarray(0, 3)];

/** Brings a Merchant King to the base, with this share of his HP. */
function enqueue(battle, health = 1) {
  const merchant = battle.enemy("Merchant King", 22.9);
  battle.enemies.hp[merchant] = Math.max(1, health * figuresOf("Merchant King").hp);
  battle.advanceUntil(() => !battle.enemies.has(merchant));
}

/** Buys a bonus from merchants, taking the gift of each who lacks it. */
function buy(battle, bonus) {
  battle.player.coins = 1000;
  for (enqueue(battle); !offersOf(battle).includes(bonus); enqueue(battle)) battle.take(Offer.Gift);
  return battle.take(offersOf(battle).indexOf(bonus));
}

describe("A Merchant King at the base", () => {
  it("does no harm, holds up no wave, and waits", () => {
    const battle = new TestBattle({ map: "SB", waves: ["0|Merchant King", QUIET_WAVE] });
    battle.advance(60_000);
    const { market, waves, player, outcome } = battle;
    assert.deepEqual([market.merchants, waves.index, player.hp, outcome], [1, 1, 100, Outcome.Open]);
  });

  it("offers three different bonuses, and any three of the six may come", () => {
    const battle = new TestBattle();
    const draws = new Set();
    for (let visit = 0; visit < 200; visit++) {
      enqueue(battle);
      assert.equal(new Set(offersOf(battle)).size, 3);
      draws.add(offersOf(battle).sort().join());
      battle.take(Offer.Gift);
    }
    assert.equal(draws.size, 20);
  });

  it("gives 30 coins for nothing as offer D, and leaves", () => {
    const battle = new TestBattle();
    battle.player.coins = 0;
    enqueue(battle);
    assert.equal(battle.take(Offer.Gift), Refusal.None);
    assert.deepEqual([battle.player.coins, battle.market.merchants], [30, 0]);
  });

  it("queues with the others, and each asks less the less he is hurt, down to half", () => {
    const battle = new TestBattle();
    for (const health of [1, 0, 0.5]) enqueue(battle, health);
    for (const share of [0.5, 1, 0.75]) {
      battle.player.coins = 1000;
      const [bonus] = offersOf(battle);
      const before = battle.player.inventory[bonus];
      assert.equal(battle.take(0), Refusal.None);
      assertAbout(1000 - battle.player.coins, share * Rule.BonusPrice, 0.5);
      assert.equal(battle.player.inventory[bonus], before + 1);
    }
    assert.equal(battle.market.merchants, 0);
  });

  it("stays, with the same offers, when the player can't pay", () => {
    const battle = new TestBattle();
    enqueue(battle);
    const offers = offersOf(battle);
    battle.player.coins = battle.market.priceOf(1) - 1;
    assert.equal(battle.take(1), Refusal.NotEnoughCoins);
    assert.deepEqual([battle.market.merchants, offersOf(battle)], [1, offers]);
    battle.player.earn(1);
    assert.equal(battle.take(1), Refusal.None);
  });

  it("sells no sixth bonus of a kind", () => {
    const battle = new TestBattle();
    const answers = Array.from({ length: 6 }, () => buy(battle, Bonus.Regeneration));
    assert.deepEqual(answers, [...new Array(5).fill(Refusal.None), Refusal.FullStack]);
    assert.deepEqual([battle.player.inventory[Bonus.Regeneration], battle.market.merchants], [5, 1]);
  });
});

describe("A bonus", () => {
  const archer = figuresOf("Archer");

  /** What each bonus adds, in percent, and how to measure that figure for a tower and an enemy of the battle. */
  const EFFECTS = {
    Attack: [
      10,
      (battle, tower, enemy) => {
        const before = battle.enemies.hp[enemy];
        battle.strike(tower, enemy);
        return (before - battle.enemies.hp[enemy]) / archer.attack;
      },
    ],
    Rate: [
      10,
      (battle, tower) => {
        for (let column = 0; column < 12; column++) battle.enemy("Minion", column, { sturdy: true });
        return archer.period / battle.periodOf(battle.towers, tower, 10_000);
      },
    ],
    Range: [
      10,
      (battle, tower, enemy) => {
        const { enemies, towers, attacks } = battle;
        let distance = 2 * archer.range;
        for (attacks.length = 0; attacks.length === 0; distance--) {
          enemies.x[enemy] = towers.x[tower] + distance;
          enemies.y[enemy] = towers.y[tower];
          battle.combat.act(towers, tower, enemies);
        }
        return distance / archer.range;
      },
    ],
    Hp: [25, (battle, tower) => battle.towers.hp[tower] / archer.hp],
    Slow: [-10, (battle, _, enemy) => battle.speedPercentOf(enemy) / 100],
  };

  for (const [name, [percent, measure]] of Object.entries(EFFECTS)) {
    it(`of ${name} changes that figure by ${percent}% each, for present and later units`, () => {
      for (const [stack, later] of [
        [1, false],
        [1, true],
        [5, false],
        [5, true],
      ]) {
        const battle = new TestBattle();
        const place = () => [battle.tower("Archer", 10), battle.enemy("Minion", 0, { sturdy: true })];
        const present = later ? undefined : place();
        for (let bought = 0; bought < stack; bought++) assert.equal(buy(battle, Bonus[name]), Refusal.None);
        assertAbout(100 * measure(battle, ...(present ?? place())), 100 + stack * percent, 1);
      }
    });
  }
});
