// What the first release with cartridges wrote. Every later one must read it: mend the code, and never these samples.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { readImageFolder } from "#host-sim/flashing/image-folder.js";
import { installedOn } from "#host-sim/installing/install.js";
import { withBoard } from "#host-sim/installing/ports.js";
import { remove } from "#host-sim/installing/remove.js";
import { loadCampaign } from "#host-sim/packing/campaigns/load-campaign.js";
import { packagePath } from "#host-sim/paths.js";
import { crc32 } from "#src/bytes/crc32.js";
import { scratchFolder } from "../support/command.js";
import { startVirtualBoard } from "../support/virtual-board.js";

const sample = (name) => packagePath("tests", "saves", "installed-1", name);

describe("The version 1 cartridge partition", () => {
  let board;
  after(() => board?.stop());

  // It also holds a removed game, an older hen that a cut left behind, and a label that was cut short.
  it("gives a board its game and its campaign", async function () {
    const chip = Buffer.alloc(4 * 1024 * 1024, 0xff);
    chip.set(gunzipSync(readFileSync(sample("cartridges.bin.gz"))), 0x240000);
    const flash = join(scratchFolder(), "chip.bin");
    writeFileSync(flash, chip);
    board = await startVirtualBoard(this, { flash });

    await withBoard(board.path, async (link) => {
      const titles = async () => (await installedOn(link)).cartridges.map(({ title }) => title);
      const stateAt = async (path) => (await link.request({ kind: "state", path })).value;
      assert.deepEqual(await titles(), ["Sample", "Poule ailée"]);
      await link.request({ kind: "begin" });
      await link.request({ kind: "game", name: "hen" });
      await link.request({ kind: "tap", button: "up" });
      assert.equal(await stateAt("flaps"), 1);
      await link.request({ kind: "game", name: "tower-defense" });
      assert.equal(await stateAt("level"), 1);
      assert.notEqual(link.hello.games[2].content, crc32(loadCampaign()));
      await remove(link, ["hen"]);
      assert.deepEqual(await titles(), ["Sample"]);
    });
  });
});

describe("The version 1 image folder", () => {
  it("can be flashed", () => {
    const { board, chip, parts } = readImageFolder(sample("image"));
    const offsets = parts.map(({ offset }) => offset);
    assert.deepEqual([board, chip, offsets], ["vga32", "esp32", [0x1000, 0x8000, 0x10000]]);
  });
});
