import assert from "node:assert/strict";
import { packagePath } from "#host-sim/paths.js";
import { GAMES } from "#src/games/list.js";
import { quadcade } from "../../support/command.js";

describe("a built-in game, packed as any folder is", () => {
  for (const { name } of GAMES)
    it(`passes the scenarios of ${name}`, async () => {
      const [scenarios, folder] = ["tests/scenarios", "src/games"].map((root) => packagePath(root, name));
      const { status, stderr } = await quadcade(["run", scenarios, "--with", folder, "--target", "node"]);
      assert.equal(status, 0, stderr);
    });
});
