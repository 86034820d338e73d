import { EMULATOR_GREETING } from "../../link/serial.js";
import { openSocket } from "../virtual/virtual-port.js";
import { Emulator, type EmulatorOptions } from "./emulator.js";
import { openEmulatorLink } from "./emulator-link.js";

export interface EmulatorPort {
  /** What `--port` takes. */
  readonly path: string;
  readonly boardName: string;
  /** Resolves to the reason. */
  readonly ended: Promise<string>;
}

/** Boots an image, and serves its UART on loopback until the emulator ends. */
export async function serveEmulator(options: EmulatorOptions): Promise<EmulatorPort> {
  const emulator = await Emulator.start(options);
  const link = await openEmulatorLink(emulator, async () => {});
  await link.close();
  const port = await openSocket((bytes) => emulator.uart.write(bytes), EMULATOR_GREETING);
  emulator.uart.on("data", port.write);
  return { path: port.path, boardName: link.hello.name, ended: emulator.ended.finally(port.close) };
}
