import { once } from "node:events";
import type { Cause } from "../../../hardware/firmware/failure.js";
import type { GuestProcess } from "../../engines/xs/guest-process.js";
import { endOf } from "../../engines/xs/process-end.js";
import { ChipMemory } from "./chip-memory.js";
import { type ChipOptions, startChip } from "./start-chip.js";
import { openVirtualPort, type VirtualPort } from "./virtual-port.js";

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

const PERFECT_WIRE: Wire = (bytes, deliver) => deliver(bytes);

/** The firmware on XS, behind a serial port. */
export class VirtualBoard {
  /** May be changed at any time. */
  readonly cable: Cable = { toBoard: PERFECT_WIRE, toHost: PERFECT_WIRE };
  /** Resolves to the reason when the firmware or the port has ended. */
  readonly ended: Promise<string>;
  #end!: (reason: string) => void;
  #chip: GuestProcess | undefined;
  #chipEnd: Promise<void> | undefined;
  #starting = Promise.resolve();
  #stopped = false;
  readonly #memory: ChipMemory;
  #port!: VirtualPort;

  private constructor(private readonly options: VirtualBoardOptions) {
    this.#memory = new ChipMemory(options.flash);
    this.ended = new Promise((resolve) => {
      this.#end = resolve;
    });
  }

  /** The serial port. */
  get path(): string {
    return this.#port.path;
  }

  static async start(options: VirtualBoardOptions): Promise<VirtualBoard> {
    const board = new VirtualBoard(options);
    board.#port = await openVirtualPort((bytes) =>
      board.cable.toBoard(bytes, (some) => board.#chip?.stdin.write(some)),
    );
    board.#port.ended.then(board.#end);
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
    this.#port.close();
    await this.#powerOff();
    this.#memory.close();
    await this.ended;
  }

  #startChip(): Promise<void> {
    this.#starting = this.#starting.then(async () => {
      if (this.#stopped || this.#chip) return;
      const chip = await startChip(this.options, this.#memory);
      this.#chip = chip;
      chip.stdout.on("data", (bytes) => this.cable.toHost(bytes, (some) => this.#port.write(some)));
      this.#chipEnd = Promise.all([endOf(chip), once(chip, "close")]).then(([how, [status, signal]]) =>
        this.#onChipEnd(chip, how, status, signal),
      );
      // Its first bytes come once it has loaded, which on a busy computer takes longer than a host waits for a board.
      await Promise.race([once(chip.stdout, "data"), this.#chipEnd]);
    });
    return this.#starting;
  }

  #onChipEnd(chip: GuestProcess, how: string, status: number | null, signal: string | null): void {
    if (chip !== this.#chip) return;
    this.#chip = undefined;
    if (signal) this.#memory.cause = signal === "stuck" ? "hang" : "panic";
    // With no cause, it has failed before the firmware's first line, and would do so for ever.
    if (status !== 0 && !this.#memory.cause) {
      this.#end(`The firmware ${how}`);
      return;
    }
    this.options.onRestart?.(this.#memory.cause, how);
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
