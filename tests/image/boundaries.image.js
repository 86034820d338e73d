import assert from "node:assert/strict";
import { loadBoard } from "#host-sim/boards/load-board.js";
import { openTarget } from "#host-sim/targets/open-target.js";
import {
  boardTakes,
  cartridgeHolding,
  largestFitting,
  PROBES,
  SHAPES,
  stepsSurvived,
} from "../faults/boundaries.js";
import { RESOURCE } from "../support/built-in-games.js";
import { builtImage, IMAGE_TIMEOUT_MS } from "./built-image.js";

/** The desktop's older XS keeps `this` and `new.target` in every arrow function, which takes two more slots. */
const ARROW_SHARE = 0.75;
const FLAT_SHAPES = ["statements", "methods"];

describe("The xs target's limits, against the real image's", function () {
  this.timeout(IMAGE_TIMEOUT_MS);

  async function stepsOn(target, key) {
    const options = { board: loadBoard("qemu"), cartridges: [RESOURCE], image: await builtImage() };
    const link = await openTarget(target, options);
    return stepsSurvived(link, key).finally(() => link.close());
  }

  for (const [key, what] of Object.entries(PROBES)) {
    it(`are no higher for ${what}, and little lower`, async () => {
      const [here, there] = [await stepsOn("xs", key), await stepsOn("qemu", key)];
      const least = key === "e" ? Math.floor(there * ARROW_SHARE) : there * 0.9;
      assert.ok(here <= there && here >= least, `${here} here, and ${there} there`);
    });
  }

  for (const [what, shape] of Object.entries(SHAPES)) {
    it(`let through no more of ${what} than its parser takes`, async () => {
      const size = await largestFitting(shape, loadBoard("qemu"));
      const link = await openTarget("qemu", { image: await builtImage() });
      try {
        assert.ok(await boardTakes(link, cartridgeHolding(shape(size))), `${size}`);
        // The packer takes deep nesting apart, so only the limit on memory must be close.
        if (FLAT_SHAPES.includes(what))
          assert.ok(!(await boardTakes(link, cartridgeHolding(shape(Math.ceil(size / 0.9))))), `${size}`);
      } finally {
        await link.close();
      }
    });
  }
});
