// Runs QEMU until standard input closes, which it does however Quadcade ends. QEMU alone would run on for ever.
// Its arguments are a temporary folder to remove afterwards, and the command.

import { spawn } from "node:child_process";
import { rmSync } from "node:fs";

const [folder, program, ...args] = process.argv.slice(2);
const qemu = spawn(program, args, { stdio: ["ignore", "ignore", "inherit"] });
const stop = () => qemu.kill();
process.stdin.on("close", stop).resume();
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, stop);
qemu.on("error", (error) => console.error(error.message));
qemu.on("close", (status) => {
  rmSync(folder, { recursive: true, force: true });
  process.exit(status ?? 1);
});
