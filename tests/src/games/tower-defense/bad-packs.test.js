import assert from "node:assert/strict";
import fc from "fast-check";
import { Campaign } from "#src/games/tower-defense/campaign/campaign.js";
import { TowerKind } from "#src/games/tower-defense/data/figures.js";
import { FrameBuffer } from "#src/graphics/frame-buffer.js";
import { TestConsole } from "../../../support/console.js";
import { pngOf, SMALL_CAMPAIGN } from "../../../support/content.js";
import { campaignFromText } from "../../../support/text-campaign.js";
import { OPENING_MS, shopSlotPoint } from "../../../support/tower-defense.js";

const packWith = (rat) =>
  campaignFromText({
    ...SMALL_CAMPAIGN,
    "games/game.g": "one\none",
    "levels/one.lvl": "field\nfirst\nfirst",
    "waves/first.wve": "0|Rat\n0|Merchant King\n0|Buffer",
    "units.json": JSON.stringify({
      towers: { Archer: { splash: 1 } },
      enemies: { Rat: { like: "Bomb", ...rat } },
    }),
    "rat.png": pngOf(["RR", "RR"]),
  });

function open(content) {
  const game = new TestConsole({ content });
  game.console.startGame("tower-defense");
  return game;
}

function playThrough(content, display) {
  const game = open(content).tap("restart");
  for (let level = 0; level < 2; level++) {
    game.wait(OPENING_MS + 1300).tap("restart", "restart", "down", "restart", "restart");
    game.console.click(...shopSlotPoint(TowerKind.Archer));
    game.console.click(200, 240);
    game.wait(1500).picture(display);
    game.wait(4000).tap("up", "restart").picture(display);
    assert.equal(game.state.game, "tower-defense");
    game.console.key("n");
  }
}

describe("Tower Defense, given bytes that no packer wrote,", () => {
  it("says that the campaign is damaged if they are no pack, and touches no save", () => {
    const pack = packWith();
    for (const content of [
      new Uint8Array(),
      new Uint8Array(4096).fill(0xff),
      pack.subarray(0, 100),
      pack.with(8, 3),
    ]) {
      const game = open(content).tap("restart").wait(5000);
      assert.deepEqual([game.state.phase, game.store.records.size], ["saves", 0]);
      assert.match(game.state.refusal, /campaign is damaged/);
      game.picture();
    }
  });

  it("plays on, whichever bytes of a pack are wrong", () => {
    const display = new FrameBuffer(320);
    for (const pack of [packWith(), packWith({ image: "rat.png" })]) {
      const art = new Campaign(pack).level(0).units.art;
      // Of the art, only the count of images and the first entries are more than pixels.
      const matters = (at) =>
        !art ||
        at < art.byteOffset ||
        at >= art.byteOffset + art.length ||
        Math.abs(at - art.byteOffset - 1024) < 12;
      const damage = fc.tuple(
        fc.constantFrom(...[...pack.keys()].filter(matters)),
        fc.oneof(fc.constantFrom(0, 1, 255), fc.nat(255)),
      );
      const property = fc.property(fc.noBias(fc.array(damage, { minLength: 1, maxLength: 8 })), (damages) =>
        playThrough(
          damages.reduce((bytes, [at, byte]) => bytes.with(at, byte), pack),
          display,
        ),
      );
      fc.assert(property, { numRuns: Number(process.env.RUNS ?? 40) });
    }
  });
});
