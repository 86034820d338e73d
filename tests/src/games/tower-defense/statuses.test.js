import assert from "node:assert/strict";
import { Rule } from "#src/games/tower-defense/data/figures.js";
import { Status } from "#src/games/tower-defense/rules/enemies.js";
import { Bonus } from "#src/games/tower-defense/rules/player.js";
import { assertAbout, figuresOf, TestBattle } from "../../../support/battle.js";

const has = (battle, enemy, status) => (battle.enemies.statuses[enemy] & status) !== 0;

/** The time between a Healer's attacks, in percent of its period, while it has a status. */
function periodPercent(afflict) {
  const battle = new TestBattle();
  for (let column = 0; column < 10; column++) battle.tower("Railgun", column);
  const healer = battle.enemy("Healer", 0, { sturdy: true });
  const { period } = figuresOf("Healer");
  while (battle.now < 5 * period) {
    afflict(battle, healer);
    battle.advance(100);
  }
  const attacks = battle.attacks.filter(({ squad }) => squad === battle.enemies);
  return (100 * attacks.at(-1).at) / attacks.length / period;
}

describe("The status", () => {
  describe("Frozen", () => {
    it("comes from an Ice Caster, to all that it splashes, and takes 30% of their speed", () => {
      const battle = new TestBattle();
      const crowd = [5, 5.5, 8].map((column) => battle.enemy("Boss", column));
      battle.strikeOnce("Ice Caster", crowd[0]);
      assert.deepEqual(
        crowd.map((enemy) => has(battle, enemy, Status.Frozen)),
        [true, true, false],
      );
      assert.equal(battle.speedPercentOf(crowd[1]), 70);
    });

    it("takes 30% of the attack rate", () => {
      assertAbout(
        periodPercent((battle, enemy) => battle.enemies.freeze(enemy)),
        100 / 0.7,
        2,
      );
    });

    it("ends 3 s after the last hit, and does not stack", () => {
      const battle = new TestBattle();
      const boss = battle.enemy("Boss");
      battle.strikeOnce("Ice Caster", boss);
      battle.advance(2000);
      battle.strikeOnce("Ice Caster", boss);
      assert.equal(battle.speedPercentOf(boss), 70);
      assertAbout(
        battle.advanceUntil(() => !has(battle, boss, Status.Frozen)),
        1000,
      );
      assert.equal(battle.speedPercentOf(boss), 100);
    });
  });

  describe("Poisoned", () => {
    const { attack, period } = figuresOf("Poison Caster");

    it("repeats the hit at the caster's period, though the caster is gone, until a death that pays", () => {
      const battle = new TestBattle();
      const minion = battle.enemy("Minion");
      battle.enemies.hp[minion] = 5 * attack;
      battle.strikeOnce("Poison Caster", minion);
      assertAbout(
        battle.advanceUntil(() => battle.enemies.count === 0),
        4 * period,
      );
      assert.equal(battle.player.coins, 50 + figuresOf("Minion").coins);
    });

    it("does not stack when two casters are in range", () => {
      const battle = new TestBattle();
      for (const column of [2, 3]) battle.tower("Poison Caster", column);
      const minion = battle.enemy("Minion", 1, { sturdy: true });
      const before = battle.enemies.hp[minion];
      battle.advance(2.5 * period);
      assert.deepEqual([battle.attacks.length, before - battle.enemies.hp[minion]], [1, 3 * attack]);
    });
  });

  describe("Hasted", () => {
    it("comes to the others close to a Buffer, and not to itself", () => {
      const battle = new TestBattle();
      const crowd = [battle.enemy("Buffer", 5), battle.enemy("Boss", 6.25), battle.enemy("Boss", 7)];
      battle.advance(100);
      assert.deepEqual(
        crowd.map((enemy) => has(battle, enemy, Status.Hasted)),
        [false, true, false],
      );
    });

    it("adds 50% to speed, whether from one Buffer or two, and ends soon after they have gone", () => {
      const battle = new TestBattle();
      const buffers = [battle.enemy("Buffer", 5), battle.enemy("Buffer", 5)];
      const healer = battle.enemy("Healer", 4.5);
      battle.advance(100);
      assert.equal(battle.speedPercentOf(healer), 150);
      for (const buffer of buffers) battle.enemies.remove(buffer);
      battle.advance(400);
      assert.equal(battle.speedPercentOf(healer), 100);
    });

    it("holds steady on a stack of Buffers, which search no more often than one", () => {
      const searchesOf = (count) => {
        const battle = new TestBattle();
        const buffers = Array.from({ length: count }, () => battle.enemy("Buffer", 5));
        battle.advance(100);
        let searches = 0;
        const within = battle.enemies.within.bind(battle.enemies);
        // An assignment would throw once another test has loaded a game, which freezes the API's prototypes.
        Object.defineProperty(battle.enemies, "within", {
          value(...place) {
            searches++;
            return within(...place);
          },
        });
        for (let turn = 0; turn < 100; turn++) {
          battle.advance(40);
          assert(buffers.every((buffer) => has(battle, buffer, Status.Hasted) === count > 1));
        }
        return searches;
      };
      assert.equal(searchesOf(64), searchesOf(1));
    });

    it("adds 50% to the attack rate", () => {
      assertAbout(
        periodPercent((battle, enemy) => battle.enemies.haste(enemy, 1000)),
        100 / 1.5,
        2,
      );
    });

    it("multiplies with Frozen", () => {
      const battle = new TestBattle();
      const boss = battle.enemy("Boss");
      battle.enemies.haste(boss, 3000);
      battle.enemies.freeze(boss);
      assert.equal(battle.speedPercentOf(boss), 105);
    });
  });

  it("of a dead enemy does not pass to the next in its slot", () => {
    const battle = new TestBattle();
    const first = battle.enemy("Boss");
    for (const caster of ["Ice Caster", "Poison Caster"]) battle.strikeOnce(caster, first);
    battle.enemies.remove(first);
    const next = battle.enemy("Boss");
    assert.deepEqual(
      [next, battle.speedPercentOf(next), battle.enemies.hp[next]],
      [first, 100, figuresOf("Boss").hp],
    );
  });

  it("Regeneration mends every tower over time, faster for each bonus, up to its full HP", () => {
    for (const stack of [0, 1, 3]) {
      const battle = new TestBattle();
      for (let bought = 0; bought < stack; bought++) battle.grant(Bonus.Regeneration);
      const towers = Array.from({ length: 12 }, (_, column) => battle.tower("Archer", column));
      const hpOfAll = () => [...new Set(towers.map((tower) => battle.towers.hp[tower]))];
      battle.towers.hp.fill(1);
      battle.advance(2000);
      assert.deepEqual(hpOfAll(), [1 + 2 * stack * Rule.RegenerationPerSecond]);
      battle.advance(200_000);
      assert.deepEqual(hpOfAll(), [stack > 0 ? figuresOf("Archer").hp : 1]);
    }
  });
});
