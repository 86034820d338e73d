import assert from "node:assert/strict";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { install } from "#host-sim/installing/install.js";
import { openSerial } from "#host-sim/link/serial.js";
import { ChipMemory } from "#host-sim/targets/virtual/chip-memory.js";
import { gameWith } from "../../../support/cartridges.js";
import { scratchFolder } from "../../../support/command.js";
import { startVirtualBoard } from "../../../support/virtual-board.js";

const FAULTS = {
  "full-heap": "for (let list; ; ) list = { list };",
  "full-stack": "const dive = () => 1 + dive(); dive();",
  "missing-built-in": '(() => {}).constructor("");',
  hang: "for (;;);",
};

describe("the virtual board", () => {
  let board;
  let link;
  afterEach(async () => {
    await link?.close();
    await board?.stop();
    link = board = undefined;
  });

  it("restarts as a chip does, keeps its port, and says why", async function () {
    const cartridges = Object.entries(FAULTS).map(([name, code]) => gameWith(`press() { ${code} }`, name));
    board = await startVirtualBoard(this, { cartridges, watchdogMs: 300 });
    link = await openSerial(board.path);
    for (const cause of Object.keys(FAULTS)) {
      await link.call({ kind: "begin" });
      await link.call({ kind: "game", name: cause });
      await assert.rejects(
        link.call({ kind: "tap", button: "up" }, { silenceMs: 120_000 }),
        /rebooted|restarted/,
      );
      await link.open();
      assert.deepEqual(link.hello.failure, { cause, game: cause, recent: true });
      assert.equal(link.hello.safeMode, false);
    }
    await board.upset("brown-out");
    assert.equal((await link.open()).hello.failure.cause, "brown-out");
  });

  it("keeps its games and its last failure in a flash file", async function () {
    const flash = join(scratchFolder(), "my board.bin");
    board = await startVirtualBoard(this, { flash });
    link = await openSerial(board.path);
    await install(link, [gameWith("state: () => ({ eggs: 3 })", "poule")], () => {});
    await board.upset("panic");
    await link.open();
    await link.close();
    await board.stop();
    assert.equal(statSync(flash).size, 4 * 1024 * 1024);

    board = await startVirtualBoard(this, { flash });
    link = await openSerial(board.path);
    assert.deepEqual([link.hello.failure.cause, link.hello.failure.recent], ["panic", false]);
    await link.call({ kind: "begin" });
    await link.call({ kind: "game", name: "poule" });
    assert.equal((await link.call({ kind: "state", path: "eggs" })).value, 3);
  });

  it("has the stack to go on, in normal play, with the deepest example once it is installed", async function () {
    board = await startVirtualBoard(this);
    link = await openSerial(board.path);
    await install(link, [
      readFileSync(new URL("../../../saves/cartridge-1/crepes.cartridge", import.meta.url)),
    ]);
    await link.open();
    assert.equal((await link.open()).hello.failure, undefined);
  });

  it("leaves alone a file that is no chip's flash", () => {
    const path = join(scratchFolder(), "notes.txt");
    writeFileSync(path, "mine");
    assert.throws(() => new ChipMemory(path), /is not a chip's flash/);
    assert.throws(() => new ChipMemory(scratchFolder()), /Cannot keep the flash/);
    assert.equal(readFileSync(path, "utf8"), "mine");
  });
});
