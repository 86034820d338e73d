import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { FolderStore } from "#host-sim/files/folder-store.js";
import { crc32 } from "#src/bytes/crc32.js";
import { encodeRecord } from "#src/console/saves.js";
import { commandPath } from "../../../support/command.js";
import { coloursOf } from "../../../support/png.js";
import { skipOnWindows } from "../../../support/prerequisite.js";
import { harmful, olderFirmware, remoteBoard } from "../../../support/remote-board.js";
import { folderWith } from "../../../support/scratch-files.js";
import { startVirtualBoard } from "../../../support/virtual-board.js";
import { runHere } from "./run-here.js";

const RALLY = "tap restart\nuntil score >= 1 5000\nstate\n";
const PASSING = "wait 1";
const ENDLESS = "state\nuntil phase never 86400000";

describe("quadcade run as a test bench", () => {
  let cwd;
  let boards = [];
  afterEach(() => Promise.all(boards.splice(0).map((board) => (board.stop ? board.stop() : board.close()))));
  const read = (name, encoding = "utf8") => readFileSync(join(cwd, name), encoding);
  const targets = () => boards.flatMap(({ path }) => ["--target", path]);

  function run(files, ...args) {
    cwd = folderWith(files);
    return runHere([...args], cwd);
  }

  it("runs eight virtual boards side by side, with a suite and a column for each", async function () {
    boards = await Promise.all(Array.from({ length: 8 }, () => startVirtualBoard(this)));
    const files = { "all/a.scenario": RALLY, "all/deeper/b.scenario": "expect score 7" };
    const { status, stdout, stderr } = await run(files, "all", ...targets(), "--junit", "report.xml");
    assert.equal(status, 1, stderr);
    assert.equal(stdout.match(/"score":1/g).length, 8);
    assert.match(stderr, /^all\/a.scenario( +ok){8}\nall\/deeper\/b.scenario( +FAILED){8}$/m);
    const report = read("report.xml");
    assert.match(report, /<testsuites tests="16" failures="8"/);
    for (const { path } of boards) assert.ok(report.includes(`<testsuite name="quadcade on ${path}"`));
    assert.match(report, /classname="all\/deeper".*free bytes \d+/s);
  });

  it("goes on with the other targets when one can't be opened", async () => {
    const { status, stderr } = await run({ a: RALLY }, "a", "--target", "./no-port", "--target", "node");
    assert.equal(status, 2);
    assert.match(stderr, /^a +ERROR +ok$/m);
  });

  it("ends a file at --timeout, and runs the next", async () => {
    const { status, stderr } = await run({ a: ENDLESS, b: PASSING }, "a", "b", "--timeout", "2");
    assert.equal(status, 2);
    assert.match(stderr, /^a:\d: out of time: .* 2 s\n.*^ok b/ms);
  });

  it("keeps the results so far at Ctrl-C", async function () {
    skipOnWindows(this, "Windows has no signals to send");
    cwd = folderWith({ a: PASSING, b: "expect score 7", c: ENDLESS, d: PASSING });
    const child = spawn(process.execPath, [commandPath, "run", ..."abcd", "--junit", "report.xml"], { cwd });
    await once(createInterface(child.stdout), "line");
    child.kill("SIGINT");
    assert.deepEqual(await once(child, "exit"), [null, "SIGINT"]);
    assert.match(
      read("report.xml"),
      /name="a"[^>]*\/>.*name="b".*<failure.*name="c".*<error message="the run was interrupted".*name="d".*<skipped/s,
    );
  });

  it("saves the picture of a failed frame, and rewrites only the sums for --update-frames", async () => {
    const text = (first, second) =>
      `\xef\xbb\xbfEXPECT-FRAME  ${first}# \xe9 0\r\ntap restart\rwait 100\nrepeat 2 expect-frame ${second}`;
    const { stderr } = await run({ "a.scenario": Buffer.from(text("0", "BAD"), "latin1") }, "a.scenario");
    const [, sum, path] = /it is (\w{8})\n +the picture is in (.*)/.exec(stderr);
    assert.equal(crc32(coloursOf(read(path, null))), Number.parseInt(sum, 16));

    assert.equal((await runHere([".", "--update-frames"], cwd)).status, 0);
    const updated = read("a.scenario", "latin1");
    assert.equal(updated, text(sum, updated.slice(-8)));
    assert.equal((await runHere(["."], cwd)).status, 0);
  });

  it("updates no sum on which the turns of a repeat differ", async () => {
    const text = "tap restart\nrepeat 2\nwait 100\nexpect-frame 0\nend";
    const { status, stderr } = await run({ a: text }, "a", "--update-frames");
    assert.deepEqual([status, read("a")], [1, text]);
    assert.match(stderr, /in turn 2 of the repeat/);
  });

  it("finds a scenario that Notepad named, and shows a name's control characters as text", async function () {
    skipOnWindows(this, "its names hold no control characters");
    const { status, stderr } = await run(
      { "a\x1b[2J\n.scenario": PASSING, "b.scenario.txt": "expect score 7" },
      ".",
    );
    assert.equal(status, 1);
    assert.match(stderr, /^ok a<U\+001B>\[2J<U\+000A>\.scenario .*\nb\.scenario\.txt:1: /m);
    assert.ok(!stderr.includes("\x1b"));
  });

  it("speaks --language, and keeps the state in English", async () => {
    const files = { plain: "expect phase ready\nexpect-frame 0", asked: "language fr\nexpect-frame 0" };
    const sumsOf = async (...args) => (await run(files, ...args)).stderr.match(/(?<=it is )\w{8}/g);
    const [english, french] = await sumsOf("plain", "asked");
    assert.notEqual(english, french);
    assert.deepEqual(await sumsOf("plain", "--language", "fr"), [french]);
  });

  it("leaves a player's save alone once a store line has replaced it", async () => {
    const mine = {
      "saves/squash-best.save": encodeRecord(1, 0),
      "saves/td-save-7.save": encodeRecord(9, "newer"),
    };
    const recording = `store squash-best ${encodeRecord(1, 1)}\nerase td-save-7\ntap restart\nwait 60000`;
    const { status, stderr } = await run({ ...mine, a: recording }, "a", "--data", "saves");
    assert.equal(status, 0);
    assert.match(stderr, /replaced the record "squash-best", so the folder keeps its own/);
    const store = new FolderStore(join(cwd, "saves"));
    assert.deepEqual(
      ["squash-best", "td-save-7"].map((name) => store.read(name)),
      Object.values(mine),
    );
  });

  it("notes a firmware of other code, and refuses another board than --board", async () => {
    boards = [await remoteBoard({ host: { build: "0.1.0+00000000" } }), await remoteBoard()];
    const { status, stderr } = await run({ a: RALLY }, "a", ...targets(), "--board", "vga32");
    assert.equal(status, 0);
    assert.deepEqual(stderr.match(/\(.*\) differs from this computer's code/g).length, 1);
    const refused = await run({ a: RALLY }, "a", ...targets(), "--board", "m5stack");
    assert.equal(refused.status, 2);
    assert.match(refused.stderr, /--board is "m5stack", but .* is "vga32"/);
  });

  it("says that a board has an older firmware, and gives the command that flashes it", async () => {
    boards = [await remoteBoard({ toHost: olderFirmware })];
    const { status, stderr } = await run({ a: RALLY }, "a", ...targets());
    assert.equal(status, 2);
    assert.match(stderr, /firmware of an older Quadcade.* saves and games stay/);
    assert.ok(stderr.includes(`quadcade flash --board vga32 --port ${boards[0].path}`), stderr);
  });

  it("counts the retries on a line that damages 0.3% of bytes, and names the cable", async () => {
    const flip = (byte) => byte ^ 0x10;
    boards = [await remoteBoard({ toBoard: harmful(333, flip), toHost: harmful(333, flip, 2) })];
    const { status, stderr } = await run({ a: `${RALLY}repeat 9 screenshot a.png` }, "a", ...targets());
    assert.equal(status, 0, stderr);
    assert.match(stderr, /retries \d+\nNote: .* took \d+ retries.* cable/);
  });
});
