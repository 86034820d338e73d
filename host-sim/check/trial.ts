import type { Board } from "../../hardware/boards/board.js";
import type { PlanStep } from "../bench/guest/bench-plan.js";
import { rehearse } from "../bench/plan.js";
import { newcomer, scenarioSteps } from "../bench/players.js";
import { install } from "../installing/install.js";
import type { Link } from "../link/link.js";
import type { Step } from "../scenarios/format/steps.js";
import type { TargetContents } from "../scenarios/run/game-fault.js";
import { cartridgesOf } from "../scenarios/run/game-fault.js";
import { openXs } from "../targets/xs.js";
import { userMessage } from "../user-error.js";
import { fullFlash } from "./full-flash.js";

/** How a game fared on a board. */
export type Trial =
  | { readonly stopped: string }
  | { readonly stopped?: undefined; readonly plan: PlanStep[]; readonly peakHeapBytes: number };

/**
 * Installs the one game of `contents` on the board's firmware, beside as many others as a board holds. Then it plays the game
 * with any buttons, and through each scenario. What the scenarios expect is left to `run`.
 */
export async function trial(
  contents: TargetContents,
  scenarios: readonly (readonly Step[])[],
  board: Board,
): Promise<Trial> {
  const [game] = contents.games;
  const open = (cartridges: Uint8Array[]) => openXs({ board, cartridges, flash: fullFlash() });
  const runs = [scenarioSteps(newcomer(game.name)), ...scenarios];
  let { link } = await open([contents.resource.bytes]);
  try {
    const refusal = await installAndStart(link, game.bytes).catch(userMessage);
    if (refusal) {
      // A board gives no line. Built in, the game is likely to fail in the same way, and that can be traced.
      await link.close();
      ({ link } = await open(cartridgesOf(contents)));
      await playAll(link, contents, runs.slice(0, 1));
      return { stopped: refusal };
    }
    return await playAll(link, contents, runs);
  } catch (error) {
    return { stopped: userMessage(error) };
  } finally {
    await link.close();
  }
}

async function installAndStart(link: Link, cartridge: Uint8Array): Promise<undefined> {
  await install(link, [cartridge]);
  // Between two sessions, the board starts the game as it does for a player.
  await link.request({ kind: "end" });
  await link.open();
}

async function playAll(
  link: Link,
  contents: TargetContents,
  runs: readonly (readonly Step[])[],
): Promise<Trial> {
  let plan: PlanStep[] = [];
  let peakHeapBytes = 0;
  for (const steps of runs) {
    const inputs = steps.filter(({ kind }) => kind !== "screenshot" && kind !== "expect-frame");
    plan = plan.concat({ kind: "power-cycle" }, await rehearse(link, contents, { steps: inputs }));
    peakHeapBytes = Math.max(peakHeapBytes, (await link.request({ kind: "figures" })).peakHeapBytes ?? 0);
  }
  return { plan, peakHeapBytes };
}
