import { join } from "node:path";
import { en } from "../../../hardware/firmware/text/en.js";
import { type Cartridge, openCartridge } from "../../../src/cartridge/cartridge.js";
import { shortName } from "../../../src/console/game-name.js";
import type { SourceLine, Trace } from "../../engines/xs/trace.js";
import { statsOf } from "../../files/files.js";
import { TargetLost, TargetRebooted, TargetRefused } from "../../link/link.js";
import type { Resource } from "../../packing/campaigns/resource.js";
import type { PackedGame } from "../../packing/games/pack-game.js";
import { sum } from "../../sum.js";
import { gameCalls, splitStack } from "../../targets/stack.js";
import { kibibytes, visible } from "../../wording.js";
import type { Step } from "../format/steps.js";
import type { StepPlayer } from "./step-player.js";

export type Game = Pick<PackedGame, "name" | "path" | "bytes">;

/** What a target was opened with. */
export interface Stock<Each extends Game = PackedGame> {
  readonly resource: Resource;
  readonly games: readonly Each[];
  /** The games' code must not run on Node. */
  readonly xsOnly?: boolean;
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
    advice: async () => [
      "Its data or its callbacks nest too deeply for a board. JSON, and so state() and saves, may go about 30 levels deep.",
    ],
  },
  {
    signs: ["stack is full", "stack overflow", en.causes["full-stack"]],
    reason: "The XS stack is full.",
    advice: async () => [
      "Its functions call each other too deeply for a board. Use a loop in place of recursion.",
    ],
  },
  {
    signs: ["endless loop", en.causes.hang],
    reason: "It is stuck in an endless loop.",
    advice: async () => [],
  },
];

/** A line that made less than this share of a game's memory is not named. */
const LEAST_NAMED_SHARE = 0.1;
const MOST_NAMED_LINES = 3;

/** The error as it is, unless a user's game caused it. That one names the game's own file and line. */
export async function explained(error: unknown, player: StepPlayer, stock: Stock<Game>): Promise<unknown> {
  if (stock.games.length === 0) return error;
  if (error instanceof TargetRefused) return explainedException(error, player, stock);
  return error instanceof TargetLost ? explainedLimit(error, player, stock) : error;
}

async function explainedException(
  error: TargetRefused,
  player: StepPlayer,
  stock: Stock<Game>,
): Promise<unknown> {
  const { game: name, detail = "" } = error.refusal;
  const game = stock.games.find((each) => each.name === name);
  if (!game) return error;
  const { placesOf } = await import("../../engines/desktop/place.js");
  // Node knows the lines. XS keeps none.
  let places: readonly SourceLine[] = placesOf(detail, openCartridge(game.bytes));
  if (places.length === 0) places = (await player.idle(traced(player.history, stock)))?.calls ?? [];
  const { message, calls } = splitStack(detail);
  // Indented, so that a game can't pass a line of it off as a result.
  const lines = stoppedLines(game, message.replaceAll("\n", "\n    "), places, calls);
  return new TargetRefused(lines.join("\n"), error.refusal);
}

async function explainedLimit(error: TargetLost, player: StepPlayer, stock: Stock<Game>): Promise<unknown> {
  const [first, ...rest] = error.message.split("\n");
  const limit = LIMITS.find(({ signs }) => signs.some((sign) => first.includes(sign)));
  const trace = limit && (await traced(player.history, stock));
  const game = stock.games.find(({ name }) => name === trace?.cartridge.name);
  if (!limit || !trace || !game) return error;
  const isCall = (line: string) => /^ +(at |\.\.\.)/.test(line);
  const lines = [
    ...stoppedLines(game, limit.reason, trace.calls, rest.filter(isCall)),
    ...[...(await limit.advice(game, trace)), ...rest.filter((line) => !isCall(line))].map(
      (line) => `    ${line}`,
    ),
  ];
  return error instanceof TargetRebooted
    ? new TargetRebooted([first, ...lines].join("\n"))
    : new TargetLost(lines.join("\n"));
}

/** Where there are no `places`, XS's own `calls` still name the functions. */
function stoppedLines(game: Game, reason: string, places: readonly SourceLine[], calls: string[]): string[] {
  const stopped = `the game "${shortName(game.name)}" stopped`;
  const [place, ...callers] = new Set(places.map((each) => nameOf(game, each)));
  return place
    ? [`${stopped} at ${place}: ${reason}`, ...callers.map((each) => `    called from ${each}`)]
    : [`${stopped}: ${reason}`, ...gameCalls(calls)];
}

function nameOf(game: Game, { file, line }: SourceLine): string {
  return visible(`${join(statsOf(game.path)?.isDirectory() ? game.path : "", file)}:${line}`);
}

async function heapAdvice(game: Game, { held, cartridge }: Trace): Promise<string[]> {
  const byLine = new Map<string, number>();
  for (const each of held) byLine.set(nameOf(game, each), (byLine.get(nameOf(game, each)) ?? 0) + each.bytes);
  const total = sum(held, ({ bytes }) => bytes);
  const shares = [...byLine]
    .sort(([, one], [, other]) => other - one)
    .filter(([, bytes], rank) => rank === 0 || bytes >= total * LEAST_NAMED_SHARE)
    .slice(0, MOST_NAMED_LINES)
    .map(([place, bytes]) => `${place} (${kibibytes(bytes)})`);
  const data = await dataAdvice(cartridge);
  return [
    ...(shares.length > 0 ? [`Most of what the game holds was made at ${shares.join(", ")}.`] : []),
    ...(data.length > 0
      ? data
      : [
          "Look for a list that only grows. Keep many things of one sort in a Group, and many numbers in a typed array such as Int16Array.",
        ]),
  ];
}

async function dataAdvice(cartridge: Cartridge): Promise<string[]> {
  return (await import("../../packing/maps/data-advice.js")).largeDataAdvice(cartridge);
}

async function traced(
  history: readonly Step[],
  { resource, games }: Stock<Game>,
): Promise<Trace | undefined> {
  const cartridges = [resource, ...games].map(({ bytes }) => bytes);
  return (await import("./trace-run.js")).traceRun(history, cartridges);
}
