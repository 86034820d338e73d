import assert from "node:assert/strict";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkGame, checkGames } from "#host-sim/check/check-game.js";
import { typeFaults } from "#host-sim/check/check-types.js";
import { packagePath } from "#host-sim/paths.js";
import { quadcade } from "../../support/command.js";
import { folderWith } from "../../support/scratch-files.js";
import { needXs } from "../../support/xs.js";

const source = (methods, top = "") =>
  `import { defineGame } from "quadcade";\n${top}\nexport default defineGame({ title: "Hen", start: () => ({\n${methods}\n}) });\n`;
const game = (...parts) => join(folderWith({ "hen/game.js": source(...parts) }), "hen");

describe("checking a game", () => {
  before(function () {
    return needXs(this);
  });

  for (const [fault, top, message] of [
    [
      "a thrown text",
      'function lay() { throw "oops"; }',
      /stopped at \S+game\.js:2: oops\n +called from \S+game\.js:4$/,
    ],
    [
      "an error that passes through finally",
      "function lay() { try { null.egg; } finally {\nlay.done; } }",
      /stopped at \S+game\.js:2: TypeError/,
    ],
    [
      "endless recursion",
      "function lay() { return 1 + lay(); }",
      /stopped at \S+game\.js:2: The XS stack is full/,
    ],
    [
      "JSON that is too deep for a chip",
      "function lay() { let egg; for (let at = 0; at < 40; at++) egg = [egg]; JSON.stringify(egg); }",
      /game\.js:2: The C stack is full/,
    ],
    [
      "a list that only grows",
      "const eggs = []; function lay() { eggs.push({ x: 1, y: 2 }); }",
      /The XS heap is full.*was made at \S+game\.js:2 \(\d+ KiB\)\.\n +Look for a list/s,
    ],
    [
      "one huge array",
      "function lay() { new Uint8Array(500_000); }",
      /was made at \S+game\.js:2 \(4\d\d KiB\)/,
    ],
    [
      "a slow RegExp",
      'function lay() { /(a+)+b/.test("a".repeat(50)); }',
      /game\.js:2: It is stuck in an endless loop/,
    ],
  ]) {
    it(`gives the line of ${fault}`, async () => {
      const { faults } = await checkGame(game("advance() { lay(); },", top));
      assert.equal(faults.length, 1);
      assert.match(faults[0], message);
      assert.doesNotMatch(faults[0], /Console|Machine/);
    });
  }

  it("gives the line of a fault at the top level, which stops the install", async () => {
    const { faults } = await checkGame(game("", 'throw new RangeError("early");'));
    assert.match(faults[0], /stopped at \S+game\.js:2: RangeError: early/);
  });

  it("waits out a scenario's `until`, and goes on past a failed `expect`", async () => {
    const folder = game(
      'age: 0, advance() { this.age++; }, key() { if (this.age > 3000) throw "old"; }, state() { return { age: this.age }; }',
    );
    writeFileSync(join(folder, "a.scenario"), "expect age 7\nuntil age > 3000 60000\nkey a\n");
    assert.match((await checkGame(folder)).faults[0], /game\.js:4: old/);
  });

  it("ends by saying that a game far over the frame's budget will stutter, with status 0", async () => {
    const slow =
      "turns: 0, advance() { if (this.turns++ < 200) for (let at = 0; at < 9000; at++) this.at = at; }";
    const { status, stdout } = await quadcade(["check", game(slow)]);
    assert.equal(status, 0);
    assert.match(stdout, /work is in .*advance.*\nNothing fails, but it will stutter on a board\n$/);
  });

  it("prints nothing of a file outside the folder that types are imported from", async () => {
    const typed = (from) =>
      source("", `import type { Word } from "${from}";\nexport const word: Word = "guess";`);
    const folder = folderWith({
      "secret.ts": 'export type Word = "SECRET";\nconst broken: 1 = "SECRET";',
      "climbs/game.ts": typed("../secret.js"),
      "links/game.ts": typed("./near.js"),
    });
    symlinkSync(join(folder, "secret.ts"), join(folder, "links/near.ts"));
    let count = 0;
    for await (const report of checkGames(["climbs", "links"].map((name) => join(folder, name)))) {
      assert.doesNotMatch(JSON.stringify(report), /SECRET/);
      assert.match(report.summary.join("\n"), /Types: skipped, since the game imports a file from outside/);
      count++;
    }
    assert.equal(count, 2);
  });

  it("checks the types of a game that lies within this package", async () => {
    assert.deepEqual(await typeFaults(packagePath("docs/examples/starter"), ["game.ts"]), []);
  });

  it("runs no game on Node, nor does bench or the search for a fault's line", async () => {
    // On Node this would give the host's Function. XS has none.
    const reachOut = 'defineGame["constr" + "uctor".slice(0)]("return 1");';
    const cwd = folderWith({
      "hen/a.scenario": "game hen\nuntil done true 100\n",
      "hen/game.js": source("state: () => ({ done: true })", reachOut),
    });
    for (const args of [
      ["check", "hen"],
      ["bench", "hen/a.scenario"],
    ]) {
      const { status, stdout, stderr } = await quadcade(args, { cwd });
      assert.notEqual(status, 0);
      assert.match(stdout + stderr, /A built-in that a board lacks/);
    }
  });
});
