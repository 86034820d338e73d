import { existsSync } from "node:fs";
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
import { UserError } from "../user-error.js";
import { planScenario, readMarkedScenario } from "./plan.js";
import type { Workload } from "./play.js";
import { newcomer } from "./players.js";

const CROWD_MS = 10_000;

export type WorkloadOptions = ContentOptions & GamesOptions;

export interface LoadedWorkload extends Workload {
  /** What its cartridges were packed from. */
  readonly games?: readonly PackedGame[];
}

export async function scenarioWorkload(path: string, options: WorkloadOptions = {}): Promise<LoadedWorkload> {
  const [job] = await loadJobs([{ path }], await packGames(options.with ?? []));
  const cartridges = [loadResource(options), ...job.games].map(({ bytes }) => bytes);
  const steps = planScenario(await readMarkedScenario(job), cartridges);
  return { subject: "console", steps, cartridges, games: job.games };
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
export async function loadWorkload(name: string, options: WorkloadOptions = {}): Promise<LoadedWorkload> {
  if (!BUILT_IN.has(name) && !existsSync(name)) {
    throw new UserError(`"${name}" is neither a file nor one of ${[...BUILT_IN.keys()].join(", ")}.`);
  }
  if (!BUILT_IN.has(name) && isGamePath(name)) {
    const game = await packGame(name);
    return {
      subject: "console",
      steps: newcomer(game.name),
      cartridges: [loadResource(options).bytes, game.bytes],
      games: [game],
    };
  }
  const scenario = scenarioOf(name, options);
  if (scenario.path !== undefined) return scenarioWorkload(scenario.path, scenario.options);
  // The first frame lays out and paints the whole screen.
  const steps = [
    { kind: "measure", on: false },
    { kind: "wait", ms: 17 },
    { kind: "measure", on: true },
    { kind: "wait", ms: CROWD_MS },
  ] as const;
  return { subject: "crowd", steps };
}
