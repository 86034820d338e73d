import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer, type Server, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { endOf } from "../../engines/xs/process-end.js";
import { findQemu } from "../../flashing/qemu-installation.js";
import { UserError } from "../../user-error.js";
import { readBootableImage } from "./bootable-image.js";
import { writeFlashFile } from "./flash-file.js";
import { Monitor } from "./monitor.js";

const LOOPBACK = "127.0.0.1";
const SUPERVISOR = fileURLToPath(new URL("supervisor.js", import.meta.url));
/** Time then goes by instructions, 32 ns each, and follows the computer's clock only while both cores are idle. */
const COUNTING = ["-icount", "shift=5"];
/**
 * While it counts, QEMU runs the cores in turn. In 7.2 a core that spins for the other can keep its turn for ever,
 * but any timer on the computer's clock ends a turn. `announce-self` is such a timer: with no network it does no more.
 */
const EVERY_5_MS = { initial: 5, max: 5, step: 0, rounds: 2 ** 31 - 1 };

export interface EmulatorOptions {
  /** The folder that `flash --build-only` made. */
  readonly image?: string;
  /** The file that keeps the flash. Without one, the flash holds only the image, and lasts until `stop`. */
  readonly flash?: string;
  /** Whether `instructions` will be called. */
  readonly counting?: boolean;
}

/** Espressif's QEMU with a firmware image in its flash. It has no network, and ends when this process does. */
export class Emulator {
  readonly monitor: Monitor;

  private constructor(
    /** The chip's UART0. */
    readonly uart: Socket,
    /** Resolves, once QEMU has ended, to a sentence that says so. */
    readonly ended: Promise<string>,
    readonly counting: boolean,
    monitor: Socket,
    private readonly supervisor: ChildProcess,
  ) {
    this.monitor = new Monitor(monitor, ended);
  }

  /** Resolves once the chip has power. The firmware answers some seconds later. */
  static async start(options: EmulatorOptions): Promise<Emulator> {
    const image = readBootableImage(options.image);
    const program = findQemu();
    const folder = mkdtempSync(join(tmpdir(), "quadcade-qemu-"));
    const flash = resolve(options.flash ?? join(folder, "flash.bin"));
    try {
      writeFlashFile(flash, image);
    } catch (error) {
      rmSync(folder, { recursive: true });
      throw error;
    }

    // QEMU connects to this process, so it listens on nothing itself.
    const servers = [await listenOnLoopback(), await listenOnLoopback()];
    const [uartAt, monitorAt] = servers.map((server) => `tcp:${addressOf(server)},nodelay=on`);
    const args = [
      ...["-machine", "esp32", "-nodefaults", "-no-user-config", "-nic", "none", "-display", "none"],
      ...["-drive", `if=mtd,format=raw,file=${flash.replaceAll(",", ",,")}`],
      // QEMU locks this while it runs, and two emulators would write over each other's saves.
      ...["-pidfile", `${flash}.lock`],
      ...["-serial", uartAt, "-qmp", monitorAt, ...(options.counting ? COUNTING : [])],
    ];
    const supervisor = spawn(process.execPath, [SUPERVISOR, folder, program, ...args], {
      stdio: ["pipe", "ignore", "pipe"],
    });
    const ended = endOf(supervisor).then((how) => `QEMU ${how}`);
    const sockets = await Promise.race([Promise.all(servers.map(firstConnection)), ended]);
    for (const server of servers) server.close();
    if (typeof sockets === "string") {
      const inUse = sockets.includes("Cannot lock pid file");
      throw new UserError(
        inUse ? `Another emulator is using ${flash}. Stop it, or name another file.` : sockets,
      );
    }
    const emulator = new Emulator(sockets[0], ended, options.counting ?? false, sockets[1], supervisor);
    await emulator.monitor.command("qmp_capabilities");
    if (options.counting) await emulator.monitor.command("announce-self", EVERY_5_MS);
    return emulator;
  }

  /** How many both cores have run since power-on. */
  async instructions(): Promise<number> {
    return (await this.monitor.command<{ icount: number }>("query-replay")).icount;
  }

  async stop(): Promise<void> {
    this.supervisor.stdin?.destroy();
    await this.ended;
    this.uart.destroy();
  }
}

export async function listenOnLoopback(): Promise<Server> {
  const server = createServer({ noDelay: true }).listen(0, LOOPBACK);
  await once(server, "listening");
  return server;
}

function addressOf(server: Server): string {
  return `${LOOPBACK}:${(server.address() as AddressInfo).port}`;
}

async function firstConnection(server: Server): Promise<Socket> {
  const [socket] = await once(server, "connection");
  // It breaks only when QEMU ends, and `ended` says why.
  return socket.on("error", () => {});
}
