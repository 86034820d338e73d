import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { sourcesIn } from "#host-sim/packing/cartridges/code-section.js";
import { packGame } from "#host-sim/packing/games/pack-game.js";
import { packagePath } from "#host-sim/paths.js";
import { openCartridge } from "#src/cartridge/cartridge.js";
import { SectionKind } from "#src/cartridge/format.js";
import { quadcade } from "../support/command.js";
import { gameFolder } from "../support/games.js";
import { needXs } from "../support/xs.js";

const lines = (line) => Array.from({ length: 40 }, (_, n) => line.replaceAll("N", n)).join("\n");
const gameOf = (topLevel) =>
  `${topLevel}\nexport default { title: "Long", start: () => ({ advance() { tick(); } }) };`;

/** None makes garbage as it is written. */
const GAMES = {
  "a long function in start": readFileSync(packagePath("tests/faults/garbage/game.ts"), "utf8"),

  "local variables, in a loop": gameOf(`let total = 0;
    function tick() {
      let a = 1, b = 2;
      for (let turn = 0; turn < 2; turn++) { ${lines("if (a > N) { a = (a + b * N + turn) % 50; b ^= a + total; }")} }
      total = a + b;
    }`),

  "a method with private fields": gameOf(`
    class Hen { #eggs = 0; lay(n) { ${lines("if (this.#eggs > N) this.#eggs = (this.#eggs * 3 + n + N) % 50;")} this.#eggs++; } }
    const hen = new Hen(), tick = () => hen.lay(2);`),

  "a long chain of else if": gameOf(`let mode = 0;
    function tick() { ${lines("if (mode === N) { mode = (mode * 7 + N) % 41; } else")} mode = 0; }`),

  "deep brackets": gameOf(
    `let n = 0; function tick() { const m = n + 1; n = ${"Math.abs(m - ".repeat(14)}1${")".repeat(14)}; }`,
  ),
};

describe("cutting a game into pieces adds no garbage to a frame", function () {
  this.timeout(120_000);
  before(function () {
    return needXs(this);
  });

  it("in any kind of long function", async () => {
    const folders = Object.values(GAMES).map((source, at) => gameFolder({ "game.ts": source }, `long-${at}`));
    for (const folder of folders) {
      const code = openCartridge((await packGame(folder)).bytes).section(SectionKind.Code);
      assert.match(sourcesIn(code).join(), /\$cut\d/, `${folder} was not split`);
    }
    const { stdout, stderr } = await quadcade(["bench", ...folders, "--json"]);
    assert.ok(stdout, stderr);
    const garbage = Object.values(JSON.parse(stdout)).map(({ allocatedBytes }) => allocatedBytes.p99);
    assert.deepEqual(garbage, [0, 0, 0, 0, 0]);
  });
});
