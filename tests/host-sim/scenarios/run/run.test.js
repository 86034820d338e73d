import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, openSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FolderStore } from "#host-sim/files/folder-store.js";
import { Link } from "#host-sim/link/link.js";
import { Camera } from "#host-sim/scenarios/run/camera.js";
import { nodeLine } from "#host-sim/targets/node.js";
import { encodeRecord } from "#src/console/saves.js";
import { commandPath, quadcade, scratchFolder } from "../../../support/command.js";
import { pixelsOf } from "../../../support/png.js";
import { skip } from "../../../support/prerequisite.js";
import { needXs } from "../../../support/xs.js";
import { runHere } from "./run-here.js";

const RALLY = "tap restart\nwait 1980\nexpect score 1\nstate\n";
const RALLY_STATE =
  '{"game":"squash","phase":"playing","score":1,"lives":3,"ball":{"x":496,"y":201,"dx":-1,"dy":-1},"paddle":{"x":512,"y":208}}\n';

describe("quadcade run", () => {
  let cwd;
  beforeEach(() => {
    cwd = scratchFolder();
  });
  const read = (name) => readFileSync(join(cwd, name));

  /** Writes the files, and runs them all. */
  function run(files, ...options) {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
    return runHere([...Object.keys(files), ...options], cwd);
  }

  function start(text, ...options) {
    writeFileSync(join(cwd, "a"), text);
    return spawn(process.execPath, [commandPath, "run", "a", ...options], { cwd });
  }

  it("prints state lines alone on standard output, and starts each file at power-on", async () => {
    const { status, stdout, stderr } = await run({ a: RALLY, b: `expect phase ready\n${RALLY}` });
    assert.deepEqual([status, stdout], [0, RALLY_STATE + RALLY_STATE]);
    assert.match(stderr, /2 passed on node/);
  });

  it("stops a file at its first failure, runs the next, and reports both in JUnit", async () => {
    const failing = 'tap restart\nwait 100\nexpect phase "<won> & \\u0001"\nstate';
    const { status, stdout, stderr } = await run({ "a&b": failing, c: RALLY }, "--junit", "out/report.xml");
    assert.deepEqual([status, stdout], [1, RALLY_STATE]);
    assert.match(stderr, /^a&b:3: at 100 ms, expected phase to be "<won> & \\u0001", but it is "playing"$/m);
    const report = read("out/report.xml").toString();
    assert.match(report, /<testsuites tests="2" failures="1" errors="0"/);
    assert.match(report, /name="a&amp;b".*\s*<failure message="a&amp;b:3: .*&lt;won/);
  });

  it("prints the checksum that then passes", async () => {
    const { status, stderr } = await run({ a: "expect-frame 0" });
    assert.equal(status, 1);
    assert.equal((await run({ a: `expect-frame ${/it is (\w{8})/.exec(stderr)[1]}` })).status, 0);
  });

  it("runs nothing when any file is bad, and lists every fault", async () => {
    writeFileSync(join(cwd, "huge"), "");
    truncateSync(join(cwd, "huge"), 16 * 1024 * 1024 + 1);
    const files = { good: `screenshot a.png\n${RALLY}`, bad: "state\ntap jump\nwait soon" };
    const { status, stdout, stderr } = await run(files, "absent", "huge", "--junit", "report.xml");
    assert.deepEqual([status, stdout, existsSync(join(cwd, "a.png"))], [2, "", false]);
    assert.match(stderr, /^bad:2: .*\nbad:3: .*\nabsent:1: .*no such file.*\nhuge:1: .*16 MiB\n$/);
    assert.match(read("report.xml").toString(), /tests="4" failures="0" errors="3" skipped="1"/);
  });

  it("runs the scenarios in a folder and below it, but for hidden ones and those of packages", async () => {
    mkdirSync(join(cwd, "all/deeper"), { recursive: true });
    mkdirSync(join(cwd, "all/node_modules"));
    for (const name of ["deeper/a.scenario", "B.SCENARIO"]) writeFileSync(join(cwd, "all", name), RALLY);
    for (const name of ["notes.txt", "._a.scenario", "node_modules/c.scenario"]) {
      writeFileSync(join(cwd, "all", name), "not a scenario");
    }
    assert.equal((await run({}, "all")).stdout, RALLY_STATE + RALLY_STATE);
  });

  it("runs to its end, with the right status and report, when its readers have gone", async () => {
    for (const [score, expected] of [
      [1, 0],
      [2, 1],
    ]) {
      const child = start(`${RALLY}expect score ${score}`, "--junit", "report.xml");
      child.stdout.destroy();
      child.stderr.destroy();
      assert.deepEqual(await once(child, "exit"), [expected, null]);
      assert.match(read("report.xml").toString(), new RegExp(`failures="${expected}" errors="0"`));
    }
  });

  it("fails when the state lines do not fit on the disk", async function () {
    if (!existsSync("/dev/full")) skip(this, "there is no /dev/full");
    writeFileSync(join(cwd, "a"), RALLY);
    const stdio = ["ignore", openSync("/dev/full", "w"), "pipe"];
    const { status, stderr } = spawnSync(process.execPath, [commandPath, "run", "a"], { cwd, stdio });
    assert.equal(status, 2);
    assert.match(String(stderr), /^cannot write the standard output: no space left/m);
  });

  it("leaves no earlier report behind when it is killed", async () => {
    await run({ a: RALLY }, "--junit", "report.xml");
    const child = start("state\nuntil phase never 86400000", "--junit", "report.xml");
    await once(child.stdout, "data");
    child.kill();
    await once(child, "exit");
    assert.match(read("report.xml").toString(), /<error message="the run was interrupted"/);
  });

  it("gets through 24 hours of game time", async () => {
    assert.equal((await run({ a: "tap restart\nwait 86400000\nexpect phase lost" })).status, 0);
  });

  it("writes screenshots at full size, or at the board's, and a GIF", async () => {
    await run({ a: "screenshot shots/full.png" });
    await run({ a: "tap restart\nwait 100\nscreenshot half.png" }, "--board", "m5stack", "--gif", "a.gif");
    const { width, height, pixels } = pixelsOf(read("shots/full.png"));
    assert.deepEqual([width, height, pixels[220 * 640 + 520]], [640, 480, 0xffff00]);
    assert.equal(pixelsOf(read("half.png")).width, 320);
    assert.deepEqual(
      [read("a.gif").toString("latin1", 0, 6), read("a.gif").readUInt16LE(6)],
      ["GIF89a", 320],
    );
  });

  it("does not let a screenshot replace a file that is no picture", async () => {
    const { status, stderr } = await run({ a: "screenshot a" });
    assert.deepEqual([status, read("a").toString()], [2, "screenshot a"]);
    assert.match(stderr, /^a:1: .*not a PNG/);
  });

  for (const [options, message] of [
    [["--target", "./no-port"], /no serial port \.\/no-port/],
    [["--target", "./a"], /cannot be opened as a serial port/],
    [["--target", "./no-port", "--data", "saves"], /--data is refused on a board/],
    [["--image", "firmware"], /--image goes with --target qemu/],
    [["--target", "sx"], /"sx" is not a target/],
    [["--wired"], /--wired needs a board/],
    [["--data", "a"], /^a is not a folder\. --data takes/],
    [["--target", "xs", "--target", "xs"], /given twice/],
    [["--target", "xs", "--target", "node", "--data", "saves"], /--data takes one target/],
    [["--xs-only", "--target", "node"], /--xs-only keeps a game's code off Node/],
    [["--install"], /--install needs a board/],
    [["--junit", "./a"], /would be overwritten/],
    [["--junit", "."], /^cannot write \.: /],
    [["--board", "a/b"], /no board or board file called "a\/b"/],
    [["--content", "a/b"], /^a\/b is not a folder/],
    [["a/b"], /^a\/b:1: cannot read it: /],
    [["--junit", "b.scenario"], /would be overwritten/],
  ]) {
    it(`refuses ${options.join(" ")}`, async () => {
      const { status, stdout, stderr } = await run({ a: RALLY }, ...options);
      assert.deepEqual([status, stdout], [2, ""]);
      assert.match(stderr, message);
    });
  }

  it("refuses an empty or a senseless value", async () => {
    for (const [option, value, message] of [
      ["--data", "", /^--data was given an empty value/],
      ["--timeout", "1,5", /Give seconds/],
    ]) {
      const { status, stderr } = await quadcade(["run", "a", option, value], { cwd });
      assert.equal(status, 2);
      assert.match(stderr, message);
    }
  });

  it("names the limit when --data holds too many records", async () => {
    const store = new FolderStore(join(cwd, "saves"));
    for (let count = 0; count <= 32; count++) store.write(`record-${count}`, "x");
    const { status, stderr } = await run({ a: RALLY }, "--data", "saves");
    assert.equal(status, 2);
    assert.match(stderr, /^a:1: .* at most 32 records.*\n1 could not run on node\n$/);
  });

  for (const target of ["node", "xs"]) {
    it(`starts from the saves of --data and keeps changes there, on ${target}`, async function () {
      if (target === "xs") await needXs(this);
      const store = new FolderStore(join(cwd, "saves"));
      store.write("settings", "torn");
      const newer = encodeRecord(2, "x".repeat(500));
      writeFileSync(join(cwd, "saves/future.save"), newer);
      const files = { a: 'expect notice "The save \\"settings\\" is damaged"\nstore mine 1' };
      const { status, stderr } = await run(files, "--data", "saves", "--target", target);
      assert.equal(status, 0, stderr);
      assert.deepEqual(
        store.names().map((name) => store.read(name)),
        [newer, "1", "torn"],
      );
    });
  }
});

describe("the runner's camera", () => {
  /** A link to node that notes its requests, and passes each reply through `change`. */
  async function watchedLink(change = (reply) => reply) {
    const link = await new Link(nodeLine()).open();
    await link.request({ kind: "begin" });
    const asked = [];
    const request = async (what) => {
      asked.push(what.kind);
      return change(await link.request(what), what);
    };
    return { asked, request };
  }

  it("fetches an art once", async () => {
    const link = await watchedLink();
    const camera = new Camera(link);
    await camera.take(640);
    await camera.take(320);
    assert.equal(link.asked.filter((kind) => kind === "art").length, 1);
  });

  it("fails a target whose own pixels are not its scene's", async () => {
    const display = { width: 320, checksum: 0xbad };
    const link = await watchedLink((reply, { kind }) => (kind === "scene" ? { ...reply, display } : reply));
    await assert.rejects(new Camera(link).checkDisplay(), /own display .* 00000bad/);
  });
});
