import assert from "node:assert/strict";
import { once } from "node:events";
import { join } from "node:path";
import { CAUSES } from "#hardware/firmware/failure.js";
import { install, installedOn } from "#host-sim/installing/install.js";
import { Emulator } from "#host-sim/targets/qemu/emulator.js";
import { openEmulatorLink } from "#host-sim/targets/qemu/emulator-link.js";
import { gameWith } from "../support/cartridges.js";
import { scratchFolder } from "../support/command.js";
import { builtImage, IMAGE_TIMEOUT_MS } from "./built-image.js";
import { addressOf, attachDebugger } from "./debugger.js";

/** What a game does, where it lacks the guards that packing adds. */
const GAME_FAULTS = {
  "full-heap": "for (let list; ; ) list = [list, new ArrayBuffer(4000)];",
  "full-stack": "const dive = () => 1 + dive(); dive();",
  hang: "for (;;);",
};

/** Packets for GDB's stub. `Z` and `z` set and clear a breakpoint, `c` goes on or jumps, and `M` writes memory. */
function runTo(symbol, from = "") {
  const breakpoint = `0,${addressOf(symbol)},3`;
  return [`Z${breakpoint}`, `c${from}`, `z${breakpoint}`];
}

/** No game is known to cause it, so this does what the firmware would do after it. */
function restartAfter(cause) {
  return [`M${addressOf("retained")},1:0${CAUSES.indexOf(cause) + 1}`, `c${addressOf("esp_restart")}`];
}

const UPSETS = {
  panic: () => ["c0"],
  // QEMU has no supply to dip, so this enters ESP-IDF's handler for that interrupt. Its last step, a reset of the whole
  // system, is swapped for one of the cores: after the former, QEMU's slow ROM trips the start-up watchdog.
  "brown-out": () => [
    ...runTo("esp_rom_software_reset_system", addressOf("rtc_brownout_isr_handler")),
    `c${addressOf("esp_restart_noos")}`,
  ],
  exception: () => restartAfter("exception"),
  "missing-built-in": () => restartAfter("missing-built-in"),
};

describe("The real image, after a restart", function () {
  this.timeout(IMAGE_TIMEOUT_MS);
  let flash;
  let emulator;
  let link;
  let send;
  let printed;

  async function powerOn() {
    await link?.close();
    emulator = await Emulator.start({ image: await builtImage(), flash });
    link = await openEmulatorLink(emulator);
    emulator.uart.on("data", (bytes) => {
      printed += bytes.toString("latin1");
    });
    send = await attachDebugger(emulator);
  }

  /** Resolves to what the board says once it is back. */
  async function upset(cause) {
    printed = "";
    // From the firmware's own loop, where it holds no lock.
    await send(...runTo("esp_task_wdt_reset"), ...UPSETS[cause]());
    while (!printed.includes("rst:"))
      await once(emulator.uart, "data", { signal: AbortSignal.timeout(link.line.silenceMs) });
    return (await link.open()).hello;
  }

  before(async () => {
    flash = join(scratchFolder(), "flash.bin");
    await powerOn();
    const games = Object.entries(GAME_FAULTS).map(([name, code]) => gameWith(`press() { ${code} }`, name));
    await install(link, games);
  });
  after(() => link?.close());

  for (const cause of CAUSES) {
    it(`says that the cause was ${cause}`, async () => {
      await link.open();
      await link.call({ kind: "begin" });
      if (cause in GAME_FAULTS) {
        await link.call({ kind: "game", name: cause });
        await assert.rejects(link.call({ kind: "tap", button: "up" }), /rebooted|restarted/);
        assert.equal((await link.open()).hello.failure.game, cause);
      } else {
        await upset(cause);
      }
      const { failure, safeMode } = link.hello;
      assert.deepEqual([failure.cause, failure.recent, safeMode], [cause, true, false]);
      if (cause === "panic") assert.match(printed, /Guru Meditation Error.*Backtrace/s);
    });
  }

  it("goes into safe mode at the third failed start, and comes out at a power cut", async () => {
    await powerOn();
    for (const expected of [false, false, true]) assert.equal((await upset("panic")).safeMode, expected);
    assert.equal((await installedOn(link)).cartridges.length, Object.keys(GAME_FAULTS).length);

    await powerOn();
    const { failure, safeMode } = link.hello;
    assert.deepEqual([failure.cause, failure.recent, safeMode], ["panic", false, false]);
  });
});
