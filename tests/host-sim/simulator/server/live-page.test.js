import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, renameSync } from "node:fs";
import { join } from "node:path";
import { LivePage } from "#host-sim/simulator/server/live-page.js";
import { gameFolder, gameSource } from "../../../support/games.js";

describe("the page that `play` serves", () => {
  it("is built again when the game's packages go, and when they are installed again", async () => {
    const packages = {
      "node_modules/seven/index.js": "export default 7;",
      "node_modules/.package-lock.json": "{}",
    };
    const folder = gameFolder({
      "game.js": gameSource('import seven from "seven";', "{ seven }"),
      ...packages,
    });
    const page = await LivePage.start({ game: folder });
    // The watcher alone does not keep a process alive.
    const alive = setInterval(() => {}, 1000);
    try {
      renameSync(join(folder, "node_modules"), join(folder, ".old"));
      await once(page, "change");
      assert.match(page.status.fault, /seven/);
      cpSync(join(folder, ".old"), join(folder, "node_modules"), { recursive: true });
      while (page.status.fault) await once(page, "change");
    } finally {
      clearInterval(alive);
    }
  });
});
