import assert from "node:assert/strict";
import { mkdirSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { loadCampaign } from "#host-sim/packing/campaigns/load-campaign.js";
import { UserError } from "#host-sim/user-error.js";
import { Campaign } from "#src/games/tower-defense/campaign/campaign.js";
import { scratchFolder } from "../../../support/command.js";
import {
  assertOneFault,
  contentFolder,
  faultsOf,
  needCourse,
  SMALL_CAMPAIGN,
} from "../../../support/content.js";
import { skipOnWindows } from "../../../support/prerequisite.js";
import { campaignFromText } from "../../../support/text-campaign.js";

const CLEAN = campaignFromText(SMALL_CAMPAIGN);
const folderWith = (changes) => contentFolder({ ...SMALL_CAMPAIGN, ...changes });
const load = (changes, campaign) => loadCampaign({ content: folderWith(changes), campaign });
const assertRefused = (action, words) =>
  assert.throws(action, (error) => error instanceof UserError && words.test(error.message));
const mapFiles = (change) => Object.fromEntries(Object.entries(SMALL_CAMPAIGN).map(change));

describe("Loading a campaign", () => {
  const TYPINGS = {
    "CRLF line ends": (text) => text.replaceAll("\n", "\r\n"),
    "mixed line ends": (text) => text.replace("\n", "\r").replace("\n", "\r\n"),
    "a byte-order mark": (text) => `\ufeff${text}`,
    "no final newline": (text) => text.trimEnd(),
    "blank lines": (text) => `\n \n${text.replaceAll("\n", "\n\t\n")}`,
    "spaces around everything": (text) => ` ${text.replace(/[|\n]/g, " \u00a0$&\t")}`,
    "spaces between tiles": (text) => text.replace(/[SRCXB](?=[SRCXB])/g, "$& "),
    capitals: (text) => text.toUpperCase(),
    "small letters": (text) => text.toLowerCase(),
    "names run together": (text) => text.replace(" ", ""),
    "decimal commas": (text) => text.replaceAll(".", ","),
    "times out of order": (text) => (text.includes("|") ? text.split("\n").reverse().join("\n") : text),
    extensions: (text) =>
      text.replace("one", "one.lvl").replace("field", "field.MTP").replace("first", "first.wve"),
  };
  for (const [what, retype] of Object.entries(TYPINGS)) {
    it(`gives the same pack from files with ${what}`, () => {
      assert.deepEqual(load(mapFiles(([path, text]) => [path, retype(text)])), CLEAN);
    });
  }

  it("finds folders and files named in capitals", () => {
    const content = contentFolder(mapFiles(([path, text]) => [path.toUpperCase(), text]));
    assert.equal(new Campaign(loadCampaign({ content })).fingerprint, new Campaign(CLEAN).fingerprint);
  });

  it("finds names with spaces, dots and accents, composed or not", () => {
    for (const [onDisk, typed] of [
      ["NFC", "NFD"],
      ["NFD", "NFC"],
    ]) {
      const map = `maps/${"Forêt d'été v1.2".normalize(onDisk)}.mtp`;
      const level = `${"FORÊT  D'ÉTÉ V1.2".normalize(typed)}\nfirst`;
      assert.equal(new Campaign(load({ [map]: "SB", "levels/one.lvl": level })).level(0).columns, 2);
    }
  });

  it("takes the exact name where two files differ only in case, and otherwise won't guess", () => {
    const twins = { "maps/Field.mtp": "SB" };
    assert.deepEqual(campaignFromText({ ...SMALL_CAMPAIGN, ...twins }), CLEAN);
    const start = "levels/one.lvl:1:1: AmbiguousNameException";
    assertOneFault({ ...twins, "levels/one.lvl": "FIELD\nfirst" }, start, /Field.mtp or maps\/field.mtp/);
  });

  it("pays no heed to broken files that the campaign does not use, nor to hidden ones", () => {
    const litter = { "maps/broken.mtp": "?", "levels/two.lvl": "", "waves/huge.wve": "x".repeat(70_000) };
    assert.deepEqual(
      load({ ...litter, "games/._game.g": "\0", "games/game.g~": "", "notes.txt": "" }),
      CLEAN,
    );
  });

  it("asks which of several campaigns, and loads one though another is broken", () => {
    const several = { "games/Défi.g": "one\none", "games/broken.g": "" };
    assertRefused(() => load(several), /several campaigns.*--campaign NAME from "Défi", "broken", "game"/);
    assertRefused(() => load(several, "easy"), /named "easy"; choose with --campaign/);
    for (const name of ["défi", "DÉFI.g"]) assert.equal(new Campaign(load(several, name)).levelCount, 2);
  });

  it("says so when the folder is absent, or is not a content folder", () => {
    assertRefused(() => loadCampaign({ content: join(scratchFolder(), "absent") }), /absent is not a folder/);
    assertRefused(() => loadCampaign({ content: join(folderWith(), "maps") }), /no games\/\*\.g/);
  });

  const FAULTS = {
    "an empty game": ["games/game.g", "\r\n", ": EmptyGameException", /no level/],
    "an empty level": ["levels/one.lvl", "", ": EmptyLevelException", /name a map/],
    "a level with no wave": ["levels/one.lvl", "field", ": EmptyLevelException", /no wave/],
    "a missing level": ["games/game.g", "one\n\n  onne", ":3:3: MissingFileException", /did you mean "one"/],
    "a missing wave": [
      "levels/one.lvl",
      "field\nfrist",
      ":2:1: MissingFileException",
      /\.wve file to waves\//,
    ],
    "a name that objects have": [
      "levels/one.lvl",
      "__proto__\nfirst",
      ":1:1: MissingFileException",
      /no map/,
    ],
    "65 levels": ["games/game.g", "one\n".repeat(65), ":65:1: LimitException", /the most is 64/],
    "65 waves": ["levels/one.lvl", `field${"\nfirst".repeat(65)}`, ":66:1: LimitException", /the most is 64/],
  };
  for (const [what, [path, text, start, words]] of Object.entries(FAULTS)) {
    it(`reports ${what}`, () => assertOneFault({ [path]: text }, path + start, words));
  }

  it("reports the faults of every file, and those of a file used twice once", () => {
    const faults = faultsOf({
      "games/game.g": "one\none\ntwo",
      "maps/field.mtp": "SR",
      "waves/first.wve": "x",
    });
    assert.deepEqual(
      faults.map((fault) => fault.split(":")[0]),
      ["games/game.g", "maps/field.mtp", "waves/first.wve"],
    );
  });

  it("reads a file of 64 KiB, and refuses a longer one unread", () => {
    const content = folderWith({ "games/game.g": "one".padEnd(64 * 1024, "\n") });
    assert.deepEqual(loadCampaign({ content }), CLEAN);
    for (const size of [64 * 1024 + 1, 2 ** 26]) {
      truncateSync(join(content, "games/game.g"), size);
      assertRefused(() => loadCampaign({ content }), new RegExp(`game.g: LimitException: ${size} bytes`));
    }
  });

  it("names the cause when a file is not UTF-8, or not a file", () => {
    for (const bytes of [Buffer.from("\ufeffone", "utf16le"), Buffer.from("forêt", "latin1")]) {
      assertRefused(
        () => load({ "games/game.g": bytes }),
        /game.g: UnreadableFileException: .*Save it as UTF-8/,
      );
    }
    const content = folderWith({ "games/game.g": "two" });
    mkdirSync(join(content, "levels/two.lvl"));
    assertRefused(
      () => loadCampaign({ content }),
      /two.lvl: UnreadableFileException: .*not an ordinary file/,
    );
  });

  describe("stays inside the folder", () => {
    function beside(mapName) {
      const parent = contentFolder({ "content-not/far.mtp": "SB" });
      const files = { ...SMALL_CAMPAIGN, "levels/one.lvl": `${mapName.replace("PARENT", parent)}\nfirst` };
      return { outside: join(parent, "content-not"), content: contentFolder(files, join(parent, "content")) };
    }

    it("whatever path a name spells", () => {
      for (const name of [
        "../../content-not/far",
        "..\\..\\content-not\\far",
        "PARENT/content-not/far.mtp",
      ]) {
        assertRefused(() => loadCampaign(beside(name)), /one.lvl:1:1: OutsideFolderException/);
      }
    });

    it("whatever a file or a folder links to, but follows links within it", function () {
      skipOnWindows(this, "making a link takes a privilege on Windows");
      const { outside, content } = beside("far");
      symlinkSync(join(outside, "far.mtp"), join(content, "maps/far.mtp"));
      assertRefused(() => loadCampaign({ content }), /far.mtp: OutsideFolderException/);

      const withoutMaps = contentFolder(
        mapFiles(([path, text]) => [path.replace("maps", "art"), text.replace("field", "far")]),
      );
      symlinkSync(outside, join(withoutMaps, "maps"));
      assertRefused(() => loadCampaign({ content: withoutMaps }), /far.mtp: OutsideFolderException/);

      const within = beside("near");
      symlinkSync("field.mtp", join(within.content, "maps/near.mtp"));
      symlinkSync(within.content, join(within.outside, "shortcut"));
      assert.deepEqual(loadCampaign({ content: join(within.outside, "shortcut") }), CLEAN);
    });
  });

  it("gives a readable pack or faults with true places, whatever is typed into any file", () => {
    const scrap = fc.oneof(
      fc.constantFrom(..."SRBCX|.,-e019 \r\n\t\0/\\", "Minion", "first", "one"),
      fc.string({ unit: "binary", maxLength: 3 }),
    );
    const edits = fc.array(fc.tuple(fc.nat(40), fc.nat(3), scrap), { minLength: 1, maxLength: 6 });
    const property = fc.property(fc.constantFrom(...Object.keys(SMALL_CAMPAIGN)), edits, (path, changes) => {
      const edit = (text, [at, removed, typed]) => text.slice(0, at) + typed + text.slice(at + removed);
      const text = changes.reduce(edit, SMALL_CAMPAIGN[path]);
      const faults = faultsOf({ [path]: text });
      for (const fault of faults) {
        const [, file, line, column] = fault.match(/^([\w/.]+)(?::(\d+):(\d+))?: \w+Exception: \P{C}+$/u);
        assert.equal(file, path);
        if (line) assert(Number(column) <= text.split(/\r\n?|\n/)[line - 1].length + 1, fault);
      }
      if (faults.length > 0) return;
      const level = new Campaign(campaignFromText({ ...SMALL_CAMPAIGN, [path]: text })).level(0);
      assert(level.path.length >= 2 && level.wave(0).size >= 1);
    });
    fc.assert(property, { numRuns: 5000 });
  });

  it("takes the university course's three levels as they are", function () {
    const campaign = new Campaign(loadCampaign({ content: needCourse(this) }));
    const figures = [0, 1, 2]
      .map((index) => campaign.level(index))
      .map((level) => [level.rows, level.columns, level.path.length, level.waveCount]);
    assert.deepEqual(figures, [
      [5, 10, 17, 1],
      [8, 5, 13, 4],
      [10, 10, 29, 6],
    ]);
  });
});
