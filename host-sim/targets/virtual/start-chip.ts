import type { Board } from "../../../hardware/boards/board.js";
import type { Language } from "../../../src/console/language.js";
import { buildStamp } from "../../boards/build-stamp.js";
import { ourPartitions } from "../../boards/partition-table.js";
import { guestPath, startGuest } from "../../engines/xs/engine.js";
import type { GuestProcess } from "../../engines/xs/guest-process.js";
import type { ChipMemory } from "./chip-memory.js";
import type { ChipSetup, FlashSpan } from "./guest/chip-setup.js";

export interface ChipOptions {
  readonly board: Board;
  /** Part of the firmware, as after `flash --with`. */
  readonly cartridges?: readonly Uint8Array[];
  readonly language?: Language;
  /** See `GuestOptions.watchdogMs`. */
  readonly watchdogMs?: number;
}

/** One run of the firmware, from a start to the next restart. Standard input and output are its UART. */
export function startChip(options: ChipOptions, memory: ChipMemory): Promise<GuestProcess> {
  const { board, cartridges, language, watchdogMs } = options;
  const partitionSpan = (wanted: string) => ourPartitions().find(({ name }) => name === wanted) as FlashSpan;
  const data: ChipSetup = {
    board,
    build: buildStamp(),
    language,
    saves: partitionSpan("saves"),
    cartridges: partitionSpan("cartridges"),
  };
  const { xsMemoryKiB } = board;
  return startGuest(guestPath("virtual-board"), {
    xsMemoryKiB,
    cartridges,
    data,
    files: memory.files,
    watchdogMs,
  });
}
