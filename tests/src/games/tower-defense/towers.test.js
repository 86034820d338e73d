import assert from "node:assert/strict";
import { Scale, TowerKind } from "#src/games/tower-defense/data/figures.js";
import { Refusal } from "#src/games/tower-defense/rules/player.js";
import { figuresOf, TestBattle, TOWER_NAMES } from "../../../support/battle.js";

describe("A tower", () => {
  it("is built for exactly its cost, and refused for a coin less", () => {
    TOWER_NAMES.forEach((name, kind) => {
      const battle = new TestBattle();
      battle.player.coins = figuresOf(name).coins - 1;
      assert.equal(battle.build(kind, 0), Refusal.NotEnoughCoins);
      battle.player.earn(1);
      assert.equal(battle.build(kind, 0), Refusal.None);
      assert.deepEqual([battle.player.coins, battle.towers.hp[battle.towerOn(0)]], [0, figuresOf(name).hp]);
    });
  });

  it("holds its tile until it is destroyed, and a refusal costs nothing", () => {
    const battle = new TestBattle();
    const tower = battle.tower("Archer", 0, { row: 0 });
    assert.equal(battle.build(TowerKind.Archer, 0), Refusal.TileTaken);
    battle.combat.wound(battle.towers, tower, figuresOf("Archer").hp);
    assert.equal(battle.player.coins, 50);
    assert.equal(battle.build(TowerKind.Archer, 0), Refusal.None);
  });

  it("is refused while 96 stand", () => {
    const battle = new TestBattle();
    for (const row of [1, 2, 4, 5])
      for (let column = 0; column < 24; column++) battle.tower("Archer", column, { row });
    assert.equal(battle.build(TowerKind.Archer, 0), Refusal.TooManyTowers);
    battle.towers.remove(40);
    assert.equal(battle.build(TowerKind.Archer, 0), Refusal.None);
  });

  it("waits for an enemy to come within its range", () => {
    const battle = new TestBattle();
    battle.tower("Archer", 10);
    const minion = battle.enemy("Minion");
    battle.advanceUntil(() => battle.attacks.length > 0);
    const distance = Math.hypot(10.5 * Scale.Tile - battle.enemies.x[minion], Scale.Tile);
    const margin = figuresOf("Archer").range - distance;
    assert(margin >= 0 && margin < Scale.Tile / 4, `it fired ${margin} inside its range`);
  });

  it("earns a coin at each hit if it is a Gold Digger, besides the reward", () => {
    const battle = new TestBattle();
    battle.tower("Gold Digger", 5);
    const minion = battle.enemy("Minion", 2);
    battle.enemies.hp[minion] = 3 * figuresOf("Gold Digger").attack;
    battle.advanceUntil(() => battle.enemies.count === 0);
    assert.equal(battle.player.coins, 50 + 3 + figuresOf("Minion").coins);
  });

  describe("that is a Railgun", () => {
    function range() {
      const battle = new TestBattle();
      const railguns = [0, 1].map((column) => battle.tower("Railgun", column, { row: 0 }));
      battle.tower("Archer", 2, { row: 0 });
      const enemies = [12, 22, 3].map((column) => battle.enemy("Boss", column));
      const hits = () =>
        enemies.map((one) => (figuresOf("Boss").hp - battle.enemies.hp[one]) / figuresOf("Railgun").attack);
      return { battle, railguns, hits };
    }

    it("fires alone at the enemy furthest along, however far", () => {
      const { battle, railguns, hits } = range();
      battle.fire(railguns[0]);
      assert.deepEqual(hits(), [0, 1, 0]);
    });

    it("fires with the others at the enemy nearest a point, each time", () => {
      const { battle, hits } = range();
      for (const column of [16, 16, 7]) battle.fireAllAt(column * Scale.Tile, 0);
      assert.deepEqual(hits(), [4, 0, 2]);
    });

    it("does nothing when there is no enemy", () => {
      const battle = new TestBattle();
      battle.fire(battle.tower("Railgun", 0));
      battle.fireAllAt(0, 0);
      assert.deepEqual(battle.attacks, []);
    });
  });
});
