import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { quadcade } from "../../../support/command.js";
import { needXs } from "../../../support/xs.js";

const cwd = fileURLToPath(new URL("frozen", import.meta.url));

// Never pack it again: it stands for the cartridges that users keep.
describe("a cartridge with a map and true colours, as first released", () => {
  for (const target of ["node", "xs"]) {
    it(`plays on ${target} as it did when it was packed`, async function () {
      if (target === "xs") await needXs(this);
      const args = ["run", ".", "--with", "map-sample.cartridge", "--target", target];
      const { status, stderr } = await quadcade(args, { cwd });
      assert.equal(status, 0, stderr);
      assert.match(stderr, /1 passed/);
    });
  }
});
