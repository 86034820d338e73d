import assert from "node:assert/strict";
import { join } from "node:path";
import { checkGame } from "#host-sim/check/check-game.js";
import { newGame } from "#host-sim/packing/authoring/new-game.js";
import { findTemplate, templateNames } from "#host-sim/packing/authoring/templates.js";
import { scratchFolder } from "../../../support/command.js";
import { runHere } from "../../scenarios/run/run-here.js";

describe("Each example, once `new` has copied it under another name,", () => {
  const templates = templateNames().flatMap((name) => {
    const french = findTemplate(name, "fr");
    return [
      [name, findTemplate(name, "en")],
      ...(french.language === "fr" ? [[`${name}, in French,`, french]] : []),
    ];
  });
  for (const [name, template] of templates) {
    it(`${name} passes its scenarios, and has no fault`, async () => {
      const cwd = scratchFolder();
      newGame(join(cwd, "my-game"), template);
      const { status, stderr } = await runHere(["my-game"], cwd);
      assert.equal(status, 0, stderr);
      assert.deepEqual((await checkGame(join(cwd, "my-game"), "devkit-ili9341")).faults, []);
    });
  }
});
