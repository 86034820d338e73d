import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { checkContent } from "#host-sim/check/campaigns/check.js";
import * as faultKinds from "#host-sim/packing/campaigns/faults.js";
import { BUILT_IN_CONTENT, loadCampaign } from "#host-sim/packing/campaigns/load-campaign.js";
import { packagePath } from "#host-sim/paths.js";
import { Campaign } from "#src/games/tower-defense/campaign/campaign.js";
import { TOWER_NAMES } from "../../../support/battle.js";
import { quadcade, scratchFolder } from "../../../support/command.js";
import { contentFolder, faultsOf, needCourse, SMALL_CAMPAIGN } from "../../../support/content.js";
import { campaignFromText } from "../../../support/text-campaign.js";

/** Levels of 64 waves of 500 enemies, no two waves alike. */
function campaignOfWaves(levels) {
  const files = { "games/game.g": [...new Array(levels).keys()].join("\n") };
  for (let level = 0; level < levels; level++) {
    const waves = Array.from({ length: 64 }, (_, wave) => 64 * level + wave);
    files[`levels/${level}.lvl`] = ["field", ...waves].join("\n");
    for (const wave of waves) files[`waves/${wave}.wve`] = `${wave}|Boss\n`.repeat(500);
  }
  return files;
}

describe("quadcade check", () => {
  it("prints the faults of unused files too, says that the campaign still plays, and exits 1", async () => {
    const cwd = contentFolder({ ...SMALL_CAMPAIGN, "maps/spare.mtp": "SR", "waves/spare.wve": "1|Bos" });
    const { status, stdout, stderr } = await quadcade(["check", "."], { cwd });
    assert.deepEqual([status, stderr], [1, ""]);
    assert.deepEqual(stdout.replaceAll("\\", "/").split("\n"), [
      "maps/spare.mtp: NoPlayerBaseException: the map has no base; put one B at an end of the road",
      'waves/spare.wve:1:3: UnknownEnemyException: there is no enemy "Bos"; did you mean "Boss"? If it is your own, put this in units.json, beside waves/: { "enemies": { "Bos": { "like": "Boss" } } }',
      'Campaign "game" is ready to play: 1 level, 1 wave, 3 enemies, 163 bytes on a board',
      "Checked 1 game, 1 level, 2 maps, 2 waves; no campaign uses 2 of them",
      "2 faults",
      "",
    ]);
  });

  it("exits 2 for a path that is absent, or is no content file", async () => {
    const cwd = contentFolder({ "map.txt": "SB" });
    for (const [path, words] of [
      ["map.mtp", /no file or folder map.mtp/],
      ["map.txt", /end in \.g, \.lvl/],
    ]) {
      const { status, stderr } = await quadcade(["check", path], { cwd });
      assert.equal(status, 2);
      assert.match(stderr, words);
    }
  });

  it("sums up one file of any kind", () => {
    const folder = contentFolder(SMALL_CAMPAIGN);
    assert.deepEqual(
      Object.keys(SMALL_CAMPAIGN).flatMap((path) => checkContent(join(folder, path)).summary),
      [
        "game.g: 1 level, 1 wave, 3 enemies, 163 bytes on a board",
        "one.lvl: 3 rows of 4 tiles, a path of 7 tiles, 3 construction tiles, 1 wave, 3 enemies",
        "field.mtp: 3 rows of 4 tiles, a path of 7 tiles, 3 construction tiles",
        "first.wve: 3 enemies, the last at 5.33 s",
      ],
    );
  });

  it("checks what one game or level names, and nothing else", () => {
    const folder = contentFolder({ ...SMALL_CAMPAIGN, "maps/field.mtp": "SR", "maps/spare.mtp": "?" });
    for (const path of ["games/game.g", "levels/one.lvl"]) {
      assert.deepEqual(
        checkContent(join(folder, path)).faults.map(({ kind }) => kind),
        ["NoPlayerBaseException"],
      );
    }
  });

  it("does not pass a folder with no campaign", () => {
    assert.match(checkContent(scratchFolder()).faults.join(), /MissingFileException: there is no games/);
  });

  it("gives one fault for a mistake that many lines repeat", () => {
    const lines = (line) => Array.from({ length: 63 }, (_, at) => line.replace("#", at)).join("\n");
    const faults = faultsOf({
      "levels/one.lvl": "field\nfirst\nsecond\nthird\nlost\nlost",
      "maps/field.mtp": "SBAA\nAAAA",
      "waves/first.wve": lines("#|AirBasic"),
      "waves/second.wve": "1|air basic\n2|King",
      "waves/third.wve": `${lines("#;Boss")}\n${lines("#s|Boss")}`,
    });
    const EXPECTED = [
      /:5:1: MissingFileException: .*\(2 times\)$/,
      /:1:3: MapFormatException: .*\(6 times\)$/,
      /first.wve:1:3: UnknownEnemyException: there is no enemy "AirBasic". If it is .*\(64 times in 2 files\)$/,
      /second.wve:2:3: .*did you mean "Merchant King"/,
      /WaveFormatException: .*\(63 times\)$/,
      /InvalidTimeException: .*\(63 times\)$/,
    ];
    assert.equal(faults.length, EXPECTED.length, faults.join("\n"));
    for (const [at, words] of EXPECTED.entries()) assert.match(faults[at], words);
  });

  it("gives lines for units.json that mend every unknown enemy", () => {
    const folder = contentFolder({ ...SMALL_CAMPAIGN, "waves/first.wve": '1|AirBasic\n2|Rat "Bob"' });
    const { summary } = checkContent(folder);
    contentFolder(
      { "units.json": summary.slice(summary.indexOf("{"), summary.indexOf("}") + 1).join("\n") },
      folder,
    );
    for (const path of ["", "units.json", "waves/first.wve"])
      assert.deepEqual(checkContent(join(folder, path)).faults, []);
    assert(
      checkContent(folder).summary.includes("units.json changes 0 towers and 0 enemies, and adds 2 enemies"),
    );
  });

  it("says when units.json is in the wrong folder, or misspelt", () => {
    for (const path of ["games/units.json", "unités.json", "units.json.json"])
      assert.match(
        checkContent(contentFolder({ ...SMALL_CAMPAIGN, [path]: "{}" })).summary[0],
        /is ignored: units go in/,
      );
  });

  it("finds the campaign below a project's root, and --content names it", () => {
    const root = scratchFolder();
    const content = contentFolder(SMALL_CAMPAIGN, join(root, "src", "main", "resources"));
    const { faults, summary } = checkContent(root);
    assert.deepEqual([faults, summary[0]], [[], `The content folder is ${content}: give that to --content`]);
    assert.match(summary[1], /ready to play/);
    for (const near of [root, join(content, "maps")])
      assert.throws(
        () => loadCampaign({ content: near }),
        ({ message }) => message.endsWith(`did you mean "${content}"?`),
      );
  });

  const dear = Object.fromEntries(TOWER_NAMES.map((name) => [name, { cost: 51 }]));
  const UNREADY = {
    "no place to build": [{ "maps/field.mtp": "SRB" }, /field.mtp: NoConstructionTileException/],
    "no tile near the road": [
      { "maps/field.mtp": `SB${"X".repeat(12)}C` },
      /UnplayableLevelException: in "one", no tower/,
    ],
    "no tower that 50 coins buy": [
      { "units.json": JSON.stringify({ towers: dear }) },
      /UnplayableLevelException.*"cost"/,
    ],
    "more bytes than a board has": [campaignOfWaves(9), /game.g: LimitException: it packs into 11\d\d KiB/],
  };
  for (const [what, [changes, words]] of Object.entries(UNREADY)) {
    it(`does not call a campaign ready that has ${what}, though it loads`, () => {
      const { faults, summary } = checkContent(contentFolder({ ...SMALL_CAMPAIGN, ...changes }));
      assert.match(faults.join("\n"), words);
      assert.match(summary[0], /loads, but is not ready/);
    });
  }

  it("says when a campaign is too large to install, but not to flash", () => {
    const { faults, summary } = checkContent(contentFolder({ ...SMALL_CAMPAIGN, ...campaignOfWaves(1) }));
    assert.deepEqual(faults, []);
    assert.match(summary[0], /ready to play: .*`flash --content` only/);
  });

  it("reads files that Notepad ended in .txt, and says when one is ignored for its twin", () => {
    const saved = Object.fromEntries(
      Object.entries(SMALL_CAMPAIGN).map(([path, text]) => [`${path}.txt`, text]),
    );
    const content = contentFolder(saved);
    assert.deepEqual(loadCampaign({ content }), campaignFromText(SMALL_CAMPAIGN));
    assert.match(checkContent(join(content, "maps/field.mtp")).summary[0], /3 rows of 4 tiles/);
    contentFolder({ "maps/field.mtp": "SBC", "games/other.g": "one" }, content);
    assert.match(checkContent(content).summary[0], /field.mtp.txt is ignored/);
    assert.deepEqual([...new Campaign(loadCampaign({ content })).level(0).sites], [2]);
  });

  it("lets the bot say of each level whether it wins, and by what margin", () => {
    const folder = contentFolder({
      ...SMALL_CAMPAIGN,
      "games/game.g": "one\ntwo\nthree",
      "levels/two.lvl": "field\nrats",
      "levels/three.lvl": "field\nlate",
      "waves/first.wve": "1|Minion",
      "waves/rats.wve": "5|Rat",
      "waves/late.wve": "14400|Minion",
      "units.json": '{ "enemies": { "Rat": { "like": "Minion", "hp": 150, "attack": 100 } } }',
    });
    const [heading, easy, hard, endless] = checkContent(folder).play();
    assert.equal(heading, 'The bot plays "game":');
    assert.match(easy, /1, "one": won with 100 HP left, in 0:0\d; still wins if enemies have 300% more HP/);
    assert.match(hard, /2, "two": lost in wave 1 of 1, after 0:1\d; wins if enemies have \d0% less HP/);
    assert.match(endless, /stopped after 60 minutes/);
  });

  it("finds no fault in the built-in campaign", () => {
    assert.deepEqual(checkContent(BUILT_IN_CONTENT).faults, []);
  });

  it("gives each of the university course's 12 broken files its fault, and the others none", function () {
    const EXPECTED = {
      "maps/Error_Multiple_Base.mtp": /MultiplePlayerBaseException: .*7:9, 9:3, 9:9/,
      "maps/Error_Multiple_Path.mtp": /:5:7: InvalidMapPathException: several paths/,
      "maps/Error_Multiple_Spawn.mtp": /MultipleEnemySpawnException: .*2:2, 3:3, 7:9/,
      "maps/Error_No_Base.mtp": /NoPlayerBaseException/,
      "maps/Error_No_Path.mtp": /:5:6: InvalidMapPathException: no path/,
      "maps/Error_No_Spawn.mtp": /NoEnemySpawnException/,
      "maps/Error_Not_Same_Height.mtp": /:11:6: MapFormatException: uneven rows/,
      "maps/Error_Not_Same_Width.mtp": /:1:11: MapFormatException: uneven rows/,
      "maps/Error_Path_Loop_1.mtp": /InvalidMapPathException: the road runs in a loop/,
      "maps/Error_Path_Loop_2.mtp": /InvalidMapPathException: the road runs in a loop/,
      "maps/Error_UnknownTile.mtp": /:4:5: MapFormatException: unknown tile "A"/,
      "waves/Error_UnknownEnnemy.wve": /:1:5: UnknownEnemyException: there is no enemy "Basic"/,
    };
    const course = needCourse(this);
    for (const [path, words] of Object.entries(EXPECTED))
      assert.match(`${checkContent(join(course, path)).faults[0]}`, words);
    const faulty = new Set(checkContent(course).faults.map(({ place }) => place.path));
    assert.deepEqual(
      [...faulty],
      Object.keys(EXPECTED).map((path) => join(course, path)),
    );
  });
});

describe("The page on making levels", () => {
  const page = readFileSync(packagePath("docs", "campaigns.md"), "utf8");

  it("has an example that checks as it says", async () => {
    const files = [...page.matchAll(/^`(my-campaign\/\S+)`.*\n+```\n([^`]+)```/gm)].map(([, path, text]) => [
      path,
      text,
    ]);
    const cwd = contentFolder(Object.fromEntries(files));
    const { status, stdout } = await quadcade(["check", "my-campaign"], { cwd });
    assert.equal(status, 0);
    assert(page.includes(`$ quadcade check my-campaign\n${stdout}`), stdout);
  });

  it("lists every kind of fault", () => {
    const kinds = Object.keys(faultKinds).filter((name) => name.endsWith("Exception"));
    assert.deepEqual(
      kinds.filter((kind) => !page.includes(`\`${kind}\``)),
      [],
    );
  });
});
