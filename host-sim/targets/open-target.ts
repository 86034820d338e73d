import type { ChildProcess } from "node:child_process";
import { existsSync } from "node:fs";
import { memoryHint } from "../../hardware/firmware/failure.js";
import type { GuestProcess } from "../engines/xs/guest-process.js";
import type { Line } from "../link/line.js";
import { type Link, openDesktopLink } from "../link/link.js";
import { UserError } from "../user-error.js";
import { nodeThreadLine } from "./node-thread.js";
import { processLine } from "./process.js";
import type { TargetOptions } from "./target.js";

/** The targets that run on this computer. Each is loaded only when it is used. */
const DESKTOP_LINES = new Map<string, (options: TargetOptions) => Promise<Line>>([
  ["node", async (options) => nodeThreadLine(options)],
  ["xs", async (options) => engineLine("xs", await (await import("./xs.js")).startXs(options), options)],
  ["sdk", async (options) => engineLine("sdk", await (await import("./sdk.js")).startSdk(options), options)],
]);

function engineLine(name: string, child: ChildProcess | GuestProcess, { board }: TargetOptions): Line {
  return processLine(name, child, memoryHint(board.xsMemoryKiB));
}

/** Whether the target is the firmware on a chip, be it QEMU's. */
export function isSerialPort(target: string): boolean {
  return !DESKTOP_LINES.has(target);
}

/** Starts `node`, `xs`, `sdk` or `qemu`, or opens a serial port, and opens a session. The caller closes the link. */
export async function openTarget(target: string, options: TargetOptions): Promise<Link> {
  if (target === "qemu") {
    const { Emulator } = await import("./qemu/emulator.js");
    const { openEmulatorLink } = await import("./qemu/emulator-link.js");
    return openEmulatorLink(await Emulator.start({ image: options.image }));
  }
  const line = await DESKTOP_LINES.get(target)?.(options);
  if (!line && !/[/\\]|^COM\d+$/i.test(target) && !existsSync(target)) {
    throw new UserError(
      `"${target}" is not a target. Use node, xs, sdk, qemu, a serial port's path, socket://HOST:PORT or rfc2217://HOST:PORT.`,
    );
  }
  return line ? openDesktopLink(line) : (await import("../link/serial.js")).openSerial(target);
}
