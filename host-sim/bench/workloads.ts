import { existsSync } from "node:fs";
import type { Board } from "../../hardware/boards/board.js";
import { loadBoard } from "../boards/load-board.js";
import { Link } from "../link/link.js";
import { type ContentOptions, loadResource } from "../packing/campaigns/resource.js";
import {
  type GamesOptions,
  isGamePath,
  type PackedGame,
  packGame,
  packGames,
} from "../packing/games/pack-game.js";
import { packagePath } from "../paths.js";
import { loadJobs } from "../scenarios/run/jobs.js";
import { nodeLine } from "../targets/node.js";
import { openXs } from "../targets/xs.js";
import { UserError } from "../user-error.js";
import { type MarkedScenario, readMarkedScenario, rehearse } from "./plan.js";
import type { Workload } from "./play.js";
import { newcomer, scenarioSteps } from "./players.js";

const CROWD_MS = 10_000;

export type WorkloadOptions = ContentOptions & GamesOptions;

export interface LoadedWorkload extends Workload {
  /** What its cartridges were packed from. */
  readonly games?: readonly PackedGame[];
}

export async function scenarioWorkload(
  path: string,
  options: WorkloadOptions = {},
  board = loadBoard(),
): Promise<LoadedWorkload> {
  const [job] = await loadJobs([{ path }], await packGames(options.with ?? []));
  return rehearsed(await readMarkedScenario(job), job.games, options, board);
}

/** A user's game never runs on Node. The built-in ones do, since that is quicker. */
async function rehearsed(
  scenario: MarkedScenario,
  games: readonly PackedGame[],
  options: WorkloadOptions,
  board: Board,
): Promise<LoadedWorkload> {
  const resource = loadResource(options);
  const cartridges = [resource, ...games].map(({ bytes }) => bytes);
  const link =
    games.length > 0
      ? (await openXs({ board: board, cartridges })).link
      : await new Link(nodeLine(cartridges)).open();
  try {
    return {
      subject: "console",
      steps: await rehearse(link, { resource, games }, scenario),
      cartridges,
      games,
    };
  } finally {
    await link.close();
  }
}

interface BuiltIn {
  /** Paths in the package. The crowd has none. */
  readonly scenario?: string;
  readonly content?: string;
}

/** What `quadcade bench` plays, by the names that `--json` uses. */
export const BUILT_IN: ReadonlyMap<string, BuiltIn> = new Map([
  ["squash", { scenario: "tests/bench/squash/rally.scenario" }],
  ["bowling", { scenario: "tests/scenarios/bowling/strikes-and-splits.scenario" }],
  ["tower-defense", siege("63-enemies")],
  ["tower-defense-128", siege("128-enemies")],
  ["crowd", {}],
  ["swarm", { scenario: "tests/bench/swarm/play.scenario" }],
  ["scroll", { scenario: "tests/bench/scroll/play.scenario" }],
  ["redraw", { scenario: "tests/bench/redraw/play.scenario" }],
]);

function siege(name: string): BuiltIn {
  const folder = `tests/bench/tower-defense/${name}`;
  return { scenario: `${folder}/play.scenario`, content: `${folder}/content` };
}

/** The file and the content that a built-in name or a user's path stands for. The crowd has no file. */
export function scenarioOf(
  name: string,
  options: WorkloadOptions,
): { path?: string; options: WorkloadOptions } {
  const builtIn = BUILT_IN.get(name);
  if (!builtIn) return { path: name, options };
  const { scenario, content } = builtIn;
  return { path: scenario && packagePath(scenario), options: { content: content && packagePath(content) } };
}

/** `options` choose the content and the games for a user's file. */
export async function loadWorkload(
  name: string,
  options: WorkloadOptions = {},
  board = loadBoard(),
): Promise<LoadedWorkload> {
  if (!BUILT_IN.has(name) && !existsSync(name)) {
    throw new UserError(`"${name}" is neither a file nor one of ${[...BUILT_IN.keys()].join(", ")}.`);
  }
  if (!BUILT_IN.has(name) && isGamePath(name)) {
    const game = await packGame(name);
    return rehearsed({ steps: scenarioSteps(newcomer(game.name)) }, [game], options, board);
  }
  const scenario = scenarioOf(name, options);
  if (scenario.path !== undefined) return scenarioWorkload(scenario.path, scenario.options, board);
  // The first frame lays out and paints the whole screen.
  const steps = [
    { kind: "measure", on: false },
    { kind: "wait", ms: 17 },
    { kind: "measure", on: true },
    { kind: "wait", ms: CROWD_MS },
  ] as const;
  return { subject: "crowd", steps };
}
