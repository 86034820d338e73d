import assert from "node:assert/strict";
import fc from "fast-check";
import { Campaign, Tile } from "#src/games/tower-defense/campaign/campaign.js";
import { ENEMY_NAMES } from "../../../support/battle.js";
import { SMALL_CAMPAIGN } from "../../../support/content.js";
import { campaignFromText } from "../../../support/text-campaign.js";

const pack = (changes) => campaignFromText({ ...SMALL_CAMPAIGN, ...changes });
const arrivalsOf = (wave) => Array.from({ length: wave.size }, (_, at) => [wave.timeMs(at), wave.kind(at)]);

describe("A campaign pack", () => {
  it("gives back a level, wherever the bytes lie in their buffer", () => {
    const campaign = new Campaign(Uint8Array.of(0, ...pack()).subarray(1));
    const { name, rows, columns, tiles, path, waveCount } = campaign.level(0);
    assert.deepEqual(
      [campaign.name, campaign.levelCount, name, rows, columns, waveCount],
      ["game", 1, "one", 3, 4, 1],
    );
    assert.equal(Array.from(tiles, (tile) => Tile[tile][0]).join(""), "SRRWCCRCBRRW");
    assert.deepEqual([...path], [0, 1, 2, 6, 10, 9, 8]);
  });

  it("gives back any waves", () => {
    const arrival = fc.tuple(fc.nat(14_400_000), fc.nat(ENEMY_NAMES.length - 1));
    const waves = fc.array(fc.array(arrival, { minLength: 1, maxLength: 500, size: "max" }), {
      minLength: 1,
    });
    const property = fc.property(waves, (expected) => {
      const textOf = (wave) => wave.map(([ms, kind]) => `${ms / 1000}|${ENEMY_NAMES[kind]}`).join("\n");
      const files = Object.fromEntries(expected.map((wave, index) => [`waves/${index}.wve`, textOf(wave)]));
      const level = new Campaign(
        pack({ ...files, "levels/one.lvl": ["field", ...expected.keys()].join("\n") }),
      ).level(0);
      expected.forEach((wave, index) => {
        assert.deepEqual(
          arrivalsOf(level.wave(index)),
          wave.toSorted(([one], [other]) => one - other),
        );
      });
    });
    fc.assert(property, { numRuns: 15 });
  });

  it("holds 64 levels of 64 waves, and stores what repeats once", () => {
    const bytes = pack({
      "games/game.g": "one\n".repeat(64),
      "levels/one.lvl": `field\n${"first\n".repeat(64)}`,
    });
    assert.equal(bytes.length, pack().length + 63 * (4 + 4 + 4 + 20));
    assert.equal(new Campaign(bytes).level(63).wave(63).timeMs(2), 5330);
  });

  it("has no level if its bytes are of another kind or version, or are cut short", () => {
    for (const bytes of [new Uint8Array(0), pack().with(0, 0), pack().with(3, 2), pack().slice(0, -1)])
      assert.equal(new Campaign(bytes).levelCount, 0);
  });

  it("spells names with what the font has", () => {
    const NAMES = {
      "Forêt d’été": "Forêt d’été",
      "Cœur_de_l'île": "Cœur de l'île",
      "Fore\u0302t de Łódź": "Forêt de Lódz",
      "The very long and winding road": "The very long and wi",
      "森 2": "2",
      森林: "Level 1",
    };
    for (const [name, shown] of Object.entries(NAMES)) {
      const bytes = pack({ "games/game.g": name, [`levels/${name}.lvl`]: "field\nfirst" });
      assert.equal(new Campaign(bytes).level(0).name, shown);
    }
  });

  describe("has a fingerprint", () => {
    const fingerprint = (changes) => new Campaign(pack(changes)).fingerprint;

    it("that stays the same in every release, since saves hold it", () => {
      assert.equal(fingerprint(), 3111676180);
    });

    it("that ignores the names of files, and files that are not used", () => {
      assert.equal(fingerprint({ "games/game.g": "two", "levels/two.lvl": "field\nfirst" }), fingerprint());
    });

    it("that changes with a tile, a shape, a time, an enemy, a wave or a level", () => {
      const wave = SMALL_CAMPAIGN["waves/first.wve"];
      const changes = [
        {},
        { "maps/field.mtp": "SRRC\nCCRC\nBRRX" },
        { "maps/field.mtp": "SBCC" },
        { "maps/field.mtp": "SB\nCC" },
        { "waves/first.wve": wave.replace("5.33", "5.331") },
        { "waves/first.wve": wave.replace("Boss", "Bomb") },
        { "levels/one.lvl": "field\nfirst\nfirst" },
        { "games/game.g": "one\none" },
      ];
      assert.equal(new Set(changes.map(fingerprint)).size, changes.length);
    });
  });
});
