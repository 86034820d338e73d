import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { loadCampaign } from "#host-sim/packing/campaigns/load-campaign.js";
import { ART, LARGE_CAST } from "#src/games/tower-defense/art/atlas.js";
import { Campaign } from "#src/games/tower-defense/campaign/campaign.js";
import {
  Aim,
  ANY_RANGE,
  Element,
  ENEMIES,
  EnemyKind,
  TOWERS,
  TowerKind,
} from "#src/games/tower-defense/data/figures.js";
import { layoutOf } from "#src/graphics/art-format.js";
import { assertOneFault, contentFolder, faultsOf, pngOf, SMALL_CAMPAIGN } from "../../../support/content.js";
import { campaignFromText } from "../../../support/text-campaign.js";
import { TestLevel } from "../../../support/tower-defense.js";

const filesWith = (units, changes) => ({
  ...SMALL_CAMPAIGN,
  "units.json": typeof units === "string" ? units : JSON.stringify(units),
  ...changes,
});
const pack = (units, changes) => campaignFromText(filesWith(units, changes));
const unitsOf = (units, changes) => new Campaign(pack(units, changes)).level(0).units;
const play = (units, changes) => new TestLevel({}, pack(units, changes));

const EXAMPLE = { enemies: { "Iron Rat": { like: "Minion", hp: 77 } }, towers: { Archer: { cost: 25 } } };
const RATS = { "waves/first.wve": "0|iron_rat\n900|Minion" };

