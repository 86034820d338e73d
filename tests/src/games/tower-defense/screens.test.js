import assert from "node:assert/strict";
import fc from "fast-check";
import { drawings } from "#src/games/tower-defense/art/drawing.js";
import { ENEMY_SHEETS } from "#src/games/tower-defense/art/enemies.js";
import { TOWER_SHEETS } from "#src/games/tower-defense/art/towers.js";
import { TowerKind } from "#src/games/tower-defense/data/figures.js";
import { FrameBuffer } from "#src/graphics/frame-buffer.js";
import { FULL_DIM } from "#src/graphics/palette.js";
import { ENEMY_NAMES, TOWER_NAMES } from "../../../support/battle.js";
import { TestLevel } from "../../../support/tower-defense.js";

const FIELD = "SRRRRR\nCCCCCR\nRRRRRR\nRCCCCC\nRRRRRB";
const PARADE = [...ENEMY_NAMES.slice(0, -1), "Merchant King"]
  .map((name, at) => `${at / 3}|${name}`)
  .join("\n");

/** The values of `look` over the next `ms`, without repeats. */
function changesOf(game, ms, look) {
  const seen = [];
  for (let waited = 0; waited < ms; waited += 20) {
    game.console.draw(game.wait(20).scene);
    if (look() !== seen.at(-1)) seen.push(look());
  }
  return seen;
}

describe("A Tower Defense level", () => {
  const flowOf = (game, ms) => changesOf(game, ms, () => `${game.state.phase} ${game.state.level}`);

  it("leads by itself to the next, and the last to the victory", () => {
    const game = new TestLevel({ map: "SB", waves: ["0|Minion"], levels: 2 });
    const flow = ["playing 1", "transition 1", "transition 2", "playing 2", "transition 2", "won 2"];
    assert.deepEqual(flowOf(game, 10_000), flow);
    assert.equal(game.tap("restart").state.phase, "saves");
  });

  it("waits after a loss, and starts afresh at Restart", () => {
    const game = new TestLevel({ map: "SB\nCC", waves: ["0|Minion", "0|Termiernator"] }).tap(
      "restart",
      "restart",
    );
    assert.deepEqual(flowOf(game, 10_000), ["playing 1", "transition 1", "lost 1"]);
    assert.deepEqual([game.state.hp, game.state.wave], [0, 2]);
    const { phase, hp, coins, wave, towers } = game.tap("restart").wait(1940).state;
    assert.deepEqual([phase, hp, coins, wave, towers], ["playing", 100, 50, 1, []]);
  });

  it("keeps nothing of the one before: no unit, bonus or picture", () => {
    const start = () =>
      new TestLevel({ map: FIELD, waves: [`${"0|Merchant King\n".repeat(12)}${PARADE}\n9|Boss`], levels: 2 });
    const busy = start().cheat(900).wait(9000).build(TowerKind.Archer, 2, 3);
    for (const key of "abcabcabcabc") busy.key(key);
    const [used, unused] = [busy, start()].map((game) => {
      game.picture();
      game.key("n").wait(3240).build(TowerKind.Archer, 2, 2).wait(1900);
      return [game.state, game.picture().checksum()];
    });
    assert.deepEqual(used, unused);
  });

  it("fades to black a step at a time, pauses on a card, and fades back", () => {
    const game = new TestLevel({ levels: 2 }).key("n");
    assert.deepEqual(
      changesOf(game, 4000, () => game.scene.dim),
      [1, 2, 3, FULL_DIM, 0, FULL_DIM, 3, 2, 1, 0],
    );
  });

  it("takes no orders during a transition", () => {
    const game = new TestLevel({ levels: 3 }).key("n").tap("restart", "restart").key("w").key("n");
    assert.deepEqual([game.state.coins, game.state.towers, game.wait(9000).state.level], [50, [], 2]);
  });
});

describe("Tower Defense's picture", () => {
  const input = fc.oneof(
    { weight: 4, arbitrary: fc.tuple(fc.constant("wait"), fc.integer({ min: 1, max: 1500 })) },
    {
      weight: 2,
      arbitrary: fc.tuple(
        fc.constantFrom("press", "release", "tap"),
        fc.constantFrom("up", "down", "restart"),
      ),
    },
    fc.tuple(fc.constant("key"), fc.constantFrom(..."abcdw")),
    fc.tuple(
      fc.constant("build"),
      fc.nat(TowerKind.Railgun),
      fc.constantFrom(2, 4),
      fc.integer({ min: 1, max: 6 }),
    ),
  );

  it("and its state depend on neither how time is sliced nor when it is drawn", () => {
    const property = fc.property(
      fc.array(input, { minLength: 30, maxLength: 70 }),
      fc.integer({ min: 7, max: 70 }),
      (inputs, slice) => {
        const start = () => new TestLevel({ map: FIELD, waves: [PARADE, PARADE], levels: 2 }).cheat(600);
        const watched = start();
        const display = new FrameBuffer(320);
        inputs.forEach(([name, ...values], index) => {
          if (name !== "wait") watched[name](...values);
          for (let left = name === "wait" ? values[0] : 0; left > 0; left -= slice) {
            watched.console.draw(watched.wait(Math.min(left, slice)).scene);
          }
          watched.picture(display);
          if (index % 10 !== 9) return;

          const unseen = start();
          for (const [earlier, ...rest] of inputs.slice(0, index + 1)) unseen[earlier](...rest);
          assert.deepEqual(watched.state, unseen.state);
          assert.equal(display.checksum(), unseen.picture(new FrameBuffer(320)).checksum());
        });
      },
    );
    fc.assert(property, { numRuns: 30 });
  });

  it("shows who comes in the next wave", () => {
    const pictureWith = (next) => new TestLevel({ waves: ["9|Minion", next] }).picture().checksum();
    assert.notEqual(pictureWith("0|Boss"), pictureWith("0|Bomb"));
    assert.equal(pictureWith("0|Boss\n1|Bomb"), pictureWith("0|Bomb\n0|Boss\n5|Bomb"));
  });

  it("tells every tower and every enemy apart by shape alone, at both sizes", () => {
    for (const [sheets, names] of [
      [TOWER_SHEETS, TOWER_NAMES],
      [ENEMY_SHEETS, ENEMY_NAMES],
    ]) {
      for (const size of [0, 1]) {
        const shapes = sheets.map((sheet) => drawings(sheet)[size].join("").replace(/[^.]/g, "#"));
        assert.equal(new Set(shapes).size, names.length);
      }
    }
  });

  it("has room for 96 towers and 128 enemies on the largest map, under the console's banner", () => {
    const map = `S${"R".repeat(22)}B\n${`${"C".repeat(24)}\n`.repeat(23)}`;
    const game = new TestLevel({ map, waves: ["0|Termiernator\n".repeat(200)] }).cheat(2000);
    for (let tower = 0; tower < 97; tower++)
      game.build(TowerKind.Archer, 20 + Math.floor(tower / 24), 1 + (tower % 24));
    assert.equal(game.wait(1000).state.refusal, "No more than 96 towers can stand at once");
    assert.deepEqual([game.state.towers.length, game.state.enemies.length], [96, 128]);
    game.console.notify("Over the top");
    assert.doesNotThrow(() => game.picture());
    assert.equal(game.wait(50_000).state.phase, "lost");
    game.console.notify("Over the top");
    assert.doesNotThrow(() => game.picture());
  });
});
