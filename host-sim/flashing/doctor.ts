import type { Board } from "../../hardware/boards/board.js";
import { loadBoard } from "../boards/load-board.js";
import { findSdk, SDK_VERSION } from "../engines/sdk/installation.js";
import { findPort, usbPortAt } from "../installing/ports.js";
import type { Link } from "../link/link.js";
import { openSerial } from "../link/serial.js";
import { UserError, userMessage } from "../user-error.js";
import { reportOn } from "./board-report.js";
import { testBoard } from "./board-test.js";
import { buildFolder } from "./build-folder.js";
import { Checklist } from "./checklist.js";
import { findBuildTools, findEspIdf, findIdfPython, type Installed } from "./espressif.js";
import { findQemu } from "./qemu-installation.js";
import { driverFault } from "./writing-fixes.js";

export interface DoctorOptions {
  readonly board?: string;
  readonly port?: string;
  readonly test?: boolean;
}

/** Makes each check that `flash` makes, and asks the board how it is. Gives the number of faults. */
export async function doctor(options: DoctorOptions): Promise<number> {
  const list = new Checklist();
  const nameOf = ({ name }: Board) => name;
  const checkBoard = (file: string) => list.check("Board file", () => loadBoard(file), nameOf);
  const board = options.board === undefined ? undefined : await checkBoard(options.board);
  const port = await list.check("Serial port", () => findPort(options.port));
  const link = port === undefined ? undefined : await greet(port, list);
  try {
    if (link) await reportOn(link, list, board);
    if (link && options.test) return list.faults + (await testBoard(link));
  } finally {
    await link?.close();
  }
  if (options.test) throw new UserError("\nThe test needs a board that answers.");

  // Whoever has only a flashed board and Node has nothing to fix.
  if (link && !process.env.MODDABLE && !process.env.IDF_PATH) {
    list.note("Toolchains", "not set up. Only building the firmware needs them.");
    console.log(list.faults === 0 ? "\nThe board is well." : `\n${list.faults} to fix.`);
    return list.faults;
  }
  const built = board ?? loadBoard();
  const describe = ({ version, path }: Installed) => `${version}, ${path}`;
  await list.check("Moddable SDK", () => describe({ version: SDK_VERSION, path: findSdk().folder }));
  await list.check("ESP-IDF", findEspIdf, describe);
  await list.check("Build tools", () => findBuildTools(built.chip));
  await list.check("Python", findIdfPython);
  await list.check("Build folder", () => buildFolder(built));
  reportQemu(list);
  console.log(
    list.faults === 0
      ? "\nReady to flash."
      : `\n${list.faults} to fix before flashing. Playing needs none of these, and \`flash --image\` needs only the port.`,
  );
  return list.faults;
}

/** Flashing does without it, so its absence is no fault. */
function reportQemu(list: Checklist): void {
  try {
    list.ok("QEMU", findQemu());
  } catch (error) {
    list.note("QEMU", `Only --target qemu and virtual-board --image need it. ${userMessage(error)}`);
  }
}

/** A board that has yet to be flashed is silent, and that is no fault. */
async function greet(port: string, list: Checklist): Promise<Link | undefined> {
  const driver = driverFault(await usbPortAt(port));
  if (driver) list.fix("USB driver", driver);
  try {
    return await openSerial(port);
  } catch (error) {
    list.note("Firmware", userMessage(error));
    return undefined;
  }
}
