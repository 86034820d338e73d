import type { Link } from "../link/link.js";
import { visible } from "../wording.js";

/** What keeps a board that answers from working as it should, a sentence each. */
export function troublesOf({ safeMode, faults = {} }: Link["hello"]): string[] {
  return [
    ...(safeMode ? ["It is in safe mode, having failed to start several times in a row."] : []),
    ...Object.entries(faults).map(([part, fault]) => visible(`Its ${part} did not open: ${fault}`)),
  ];
}
