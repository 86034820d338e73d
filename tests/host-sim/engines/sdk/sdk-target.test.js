import assert from "node:assert/strict";
import { loadBoard } from "#host-sim/boards/load-board.js";
import { SDK_HOST } from "#host-sim/engines/sdk/installation.js";
import { packageSources } from "#host-sim/engines/sdk/project-files.js";
import { endOf } from "#host-sim/engines/xs/process-end.js";
import { Link } from "#host-sim/link/link.js";
import { Camera } from "#host-sim/scenarios/run/camera.js";
import { processLine } from "#host-sim/targets/process.js";
import { startSdk } from "#host-sim/targets/sdk.js";
import { GAMES } from "#src/games/list.js";
import { RESOURCE, resourceWith } from "../../../support/built-in-games.js";
import { needInstalled, skip } from "../../../support/prerequisite.js";

/** An entry point that does what the first byte of its content says. */
const TRIALS = `
import { openCartridge } from "../../../../src/cartridge/cartridge.js";
const table = new Uint8Array(4);
const deeper = (depth) => depth && 1 + deeper(depth - 1);
const trials = [
  () => { table[0] = 1; },
  () => deeper(200),
  () => new globalThis["Weak" + "Ref"]({}),
  (kept, kiB) => { for (let at = 0; at < kiB; at++) kept.push(new ArrayBuffer(1024)); },
  (kept, kiB) => { for (let at = 0; at < kiB; at++) kept.push(new Array(64).fill(0)); },
  (kept, kiB) => { for (let at = 0; at < kiB * 32; at++) kept = { kept }; },
];
export default function (width, flash) {
  const bytes = openCartridge(new Uint8Array(flash)).content;
  trials[bytes[0]]([], bytes[1]);
}`;

describe("the sdk target, with the installed Moddable SDK", function () {
  // The first build compiles the engine.
  this.timeout(600_000);

  before(function () {
    needInstalled(this, "MODDABLE");
    if (SDK_HOST === "win") skip(this, "it runs on Linux and macOS");
  });

  for (const boardName of ["devkit-ili9341", "vga32", "vga32-640"]) {
    it(`draws every game through Poco with the simulator's pixels, on ${boardName}`, async () => {
      const board = loadBoard(boardName);
      const link = new Link(processLine("sdk", await startSdk({ board, cartridges: [RESOURCE] })));
      try {
        await (await link.open()).request({ kind: "begin" });
        const camera = new Camera(link);
        for (const { name } of GAMES) {
          await link.request({ kind: "game", name });
          for (const button of ["restart", "restart", "down", "restart", "restart", "restart"]) {
            await link.request({ kind: "tap", button });
            await link.request({ kind: "wait", ms: 700 });
            const { display } = await link.request({ kind: "scene", readBack: true });
            assert.equal(display.width, board.display.width);
            await camera.checkDisplay();
          }
        }
      } finally {
        await link.close();
      }
    });
  }

  it("exits when its input closes", async () => {
    const child = await startSdk({ board: loadBoard(), cartridges: [RESOURCE] });
    child.stdin.end();
    assert.equal(await endOf(child), "stopped (status 0)");
  });

  const attempt = async (...content) => {
    const sources = packageSources().set("dist/host-sim/engines/sdk/guest/sdk.js", TRIALS);
    const board = { ...loadBoard(), xsMemoryKiB: 96 };
    return endOf(await startSdk({ board, cartridges: [resourceWith(Uint8Array.from(content))] }, sources));
  };

  it("fails as a board would on a write to preloaded state, deep recursion or a stripped built-in", async () => {
    assert.match(await attempt(0), /status 1.*TypeError.*read-only/s);
    assert.match(await attempt(1), /status 1.*stack overflow/);
    assert.match(await attempt(2), /status 1.*dead strip/);
  });

  // Of 96 KiB, the stack takes 10, and slots at least 32.
  for (const [what, trial, fitsKiB, overflowsKiB] of [
    ["bytes", 3, 34, 44],
    ["array items of 16 bytes", 4, 34, 44],
    ["slots of 16 bytes", 5, 74, 84],
  ]) {
    it(`holds ${fitsKiB} KiB of ${what} in a board's 96, but not ${overflowsKiB}`, async () => {
      assert.equal(await attempt(trial, fitsKiB), "stopped (status 0)");
      assert.match(await attempt(trial, overflowsKiB), /status 1.*memory full/);
    });
  }
});
