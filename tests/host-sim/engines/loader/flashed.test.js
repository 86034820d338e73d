import assert from "node:assert/strict";
import { loadBoard } from "#host-sim/boards/load-board.js";
import { packageSources } from "#host-sim/engines/sdk/project-files.js";
import { addFlashed } from "#host-sim/flashing/flashed-module.js";
import { Link } from "#host-sim/link/link.js";
import { writeResourceCartridge } from "#host-sim/packing/cartridges/write-cartridge.js";
import { processLine } from "#host-sim/targets/process.js";
import { startSdk } from "#host-sim/targets/sdk.js";
import { openCartridge, openCartridges } from "#src/cartridge/cartridge.js";
import { MAX_TURNS } from "#src/console/game-runtime.js";
import { TestBoard } from "../../../hardware/firmware/test-board.js";
import { cartridgeOf } from "../../../support/cartridges.js";
import { needInstalled } from "../../../support/prerequisite.js";

const MODULE = "dist/hardware/loader/compiled.js";

const AFRESH = cartridgeOf(
  `import { Button } from "quadcade"; var starts = 0;
  export default { start: ({ content }) => ({ state: () => ({ seen: [++starts, Button.Down, typeof process, content[0]] }) }) };`,
  { name: "afresh" },
);
/** Its table is four times a board's heap. */
const PRELOADED = cartridgeOf(
  `var table = new Uint8Array(400000).fill(7);
  export default { start: () => ({ state: () => ({ seen: [table[399999], $surroundings.turnsLeft] }) }) };`,
  { name: "preloaded", preload: true },
);

describe("games that are built into a firmware", () => {
  it("are listed with their cartridges' checksums, and start afresh with their resources", async () => {
    const sources = new Map();
    const eggs = writeResourceCartridge({
      name: "eggs",
      title: "Eggs",
      game: "afresh",
      content: Uint8Array.of(9),
    });
    addFlashed(sources, [AFRESH, PRELOADED, eggs]);
    const module = sources.get(MODULE).replaceAll("../../src", import.meta.resolve("#src/x").slice(0, -2));
    const { COMPILED } = await import(`data:text/javascript,${encodeURIComponent(module)}`);
    const flashed = openCartridges(sources.get("dist/cartridges.bin"));
    const engine = { run: ({ checksum }, imports) => COMPILED[checksum](imports) };
    const board = new TestBoard({ devices: { flashed, engine } });
    const { name, checksum } = board.about().games[3];
    assert.deepEqual([name, checksum], ["afresh", openCartridge(AFRESH).checksum]);
    for (const [name, seen] of [
      ["afresh", [1, 2, "undefined", 9]],
      ["afresh", [1, 2, "undefined", 9]],
      ["preloaded", [7, MAX_TURNS]],
    ]) {
      board.begin().ask({ kind: "game", name });
      assert.deepEqual(board.ask({ kind: "state", path: "seen" }).value, seen);
    }
  });

  it("are compiled by the SDK, which leaves a preloaded one's data in flash", async function () {
    needInstalled(this, "MODDABLE");
    this.timeout(600_000);
    const sources = packageSources();
    const cartridges = [AFRESH, PRELOADED];
    addFlashed(sources, cartridges);
    const link = await new Link(
      processLine("sdk", await startSdk({ board: loadBoard(), cartridges }, sources)),
    ).open();
    try {
      await link.request({ kind: "begin" });
      for (const [name, seen] of [
        ["afresh", [1, 2, "undefined", null]],
        ["preloaded", [7, MAX_TURNS]],
        ["afresh", [1, 2, "undefined", null]],
      ]) {
        await link.request({ kind: "game", name });
        assert.deepEqual((await link.request({ kind: "state", path: "seen" })).value, seen);
      }
    } finally {
      await link.close();
    }
  });
});
