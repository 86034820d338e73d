import { buildStamp } from "../../boards/build-stamp.js";
import { ourPartitions } from "../../boards/partition-table.js";
import { type GuestOptions, guestPath, startGuest } from "../../engines/xs/engine.js";
import type { GuestProcess } from "../../engines/xs/guest-process.js";
import type { ChipSetup, FlashSpan } from "./guest/chip-setup.js";

export interface ChipOptions
  extends Pick<ChipSetup, "board" | "language" | "isTarget" | "scripts">,
    Pick<GuestOptions, "watchdogMs" | "sanitized"> {
  /** Part of the firmware, as after `flash --with`. */
  readonly cartridges?: readonly Uint8Array[];
}

/** One run of the firmware, from a start to the next restart. `files` are in the order of `ChipFile`. */
export function startChip(
  options: ChipOptions,
  { files }: Pick<GuestOptions, "files">,
): Promise<GuestProcess> {
  const { board, cartridges, language, isTarget, scripts, watchdogMs, sanitized } = options;
  const data: ChipSetup = {
    board,
    build: buildStamp(),
    language,
    saves: partitionSpan("saves"),
    cartridges: partitionSpan("cartridges"),
    isTarget,
    scripts,
  };
  const { xsMemoryKiB } = board;
  return startGuest(guestPath("board"), { xsMemoryKiB, cartridges, data, files, watchdogMs, sanitized });
}

export function partitionSpan(name: "saves" | "cartridges"): FlashSpan {
  return ourPartitions().find((partition) => partition.name === name) as FlashSpan;
}
