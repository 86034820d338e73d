import assert from "node:assert/strict";
import { text } from "node:stream/consumers";
import { loadBoard } from "#host-sim/boards/load-board.js";
import { packageSources } from "#host-sim/engines/sdk/project-files.js";
import { addFlashed } from "#host-sim/flashing/flashed-module.js";
import { writeResourceCartridge } from "#host-sim/packing/cartridges/write-cartridge.js";
import { startSdk } from "#host-sim/targets/sdk.js";
import { openCartridge } from "#src/cartridge/cartridge.js";
import { TestBoard } from "../../../hardware/firmware/test-board.js";
import { cartridgeOf } from "../../../support/cartridges.js";
import { needInstalled } from "../../../support/prerequisite.js";

const MODULE = "dist/hardware/firmware/flashed.js";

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
    addFlashed(sources, { cartridges: [AFRESH, PRELOADED, eggs] });
    const module = sources.get(MODULE).replace("../../src", import.meta.resolve("#src/x").slice(0, -2));
    const { FLASHED } = await import(`data:text/javascript,${encodeURIComponent(module)}`);
    const board = new TestBoard({ devices: { flashed: FLASHED } });
    assert.deepEqual(board.about().games[3], { name: "afresh", checksum: openCartridge(AFRESH).checksum });
    for (const [name, seen] of [
      ["afresh", [1, 2, "undefined", 9]],
      ["afresh", [1, 2, "undefined", 9]],
      ["preloaded", [7, 100_000]],
    ]) {
      board.begin().ask({ kind: "game", name });
      assert.deepEqual(board.ask({ kind: "state", path: "seen" }).value, seen);
    }
  });

  it("are compiled by the SDK, which leaves a preloaded one's data in flash", async function () {
    needInstalled(this, "MODDABLE");
    this.timeout(600_000);
    const sources = packageSources();
    addFlashed(sources, { cartridges: [AFRESH, PRELOADED] });
    const manifest = JSON.parse(sources.get("dist/manifests/desktop.json"));
    manifest.modules["hardware/firmware/*"] = ["../hardware/firmware/flashed"];
    manifest.preload.push("hardware/firmware/flashed");
    sources.set("dist/manifests/desktop.json", JSON.stringify(manifest));
    sources.set(
      "dist/host-sim/engines/sdk/guest/sdk.js",
      `import { FLASHED } from "hardware/firmware/flashed";
      import { openCartridge } from "src/cartridge/cartridge";
      import { API } from "src/cartridge/script-engine";
      export default function () {
        const imports = { $quadcade: API, $surroundings: { turnsLeft: 5 } };
        const play = ({ bytes, run }) => [openCartridge(bytes).name, ...run(imports).start({ content: [9] }).state().seen];
        throw new Error([...FLASHED, FLASHED[0]].map(play).join(" "));
      }`,
    );
    const program = await startSdk({ board: loadBoard(), content: new Uint8Array() }, sources);
    assert.match(await text(program.stderr), /afresh,1,2,undefined,9 preloaded,7,5 afresh,1,2,undefined,9/);
  });
});
