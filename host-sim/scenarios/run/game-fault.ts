import { join } from "node:path";
import { en } from "../../../hardware/firmware/text/en.js";
import { openCartridge } from "../../../src/cartridge/cartridge.js";
import { shortName } from "../../../src/console/game-name.js";
import type { SourceLine, Trace } from "../../engines/xs/trace.js";
import { statsOf } from "../../files/files.js";
import { TargetLost, TargetRebooted, TargetRefused } from "../../link/line.js";
import type { Resource } from "../../packing/campaigns/resource.js";
import type { PackedGame } from "../../packing/games/pack-game.js";
import { sum } from "../../sum.js";
import { gameCalls, splitStack } from "../../targets/stack.js";
import { UserError } from "../../user-error.js";
import { kibibytes, visible } from "../../wording.js";
import { Failure } from "./failure.js";
import type { StepPlayer } from "./step-player.js";

/** What a target was opened with. */
export interface TargetContents {
  readonly resource: Resource;
  readonly games: readonly PackedGame[];
  /** The games' code must not run on Node. */
  readonly xsOnly?: boolean;
}

export function cartridgesOf({ resource, games }: TargetContents): Uint8Array[] {
  return [resource, ...games].map(({ bytes }) => bytes);
}

/** What ends a whole target, as the xs target, the sdk target and a board say it. */
const LIMITS = [
  {
    signs: ["heap is full", "memory full", en.causes["full-heap"]],
    reason: "The XS heap is full.",
    advice: heapAdvice,
  },
  {
    signs: ["C stack is full"],
    reason: "The C stack is full.",
    advice:
      "Its data or its callbacks nest too deeply for a board. JSON, and so state() and saves, may go about 30 levels deep.",
  },
  {
    signs: ["stack is full", "stack overflow", en.causes["full-stack"]],
    reason: "The XS stack is full.",
    advice: "Its functions call each other too deeply for a board. Use a loop in place of recursion.",
  },
  { signs: ["endless loop", en.causes.hang], reason: "It is stuck in an endless loop.", advice: [] },
];

/** A line that made less than this share of a game's memory is not named. */
const LEAST_NAMED_SHARE = 0.1;
const MOST_NAMED_LINES = 3;
const USUAL_HEAP_ADVICE =
  "Look for a list that only grows. Keep many things of one sort in a Group, and many numbers in a typed array such as Int16Array.";

/** The error as it is, unless a user's game caused it. That one names the game's own file and line. Our own bugs are thrown. */
export async function explained(error: unknown, player: StepPlayer, contents?: TargetContents) {
  if (!(error instanceof Failure || error instanceof UserError)) throw error;
  if (!contents?.games.length) return error;
  if (error instanceof TargetRefused) return explainedException(error, player, contents);
  return error instanceof TargetLost ? explainedLimit(error, player, contents) : error;
}

async function explainedException(error: TargetRefused, player: StepPlayer, contents: TargetContents) {
  const { game: name, detail = "" } = error.refusal;
  const game = contents.games.find((each) => each.name === name);
  if (!game) return error;
  const { placesOf } = await import("../../engines/desktop/place.js");
  // Node knows the lines. XS keeps none.
  let places: readonly SourceLine[] = placesOf(detail, openCartridge(game.bytes));
  if (places.length === 0) places = (await player.idle(traced(player, contents)))?.calls ?? [];
  const { message, calls } = splitStack(detail);
  // Indented, so that a game can't pass a line of it off as a result.
  const lines = stoppedLines(game, message.replaceAll("\n", "\n    "), places, calls);
  return new TargetRefused(lines.join("\n"), error.refusal);
}

async function explainedLimit(error: TargetLost, player: StepPlayer, contents: TargetContents) {
  const [first, ...rest] = error.message.split("\n");
  const limit = LIMITS.find(({ signs }) => signs.some((sign) => first.includes(sign)));
  const trace = limit && (await traced(player, contents));
  const game = contents.games.find(({ name }) => name === trace?.cartridge.name);
  if (!limit || !trace || !game) return error;
  const isCall = (line: string) => /^ +(at |\.\.\.)/.test(line);
  const advice = typeof limit.advice === "function" ? await limit.advice(game, trace) : limit.advice;
  const notes = [advice, rest.filter((line) => !isCall(line))].flat().map((line) => `    ${line}`);
  const lines = [...stoppedLines(game, limit.reason, trace.calls, rest.filter(isCall)), ...notes];
  return error instanceof TargetRebooted
    ? new TargetRebooted([first, ...lines].join("\n"))
    : new TargetLost(lines.join("\n"));
}

/** Where there are no `places`, XS's own `calls` still name the functions. */
function stoppedLines(
  game: PackedGame,
  reason: string,
  places: readonly SourceLine[],
  calls: string[],
): string[] {
  const stopped = `the game "${shortName(game.name)}" stopped`;
  const [place, ...callers] = new Set(places.map((each) => nameOf(game, each)));
  return place
    ? [`${stopped} at ${place}: ${reason}`, ...callers.map((each) => `    called from ${each}`)]
    : [`${stopped}: ${reason}`, ...gameCalls(calls)];
}

function nameOf(game: PackedGame, { file, line }: SourceLine): string {
  return visible(`${join(statsOf(game.path)?.isDirectory() ? game.path : "", file)}:${line}`);
}

async function heapAdvice(game: PackedGame, { held, cartridge }: Trace): Promise<string[]> {
  const byLine = new Map<string, number>();
  for (const each of held) byLine.set(nameOf(game, each), (byLine.get(nameOf(game, each)) ?? 0) + each.bytes);
  const total = sum(held, ({ bytes }) => bytes);
  const shares = [...byLine]
    .sort(([, one], [, other]) => other - one)
    .filter(([, bytes], rank) => rank === 0 || bytes >= total * LEAST_NAMED_SHARE)
    .slice(0, MOST_NAMED_LINES)
    .map(([place, bytes]) => `${place} (${kibibytes(bytes)})`);
  const data = (await import("../../packing/maps/data-advice.js")).largeDataAdvice(cartridge);
  const places = shares.length > 0 ? [`Most of what the game holds was made at ${shares.join(", ")}.`] : [];
  return places.concat(data.length > 0 ? data : USUAL_HEAP_ADVICE);
}

async function traced({ history }: StepPlayer, contents: TargetContents): Promise<Trace | undefined> {
  return (await import("./trace-run.js")).traceRun(history, cartridgesOf(contents));
}