describe("units.json", () => {
  it("changes a price and adds an enemy", () => {
    const { coins, enemies, speech } = play(EXAMPLE, RATS).wait(1100).build(TowerKind.Archer, 2, 1).state;
    assert.deepEqual([coins, enemies, speech], [25, [{ kind: "Iron Rat", hp: 77 }], ["Are we there yet?"]]);
  });

  it("changes every figure, and leaves the other kinds as they are", () => {
    const shared = { hp: 7, attack: 9, period: 4.25, range: "any", splash: 1.5, element: "earth" };
    const expected = {
      hp: 700,
      attack: 900,
      period: 4250,
      range: ANY_RANGE,
      splash: 1536,
      element: Element.Earth,
    };
    const { towers, enemies } = unitsOf({
      towers: { "Ice Caster": { ...shared, cost: 0 } },
      enemies: { Healer: { ...shared, reward: -3, speed: 0.25, target: "most HP" } },
    });
    const ice = { ...TOWERS[TowerKind.IceCaster], ...expected, coins: 0 };
    const healer = { ...ENEMIES[EnemyKind.Healer], ...expected, coins: -3, speed: 256, aim: Aim.MostHp };
    assert.deepEqual(
      [towers, enemies],
      [TOWERS.with(TowerKind.IceCaster, ice), ENEMIES.with(EnemyKind.Healer, healer)],
    );
  });

  it("gives an added enemy the powers, art and changed figures of its model, wherever that is in the file", () => {
    const { enemies } = unitsOf({
      enemies: {
        Duke: { like: "count", speed: 1 },
        Count: { like: "merchant king" },
        "Merchant King": { hp: 5 },
      },
    });
    assert.deepEqual(
      { ...enemies.at(-1), period: 0 },
      {
        ...ENEMIES[EnemyKind.MerchantKing],
        name: "Duke",
        hp: 500,
        speed: 1024,
      },
    );
  });

  it("gives the same pack however it is typed or saved", () => {
    const clean = pack({ enemies: { "Rat d’été": { like: "Earth Brute", speed: 1.5, element: "air" } } });
    const typed = `// Mine\r\n{ "Enemies"\u00a0: { " Rat d’e\u0301te\u0301 ": { "LIKE": "earth_brute", "Speed": "1,5", "element": " Air", }, }, }`;
    for (const name of ["units.json", "Units.JSON", "units.json.txt"])
      assert.deepEqual(
        loadCampaign({ content: contentFolder({ ...SMALL_CAMPAIGN, [name]: `\ufeff${typed}` }) }),
        clean,
      );
  });

  it("changes the fingerprint only with a figure, and not with order, art or figures written out as they are", () => {
    const fingerprint = (units) => new Campaign(pack(units, { "a.png": pngOf(["R"]) })).fingerprint;
    const plain = new Campaign(campaignFromText(SMALL_CAMPAIGN)).fingerprint;
    const same = {
      towers: { Railgun: { period: 0, range: "any" } },
      enemies: { Healer: { speed: 0.8, image: "a" } },
    };
    for (const units of ["", {}, same]) assert.equal(fingerprint(units), plain);
    assert.notEqual(fingerprint({ towers: { Archer: { cost: 21 } } }), plain);
    const [a, b] = [{ like: "Boss" }, { like: "Bomb" }];
    assert.equal(fingerprint({ enemies: { a, b } }), fingerprint({ enemies: { b, a } }));
  });

  const enemy = (fields) => `{"enemies":\n{"Rat":\n{${fields}}}}`;
  const tower = (name, fields) => `{"towers":\n{"${name}":\n{${fields}}}}`;
  const many = (count) => ({
    enemies: Object.fromEntries(Array.from({ length: count }, (_, at) => [`e${at}`, { like: "Boss" }])),
  });
  const FAULTS = {
    "a missing comma": [enemy('"like":"Boss" "hp":1'), "3:16: UnitsFormatException", /comma is missing/],
    "a decimal comma": [enemy('"speed":1,5'), "3:12: UnitsFormatException", /takes a point/],
    "curly quotes": ["{“enemies”: {}}", "1:2: UnitsFormatException", /straight double quotes/],
    "a list": ["[]", "1:1: UnitsFormatException", /braces belong here/],
    "a misspelt side": ['{"ennemies":{}}', "1:2: UnitsFormatException", /did you mean "enemies"/],
    "a name given twice": [
      '{"towers":{"Archer":{},\n"archer":{}}}',
      "2:1: UnitsFormatException",
      /given twice/,
    ],
    "a name that objects have": [
      tower("Archer", '"__proto__":1'),
      "3:2: UnitsFormatException",
      /fields here are hp/,
    ],
    "a tower's speed": [tower("Archer", '"speed":1'), "3:2: UnitsFormatException", /no field "speed"/],
    "a new tower": [tower("Tesla", ""), "2:2: UnknownTowerException", /room for no other/],
    "half a tower's name": [tower("Ice", ""), "2:2: UnknownTowerException", /"Ice Caster"/],
    "a Railgun's period": [
      tower("Railgun", '"period":1'),
      "3:2: InvalidFigureException",
      /fires when the player does/,
    ],
    "a Railgun's wide splash": [tower("Railgun", '"splash":2'), "3:2: InvalidFigureException", /at most 1/],
    "a wide, quick splash": [
      tower("Archer", '"splash":3'),
      "2:2: InvalidFigureException",
      /"period" of 4.5 or more/,
    ],
    "an enemy's": [
      enemy('"like":"Bomb","period":0.9'),
      "2:2: InvalidFigureException",
      /"period" of 1 or more/,
    ],
    "too dear a tower": [
      tower("Archer", '"cost":1000'),
      "3:9: InvalidFigureException",
      /from 0 to 999, not 1000/,
    ],
    "no model": [enemy('"hp":1'), "2:2: UnknownEnemyException", /give it "like": "Minion"/],
    "an unknown model": [enemy('"like":"King"'), "3:9: UnknownEnemyException", /"Merchant King"/],
    "a circle of models": [enemy('"like":"rat"'), "3:9: UnitsFormatException", /circle/],
    "a built-in enemy's model": [
      '{"enemies":{"Boss":{\n"like":"Bomb"}}}',
      "2:1: UnitsFormatException",
      /own powers/,
    ],
    "a name that no wave could give": [
      '{"enemies":{"a|b":{"like":"Boss"}}}',
      "1:13: UnitsFormatException",
      /no \|/,
    ],
    "no HP": [enemy('"like":"Boss",\n"hp":0'), "4:6: InvalidFigureException", /from 1 to 99999, not 0/],
    "half an HP": [enemy('"like":"Boss",\n"hp":1.5'), "4:6: InvalidFigureException", /whole number/],
    "endless HP": [enemy('"like":"Boss",\n"hp":1e999'), "4:6: InvalidFigureException", /not Infinity/],
    "a null": [enemy('"like":"Boss",\n"hp":null'), "4:6: InvalidFigureException", /not null/],
    "standing still": [
      enemy('"like":"Boss",\n"speed":0'),
      "4:9: InvalidFigureException",
      /tiles a second from 0.1/,
    ],
    "a period in ms": [
      enemy('"like":"Boss",\n"period":600'),
      "4:10: InvalidFigureException",
      /takes seconds/,
    ],
    "an unknown element": [
      enemy('"like":"Boss",\n"element":1'),
      "4:11: InvalidFigureException",
      /"air" or "none"/,
    ],
    "a range with no target": [
      enemy('"like":"Minion","range":2'),
      "2:2: InvalidFigureException",
      /"target": "nearest"/,
    ],
    "a target with no period": [
      enemy('"like":"Minion","target":"random"'),
      "2:2: InvalidFigureException",
      /a "period"/,
    ],
    "a missing image": [
      enemy('"like":"Boss",\n"image":"rat.png"'),
      "4:9: MissingFileException",
      /no image "rat.png"/,
    ],
    "an image outside": [
      enemy('"like":"Boss",\n"image":"../a.png"'),
      "4:9: OutsideFolderException",
      /put a copy/,
    ],
    "an image that is no PNG": [
      enemy('"like":"Boss",\n"image":"games/game.g"'),
      "4:9: InvalidImageException",
      /not a PNG/,
    ],
  };
  for (const [what, [text, start, words]] of Object.entries(FAULTS))
    it(`gives the place of ${what}`, () =>
      assertOneFault({ "units.json": text }, `units.json:${start}`, words));

  it("adds 16 enemies, and no more", () => {
    assert.equal(play(many(16), { "waves/first.wve": "0|e15" }).wait(100).state.enemies[0].kind, "e15");
    assert.match(faultsOf(filesWith(many(17))).join(), /^units.json:1:\d+: LimitException: 17 added enemies/);
  });

  it("refuses endless brackets, and does not blame the waves for a name that it may hold", () => {
    assertOneFault(
      { "units.json": "[".repeat(60_000), ...RATS },
      "units.json:1:1: UnitsFormatException",
      /too deeply/,
    );
  });
});

