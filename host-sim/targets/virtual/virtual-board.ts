import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import which from "which";
import type { Cause } from "../../../hardware/firmware/failure.js";
import { UserError } from "../../user-error.js";
import { endOf } from "../process.js";
import { ChipMemory } from "./chip-memory.js";
import { type ChipOptions, startChip } from "./start-chip.js";

export interface VirtualBoardOptions extends ChipOptions {
  /** The file that keeps the flash. Without one, the flash is blank, and lasts until `stop`. */
  readonly flash?: string;
  /** The chip has restarted by itself. `how` is what the runner said. */
  onRestart?(cause: Cause | undefined, how: string): void;
}

/** A pause before each restart, so that a firmware which cannot start does not take a whole core. */
const BOOT_MS = 100;

/** Carries bytes one way between the port and the chip. A test may damage, split or drop them. */
export type Wire = (bytes: Uint8Array, deliver: (bytes: Uint8Array) => void) => void;

export interface Cable {
  toBoard: Wire;
  toHost: Wire;
}

const SOUND_WIRE: Wire = (bytes, deliver) => deliver(bytes);

/** The firmware on XS, behind a pseudo-terminal. Its processes end when this one does, since their inputs close. */
export class VirtualBoard {
  /** May be changed at any time. */
  readonly cable: Cable = { toBoard: SOUND_WIRE, toHost: SOUND_WIRE };
  /** Resolves to the reason when the firmware or the port has ended. */
  readonly ended: Promise<string>;
  #end!: (reason: string) => void;
  #chip: ChildProcessWithoutNullStreams | undefined;
  #chipEnd: Promise<void> | undefined;
  #starting = Promise.resolve();
  #stopped = false;
  readonly #memory: ChipMemory;
  readonly #socat: ChildProcessWithoutNullStreams;
  readonly #options: VirtualBoardOptions;

  private constructor(
    /** The serial port. */
    readonly path: string,
    socat: ChildProcessWithoutNullStreams,
    socatEnd: Promise<string>,
    memory: ChipMemory,
    options: VirtualBoardOptions,
  ) {
    this.#memory = memory;
    this.#socat = socat;
    this.#options = options;
    this.ended = new Promise((resolve) => {
      this.#end = resolve;
    });
    socatEnd.then((how) => this.#end(`socat ${how}`));
    socat.stdout.on("data", (bytes) => this.cable.toBoard(bytes, (some) => this.#chip?.stdin.write(some)));
  }

  static async start(options: VirtualBoardOptions): Promise<VirtualBoard> {
    if (process.platform === "win32") {
      throw new UserError(
        "The virtual board needs a pseudo-terminal, which Windows lacks. It runs under WSL.",
      );
    }
    if (!(await which("socat", { nothrow: true }))) {
      throw new UserError("The virtual board needs socat: `sudo apt install socat` or `brew install socat`.");
    }
    const memory = new ChipMemory(options.flash);
    // Twice -d makes it name the terminal that it opens.
    const socat = spawn("socat", ["-d", "-d", "pty,raw,echo=0", "stdio"]);
    const socatEnd = endOf(socat);
    const path = await new Promise<string>((resolve, reject) => {
      let log = "";
      socat.stderr.on("data", (text) => {
        log += text;
        const named = /PTY is (\S+)\s/.exec(log);
        if (named) resolve(named[1]);
      });
      socatEnd.then((how) => reject(new UserError(`socat ${how}`)));
    });

    const board = new VirtualBoard(path, socat, socatEnd, memory, options);
    await board.reboot().catch(async (error) => {
      await board.stop();
      throw error;
    });
    return board;
  }

  /** Cuts the power and gives it back. The port stays open, as a USB bridge's does. */
  async reboot(): Promise<void> {
    await this.#powerOff();
    this.#memory.losePower();
    await this.#startChip();
  }

  /** Restarts the chip as a fault of its hardware would, which no script can bring about. */
  async upset(cause: "brown-out" | "panic"): Promise<void> {
    await this.#powerOff();
    this.#memory.cause = cause;
    await this.#startChip();
  }

  /** To a host that has the port open, this is a pulled cable. */
  async stop(): Promise<void> {
    if (this.#stopped) return;
    this.#stopped = true;
    this.#socat.kill();
    await this.#powerOff();
    this.#memory.close();
    await this.ended;
  }

  #startChip(): Promise<void> {
    this.#starting = this.#starting.then(async () => {
      if (this.#stopped || this.#chip) return;
      const chip = await startChip(this.#options, this.#memory);
      this.#chip = chip;
      chip.stdout.on("data", (bytes) => this.cable.toHost(bytes, (some) => this.#socat.stdin.write(some)));
      this.#chipEnd = endOf(chip).then((how) => this.#onChipEnd(chip, how));
      // Its first bytes come once it has loaded, which on a busy computer takes longer than a host waits for a board.
      await Promise.race([once(chip.stdout, "data"), this.#chipEnd]);
    });
    return this.#starting;
  }

  #onChipEnd(chip: ChildProcessWithoutNullStreams, how: string): void {
    if (chip !== this.#chip) return;
    this.#chip = undefined;
    if (chip.signalCode) this.#memory.cause = "panic";
    // With no cause, it has failed before the firmware's first line, and would do so for ever.
    if (chip.exitCode !== 0 && !this.#memory.cause) {
      this.#end(`The firmware ${how}`);
      return;
    }
    this.#options.onRestart?.(this.#memory.cause, how);
    setTimeout(() => this.#startChip().catch((error) => this.#end(error.message)), BOOT_MS).unref();
  }

  async #powerOff(): Promise<void> {
    await this.#starting.catch(() => {});
    const chip = this.#chip;
    this.#chip = undefined;
    chip?.kill();
    await this.#chipEnd;
  }
}
