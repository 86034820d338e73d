import assert from "node:assert/strict";
import { join } from "node:path";
import { loadBoard } from "#host-sim/boards/load-board.js";
import { reportOn } from "#host-sim/flashing/board-report.js";
import { Checklist } from "#host-sim/flashing/checklist.js";
import { install, installedOn, storeLanguage } from "#host-sim/installing/install.js";
import { listingOf } from "#host-sim/installing/listing.js";
import { remove } from "#host-sim/installing/remove.js";
import { writeGameCartridge } from "#host-sim/packing/cartridges/write-cartridge.js";
import { packGame } from "#host-sim/packing/games/pack-game.js";
import { Saves, savedValue, storedName } from "#src/console/saves.js";
import { FONT_ONLY } from "#src/graphics/art.js";
import { FakeFirmware } from "../../support/fake-firmware.js";
import { gameFolder } from "../../support/games.js";
import { folderWith } from "../../support/scratch-files.js";

const ADA = "my-game@aaaaaa";
const TOM = "my-game@tttttt";
const EIGHT = [..."abcdefgh"];

const game = (name, title = "My-game") =>
  writeGameCartridge({ name, title, art: FONT_ONLY, sourceMap: "{}", code: "export default 0" });

describe("A class's games and saves on one board", () => {
  let firmware;
  let link;
  beforeEach(async () => {
    firmware = new FakeFirmware();
    link = await firmware.open();
  });

  const save = (owner, ...names) => {
    const saves = new Saves(firmware.store, () => {}, owner);
    for (const name of names) saves.write(savedValue(name), 1);
  };
  /** As an earlier release did, with no owner. */
  const saveOld = (owner, ...names) => {
    for (const name of names) firmware.store.write(storedName(name, owner), "old");
  };
  const has = (owner, name) => firmware.store.read(storedName(name, owner)) !== undefined;
  const installed = async () => (await installedOn(link)).cartridges.map(({ name }) => name);

  async function told(...cartridges) {
    const lines = [];
    await install(link, cartridges, undefined, (line) => lines.push(line));
    return lines.join("\n");
  }

  async function doctorsFixes() {
    const fixes = [];
    const list = Object.assign(new Checklist(), { ok() {}, note() {}, fix: (_, text) => fixes.push(text) });
    await reportOn(link, list);
    return fixes.join("\n");
  }

  it("keeps two games of one name apart, and replaces one by its next version", async () => {
    assert.match(await told(game(ADA), game(TOM)), /^Installed the game my-game .*@aaaaaa\.\nInstalled /);
    assert.match(await told(game(ADA)), /^Replaced the game my-game \(\d KiB\)\.$/);
    assert.deepEqual(await installed(), [TOM, ADA]);
  });

  it("says which title was replaced, where no id tells two games apart", async () => {
    await told(game("hen", "Ada's hen"), game(ADA, "Ada's copy"));
    assert.match(await told(game("hen", "Tom's hen")), /replaced was "Ada's hen"/);
    assert.match(await told(game(ADA, "Tom's copy")), /replaced was "Ada's copy"/);
    assert.match(await told(game("squash")), /takes the place of the firmware's squash/);
  });

  it("says which of a game's buttons the board lacks", async () => {
    firmware.diagnosis.board = loadBoard("m5stack");
    await link.open();
    const folder = gameFolder({
      "game.js": 'export default { title: "Pad", pad: true, start: () => ({}) };',
    });
    assert.match(
      await told((await packGame(folder)).bytes),
      /needs more buttons: m5stack lacks Left, Right and B\.$/,
    );
  });

  it("lists what each game's saves take, a removed game's too", async () => {
    await told(game(ADA), game("hen@k3f9x2", "Hen"));
    save(ADA, "best", "level");
    save(TOM, "best");
    save(undefined, "settings");
    assert.deepEqual((await listingOf(link)).replace(/\d KiB/g, "N KiB").split("\n"), [
      "my-game@aaaaaa  game  N KiB  My-game",
      "hen             game  N KiB  Hen",
      "There is room for 14 more cartridges, of up to 9N KiB each.",
      "",
      "Games have 3 saves, and there is room for 156 more.",
      "  my-game@aaaaaa  2 saves  24 bytes",
      "  my-game@tttttt  1 save   12 bytes  not installed",
      "  (console)       1 save   12 bytes  with the built-in games, in room of its own",
    ]);
  });

  it("frees one game's saves and no other's, be it installed or gone", async () => {
    await told(game(ADA), game(TOM));
    for (const owner of [ADA, TOM, "my-game", undefined]) save(owner, ...EIGHT);
    await remove(link, [TOM]);
    assert(has(TOM, "a"));
    assert.deepEqual(await remove(link, [TOM, ADA], true), [
      `Removed 8 saves of ${TOM}.`,
      `Removed ${ADA} and its 8 saves.`,
    ]);
    assert.deepEqual([await installed(), firmware.store.log.size], [[], 16]);
    assert(has("my-game", "a") && has(undefined, "a"));
  });

  it("asks which of two games is meant, and takes a folder for its own game alone", async () => {
    const root = folderWith({
      "ada/my-game/game.ts": "unfinished (",
      "ada/my-game/game.id": "aaaaaa",
      "zoe/my-game/game.ts": "",
    });
    await told(game(ADA), game(TOM));
    await assert.rejects(remove(link, ["my-game"]), new RegExp(`Give one of: ${ADA}, ${TOM}`));
    await remove(link, [join(root, "ada/my-game")]);
    for (const student of ["ada", "zoe"])
      await assert.rejects(remove(link, [join(root, student, "my-game")], true), /is not on the board/);
    assert.deepEqual(await installed(), [TOM]);
    await remove(link, ["my-game"]);
    assert.deepEqual(await installed(), []);
  });

  it("frees an earlier release's saves where their owner is certain, and names the rest", async () => {
    for (const owner of ["hen", "asteroids", "asteroid-belt"]) saveOld(owner, "best", "level");
    assert.match(await listingOf(link), /asteroi\.\.\. +4 saves .*earlier release.*\n {2}hen +2 saves/);
    const lines = await remove(link, ["hen", "Asteroids"], true);
    assert.match(
      lines.join("\n"),
      /2 saves of hen.\n.*1 save of asteroids.\n.*3 saves .* --saves asteroi\.\.\.$/,
    );
    assert(has("asteroid-belt", "best") && has("asteroid-belt", "level"));
    await remove(link, ["asteroi..."], true);
    assert.equal(firmware.store.log.size, 0);
  });

  it("has doctor say when the games lack their room, while the console keeps its own", async () => {
    await told(game(ADA));
    for (let gone = 0; gone < 18; gone++) save(`gone-${gone}`, ...EIGHT);
    assert.equal(await doctorsFixes(), "");
    save("gone-18", ...EIGHT);
    assert.match(await doctorsFixes(), /room for 7 more saves, and its games may need 8.*remove --saves/);
    save("gone-19", ...EIGHT);
    assert.match(await doctorsFixes(), /is full/);
    await storeLanguage(link, "fr");
    await remove(link, ["gone-0"], true);
    assert.equal(await doctorsFixes(), "");
  });
});
