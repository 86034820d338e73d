import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith } from "../../../support/scratch-files.js";
import { startVirtualBoard } from "../../../support/virtual-board.js";
import { needXs } from "../../../support/xs.js";
import { FAULTY_GAME } from "./faulty-game.js";
import { runHere } from "./run-here.js";

const gameWith = (state) =>
  `import { defineGame } from "quadcade";
  export default defineGame({ title: "Mine", start: () => ({ state: () => (${state}) }) });`;

describe("quadcade run with a game's folder", () => {
  const cwd = folderWith({
    "My Game/game.ts": FAULTY_GAME,
    "My Game/a.scenario": "game My Game\nwait 100\ntap restart\nexpect steps 6",
    "My Game/b.scenario": "game mygame\nwait 50\ntap up",
    "My Game/c.scenario": "game my-game\ntap down",
    "outside.scenario": "game my-game\nwait 1000\nstate\nscreenshot ../shot.png",
  });
  const run = (...args) => runHere([...args], cwd);
  const [a, b, c, source] = ["a.scenario", "b.scenario", "c.scenario", "game.ts"].map((name) =>
    join("My Game", name),
  );

  it("gives the log, and the line of an exception or an endless loop, alike on node, xs and a board", async function () {
    const board = await startVirtualBoard(this);
    try {
      const targets = ["node", "xs", board.path];
      const options = targets.flatMap((target) => ["--target", target]);
      const { status, stderr } = await run("My Game", ...options, "--install", "--junit", "report.xml");
      assert.equal(status, 2);
      for (const target of targets) {
        const why =
          target === "node"
            ? "Cannot read properties of undefined (reading '1')"
            : "cannot coerce undefined to object";
        for (const text of [
          `${a}:3: log: pressed 4 <U+001B>[31m]]> é\n`,
          `${a}:3: log: ok forged\n`,
          `ok ${a}`,
          `${b}:3: log: pressed 1`,
          `${b}:3: the game "my-game" stopped at ${source}:3: TypeError: ${why}\n    called from ${source}:12\n`,
          `${c}:2: the game "my-game" stopped at ${source}:13: RangeError: this loop does not end`,
        ])
          assert.ok(stderr.includes(`[${target}] ${text}`), `${target} lacks ${text} in:\n${stderr}`);
      }
      const report = readFileSync(join(cwd, "report.xml"), "utf8");
      assert.equal(
        report.match(/<system-out><!\[CDATA\[.*a\.scenario:3: log: pressed 4 <U\+001B>/g).length,
        3,
      );
    } finally {
      await board.stop();
    }
  });

  it("refuses a board whose game is missing or differs, and gives the command", async function () {
    const board = await startVirtualBoard(this);
    const folder = folderWith({ "mine/game.ts": gameWith("{ age: 1 }"), "mine/a.scenario": "game mine" });
    const onBoard = (...args) => runHere(["mine", "--target", board.path, ...args], folder);
    try {
      const missing = await onBoard();
      assert.equal((await onBoard("--install")).status, 0);
      writeFileSync(join(folder, "mine/game.ts"), gameWith("{ age: 2 }"));
      for (const [{ status, stderr }, why] of [
        [missing, /"mine" is missing/],
        [await onBoard(), /"mine" .* differs from mine/],
      ]) {
        assert.equal(status, 2);
        assert.match(stderr, why);
        assert.ok(stderr.includes(`quadcade install mine --port ${board.path}`), stderr);
      }
    } finally {
      await board.stop();
    }
  });

  it("refuses to test an installed squash as the built-in one, and still tests the other games", async function () {
    const board = await startVirtualBoard(this);
    const folder = folderWith({
      "squash/game.ts": gameWith("{ lives: 3 }"),
      "squash/own.scenario": "expect lives 3",
      "power-on.scenario": "expect lives 3",
      "by-name.scenario": "game squash\nwait 10",
      "bowling.scenario": "game bowling\nexpect game bowling",
    });
    const onBoard = (...args) => runHere([...args, "--target", board.path], folder);
    try {
      assert.equal((await onBoard("squash", "--install")).status, 0);
      const { status, stderr } = await onBoard("power-on.scenario", "by-name.scenario", "bowling.scenario");
      assert.equal(status, 2);
      assert.equal(stderr.match(/in the place of the built-in "squash".*quadcade remove squash/g).length, 2);
      assert.match(stderr, /1 passed, 2 could not run/);
    } finally {
      await board.stop();
    }
  });

  it("takes the game from --with elsewhere, and a GIF changes none of its steps", async () => {
    assert.match((await run("outside.scenario")).stderr, /unknown game "my-game".*--with/);
    writeFileSync(join(cwd, "steps"), "game my-game\nwait 1000\nstate");
    const { stdout } = await run("steps", "--with", "My Game", "--gif", "a.gif");
    assert.equal(stdout, '{"game":"my-game","steps":60}\n');
  });

  it("keeps a stranger's game off Node, and its screenshots among the results", async function () {
    await needXs(this);
    const { stderr } = await run(b, "outside.scenario", "--with", "My Game", "--xs-only");
    assert.match(
      stderr,
      /:3: the game "my-game" stopped at .*game\.ts:3: TypeError: cannot coerce.*\n +called from /,
    );
    assert.match(stderr, /1 passed, 1 could not run on xs/);
    assert.deepEqual(
      ["../shot.png", "test-results/shot.png"].map((path) => existsSync(join(cwd, path))),
      [false, true],
    );
  });

  it("runs a class's games apart, whatever their names, and goes on past one that does not pack", async () => {
    const folder = folderWith({
      "ada/mine/game.ts": gameWith('{ by: "ada" }'),
      "ada/mine/a.scenario": "game mine\nexpect by ada",
      "bob/mine/game.ts": gameWith("{"),
      "bob/mine/a.scenario": "game mine",
      "cyd/mine/game.ts": gameWith('{ by: "cyd" }'),
      "cyd/mine/a.scenario": "game mine\nexpect by cyd",
      "dee/notes.md": "",
    });
    const { status, stderr } = await runHere(["ada", "bob", "cyd", "dee", "--keep-going"], folder);
    assert.equal(status, 2);
    assert.match(stderr, /game\.ts:2:.*\ndee: this folder holds no .*2 passed, 2 could not run on xs\n$/s);
  });
});