describe("An enemy's own PNG", () => {
  const units = (image) => ({ enemies: { "Iron Rat": { like: "Minion", image } } });
  const block = (side) => pngOf(new Array(side).fill("R".repeat(side)));
  const pictureOf = (image, changes) =>
    play(units(image), { ...RATS, ...changes })
      .wait(500)
      .picture()
      .checksum();

  it("is drawn in place of its model's art, at both sizes of unit, and changes no other image", () => {
    for (const map of [SMALL_CAMPAIGN["maps/field.mtp"], `S${"R".repeat(22)}B`]) {
      const files = { "maps/field.mtp": map, "Art/Rat.png": block(16) };
      const noRat = { ...files, "waves/first.wve": "0|Minion\n900|Minion" };
      assert.notEqual(pictureOf("art\\rat", files), pictureOf(undefined, files));
      assert.equal(pictureOf("art/rat.png", noRat), pictureOf(undefined, noRat));
      assert.equal(pictureOf(undefined, files), pictureOf(undefined, noRat));
    }
  });

  it("is centred if it is small, and shrunk if it is large", () => {
    for (const [side, bounds] of [
      [4, [6, 6, 4, 4]],
      [100, [0, 0, 16, 16]],
    ]) {
      const { art } = unitsOf(units("a.png"), { "a.png": block(side) });
      const { left, top, width, height } = layoutOf(art, LARGE_CAST.enemies + ENEMIES.length);
      assert.deepEqual([left, top, width, height], bounds);
      assert(art.length < ART.length + 512);
    }
  });

  it("may not be blank, nor a link out of the folder", () => {
    assert.match(
      faultsOf(filesWith(units("a.png"), { "a.png": pngOf([".."]) })).join(),
      /every pixel is clear/,
    );
    const content = contentFolder(filesWith(units("a.png")));
    symlinkSync(join(contentFolder({ "b.png": block(2) }), "b.png"), join(content, "a.png"));
    assert.throws(() => loadCampaign({ content }), /OutsideFolderException/);
  });
});
