import type { Board } from "../../hardware/boards/board.js";
import type { PlanStep } from "../bench/guest/bench-plan.js";
import { rehearse } from "../bench/plan.js";
import { newcomer, scenarioSteps } from "../bench/players.js";
import { install } from "../installing/install.js";
import type { Link } from "../link/link.js";
import type { Step } from "../scenarios/format/steps.js";
import type { Game, Stock } from "../scenarios/run/game-fault.js";
import { openXs } from "../targets/xs.js";
import { userMessage } from "../user-error.js";
import { fullFlash } from "./full-flash.js";

/** How a game fared on a board. */
export type Trial =
  | { readonly stopped: string }
  | { readonly stopped?: undefined; readonly plan: PlanStep[]; readonly peakHeapBytes: number };

/**
 * Installs the stock's one game on the board's firmware, beside as many others as a board holds. Then it plays the game
 * with any buttons, and through each scenario. What the scenarios expect is left to `run`.
 */
export async function trial(
  stock: Stock<Game>,
  scenarios: readonly (readonly Step[])[],
  board: Board,
): Promise<Trial> {
  const [game] = stock.games;
  const open = (cartridges: Uint8Array[]) => openXs({ board, cartridges, flash: fullFlash() });
  const runs = [scenarioSteps(newcomer(game.name)), ...scenarios];
  let { link } = await open([stock.resource.bytes]);
  try {
    const refusal = await refusalOf(link, game.bytes);
    if (refusal) {
      // A board gives no line. Built in, the game is likely to fail in the same way, and that can be traced.
      await link.close();
      ({ link } = await open([stock.resource.bytes, game.bytes]));
      await playAll(link, stock, runs.slice(0, 1));
      return { stopped: refusal };
    }
    return await playAll(link, stock, runs);
  } catch (error) {
    return { stopped: userMessage(error) };
  } finally {
    await link.close();
  }
}

async function refusalOf(link: Link, cartridge: Uint8Array): Promise<string | undefined> {
  try {
    await install(link, [cartridge]);
    // Between two sessions, the board starts the game as it does for a player.
    await link.request({ kind: "end" });
    await link.open();
    return undefined;
  } catch (error) {
    return userMessage(error);
  }
}

async function playAll(link: Link, stock: Stock<Game>, runs: readonly (readonly Step[])[]): Promise<Trial> {
  let plan: PlanStep[] = [];
  let peakHeapBytes = 0;
  for (const steps of runs) {
    const inputs = steps.filter(({ kind }) => kind !== "screenshot" && kind !== "expect-frame");
    plan = plan.concat({ kind: "power-cycle" }, await rehearse(link, stock, { steps: inputs }));
    peakHeapBytes = Math.max(peakHeapBytes, (await link.request({ kind: "figures" })).peakHeapBytes ?? 0);
  }
  return { plan, peakHeapBytes };
}
