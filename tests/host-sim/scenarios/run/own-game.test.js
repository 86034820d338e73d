import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { open } from "#host-sim/scenarios/library/index.js";
import { shownColour } from "#src/graphics/gamut.js";
import { pixelsOf } from "../../../support/png.js";
import { skipOnWindows } from "../../../support/prerequisite.js";
import { folderWith } from "../../../support/scratch-files.js";
import { runHere } from "./run-here.js";

const gameThat = (start) => `export default { title: "Mine", start(services) { ${start} } };`;
const gameBy = (author) => gameThat(`return { state: () => ({ by: "${author}" }) };`);
const run = (cwd, ...args) => runHere([...args, "--target", "node"], cwd);

describe("A scenario in a game's folder", () => {
  it("tests that game, and not Squash, when it has no game line", async () => {
    const cwd = folderWith({
      "pong/game.js": gameThat('throw new Error("broken");'),
      "pong/start.scenario": "tap restart\nwait 500\nexpect score 0\nexpect lives 3",
    });
    const { status, stderr } = await run(cwd, "pong");
    assert.equal(status, 2);
    assert.match(stderr, /start\.scenario:1: the game "pong" stopped at .*game\.js:1: Error: broken/);
  });

  it("starts that game after its seed, and again after a Reset or a power cycle", async () => {
    const cwd = folderWith({
      "dice/game.js": gameThat("const roll = Math.random(); return { state: () => ({ roll }) };"),
      "dice/a.scenario": "seed 7\nstate\ntap reset\nstate\npower-cycle\nstate",
      "dice/b.scenario": "seed 7\ngame dice\nstate",
    });
    const lines = (await run(cwd, "dice")).stdout.trim().split("\n");
    assert.match(lines[3], /"game":"dice","roll":0\./);
    assert.deepEqual(lines, Array(4).fill(lines[3]));
  });

  it("does the same in the test library, which refuses it without the game", async () => {
    const folder = join(folderWith({ "mine/game.js": gameBy("ada"), "mine/a.scenario": "state" }), "mine");
    const [withIt, without] = await Promise.all([open({ with: folder, target: "node" }), open()]);
    try {
      assert.deepEqual(await withIt.runFile(join(folder, "a.scenario")), [{ game: "mine", by: "ada" }]);
      await assert.rejects(without.runFile(join(folder, "a.scenario")), /Give that folder to open/);
    } finally {
      await Promise.all([withIt.close(), without.close()]);
    }
  });

  it("runs on xs unless Node is asked for, in run and in the test library", async () => {
    const cwd = folderWith({
      "mine/game.js": gameBy("ada"),
      "mine/a.scenario": "state",
      "b.scenario": "state",
    });
    const targetOf = async (...args) => /passed on (\w+)/.exec((await runHere(args, cwd)).stderr)[1];
    assert.equal(await targetOf("b.scenario", "mine"), "xs");
    assert.equal(await targetOf("b.scenario", "--with", "mine"), "xs");
    assert.equal(await targetOf("b.scenario"), "node");
    const board = await open({ with: join(cwd, "mine") });
    await board.close();
    assert.equal(board.name, "xs");
  });

  it("has its screenshots in the game's own colours, or as the board of --board shows them", async () => {
    const cwd = folderWith({
      "mine/game.js": `import { rgb } from "quadcade"; ${gameThat("return { draw: (scene) => scene.clear(rgb(0x40, 0xc0, 0x30)) };")}`,
      "mine/a.scenario": "screenshot a.png",
    });
    const colourOn = async (...args) => {
      await run(cwd, "mine", ...args);
      return pixelsOf(readFileSync(join(cwd, "a.png"))).pixels[0];
    };
    assert.deepEqual(
      [await colourOn(), await colourOn("--board", "vga32")],
      [0x40c030, shownColour(0x40c030, "vga64")],
    );
    const board = await open({ with: join(cwd, "mine"), target: "node" });
    try {
      await board.game("mine");
      assert.equal(pixelsOf((await board.picture()).png()).pixels[0], 0x40c030);
    } finally {
      await board.close();
    }
  });

  it("is no pass with nothing to run", async () => {
    const cwd = folderWith({
      "mine/game.js": gameBy("ada"),
      "mine/a.scenario": "",
      "b.scenario": "# To do\n",
    });
    const { status, stderr } = await run(cwd, "mine", "b.scenario");
    assert.equal(status, 2);
    assert.equal(stderr.match(/scenario:1: this file has no line to run/g).length, 2);
  });

  it("gets a well-formed JUnit report, whatever the game logs", async () => {
    const cwd = folderWith({
      "log/game.js": gameThat("for (const i of [0, 1, 2]) console.log('hp[ids[' + i + ']]>0'); return {};"),
      "log/a.scenario": "game log",
    });
    await run(cwd, "log", "--junit", "report.xml");
    const [, output] = /<system-out>(.*)<\/system-out>/s.exec(readFileSync(join(cwd, "report.xml"), "utf8"));
    const section = /<!\[CDATA\[(.*?)\]\]>/gs;
    assert.equal(output.replace(section, ""), "");
    assert.match(output.replace(section, "$1"), /hp\[ids\[0\]\]>0\n.*hp\[ids\[1\]\]>0\n.*hp\[ids\[2\]\]>0/);
  });

  it("writes nothing outside the working folder, by a path or by a link", async function () {
    skipOnWindows(this, "making a link needs a privilege");
    const outside = folderWith({ "kept.png": "kept" });
    const lines = {
      absolute: `screenshot ${join(outside, "new.png")}`,
      up: "screenshot ../up.png",
      folder: "screenshot door/deep/new.png",
      file: "screenshot hole.png",
      frame: "expect-frame 0",
      inside: "screenshot door/../shots/fine.png",
    };
    const files = Object.entries(lines).map(([name, line]) => [`mine/${name}.scenario`, line]);
    const root = folderWith({ "mine/game.js": gameBy("ada"), ...Object.fromEntries(files) });
    const cwd = join(root, "mine");
    for (const name of ["door", "test-results"]) symlinkSync(outside, join(cwd, name));
    symlinkSync(join(outside, "kept.png"), join(cwd, "hole.png"));

    const { stderr } = await run(cwd, ".");
    assert.equal(stderr.match(/leads out of the working folder/g).length, 5, stderr);
    assert.deepEqual([readdirSync(outside), readdirSync(root)], [["kept.png"], ["mine"]]);
    assert.equal(readFileSync(join(outside, "kept.png"), "utf8"), "kept");
    assert(existsSync(join(cwd, "shots/fine.png")));
  });

  it("may be a link to a shared scenario, and to no other file", async function () {
    skipOnWindows(this, "making a link needs a privilege");
    const cwd = folderWith({
      "mine/game.js": gameBy("ada"),
      "shared.scenario": "expect by ada",
      marks: "secret",
    });
    mkdirSync(join(cwd, "mine/tests"));
    symlinkSync("../../shared.scenario", join(cwd, "mine/tests/a.scenario"));
    symlinkSync("../../marks", join(cwd, "mine/tests/b.scenario"));
    const { stderr } = await run(cwd, "mine", "--keep-going");
    assert.match(stderr, /b\.scenario:1: this is a link .*1 passed, 1 could not run/s);
    assert.doesNotMatch(stderr, /secret/);
  });

  describe("among games of one name", () => {
    const cwd = folderWith({
      "ada/mine/game.js": gameBy("ada"),
      "ada/mine/game.id": "aaaaaa",
      "ada/mine/a.scenario": "game mine\nstate",
      "tom/mine/game.js": gameBy("tom"),
      "tom/mine/game.id": "tttttt",
      "short.scenario": "game mine",
      "full.scenario": "game mine@tttttt\nexpect by tom\ngame Mine@AAAAAA\nexpect by ada",
    });
    const both = ["--with", "ada/mine", "--with", "tom/mine"];

    it("picks its own, or the one game that is given in its place", async () => {
      assert.equal(JSON.parse((await run(cwd, "ada", ...both)).stdout).by, "ada");
      assert.equal(JSON.parse((await run(cwd, "ada", "--with", "tom/mine")).stdout).by, "tom");
    });

    it("is picked by its full name from outside, where the short one is shared", async () => {
      assert.equal((await run(cwd, "full.scenario", ...both)).status, 0);
      assert.equal((await run(cwd, "short.scenario", "--with", "tom/mine")).status, 0);
      const { stderr } = await run(cwd, "short.scenario", ...both);
      assert.match(stderr, /several games are called "mine"; use one of: mine@aaaaaa, mine@tttttt/);
    });
  });
});
