import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { install, installedOn } from "#host-sim/installing/install.js";
import { openSerial } from "#host-sim/link/serial.js";
import { packagePath } from "#host-sim/paths.js";
import { Emulator } from "#host-sim/targets/qemu/emulator.js";
import { openEmulatorLink } from "#host-sim/targets/qemu/emulator-link.js";
import { gameWith } from "../support/cartridges.js";
import { commandPath, quadcade, scratchFolder } from "../support/command.js";
import { builtImage, IMAGE_TIMEOUT_MS } from "./built-image.js";

const FAST_REQUESTS = 3000;

describe("The real image's port", function () {
  this.timeout(IMAGE_TIMEOUT_MS);
  let image;
  let flash;
  let child;
  let link;
  beforeEach(async () => {
    image = await builtImage();
    flash = join(scratchFolder(), "my, board.bin");
  });
  afterEach(async () => {
    await link?.close();
    child?.kill();
    link = child = undefined;
  });

  /** Resolves to the port that `virtual-board` prints. */
  async function serve() {
    const args = [commandPath, "virtual-board", "--image", image, "--flash", flash];
    child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
    for await (const line of createInterface(child.stdout)) return line;
    throw new Error("virtual-board printed no port");
  }

  async function succeeds(...args) {
    const { status, stdout, stderr } = await quadcade(args);
    assert.equal(status, 0, stdout + stderr);
    return stdout;
  }

  it("serves install, list and doctor, keeps its flash, and lets go of it when killed", async () => {
    const port = await serve();
    assert.match(port, /^socket:\/\/127\.0\.0\.1:\d+$/);
    await succeeds("install", packagePath("docs/examples/starter"), "--port", port);
    assert.match(await succeeds("doctor", "--port", port), /Board +qemu.*Last failure +none.*ok +QEMU/s);
    const second = await quadcade(["virtual-board", "--image", image, "--flash", flash], {
      timeout: 120_000,
    });
    assert.match(second.stderr, /Another emulator is using/);

    child.kill("SIGKILL");
    await once(child, "close");
    // An emulator that had been left behind would still hold the file's lock.
    assert.match(await succeeds("list", "--port", await serve()), /^starter /m);
  });

  it(`answers ${FAST_REQUESTS} fast requests, and neither goes deaf nor restarts`, async () => {
    link = await openSerial(await serve());
    await link.call({ kind: "begin" });
    for (let sent = 0; sent < FAST_REQUESTS; sent++)
      assert.equal((await link.call({ kind: "wait", ms: sent % 2 })).ms, sent % 2);
    assert.equal((await link.open()).hello.failure, undefined);
  });

  it("does not take a slow restart for silence", async () => {
    link = await openSerial(await serve());
    await install(link, [gameWith("press() { for (;;); }", "stuck")]);
    await link.call({ kind: "begin" });
    await link.call({ kind: "game", name: "stuck" });
    await assert.rejects(link.call({ kind: "tap", button: "up" }), /stuck for 5 seconds/);
  });

  it("keeps a whole game, old or new, through a power cut during an install", async () => {
    const version = (number, name = "hen") =>
      gameWith(`state: () => ({ version: ${number}, text: "${`${number}`.repeat(6000)}".length })`, name);
    let emulator;
    async function powerOn() {
      emulator = await Emulator.start({ image, flash });
      link = await openEmulatorLink(emulator);
    }
    async function versionOf(name) {
      await link.call({ kind: "begin" });
      await link.call({ kind: "game", name });
      return (await link.call({ kind: "state", path: "version" })).value;
    }

    await powerOn();
    await install(link, [version(1), version(7, "bystander")]);
    // In mid-transfer, and then while the board is putting the new version in the old one's place.
    for (const [share, delayMs, allowed] of [
      [0.5, 0, [1]],
      [1, 50, [1, 2]],
    ]) {
      let cut;
      const onProgress = (sent, total) => {
        if (sent >= share * total) cut ??= sleep(delayMs).then(() => emulator.stop());
      };
      await install(link, [version(2)], onProgress).catch((error) =>
        assert.match(error.message, /QEMU stopped/),
      );
      await cut;
      await powerOn();
      assert.ok(allowed.includes(await versionOf("hen")));
      assert.equal(await versionOf("bystander"), 7);
      assert.equal((await installedOn(link)).cartridges.length, 2);
    }
    await install(link, [version(3)]);
    assert.equal(await versionOf("hen"), 3);
  });
});
