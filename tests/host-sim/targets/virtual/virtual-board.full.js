import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { loadBoard } from "#host-sim/boards/load-board.js";
import { Link } from "#host-sim/link/link.js";
import { openSerial } from "#host-sim/link/serial.js";
import { BUILT_IN_CONTENT } from "#host-sim/packing/campaigns/load-campaign.js";
import { processLine } from "#host-sim/targets/process.js";
import { ChipMemory } from "#host-sim/targets/virtual/chip-memory.js";
import { startChip } from "#host-sim/targets/virtual/start-chip.js";
import { Random } from "#src/console/random.js";
import { encodeFrame, FrameKind } from "#src/link/frames.js";
import { commandPath, quadcade, scratchFolder } from "../../../support/command.js";
import { campaignFromText } from "../../../support/text-campaign.js";
import { spoil, startVirtualBoard } from "../../../support/virtual-board.js";
import { needXs } from "../../../support/xs.js";

const cwd = scratchFolder();
writeFileSync(join(cwd, "short"), "tap restart\npress down\nwait 100\nexpect paddle.y 258\nstate");
writeFileSync(join(cwd, "long"), "tap restart\nwait 3600000");

describe("a run on a serial port", () => {
  let board;
  afterEach(() => board?.stop());
  const run = (...args) => quadcade(["run", ...args, "--target", board.path], { cwd });

  /** Runs a long file and a short one, and calls `upset` at the first wait. */
  function runUpset(upset) {
    const { toBoard } = board.cable;
    board.cable.toBoard = (bytes, deliver) => {
      if (!bytes.includes('"wait"')) return toBoard(bytes, deliver);
      board.cable.toBoard = toBoard;
      upset();
    };
    return run("long", "short", "--junit", "report.xml");
  }

  it("gives exact results over a cable that spoils one delivery in eight", async function () {
    board = await startVirtualBoard(this);
    const faults = spoil(board.cable, 8);
    const files = Array(12).fill("short");
    const { status, stdout, stderr } = await run(...files, "--wired");
    assert.equal(status, 0, stderr);
    assert.equal(stdout, (await quadcade(["run", ...files], { cwd })).stdout);
    assert.ok(Math.min(...Object.values(faults)) > 0, JSON.stringify(faults));
  });

  it("waits for a board that resets as its port opens, then reports frames in real time", async function () {
    board = await startVirtualBoard(this);
    const { toBoard } = board.cable;
    board.cable.toBoard = () => {
      board.cable.toBoard = toBoard;
      board.reboot();
    };
    const { status, stderr } = await run("short", "--realtime");
    assert.equal(status, 0, stderr);
    assert.match(stderr, /frames per second [\d.]+, .*worst frame ms \d+, free bytes \d+/);
  });

  for (const [fault, upset, message] of [
    ["a reboot", () => board.reboot(), /^long:2: .* rebooted/m],
    ["a pulled cable", () => board.stop(), /^long:2: .* was unplugged/m],
    ["silence", () => Object.assign(board.cable, { toBoard() {} }), /^long:2: .* went silent/m],
  ]) {
    it(`names ${fault}, and skips the files that are left`, async function () {
      board = await startVirtualBoard(this);
      const { status, stderr } = await runUpset(upset);
      assert.equal(status, 2);
      assert.match(stderr, message);
      assert.match(readFileSync(join(cwd, "report.xml"), "utf8"), /errors="1" skipped="1"/);
    });
  }

  it("says that a port which only echoes has no firmware", async function () {
    board = await startVirtualBoard(this);
    let echo;
    board.cable.toHost = (_, deliver) => {
      echo = deliver;
    };
    await board.reboot();
    board.cable.toBoard = (bytes) => echo(bytes);
    const { status, stderr } = await run("short");
    assert.equal(status, 2);
    assert.match(stderr, /is silent: .*quadcade flash/);
  });

  it("refuses a busy port, other content than the board's, and --wired without jumpers", async function () {
    const content = campaignFromText({
      "games/a.g": "one",
      "levels/one.lvl": "m\nw",
      "maps/m.mtp": "SRB\nCCC",
      "waves/w.wve": "1|Minion",
    });
    board = await startVirtualBoard(this, { board: "m5stack", content });
    const link = await openSerial(board.path);
    const busy = await run("short");
    await link.close();
    for (const [{ status, stderr }, message] of [
      [busy, /is busy/],
      [await run("short", "--content", BUILT_IN_CONTENT), /--content is not the campaign/],
      [await run("short", "--wired"), /--wired needs jumpers/],
    ]) {
      assert.equal(status, 2);
      assert.match(stderr, message);
    }
  });
});

describe("the firmware on XS", () => {
  it("survives a megabyte of noise and bad requests in a heap of a tenth of that", async function () {
    await needXs(this);
    const memory = new ChipMemory();
    const chip = await startChip({ board: loadBoard() }, memory);
    const random = new Random(1);
    const noise = (length, limit) => Uint8Array.from({ length }, () => random.below(limit));
    const link = new Link(processLine("firmware", chip));
    chip.stdin.write(encodeFrame(FrameKind.Hello, 99, []));
    chip.stdin.write(noise(300_000, 256));
    chip.stdin.write(encodeFrame(FrameKind.Hello, 99, []));
    for (let at = 0; at < 3500; at++) {
      const kind = at % 50 === 0 ? FrameKind.Request : FrameKind.Part;
      chip.stdin.write(
        encodeFrame(kind, 100 + (at & 1), at % 100 < 50 ? noise(110, 128) : Buffer.alloc(110, "[")),
      );
    }
    // No delimiter at all.
    chip.stdin.write(noise(300_000, 128));
    try {
      // The hello waits behind all of that.
      await link.open(100_000);
      await link.request({ kind: "begin" });
      const nested = (depth) => ({ path: "a", value: JSON.parse("[".repeat(depth) + "]".repeat(depth)) });
      assert.equal((await link.request({ kind: "wait", ms: 10, until: nested(16) })).ms, 10);
      await assert.rejects(link.request({ kind: "wait", ms: 10, until: nested(450) }), /too deep/);
      assert.deepEqual(await link.request({ kind: "state", path: "phase" }), { value: "ready" });
    } finally {
      await link.close();
      memory.close();
    }
  });
});

describe("quadcade virtual-board", () => {
  it("prints its port first, and serves one run after another", async function () {
    await needXs(this);
    const child = spawn(process.execPath, [commandPath, "virtual-board", "--board", "vga32-640"]);
    try {
      const [port] = await once(createInterface(child.stdout), "line");
      for (let runs = 0; runs < 2; runs++) {
        const { stderr } = await quadcade(["run", "short", "--target", port], { cwd });
        assert.match(stderr, /1 passed on virtual vga32-640/);
      }
    } finally {
      child.kill();
    }
  });
});
