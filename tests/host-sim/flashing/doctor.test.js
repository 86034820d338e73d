import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, closeSync, constants, openSync } from "node:fs";
import { createInterface } from "node:readline";
import { loadBoard } from "#host-sim/boards/load-board.js";
import { findSdk } from "#host-sim/engines/sdk/installation.js";
import { buildPath } from "#host-sim/engines/sdk/mcconfig.js";
import { findBuildTools, findEspIdf, findIdfPython } from "#host-sim/flashing/espressif.js";
import { choosePort, findPort } from "#host-sim/installing/ports.js";
import { UserError } from "#host-sim/user-error.js";
import { commandPath } from "../../support/command.js";
import { FakeFirmware } from "../../support/fake-firmware.js";
import { FakeToolchain } from "../../support/fake-toolchain.js";
import { needProgram, skip } from "../../support/prerequisite.js";
import { plugIn } from "../../support/terminal.js";

const ONLY_NODE = { MODDABLE: undefined, IDF_PATH: undefined };

describe("doctor", () => {
  let socat;
  let computer;
  let firmware;
  let port;

  async function plugInBoard(name) {
    port = await plugIn(socat, (send) => firmware.connect(send), name);
    computer.setUsbPorts(port.path);
  }

  before(function () {
    if (process.platform !== "linux") skip(this, "only on Linux can the list of ports be faked");
    socat = needProgram(this, "socat");
  });
  beforeEach(() => {
    computer = new FakeToolchain();
    firmware = new FakeFirmware();
    Object.assign(firmware.diagnosis, { board: loadBoard("m5stack"), freeBytes: 150 * 1024 });
  });
  afterEach(() => port?.unplug());

  it("finds nothing to mend on a computer that is ready, with a board that is still blank", async () => {
    firmware.connect = () => () => {};
    await plugInBoard();
    computer.setIdfVersion(6, 0, 2);
    const { status, stdout } = await computer.run(["doctor", "--board", "vga32"]);
    assert.equal(status, 0, stdout);
    assert.match(stdout, new RegExp(`vga32.*${port.path}.*is silent.*8.2.3.*6.0.2.*\n\nReady to flash`, "s"));
  });

  it("lists every fault at once, and links the guides of the versions that it needs", async () => {
    const { status, stdout } = await computer.run(["doctor"], ONLY_NODE);
    assert.equal(status, 1);
    assert.match(stdout, /no USB serial port.*MODDABLE is not set.*IDF_PATH is not set.*3 to fix/s);
    assert.equal(stdout.match(/moddable\/blob\/8\.2\.3\//g).length, 2);
  });

  it("gives a flashed board's firmware, board, memory and last failure, with no toolchain", async () => {
    await plugInBoard();
    const well = await computer.run(["doctor", "--port", port.path], ONLY_NODE);
    assert.equal(well.status, 0, well.stdout);
    assert.ok(well.stdout.includes(firmware.build));
    assert.match(
      well.stdout,
      /m5stack: ESP32.*96 KiB.*150 KiB.*0 of 16.*Last failure +none.*The board is well/s,
    );

    const failure = { cause: "exception", game: "bowling", detail: "\u001b[2JTypeError", recent: true };
    Object.assign(firmware.diagnosis, { safeMode: true, failure });
    const ill = await computer.run(["doctor"], ONLY_NODE);
    assert.equal(ill.status, 1);
    assert.match(ill.stdout, /FIX.*safe mode.*FIX +Last failure.*bowling.*<U\+001B>\[2JTypeError/s);
  });

  it("names a CH9102 that lacks its driver on macOS", async () => {
    await plugInBoard("tty.usbmodem5A4B");
    assert.match((await computer.run(["doctor"])).stdout, /FIX +USB driver.*CH9102/);
  });

  it("steps through colours, buttons and sound, and prints the board file", async () => {
    const presses = [];
    const tones = [];
    const answers = { "test-buttons": () => presses.splice(0), "test-tone": ({ hz }) => tones.push(hz) };
    firmware.services.push({
      kinds: ["test-colour", ...Object.keys(answers)],
      serve: (request, outcome) => outcome.reply(answers[request.kind]?.(request) ?? null),
    });
    await plugInBoard();
    const doctor = spawn(process.execPath, [commandPath, "doctor", "--test", "--port", port.path]);
    const type = (text) => () => doctor.stdin.write(`${text}\r\n`);
    const person = [
      [/screen show/, type("what?")],
      [/Type a number/, type(" 1 ")],
      [/which corner/, type("Bottom right")],
      [/marked RED/, type("3")],
      [/ UP /, () => presses.push("down")],
      [/ DOWN /, () => presses.push("up")],
      [/ RESTART /, type("")],
      [/ RESET /, () => presses.push("reset")],
      [/you hear/, type("1")],
    ];
    let output = "";
    createInterface({ input: doctor.stdout }).on("line", (line) => {
      output += `${line}\n`;
      person.find(([prompt]) => prompt.test(line))?.[1]();
    });
    assert.deepEqual(await once(doctor, "close"), [1, null]);
    const { display, buttons } = loadBoard("m5stack");
    assert.deepEqual(JSON.parse(output.slice(output.indexOf("{"))), {
      extends: "m5stack",
      display: { rotation: 180 - display.rotation, colourOrder: "rgb" },
      buttons: { up: buttons.down, down: buttons.up },
    });
    assert.match(output, /No press of restart/);
    assert.deepEqual(tones, [440, 880, 0]);
  });

  describe("gives the fix for", () => {
    const realEnvironment = process.env;
    afterEach(() => {
      process.env = realEnvironment;
    });

    async function checkAll() {
      process.env = computer.env;
      findSdk();
      findEspIdf();
      findBuildTools("esp32");
      findIdfPython();
      buildPath();
      await findPort();
    }
    const assertFix = (message) =>
      assert.rejects(checkAll, (error) => error instanceof UserError && message.test(error.message));
    const without = (name) => () => computer.remove(name);

    for (const [fault, cause, message] of [
      ["no port", () => {}, /no USB serial port.*cable that carries data/],
      [
        "several ports",
        () => computer.setUsbPorts("one", "two"),
        /2 USB serial ports.*--port one\s+--port two/s,
      ],
      ["no way to list ports", without("bin/udevadm"), /could not be listed.*--port/],
      [
        "another SDK",
        () => computer.write("sdk/tools/VERSION", "7.0.0"),
        /version 7.0.0.*git checkout 8.2.3/,
      ],
      ["a folder that is no SDK", without("sdk/tools/VERSION"), /holds no Moddable SDK/],
      ["an SDK that is not built", without("sdk/build/bin/lin/release/tools"), /not built.*makefiles\/lin/],
      [
        "another ESP-IDF",
        () => computer.setIdfVersion(6, 1, 0),
        /is v6.1.0, and the Moddable SDK needs v6.0/,
      ],
      ["an ESP-IDF from an archive", without("idf/.git"), /not a git clone/],
      [
        "a clone without its tag",
        () => computer.script("bin/git", "echo 1a2b3c"),
        /"1a2b3c".*git fetch --tags/,
      ],
      [
        "another user's clone",
        () => computer.script("bin/git", "echo dubious ownership >&2; exit 1"),
        /dubious/,
      ],
      ["a clone without submodules", without("idf/components/heap/tlsf/.git"), /git submodule update/],
      ["no compiler", without("bin/xtensa-esp32-elf-gcc"), /gcc is not on PATH.*export.sh/s],
      ...["git", "cmake", "ninja", "make", "bash", "python", "idf.py"].map((name) => [
        `no ${name}`,
        without(`bin/${name}`),
        new RegExp(`^${name} is not on PATH`),
      ]),
      [
        "a Python without ESP-IDF's packages",
        () => computer.script("bin/python", "echo No module named click; exit 1"),
        /idf.py --version" fails:\n {2}No module named click.*export.sh/s,
      ],
      [
        "a space in the cache's path",
        () => Object.assign(computer.env, { QUADCADE_CACHE: computer.path("a b") }),
        /a space.*Set QUADCADE_CACHE/,
      ],
    ]) {
      it(fault, () => {
        cause();
        return assertFix(message);
      });
    }

    it("a port that another program reads", async () => {
      await plugInBoard();
      const held = openSync(port.path, constants.O_RDONLY | constants.O_NOCTTY);
      const reader = spawn("cat", { stdio: [held, "ignore", "ignore"] });
      closeSync(held);
      await once(reader, "spawn");
      await assertFix(/Another program has the port open.*cat \(process/).finally(() => reader.kill());
    });

    it("a port that the user may not open", async function () {
      if (process.getuid() === 0) skip(this, "root may open any port");
      await plugInBoard();
      chmodSync(port.path, 0);
      await assertFix(/No permission.*dialout/);
    });

    it("nothing, when macOS shows one CH9102 as two ports", async () => {
      computer.setUsbPorts("/dev/tty.usbmodem5A", "/dev/tty.wchusbserial5A");
      process.env = computer.env;
      assert.equal(await choosePort(), "/dev/tty.wchusbserial5A");
    });
  });
});
