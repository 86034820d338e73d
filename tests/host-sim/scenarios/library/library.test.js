import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { open, ScenarioError } from "quadcade/test";
import { packagePath } from "#host-sim/paths.js";
import { Colour } from "#src/graphics/palette.js";
import { HOST_TIMEOUT_MS } from "#src/link/messages.js";
import { coloursOf } from "../../../support/png.js";
import { folderWith } from "../../../support/scratch-files.js";
import { startVirtualBoard } from "../../../support/virtual-board.js";
import { needXs } from "../../../support/xs.js";
import { FAULTY_GAME } from "../run/faulty-game.js";

describe("quadcade/test", () => {
  let board;
  before(async () => {
    board = await open();
  });
  beforeEach(() => board.begin());
  after(() => board.close());

  it("runs lines from where the console stands, and gives the states", async () => {
    await board.run("tap restart");
    const [state] = await board.run(["wait 1980", "state"]);
    assert.deepEqual([state.score, await board.state("ball.x"), board.timeMs], [1, 496, 1980]);
    assert.deepEqual(await board.state(), state);
  });

  it("rejects with the line, the expected value and the actual one, and can go on", async () => {
    const message = "line 3: at 100 ms, expected score to be at least 2, but it is 0";
    const failing = board.run("tap restart\nwait 100\nexpect score >= 2\ntap reset");
    await assert.rejects(failing, { name: "ScenarioError", message, line: 3, expected: 2, actual: 0 });
    await assert.rejects(board.run("\ntap jump"), { line: 2, message: /unknown button "jump"/ });
    await board.expect("phase", "playing");
  });

  it("holds typed calls to a line's rules, and names the caller", async () => {
    await board.expect("menu", undefined);
    await board.expect("lives", "!=", undefined);
    await board.expect("ball", "!=", { x: 0 });
    await assert.rejects(board.wait(1.5), /^ScenarioError: wait 1\.5: .*whole number/);
    await assert.rejects(board.key("a\nwait 5"), /one word too many/);
    const error = await (async () => await board.until("score", ">", 5, 20))().catch((thrown) => thrown);
    assert.ok(error instanceof ScenarioError);
    assert.match(error.stack, /until score > 5 20: at 20 ms.*library\.test\.js/s);
  });

  it("takes calls in order, awaited or not", async () => {
    const [, , score] = await Promise.all([board.tap("restart"), board.wait(1980), board.state("score")]);
    assert.equal(score, 1);
  });

  it("gives pictures that stay as they were taken", async () => {
    const picture = await board.picture();
    await board.expectFrame(picture.checksum);
    await board.game("bowling");
    await assert.rejects(board.expectFrame(picture.checksum), { expected: picture.checksum });
    assert.equal(picture.colourAt(520, 220), Colour.Yellow);
    assert.deepEqual([...coloursOf(picture.png())], [...picture.pixels]);
    assert.equal((await board.picture(320)).height, 240);
  });

  it("refuses a mistyped option, and calls after close", async () => {
    await assert.rejects(open({ traget: "xs" }), /unknown option "traget"/);
    const other = await open();
    const underWay = other.until("phase", "never", 86_400_000);
    await Promise.all([assert.rejects(underWay, /has been closed/), other.close()]);
    await assert.rejects(other.state(), /has been closed/);
    await other.close();
  });

  it("loses no line of a long log, and finds a bot's exception, on xs", async function () {
    await needXs(this);
    const xs = await open({
      target: "xs",
      with: join(folderWith({ "faulty/game.ts": FAULTY_GAME }), "faulty"),
    });
    try {
      await xs.run("game faulty\nkey f\nwait 1000");
      assert.deepEqual([xs.log.length, xs.log.at(-1), xs.timeMs], [2400, "60 39", 1000]);
      await assert.rejects(xs.expect("steps", 0));
      await assert.rejects(xs.tap("up"), /^ScenarioError: tap up: .* stopped at .*game\.ts:3: TypeError/);
    } finally {
      await xs.close();
    }
  });

  it("keeps a board's session between calls", async function () {
    const virtual = await startVirtualBoard(this);
    const remote = await open({ target: virtual.path });
    try {
      await remote.game("bowling");
      await sleep(HOST_TIMEOUT_MS + 500);
      assert.equal(await remote.state("game"), "bowling");
    } finally {
      await remote.close();
      await virtual.stop();
    }
  });

  it("type-checks and runs the manual's example as a user's project", () => {
    const [, example] = /```js\n(.*?)```/s.exec(readFileSync(packagePath("docs/testing.md"), "utf8"));
    const cwd = folderWith({
      "package.json": '{ "type": "module" }',
      "bot.test.js": example,
      "typed.ts": `import { open } from "quadcade/test";
        const board = await open({ target: "xs" });
        export const game: string = (await board.state()).game;
        // @ts-expect-error
        await board.tap("jump");`,
    });
    mkdirSync(join(cwd, "node_modules"));
    symlinkSync(packagePath(), join(cwd, "node_modules/quadcade"), "junction");
    for (const args of [
      ["--test", "bot.test.js"],
      [
        packagePath("node_modules/typescript/bin/tsc"),
        "--noEmit",
        "--strict",
        "--module",
        "nodenext",
        "typed.ts",
      ],
    ]) {
      const { status, stdout } = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
      assert.equal(status, 0, stdout);
    }
  });
});
