import { join } from "node:path";
import { openCartridge } from "../../../src/cartridge/cartridge.js";
import { statsOf } from "../../files/files.js";
import { Link, TargetRefused } from "../../link/link.js";
import type { Resource } from "../../packing/campaigns/resource.js";
import type { PackedGame } from "../../packing/games/pack-game.js";
import { nodeThreadLine } from "../../targets/node-thread.js";
import { gameCalls, splitStack } from "../../targets/stack.js";
import { UserError } from "../../user-error.js";
import type { Step } from "../format/steps.js";
import { StepPlayer } from "./step-player.js";

/** What a target was opened with. */
export interface Stock {
  readonly resource: Resource;
  readonly games: readonly PackedGame[];
  /** The games' code must not run on Node. */
  readonly xsOnly?: boolean;
}

/** The error as it is, unless a user's game threw it. That one names the game's own file and line. */
export async function explained(error: unknown, player: StepPlayer, stock: Stock): Promise<unknown> {
  if (!(error instanceof TargetRefused)) return error;
  const { game: name, detail = "" } = error.refusal;
  const game = stock.games.find((each) => each.name === name);
  if (!game) return error;

  const { placesOf } = await import("../../engines/desktop/place.js");
  const cartridge = openCartridge(game.bytes);
  const placed = (stack: string) => placesOf(stack, cartridge).length > 0;
  // XS keeps no lines. A run is deterministic, so Node throws at the same step, and does know them.
  const replayed =
    placed(detail) || stock.xsOnly ? undefined : await player.idle(stackOnNode(player.history, stock));
  const stack = replayed && placed(replayed) ? replayed : detail;
  const { message: text, calls } = splitStack(stack);
  // Indented, so that a game can't pass a line of it off as a result.
  const message = text.replaceAll("\n", "\n    ");
  const folder = statsOf(game.path)?.isDirectory() ? game.path : "";
  const [place, ...callers] = new Set(
    placesOf(stack, cartridge).map(({ file, line }) => `${join(folder, file)}:${line}`),
  );
  const lines = place
    ? [
        `the game "${name}" stopped at ${place}: ${message}`,
        ...callers.map((each) => `    called from ${each}`),
      ]
    : [`the game "${name}" stopped: ${message}`, ...gameCalls(calls)];
  return new TargetRefused(lines.join("\n"), error.refusal);
}

/** Undefined unless a game throws at the last step. */
async function stackOnNode(
  history: readonly Step[],
  { resource, games }: Stock,
): Promise<string | undefined> {
  const link = new Link(nodeThreadLine({ cartridges: [resource, ...games].map(({ bytes }) => bytes) }));
  const player = new StepPlayer(link, { wantedFrame: (_, actual) => actual });
  try {
    await link.open();
    await player.begin();
    // A bot may have caught a failed expectation, and played on.
    for (const step of history)
      await player.run(step).catch((error) => error instanceof UserError && Promise.reject(error));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    if (error instanceof TargetRefused && player.history.length === history.length)
      return error.refusal.detail;
  } finally {
    await link.close();
  }
  return undefined;
}
