import { loadBoard } from "../boards/load-board.js";
import { packGames } from "../packing/games/pack-game.js";
import { isSerialPort } from "../targets/open-target.js";
import { UserError } from "../user-error.js";
import { visibleLines } from "../wording.js";
import { compare } from "./compare.js";
import { explainCosts } from "./explain.js";
import { type FrameCosts, frameCosts, type Instructions } from "./frame-costs.js";
import { expectedFrameRate } from "./frame-rate.js";
import { frameInstructions } from "./instructions.js";
import { frameChecks, instructionChecks } from "./limits.js";
import { longRuns } from "./long-runs.js";
import { timesOnBoard } from "./on-board.js";
import { play } from "./play.js";
import {
  boardTable,
  checksTable,
  comparisonTable,
  costsTable,
  instructionsTable,
  longChecks,
  longTable,
  profileTable,
} from "./tables.js";
import { BUILT_IN, loadWorkload, type WorkloadOptions } from "./workloads.js";

export interface BenchOptions extends WorkloadOptions {
  readonly target: string;
  readonly board?: string;
  readonly image?: string;
  readonly json?: boolean;
  readonly profile?: boolean;
  readonly long?: boolean;
  readonly renderer?: boolean;
  readonly wholeFrame?: boolean;
  readonly compare?: boolean;
}

/** The same results in two forms. */
interface Findings {
  readonly json: Map<string, unknown>;
  readonly tables: string[];
}

const XS_ONLY = ["profile", "long", "renderer", "wholeFrame", "compare"] as const;

const announce = (what: string) => console.error(`Measuring ${what}`);

/** `quadcade bench`. */
export async function bench(given: readonly string[], options: BenchOptions): Promise<void> {
  const games = await packGames(options.with ?? []);
  const names = [
    ...new Set(given.length > 0 ? given : games.length > 0 ? games.map(({ path }) => path) : BUILT_IN.keys()),
  ];
  if ((options.content ?? options.campaign) !== undefined && names.every((name) => BUILT_IN.has(name))) {
    throw new UserError(
      "--content and --campaign go with a scenario file: the built-in runs bring their own.",
    );
  }
  if (options.image !== undefined && options.target !== "qemu")
    throw new UserError("--image goes with --target qemu.");
  const { json, tables } = await (options.target === "xs" ? onXs : onBoard)(names, options);
  console.log(options.json ? JSON.stringify(Object.fromEntries(json), null, 2) : tables.join("\n\n"));
}

async function onXs(names: readonly string[], options: BenchOptions): Promise<Findings> {
  const board = loadBoard(options.board);
  // First, so that a missing SDK is reported before anything else has taken time.
  const comparison = options.compare ? await compare(announce) : undefined;
  const json: Findings["json"] = new Map();
  const costs = new Map<string, FrameCosts>();
  const instructions = new Map<string, Instructions>();
  const notes: string[] = [];
  const profiles: string[] = [];

  for (const name of names) {
    announce(name);
    const workload = await loadWorkload(name, options, board);
    const recording = await play(workload, { board, profile: options.profile }).catch((error) => {
      throw error instanceof UserError ? new UserError(`${name}: ${visibleLines(error.message)}`) : error;
    });
    const cost = frameCosts(recording, board.display);
    if (cost.frames === 0)
      throw new UserError(`${name}: no frame was measured. It needs a wait of 17 ms or more.`);
    costs.set(name, cost);
    if (!BUILT_IN.has(name))
      notes.push(...(await explainCosts(workload, recording, board)).lines.map((line) => `${name}: ${line}`));
    const [renderer, wholeFrame] = await Promise.all(
      (["renderer", "wholeFrame"] as const).map((part) =>
        options[part] ? frameInstructions(part, workload, board) : undefined,
      ),
    );
    if (renderer || wholeFrame) instructions.set(name, { renderer, wholeFrame });
    if (options.profile) profiles.push(profileTable(name, recording, cost.frames));
    const profile = options.profile ? recording.profile : undefined;
    json.set(name, {
      ...cost,
      picturesPerSecond: expectedFrameRate(recording, board.display),
      rendererInstructions: renderer && Math.round(renderer.mean),
      instructions: wholeFrame,
      profile,
    });
  }

  const long = options.long ? await longRuns(board, announce) : undefined;
  const checks = [
    ...frameChecks(costs, board.display.kind !== "vga"),
    ...instructionChecks(instructions),
    ...(long ? longChecks(long) : []),
  ];
  const tables = [costsTable(costs), ...profiles];
  if (instructions.size > 0) tables.push(instructionsTable(instructions));
  if (checks.length > 0) tables.push(checksTable(checks));
  if (long) tables.push(longTable(long));
  if (comparison) tables.push(comparisonTable(comparison));
  return { json: json.set("long", long).set("comparison", comparison), tables: [...tables, ...notes] };
}

async function onBoard(names: readonly string[], options: BenchOptions): Promise<Findings> {
  const { target } = options;
  if (!target || !isSerialPort(target)) {
    throw new UserError(`bench measures on xs or on a board's serial port, and "${target}" is neither.`);
  }
  const flag = XS_ONLY.find((name) => options[name]);
  if (flag)
    throw new UserError(`--${flag.replace("F", "-f")} measures on this computer. Leave --target out.`);
  if (target === "qemu") return (await import("./on-qemu.js")).benchOnQemu(names, options, announce);
  const times = await timesOnBoard(names, target, { ...options, board: loadBoard(options.board) }, announce);
  const json = new Map(
    [...times].map(([name, each]) => [name, typeof each === "string" ? { skipped: each } : each]),
  );
  return { json, tables: [boardTable(times)] };
}
