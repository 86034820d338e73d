import assert from "node:assert/strict";
import { MenuList, menuRow, Offers, Panel, Shop } from "#src/games/tower-defense/controls/places.js";
import { TOWERS, TowerKind } from "#src/games/tower-defense/data/figures.js";
import { figuresOf, TOWER_NAMES } from "../../../support/battle.js";
import { shopSlotPoint, TestLevel } from "../../../support/tower-defense.js";

/** The path passes its sites in this order: 2:1, 2:2, 2:3, then 4:3, 4:2, 4:1. */
const HAIRPIN = "SRRR\nCCCR\nBRRR\nCCCX";
const KING = "0|Merchant King\n14400|Minion";

const placeOf = ({ row, column }) => `${row}:${column}`;

const offerY = (offer) => Offers.Top + Offers.HeadingHeight + (offer + 0.5) * Offers.RowHeight;

describe("Tower Defense's cursor", () => {
  it("goes over the construction tiles in the path's order, and wraps", () => {
    const game = new TestLevel({ map: HAIRPIN });
    const visited = Array.from({ length: 6 }, () => placeOf(game.tap("down").state.cursor));
    assert.deepEqual(visited, ["2:2", "2:3", "4:3", "4:2", "4:1", "2:1"]);
    assert.equal(placeOf(game.tap("up").state.cursor), "4:1");
  });

  it("repeats while held, and stops when let go", () => {
    const game = new TestLevel().press("down").wait(300);
    const tapped = new TestLevel().tap("down");
    assert.deepEqual(game.state.cursor, tapped.state.cursor);
    game.wait(700).release("down").wait(1000);
    assert.deepEqual(game.state.cursor, tapped.tap(...new Array(10).fill("down")).state.cursor);
  });

  it("holds the fight while it runs, so the way to a far tile costs no time", () => {
    const game = new TestLevel({ waves: ["1|Minion"] }).press("down").wait(10_000);
    assert.deepEqual(game.state.enemies, []);
    assert.equal(game.release("down").wait(700).state.enemies.length, 1);
  });

  it("stays where it is while Up and Down open the console's menu", () => {
    const game = new TestLevel();
    const { cursor } = game.state;
    assert.deepEqual(game.choose("resume").wait(500).state.cursor, cursor);
  });

  it("stops on the merchant's offers after the last tile, only while he is there", () => {
    const game = new TestLevel({ map: HAIRPIN, waves: [KING] }).wait(6000).tap("up");
    assert.equal(game.state.cursor, "offers");
    assert.equal(game.tap("restart").state.phase, "shop");
    assert.equal(game.tap("up", "restart").state.offers.length, 4, "the last choice leaves the offers");
    const { coins, offers, cursor, phase } = game.tap("restart", "up", "up", "restart").state;
    assert.deepEqual([coins, offers, placeOf(cursor), phase], [80, [], "2:1", "playing"]);
  });
});

describe("Tower Defense's shop", () => {
  it("pauses the fight until it is cancelled", () => {
    const game = new TestLevel({ waves: ["1|Minion"] }).tap("restart").wait(5000);
    assert.deepEqual([game.state.phase, game.state.enemies], ["shop", []]);
    const { phase, coins, towers, enemies } = game.tap("up", "restart").wait(1000).state;
    assert.deepEqual([phase, coins, towers, enemies.length], ["playing", 50, [], 1]);
  });

  TOWER_NAMES.forEach((name, kind) => {
    it(`sells the ${name} by buttons and by mouse`, () => {
      const { coins, hp } = TOWERS[kind];
      const byButtons = new TestLevel({ map: HAIRPIN }).cheat(100);
      byButtons.tap("down", "restart", ...new Array(kind).fill("down"), "restart");
      const byMouse = new TestLevel({ map: HAIRPIN }).cheat(100).build(kind, 2, 2);
      for (const { state } of [byButtons, byMouse]) {
        assert.deepEqual(state.towers, [{ kind: name, row: 2, column: 2, hp: hp / 100 }]);
        assert.equal(state.coins, 150 - coins);
      }
    });
  });

  it("says for a while why it refuses, and play goes on", () => {
    const game = new TestLevel().tap("restart", "up", "up", "restart");
    assert.deepEqual(
      [game.state.refusal, game.state.phase, game.state.coins],
      ["Not enough coins", "playing", 50],
    );
    assert.equal(game.wait(3000).state.refusal, null);
    game.tap("restart", "down", "down", "restart", "restart");
    assert.deepEqual([game.state.refusal, game.state.phase], ["This tile is taken", "playing"]);
    assert.equal(game.state.towers.length, 1);
  });

  it("builds at a click only after a click on a slot, and only on a construction tile", () => {
    const game = new TestLevel({ map: HAIRPIN }).clickTile(4, 2);
    assert.deepEqual([game.state.towers, placeOf(game.state.cursor)], [[], "4:2"]);
    assert.match(game.state.refusal, /Click a tower in the shop/);
    assert.deepEqual(game.build(TowerKind.Archer, 1, 2).clickTile(4, 4).state.towers, []);
    assert.deepEqual(game.clickTile(2, 3).clickTile(4, 1).state.towers.map(placeOf), ["2:3", "4:1"]);
  });

  it("buys at a click on a slot when the buttons have opened it", () => {
    const game = new TestLevel().tap("restart").click(...shopSlotPoint(TowerKind.WindCaster));
    assert.deepEqual([game.state.towers[0].kind, game.state.phase], ["Wind Caster", "playing"]);
  });

  it("closes at Escape, and a second Escape leaves for the saves", () => {
    const game = new TestLevel().tap("restart");
    assert.equal(game.key("escape").state.phase, "playing");
    assert.equal(game.key("escape").state.phase, "saves");
  });
});

