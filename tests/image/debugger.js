// Upsets the emulated chip in ways that no game can, through QEMU's stub for GDB.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { loadBoard } from "#host-sim/boards/load-board.js";
import { buildFolder, projectPath } from "#host-sim/flashing/build-folder.js";
import { listenOnLoopback } from "#host-sim/targets/qemu/emulator.js";

/** Where a function or a variable is in the image that was last built. */
export function addressOf(symbol) {
  const board = loadBoard("qemu");
  const elf = join(buildFolder(board), projectPath(board), "build", "xs_esp32.elf");
  const symbols = execFileSync("xtensa-esp32-elf-nm", [elf], { encoding: "utf8", maxBuffer: 2 ** 26 });
  return new RegExp(`^(\\w+) \\w ${symbol}\\r?$`, "m").exec(symbols)[1];
}

/** Resolves to a function that halts the chip and sends GDB's packets, of which the last must resume it. */
export async function attachDebugger(emulator) {
  const server = await listenOnLoopback();
  const connected = once(server, "connection");
  const { address: host, port } = server.address();
  const addr = { type: "inet", data: { host, port: `${port}` } };
  await emulator.monitor.command("chardev-add", {
    id: "gdb",
    backend: { type: "socket", data: { addr, server: false } },
  });
  const [socket] = await connected;
  server.close();
  socket.on("error", () => {}).resume();
  await emulator.monitor.command("human-monitor-command", { "command-line": "gdbserver chardev:gdb" });
  await emulator.monitor.command("cont");

  return async (...packets) => {
    await emulator.monitor.command("stop");
    for (const packet of packets) {
      const sum = Buffer.from(packet).reduce((total, byte) => total + byte);
      socket.write(`+$${packet}#${Buffer.of(sum).toString("hex")}`);
    }
  };
}
