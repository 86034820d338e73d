import { RETAINED_BYTES } from "../../hardware/firmware/devices.js";
import type { GuestProcess } from "../engines/xs/guest-process.js";
import { type Link, openDesktopLink } from "../link/link.js";
import { processLine } from "./process.js";
import { blankFlash } from "./virtual/chip-memory.js";
import { type ChipOptions, startChip } from "./virtual/start-chip.js";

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
  return { link: await openDesktopLink(processLine("xs", guest)), guest };
}
