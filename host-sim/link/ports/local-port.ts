import { promisify } from "node:util";
import { SerialPort } from "serialport";
import { BAUD_RATE } from "../../../src/link/messages.js";
import { UserError } from "../../user-error.js";
import { otherProgramsOn } from "./other-programs.js";
import type { Port, Signals } from "./port.js";

/** What a pseudo-terminal answers. */
const NO_SUCH_LINES = /inappropriate ioctl/i;

export async function openLocalPort(path: string): Promise<Port> {
  const port = new SerialPort({ path, baudRate: BAUD_RATE, autoOpen: false });
  const failure = await new Promise<Error | null>((resolve) => port.open(resolve));
  if (failure) throw new UserError(whyNotOpen(path, failure.message));
  let closing = false;
  port.on("error", () => {});
  return {
    path,
    onData: (listener) => port.on("data", listener),
    onLost(listener) {
      const unplugged = () => closing || listener("was unplugged: its port is gone");
      port.on("error", unplugged).on("close", unplugged);
    },
    write: (bytes) => port.write(bytes),
    setSignals: (signals) =>
      setSignals(port, signals).catch(({ message }: Error) => {
        if (NO_SUCH_LINES.test(message)) return;
        throw new UserError(
          `${path} refused to move DTR and RTS, which reset the board: ${message}. Unplug the board, and plug it in again.`,
        );
      }),
    setBaudRate: (baudRate) =>
      promisify(port.update.bind(port))({ baudRate }).catch(({ message }: Error) => {
        throw new UserError(`${path} cannot run at ${baudRate} baud: ${message}`);
      }),
    suspicion: () => otherProgramsOn(path),
    close() {
      closing = true;
      return new Promise((resolve) => port.close(() => resolve()));
    },
  };
}

async function setSignals(port: SerialPort, signals: Signals): Promise<void> {
  if (process.platform !== "linux") return promisify(port.set.bind(port))(signals);
  const { setModemLines } = await import("./linux-modem-lines.js");
  setModemLines(port.port?.fd ?? -1, signals);
}

/** serialport gives the system's words, and no code. */
function whyNotOpen(path: string, message: string): string {
  if (/no such file|not found/i.test(message)) {
    return `There is no serial port ${path}. Plug the board in; \`quadcade doctor\` lists the ports.`;
  }
  if (/lock|busy|access denied/i.test(message)) {
    return `${path} is busy. ${otherProgramsOn(path) ?? "Close the program that has it open, such as a serial monitor."}`;
  }
  if (/permission/i.test(message)) {
    return `No permission to open ${path}. Join the group that owns it (often dialout or uucp), then log in again.`;
  }
  return `${path} cannot be opened as a serial port: ${message}`;
}
