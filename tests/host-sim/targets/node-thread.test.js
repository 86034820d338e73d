import assert from "node:assert/strict";
import { Link } from "#host-sim/link/link.js";
import { packGame } from "#host-sim/packing/games/pack-game.js";
import { nodeThreadLine } from "#host-sim/targets/node-thread.js";
import { folderWith } from "../../support/scratch-files.js";

describe("the node target's thread", () => {
  it("is given up and stopped when a game hangs where no loop's guard sees it", async () => {
    const source = `import { defineGame } from "quadcade";
      const grow = (depth: number): number => (depth > 0 ? grow(depth - 1) + grow(depth - 1) : 1);
      export default defineGame({ name: "stuck", title: "Stuck", start: () => ({ press: () => void grow(99) }) });`;
    const { bytes } = await packGame(folderWith({ "game.ts": source }));
    const link = await new Link(nodeThreadLine({ cartridges: [bytes] })).open();
    try {
      await link.request({ kind: "begin" });
      await link.request({ kind: "game", name: "stuck" });
      await assert.rejects(
        link.call({ kind: "tap", button: "up" }, { silenceMs: 200 }),
        /hangs: .* endless loop/,
      );
    } finally {
      await link.close();
    }
  });
});
