import { once } from "node:events";
import { openCartridge } from "../../../src/cartridge/cartridge.js";
import { loadBoard } from "../../boards/load-board.js";
import { readTrace, type Trace, tracedScripts } from "../../engines/xs/trace.js";
import { openXs } from "../../targets/xs.js";
import { UserError } from "../../user-error.js";
import type { Step } from "../format/steps.js";
import { Failure } from "./failure.js";
import { StepPlayer } from "./step-player.js";

/** The most that a board may have. A game that fills a usual heap then goes on far enough to show what it holds. */
const ROOMY_XS_KIB = 144;

/**
 * Plays the steps again on XS, with line numbers. A run is deterministic, so the fault comes again. The game stays
 * as contained as on the xs target, whichever target it failed on.
 */
export async function traceRun(
  steps: readonly Step[],
  cartridges: readonly Uint8Array[],
): Promise<Trace | undefined> {
  const opened = cartridges.map((bytes) => openCartridge(bytes));
  const board = { ...loadBoard(), xsMemoryKiB: ROOMY_XS_KIB };
  let log = "";
  try {
    const { link, guest } = await openXs({ board, cartridges, scripts: tracedScripts(opened) });
    guest.stderr.on("data", (text) => {
      log += text;
    });
    const closed = once(guest, "close");
    const player = new StepPlayer(link, { wantedFrame: (_, actual) => actual });
    try {
      await player.begin();
      // A bot may have caught a failed expectation, and played on.
      for (const step of steps)
        await player.run(step).catch((error) => error instanceof Failure || Promise.reject(error));
    } finally {
      // The runner reports as it ends.
      guest.stdin.end();
      await closed;
    }
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
  }
  return readTrace(log, opened);
}
