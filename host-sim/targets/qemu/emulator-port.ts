import { once } from "node:events";
import type { Socket } from "node:net";
import { EMULATOR_GREETING } from "../../link/serial.js";
import { addressOf, Emulator, type EmulatorOptions, listenOnLoopback } from "./emulator.js";
import { openEmulatorLink } from "./emulator-link.js";

/** A command may open the port twice in a row, and its second connection can arrive before the first's end. */
const HANDOVER_MS = 1000;

export interface EmulatorPort {
  /** What `--port` takes. */
  readonly path: string;
  readonly boardName: string;
  readonly emulator: Emulator;
}

/** Boots an image, and serves its UART on loopback, to one host at a time, until the emulator ends. */
export async function serveEmulator(options: EmulatorOptions): Promise<EmulatorPort> {
  const emulator = await Emulator.start(options);
  const link = await openEmulatorLink(emulator, async () => {});
  await link.close();

  let host: Socket | undefined;
  emulator.uart.on("data", (bytes) => host?.write(bytes));
  const server = await listenOnLoopback();
  server.on("connection", async (socket) => {
    socket.on("error", () => {});
    if (host) await once(host, "close", { signal: AbortSignal.timeout(HANDOVER_MS) }).catch(() => {});
    if (socket.destroyed) return;
    if (host) {
      socket.resume().end("Another program has the port\r\n");
      return;
    }
    host = socket;
    socket.prependListener("close", () => {
      host = undefined;
    });
    socket.write(EMULATOR_GREETING);
    socket.pipe(emulator.uart, { end: false });
  });
  emulator.ended.then(() => {
    server.close();
    host?.destroy();
  });
  return { path: `socket://${addressOf(server)}`, boardName: link.hello.name, emulator };
}
