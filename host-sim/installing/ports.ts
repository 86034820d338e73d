import { existsSync, realpathSync } from "node:fs";
import { SerialPort } from "serialport";
import type { Link } from "../link/link.js";
import { isRemotePort, openPort } from "../link/ports/port.js";
import { openSerial } from "../link/serial.js";
import { UserError } from "../user-error.js";
import { visible } from "../wording.js";

export interface UsbPort {
  readonly path: string;
  readonly manufacturer?: string;
  readonly vendorId: number;
  readonly productId: number;
}

/** The ports that may have a board behind them. A computer's built-in and Bluetooth ports have no USB vendor. */
export async function findPorts(): Promise<UsbPort[]> {
  const ports = await SerialPort.list().catch((error: Error) => {
    throw new UserError(
      `The serial ports could not be listed (${error.message}). Name the board's with --port.`,
    );
  });
  const usbPorts = ports
    .filter(({ vendorId }) => vendorId)
    .map(({ path, manufacturer, vendorId = "", productId = "" }) => ({
      path,
      manufacturer,
      vendorId: Number.parseInt(vendorId, 16),
      productId: Number.parseInt(productId, 16),
    }));
  // With WCH's driver, macOS shows a CH9102 twice, and only the driver's port can flash.
  const driven = (path: string) => path.replace(".usbmodem", ".wchusbserial");
  return usbPorts.filter(
    ({ path }) => !usbPorts.some((other) => other.path !== path && other.path === driven(path)),
  );
}

/** The port asked for, or else the only USB one. */
export async function choosePort(asked: string | undefined): Promise<string> {
  if (asked !== undefined) return asked;
  const ports = await findPorts();
  if (ports.length === 1) return ports[0].path;
  if (ports.length === 0) {
    throw new UserError(
      "There is no USB serial port. Plug the board in with a cable that carries data, as many only charge. " +
        "On Windows and macOS, its USB chip (CP210x, CH340 or CH9102) may need its maker's driver.",
    );
  }
  const lines = ports.map(({ path, manufacturer = "" }) =>
    visible(`  --port ${path}  ${manufacturer}`).trimEnd(),
  );
  throw new UserError(`There are ${ports.length} USB serial ports. Name the board's:\n${lines.join("\n")}`);
}

/** As `choosePort`, and opens it once to see that it can be, and has no other reader. That resets most boards. */
export async function findPort(asked: string | undefined): Promise<string> {
  const path = await choosePort(asked);
  const port = await openPort(path);
  const suspicion = port.suspicion();
  await port.close();
  if (suspicion) throw new UserError(`${path}: ${suspicion}`);
  return path;
}

/** What USB says of a port, if this computer can tell. */
export async function usbPortAt(path: string): Promise<UsbPort | undefined> {
  if (isRemotePort(path)) return undefined;
  // Linux has links by serial number, macOS has each port as cu. and as tty., and Windows ignores case.
  const device = (name: string) =>
    (name.startsWith("/") && existsSync(name) ? realpathSync(name) : name)
      .replace("/cu.", "/tty.")
      .toLowerCase();
  const ports = await findPorts().catch(() => []);
  return ports.find((port) => device(port.path) === device(path));
}

/** Holds a session with the firmware for as long as `use` takes. The board then goes back to normal play. */
export async function withBoard<Result>(
  asked: string | undefined,
  use: (link: Link) => Promise<Result>,
): Promise<Result> {
  const link = await openSerial(await choosePort(asked));
  try {
    return await use(link);
  } finally {
    await link.close();
  }
}
