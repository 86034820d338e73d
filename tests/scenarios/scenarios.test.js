// targets.full.js plays the same files on every other target.
import assert from "node:assert/strict";
import { packagePath } from "#host-sim/paths.js";
import { quadcade, scratchFolder } from "../support/command.js";

describe("every scenario file", () => {
  for (const folder of ["tests/scenarios", "docs/examples"])
    it(`of ${folder} passes on node`, async () => {
      const { status, stderr } = await quadcade(["run", packagePath(folder), "--target", "node"], {
        cwd: scratchFolder(),
      });
      assert.equal(status, 0, stderr);
    });
});
