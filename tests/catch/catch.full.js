// index.ts and first-star.scenario are those of the first release's manual. Never change them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "#host-sim/paths.js";
import { scratchFolder } from "../support/command.js";

const CHECKOUT_PARTS = ["src", "hardware", "host-sim", "package.json", "tsconfig.json", "tsconfig.base.json"];

describe("a game that was written in a checkout of the first release", () => {
  it("still compiles, and passes its scenario", () => {
    const checkout = scratchFolder();
    for (const part of CHECKOUT_PARTS) cpSync(packagePath(part), join(checkout, part), { recursive: true });
    symlinkSync(packagePath("node_modules"), join(checkout, "node_modules"), "junction");
    cpSync(packagePath("tests/catch/index.ts"), join(checkout, "src/games/catch/index.ts"));
    const list = join(checkout, "src/games/list.ts");
    const importLine = 'import { CATCH } from "../games/catch/index.js";\n';
    writeFileSync(list, importLine + readFileSync(list, "utf8").replace(/,?\s*\]\)/, ", CATCH])"));

    const node = (...args) =>
      execFileSync(process.execPath, args, { cwd: checkout, encoding: "utf8", stdio: "pipe" });
    node("host-sim/build/build.js");
    const { game, score } = JSON.parse(
      node("host-sim/quadcade.js", "run", packagePath("tests/catch/first-star.scenario")),
    );
    assert.deepEqual([game, score], ["catch", 1]);
  });
});
