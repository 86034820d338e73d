import type { Line } from "../../link/line.js";
import { TargetSilent } from "../../link/line.js";
import { Link } from "../../link/link.js";
import { EMULATOR_SILENCE_MS } from "../../link/serial.js";
import { UserError } from "../../user-error.js";
import { visibleLines } from "../../wording.js";
import type { Emulator } from "./emulator.js";

const LABEL = "the qemu target";
/** Enough for ESP-IDF's report of a panic. */
const QUOTED_CHARACTERS = 2000;

/** Waits for the firmware to boot, and opens a session. Closing the link calls `close`. */
export async function openEmulatorLink(emulator: Emulator, close = () => emulator.stop()): Promise<Link> {
  const { uart } = emulator;
  const listeners: ((bytes: Buffer) => void)[] = [];
  const hear = (listener: (bytes: Buffer) => void) => listeners.push(listener) && uart.on("data", listener);
  let booted = false;
  let printed = "";
  hear((bytes) => {
    printed = (printed + bytes.toString("latin1")).slice(-QUOTED_CHARACTERS);
  });
  const line: Line = {
    label: LABEL,
    silenceMs: EMULATOR_SILENCE_MS,
    // A chip drops what it is sent while it starts. But a repeated request would spoil a count of instructions.
    get lossy() {
      return !(booted && emulator.counting);
    },
    listen(onBytes, onLost) {
      hear(onBytes);
      emulator.ended.then(onLost);
    },
    write: (bytes) => uart.write(bytes),
    close() {
      for (const listener of listeners) uart.off("data", listener);
      return close();
    },
  };
  try {
    const link = await new Link(line).open();
    booted = true;
    return link;
  } catch (error) {
    await emulator.stop();
    if (!(error instanceof TargetSilent)) throw error;
    const output = visibleLines(printed.replaceAll("\r", "").trim());
    throw new UserError(`The firmware does not answer on QEMU. The chip's last output:\n${output}`);
  }
}
