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

/** Resolves to a function that halts the chip and sends GDB's packets. Each but the last must leave it halted. */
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
  socket.on("error", () => {});
  await emulator.monitor.command("human-monitor-command", { "command-line": "gdbserver chardev:gdb" });
  await emulator.monitor.command("cont");

  let heard = "";
  socket.on("data", (bytes) => {
    heard += bytes;
  });
  return async (...packets) => {
    await emulator.monitor.command("stop");
    for (const [index, packet] of packets.entries()) {
      const sum = Buffer.from(packet).reduce((total, byte) => total + byte);
      heard = "";
      socket.write(`+$${packet}#${Buffer.of(sum).toString("hex")}`);
      // The stub acknowledges with a plus, and replies once the chip is halted again.
      while (index < packets.length - 1 && !/\+\$.*#/.test(heard)) await once(socket, "data");
    }
  };
}
