import assert from "node:assert/strict";
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, openSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import fc from "fast-check";
import { open } from "quadcade/test";
import { Link } from "#host-sim/link/link.js";
import { openPort } from "#host-sim/link/ports/port.js";
import { TelnetReader, telnetData, telnetParameters } from "#host-sim/link/ports/telnet.js";
import { scratchFolder } from "../../../support/command.js";
import { needProgram, skip } from "../../../support/prerequisite.js";
import { remoteBoard } from "../../../support/remote-board.js";
import { plugIn } from "../../../support/terminal.js";
import { startVirtualBoard } from "../../../support/virtual-board.js";

async function listen(onConnection) {
  const server = createServer(onConnection);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { port: server.address().port, close: () => new Promise((resolve) => server.close(resolve)) };
}

async function freePort() {
  const { port, close } = await listen();
  await close();
  return port;
}

describe("a board behind ser2net", () => {
  let virtual;
  let server;
  before(async function () {
    virtual = await startVirtualBoard(this);
  });
  after(() => virtual?.stop());
  afterEach(() => server?.kill() && once(server, "exit"));

  for (const [scheme, accepter] of [
    ["socket", "tcp"],
    ["rfc2217", "telnet(rfc2217),tcp"],
  ]) {
    it(`plays over ${scheme}://, and is refused to a second host meanwhile`, async function () {
      const port = await freePort();
      const config = [
        "connection: &board",
        `  accepter: ${accepter},127.0.0.1,${port}`,
        `  connector: serialdev,${virtual.path},115200n81,local`,
        "  options:",
        "    chardelay: false",
      ];
      server = spawn(needProgram(this, "ser2net", "/usr/sbin/ser2net"), [
        "-n",
        "-u",
        ...config.flatMap((line) => ["-Y", line]),
      ]);
      const target = `${scheme}://127.0.0.1:${port}`;
      let board;
      while (!board && server.exitCode === null) {
        board = await open({ target }).catch((error) =>
          /refused/.test(error.message) ? sleep(50) : Promise.reject(error),
        );
      }
      const node = await open();
      try {
        // The art and the checksums hold every byte that Telnet must escape.
        const play = async (each) => [
          await each.run("game bowling\nwait 500\nstate"),
          (await each.picture()).checksum,
        ];
        assert.deepEqual(await play(board), await play(node));
        await assert.rejects(open({ target }), /hung up, saying "Port already in use"/);
      } finally {
        await Promise.all([board.close(), node.close()]);
      }
    });
  }
});

describe("a remote port", () => {
  it("says what is wrong with its address or its server", async () => {
    for (const path of ["socket://127.0.0.1", "http://127.0.0.1:1", "rfc2217://127.0.0.1:99999"])
      await assert.rejects(openPort(path), /is not a remote port/);
    await assert.rejects(
      openPort(`socket://127.0.0.1:${await freePort()}`),
      /Cannot reach .*: connection refused/,
    );
    const raw = await remoteBoard();
    await assert.rejects(openPort(raw.path.replace("socket", "rfc2217")), /does not speak RFC 2217/);
    raw.close();
  });

  it("sets the speed and the reset lines by RFC 2217's numbers", async () => {
    const heard = [];
    const server = await listen((socket) => {
      socket.on("data", (bytes) => heard.push(bytes)).write(Buffer.from("fffd2cfffd18", "hex"));
    });
    const port = await openPort(`rfc2217://127.0.0.1:${server.port}`);
    await port.setSignals({ dtr: false, rts: true });
    await port.close();
    await server.close();
    const hex = Buffer.concat(heard).toString("hex");
    for (const setting of ["010001c200", "0208", "0301", "0401", "0501", "0509", "050b"])
      assert.ok(hex.includes(`fffa2c${setting}fff0`), setting);
    assert.ok(hex.includes("fffc18"), "an option that was not offered is declined");
  });

  it("finds the data among Telnet's commands, however the stream is split", () => {
    const bytes = fc.array(fc.oneof(fc.constantFrom(0xff, 0xf0, 0xfa, 0x0d, 0), fc.nat(255)));
    fc.assert(
      fc.property(bytes, bytes, bytes, fc.nat(), (before, parameters, after, cut) => {
        const stream = Buffer.concat([
          telnetData(before),
          telnetParameters(44, parameters),
          telnetData(after),
        ]);
        const reader = new TelnetReader(assert.fail, assert.fail);
        const at = cut % stream.length;
        const data = [stream.subarray(0, at), stream.subarray(at)].flatMap((part) => [...reader.read(part)]);
        assert.deepEqual(data, [...before, ...after]);
      }),
    );
  });
});

describe("a local port's reset lines, on Linux", () => {
  let terminal;
  let standIn;
  before(async function () {
    if (process.platform !== "linux") skip(this, "it stands in for Linux's driver");
    standIn = join(scratchFolder(), "no-break.so");
    const source = fileURLToPath(new URL("no-break.c", import.meta.url));
    execFileSync(needProgram(this, "cc"), ["-shared", "-fPIC", "-o", standIn, source]);
    terminal = await plugIn(needProgram(this, "socat"), () => () => {});
  });
  after(() => terminal?.unplug());

  const pulse = async (env) => {
    const script = `
      const { openPort } = await import("#host-sim/link/ports/port.js");
      const port = await openPort(process.argv[1]);
      await port.setSignals({ dtr: false, rts: true }).catch((error) => console.log(error.message));
      await port.setSignals({ dtr: true, rts: false }).catch(() => {});
      await port.close();`;
    const args = ["--input-type=module", "--eval", script, terminal.path];
    return (await promisify(execFile)(process.execPath, args, { env: { ...process.env, ...env } })).stdout;
  };

  it("move on a USB chip that has no break, as a CH9102", async () => {
    assert.equal(await pulse({ LD_PRELOAD: standIn }), "DTR 0, RTS 1\nDTR 1, RTS 0\n");
  });

  it("give the system's reason when they cannot move", async () => {
    assert.match(
      await pulse({ LD_PRELOAD: standIn, BROKEN: "1" }),
      /refused to move DTR and RTS.*i\/o error/,
    );
  });

  it("are passed over on a port that has none", async () => {
    assert.equal(await pulse({}), "");
  });
});

describe("a local port", () => {
  it("names another program that has it open, and not the one that made it", async function () {
    if (process.platform !== "linux") skip(this, "it reads Linux's /proc");
    const virtual = await startVirtualBoard(this);
    const port = await openPort(virtual.path);
    let rival;
    try {
      assert.equal(port.suspicion(), undefined);
      const input = openSync(virtual.path, constants.O_RDONLY | constants.O_NOCTTY);
      rival = spawn("cat", { stdio: [input, "ignore", "ignore"] });
      closeSync(input);
      const deaf = { ...port, label: "the board", lossy: true, listen() {} };
      await assert.rejects(
        new Link(deaf).open(50),
        new RegExp(`Another program .*: cat \\(process ${rival.pid}\\)`),
      );
    } finally {
      rival?.kill();
      await port.close();
      await virtual.stop();
    }
  });
});