describe("A tower that is picked by mouse", () => {
  const picked = () => new TestLevel({ map: HAIRPIN }).click(...shopSlotPoint(TowerKind.Archer));

  it("is dropped by Escape, and only the next Escape leaves the level", () => {
    const game = picked().key("escape").clickTile(2, 2);
    assert.deepEqual([game.state.phase, game.state.towers], ["playing", []]);
    assert.equal(game.key("escape").state.phase, "saves");
  });

  it("is dropped by a click beside the board, so that a missed shot buys no second Railgun", () => {
    for (const [x, y] of [
      [Panel.Left + 100, Shop.CancelTop + 10],
      [Panel.TextLeft, Panel.MarketTop + 50],
      [5, 470],
    ]) {
      const game = picked().cheat(300).build(TowerKind.Railgun, 2, 1).click(x, y).clickTile(2, 2);
      assert.equal(game.state.towers.length, 1);
    }
  });
});

describe("Tower Defense tells a live host", () => {
  it("what Restart does", () => {
    const game = new TestLevel({ map: HAIRPIN, waves: [KING, "0|Termiernator"] }).cheat(100).wait(6000);
    const after = (...buttons) => game.tap(...buttons).console.help.restart;
    assert.deepEqual(game.console.help, { up: "previous", down: "next", restart: "shop" });
    assert.deepEqual(
      [after("restart"), after("restart"), after("up"), after("restart"), after("up")],
      ["buy", undefined, "offers", "take", "cancel"],
    );
    assert.deepEqual(
      [after("restart", "up", "restart", "up", "up", "restart"), game.key("n").console.help],
      ["fire", {}],
    );
    assert.deepEqual(game.wait(3000).console.help, { restart: "saves" });
  });

  it("when a click has put something else under the pointer, and not when it has picked or built", () => {
    const game = new TestLevel({ map: HAIRPIN, waves: [`0|Merchant King\n${KING}`] }).wait(6000);
    const changes = (act) => {
      const before = game.console.screen;
      act();
      return game.console.screen !== before;
    };
    const row = (index) => () => game.click(100, MenuList.Top + (index + 0.5) * MenuList.RowHeight);
    assert(!changes(() => game.build(TowerKind.Archer, 2, 2)));
    assert(
      changes(() => game.click(Panel.TextLeft, offerY(3))),
      "the next merchant's offers",
    );
    game.key("escape").key("escape");
    assert(changes(row(2)), "which save");
    assert(changes(row(0)), "the question");
    assert(!changes(row(1)), "nothing is under the second save's row");
    assert(changes(row(5)), "the list");
    assert(!game.console.busy && changes(row(0)) && game.console.busy, "the transition");
  });
});

describe("Tower Defense's other inputs", () => {
  it("fire a Railgun: Restart at the leader, a click at the enemy nearest the pointer", () => {
    const game = new TestLevel({ waves: ["0|Boss\n5|Boss"] })
      .wait(6000)
      .cheat(100)
      .build(TowerKind.Railgun, 1, 24);
    const hits = () =>
      game.state.enemies.map(({ hp }) => (figuresOf("Boss").hp - 100 * hp) / figuresOf("Railgun").attack);
    assert.deepEqual(hits(), [0, 0], "the click that built it");
    game.tap("restart", "restart");
    assert.deepEqual(hits(), [2, 0]);
    game.clickTile(4, 1).clickTile(5, 1);
    assert.deepEqual(hits(), [2, 2], "the second click could not pay for a tower, so it built nothing");
  });

  it("take each offer by its key or by a click on it", () => {
    for (const [offer, key] of [..."abcd"].entries()) {
      const [byKey, byClick] = [0, 1].map(() => new TestLevel({ map: HAIRPIN, waves: [KING] }).wait(6000));
      const { kind, cost } = byKey.state.offers[offer];
      byKey.key(key);
      byClick.click(Panel.TextLeft, offerY(offer));
      assert.deepEqual(byClick.state, byKey.state);
      assert.equal(byKey.state.coins, kind === "coins" ? 80 : 50 - cost);
      assert.equal(byKey.state.inventory[kind], kind === "coins" ? undefined : 1);
    }
  });

  it("cheat: W for a coin, N for the next level", () => {
    const game = new TestLevel({ levels: 2 });
    assert.equal(game.key("w").state.coins, 51);
    const { phase, level, coins } = game.key("n").wait(4000).state;
    assert.deepEqual([phase, level, coins], ["playing", 2, 50]);
  });
});

describe("Tower Defense's list of saves", () => {
  const rowsOf = (count) => Array.from({ length: count }, (_, at) => menuRow(Array(count).fill({}), at));

  it("has rows that a finger can hit, and that fit the screen", () => {
    for (let count = 1; count <= 10; count++) {
      const { top, height } = rowsOf(count).at(-1);
      assert(height >= (count <= 8 ? 48 : 42) && top + height <= MenuList.Bottom, `${count} rows`);
    }
  });

  it("puts the answer that deletes where no save is ever listed", () => {
    const yes = menuRow([{}, { risky: true }], 1);
    for (let saves = 1; saves <= 8; saves++) {
      const { top, height } = rowsOf(saves + 1)[saves - 1];
      assert(top + height <= yes.top, `${saves} saves`);
    }
  });
});
