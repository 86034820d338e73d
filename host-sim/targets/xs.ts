import { RETAINED_BYTES } from "../../hardware/firmware/devices.js";
import type { GuestProcess } from "../engines/xs/guest-process.js";
import { Link } from "../link/link.js";
import { processLine } from "./process.js";
import { blankFlash } from "./virtual/chip-memory.js";
import { type ChipOptions, startChip } from "./virtual/start-chip.js";

/** For a busy computer to start it. */
const START_MS = 60_000;

export interface XsOptions extends ChipOptions {
  /** A chip's whole flash. Without it, the stores are empty. */
  readonly flash?: Uint8Array;
}

/** The board's firmware on XS, speaking the link on standard input and output. Only a scenario moves its clock. */
export function startXs(options: XsOptions): Promise<GuestProcess> {
  const files = [options.flash ?? blankFlash(), new Uint8Array(RETAINED_BYTES)];
  return startChip({ ...options, isTarget: true }, { files });
}

/** The caller closes the link. */
export async function openXs(options: XsOptions): Promise<{ link: Link; guest: GuestProcess }> {
  const guest = await startXs(options);
  const link = new Link(processLine("xs", guest));
  try {
    return { link: await link.open(START_MS), guest };
  } catch (error) {
    await link.line.close();
    throw error;
  }
}
