import assert from "node:assert/strict";
import { Rule, Scale, Voice } from "#src/games/tower-defense/data/figures.js";
import { Outcome } from "#src/games/tower-defense/rules/battle.js";
import { Bonus } from "#src/games/tower-defense/rules/player.js";
import { en } from "#src/games/tower-defense/text/en.js";
import {
  assertAbout,
  ENEMY_NAMES,
  figuresOf,
  QUIET_WAVE,
  TestBattle,
  TOWER_NAMES,
} from "../../../support/battle.js";

const isTalking = (battle) => en.speech.some((_, voice) => battle.voices.speaker(voice) >= 0);

describe("An enemy", () => {
  it("walks at its speed to the base, hits the player once, pays nothing and vanishes", () => {
    for (const name of ENEMY_NAMES) {
      const battle = new TestBattle();
      const { speed, attack } = figuresOf(name);
      battle.enemy(name);
      assertAbout(
        battle.advanceUntil(() => battle.enemies.count === 0),
        (23 * Scale.Tile * 1000) / speed,
        50,
      );
      assert.deepEqual(
        [battle.player.hp, battle.player.coins],
        [Math.max(0, 100 - attack / Scale.Hp), 50],
        name,
      );
    }
  });

  it("goes from centre to centre round each corner, and past a dead end", () => {
    const battle = new TestBattle({ map: "RRRR\nSCRC\nCBRC" });
    const { enemies, level } = battle;
    const minion = battle.spawn(ENEMY_NAMES.indexOf("Minion"));
    const tiles = new Set();
    battle.advanceUntil(() => {
      assert([enemies.x[minion], enemies.y[minion]].some((place) => place % Scale.Tile === Scale.Tile / 2));
      tiles.add(level.tileAt(enemies.x[minion], enemies.y[minion]));
      return enemies.count === 0;
    });
    assert.deepEqual([...tiles], [4, 0, 1, 2, 6, 10, 9]);
  });

  it("pays its reward when it is killed, and a Merchant King's takes coins but leaves no debt", () => {
    assert(figuresOf("Merchant King").coins < -1);
    for (const [name, coins] of [...ENEMY_NAMES.map((one) => [one, 50]), ["Merchant King", 1]]) {
      const battle = new TestBattle();
      const enemy = battle.enemy(name);
      battle.player.coins = coins;
      battle.enemies.hp[enemy] = 1;
      battle.strikeOnce("Archer", enemy);
      assert.deepEqual(
        [battle.enemies.count, battle.player.coins],
        [0, Math.max(0, coins + figuresOf(name).coins)],
      );
    }
  });

  it("heals those close by at each period if it is a Healer, but not past their full HP", () => {
    const battle = new TestBattle();
    const { hp } = battle.enemies;
    const healer = battle.enemy("Healer", 4);
    const [near, far, scratched] = [5.25, 2.25, 4].map((column) => battle.enemy("Healer", column));
    // They keep step with it, and have no power of their own.
    for (const patient of [near, far, scratched]) battle.enemies.powerAt[patient] = 1_000_000;
    hp[near] = hp[far] = 1;
    hp[scratched]--;
    for (const times of [1, 2]) {
      assertAbout(
        battle.advanceUntil(() => hp[near] === 1 + times * Rule.HealHp),
        Rule.HealPeriod,
      );
    }
    assert.deepEqual([hp[far], hp[scratched]], [1, hp[healer]]);
  });

  it("blasts the towers close by when it is killed if it is a Bomb, and no enemy", () => {
    const battle = new TestBattle();
    const towers = [5, 6, 7].map((column) => battle.tower("Archer", column, { sturdy: true }));
    const [bomb, other] = [battle.enemy("Bomb", 5), battle.enemy("Bomb", 5)];
    const before = battle.towers.hp[towers[0]];
    battle.combat.wound(battle.enemies, bomb, figuresOf("Bomb").hp);
    const blast = Rule.BlastFactor * figuresOf("Bomb").attack;
    assert.deepEqual(
      towers.map((tower) => before - battle.towers.hp[tower]),
      [blast, blast, 0],
    );
    assert.equal(battle.enemies.hp[other], figuresOf("Bomb").hp);
  });

  it("picks its towers by chance if it is a Buffer or the Termiernator", () => {
    for (const name of ["Buffer", "Termiernator"]) {
      const firstTarget = (seed) => {
        const battle = new TestBattle({ seed });
        for (const row of [2, 4]) battle.tower("Railgun", 3, { row });
        battle.enemy(name);
        battle.advanceUntil(() => battle.attacks.length > 0);
        return battle.attacks[0].target;
      };
      assert.equal(new Set([1, 2, 3, 4, 5, 6, 7, 8].map(firstTarget)).size, 2);
    }
  });

  it("destroys any tower anywhere at one blow if it is the Termiernator", () => {
    for (const name of TOWER_NAMES) {
      const battle = new TestBattle();
      for (let stack = 0; stack < 5; stack++) battle.grant(Bonus.Hp);
      battle.tower(name, 23, { row: 0 });
      battle.enemy("Termiernator");
      assertAbout(
        battle.advanceUntil(() => battle.towers.count === 0),
        figuresOf("Termiernator").period,
      );
    }
  });

  it("talks only if it is a Minion, a Merchant King or the Termiernator", () => {
    const talkers = ENEMY_NAMES.filter((name) => {
      const battle = new TestBattle();
      battle.enemy(name);
      battle.advance(2000);
      return isTalking(battle);
    });
    assert.deepEqual(talkers, ["Minion", "Merchant King", "Termiernator"]);
  });

  it("says a new line for a few seconds, every 10 s, if it is the Termiernator", () => {
    const battle = new TestBattle();
    battle.enemy("Termiernator");
    battle.advanceUntil(() => isTalking(battle));
    const first = battle.voices.line(Voice.Robot, en.speech);
    const spoken = battle.advanceUntil(() => !isTalking(battle));
    assertAbout(spoken, 3000, 1000);
    assertAbout(spoken + battle.advanceUntil(() => isTalking(battle)), 10_000);
    assert.notEqual(battle.voices.line(Voice.Robot, en.speech), first);
  });
});

describe("A wave", () => {
  it("starts when the one before has all appeared and gone, and times its enemies from then", () => {
    const battle = new TestBattle({ map: "SB", waves: ["1|Minion\n9|Minion", "2.5|Minion"] });
    assert.equal(
      battle.advanceUntil(() => battle.enemies.count === 1),
      1000,
    );
    battle.advanceUntil(() => battle.waves.index === 1);
    assertAbout(battle.now, 9000 + (1000 * Scale.Tile) / figuresOf("Minion").speed);
    assert.equal(
      battle.advanceUntil(() => battle.enemies.count === 1),
      2500,
    );
    battle.advanceUntil(() => battle.enemies.count === 0);
    assert.equal(battle.outcome, Outcome.Won);
  });

  it("loses the level when its last enemy takes the last HP", () => {
    const battle = new TestBattle({ map: "SB", waves: ["0|Termiernator"] });
    battle.advance(60_000);
    assert.deepEqual([battle.outcome, battle.player.hp], [Outcome.Lost, 0]);
  });

  it("has at most 128 enemies alive, and the others wait their turn", () => {
    const battle = new TestBattle({ waves: ["0|Minion\n".repeat(130), QUIET_WAVE] });
    battle.advance(2000);
    assert.deepEqual([battle.enemies.count, battle.waves.appeared], [128, 128]);
    battle.enemies.remove(7);
    battle.advance(100);
    assert.deepEqual([battle.enemies.count, battle.waves.appeared], [128, 129]);
  });
});
