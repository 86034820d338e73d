// What the first release saved. Every later one must read it: mend the code, and never these samples.
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { FlashStore, SAVE_SECTORS } from "#hardware/storage/flash-store.js";
import { MemoryFlash } from "#hardware/storage/memory-flash.js";
import { FolderStore } from "#host-sim/files/folder-store.js";
import { loadCampaign } from "#host-sim/packing/campaigns/load-campaign.js";
import { packagePath } from "#host-sim/paths.js";
import { Bindings } from "#host-sim/simulator/page/input/bindings.js";
import { Saves } from "#src/console/saves.js";
import { scratchFolder } from "../support/command.js";
import { TestConsole } from "../support/console.js";

const sample = (name) => packagePath("tests", "saves", "version-1", name);

/** Each makes a copy of its sample, and gives a function that opens the copy as a power-on would. */
const SAMPLES = {
  "data folder"() {
    const folder = scratchFolder();
    cpSync(sample("data"), folder, { recursive: true });
    return () => new FolderStore(folder);
  },
  // Its log has gone round the sectors, holds a removal, and ends in a write that was cut short.
  "flash image"() {
    const flash = new MemoryFlash(SAVE_SECTORS);
    flash.bytes.set(readFileSync(sample("flash.bin")), 0x3f0000 - 0x3e9000);
    return () => new FlashStore(flash);
  },
};

for (const [what, copy] of Object.entries(SAMPLES)) {
  describe(`The version 1 ${what}`, () => {
    const powerOn = (open) =>
      new TestConsole({ store: open(), content: loadCampaign({ content: sample("content") }) });

    it("gives the menu its settings and best results", () => {
      const player = powerOn(copy()).openMenu();
      const details = {};
      for (; !(player.state.menu.selected in details); player.tap("down")) {
        details[player.state.menu.selected] = player.state.menu.detail;
      }
      assert.match(details.squash, /\b7\b/);
      assert.match(details.bowling, /187/);
      assert.match(details["tower-defense"], /won/);
      assert.match(details.sound, /off/i);
      assert.match(details["score-line"], /on/i);
      assert.equal(player.state.notice, undefined);
    });

    it("gives Tower Defense its saves, and the latest can be played on and saved again", () => {
      const open = copy();
      const savesNow = () => powerOn(open).choose("tower-defense").state.saves;
      const won = { slot: 1, status: "ready", level: 3, wave: 2 };
      assert.deepEqual(savesNow(), [won, { slot: 3, status: "ready", level: 2, wave: 2 }]);
      powerOn(open).choose("tower-defense").tap("restart").wait(5000).console.key("n");
      assert.deepEqual(savesNow(), [won, { slot: 3, status: "ready", level: 3, wave: 1 }]);
    });
  });
}

describe("The version 1 record of keys", () => {
  it("gives the simulator its remapped keys", () => {
    const { keys } = new Bindings(new Saves(new FolderStore(sample("data")), assert.fail));
    assert.deepEqual(keys, { up: ["W"], down: ["S"], restart: ["Space", "Enter"], reset: ["R"] });
  });
});
