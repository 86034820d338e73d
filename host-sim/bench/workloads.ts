import { existsSync } from "node:fs";
import type { Board } from "../../hardware/boards/board.js";
import { loadBoard } from "../boards/load-board.js";
import { Link } from "../link/link.js";
import type { ContentOptions } from "../packing/campaigns/load-campaign.js";
import { loadResource } from "../packing/campaigns/resource.js";
import { isGamePath } from "../packing/folder/game-folder.js";
import { type GamesOptions, type PackedGame, packGame, packGames } from "../packing/games/pack-game.js";
import { packagePath } from "../paths.js";
import type { TargetContents } from "../scenarios/run/game-fault.js";
import { cartridgesOf } from "../scenarios/run/game-fault.js";
import { loadJobs } from "../scenarios/run/jobs.js";
import { nodeLine } from "../targets/node.js";
import { openXs } from "../targets/xs.js";
import { UserError } from "../user-error.js";
import { type MarkedScenario, readMarkedScenario, rehearse } from "./plan.js";
import type { Workload } from "./play.js";
import { measure, newcomer, scenarioSteps, wait } from "./players.js";

const CROWD_MS = 10_000;

export type WorkloadOptions = ContentOptions & GamesOptions;

export interface LoadedWorkload extends Workload {
  /** What its cartridges were packed from. */
  readonly contents: TargetContents;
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
  const contents = { resource: loadResource(options), games };
  const cartridges = cartridgesOf(contents);
  const link =
    games.length > 0
      ? (await openXs({ board, cartridges })).link
      : await new Link(nodeLine(cartridges)).open();
  try {
    return { subject: "console", steps: await rehearse(link, contents, scenario), cartridges, contents };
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
  const builtIn = BUILT_IN.get(name);
  if (!builtIn) return scenarioWorkload(name, options, board);
  const { scenario, content } = builtIn;
  if (scenario)
    return scenarioWorkload(packagePath(scenario), { content: content && packagePath(content) }, board);
  // The first frame lays out and paints the whole screen.
  const steps = [measure(false), wait(17), measure(true), wait(CROWD_MS)];
  return { subject: "crowd", steps, contents: { resource: loadResource(), games: [] } };
}
