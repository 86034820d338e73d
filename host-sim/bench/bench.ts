import { loadBoard } from "../boards/load-board.js";
import type { ContentOptions } from "../content/load-campaign.js";
import { UserError } from "../user-error.js";
import { type FrameCosts, frameCosts } from "./frame-costs.js";
import { longRuns } from "./long-runs.js";
import { play } from "./play.js";
import { checksTable, costsTable, longChecks, profileTable } from "./report.js";
import { frameChecks } from "./targets.js";
import { BUILT_IN, loadWorkload } from "./workloads.js";

export interface BenchOptions extends ContentOptions {
  readonly target: string;
  readonly board?: string;
  readonly json?: boolean;
  readonly profile?: boolean;
  readonly long?: boolean;
  readonly compare?: boolean;
}

/** The same results in two forms. */
export interface Findings {
  readonly json: Record<string, unknown>;
  readonly tables: string[];
}

const announce = (what: string) => console.error(`Measuring ${what}`);

/** `quadcade bench`. */
export async function bench(given: readonly string[], options: BenchOptions): Promise<void> {
  const { json, tables } = await onXs(given.length > 0 ? given : [...BUILT_IN.keys()], options);
  console.log(options.json ? JSON.stringify(json, null, 2) : tables.join("\n\n"));
}

async function onXs(names: readonly string[], options: BenchOptions): Promise<Findings> {
  const board = loadBoard(options.board);
  const costs = new Map<string, FrameCosts>();
  const json: Findings["json"] = Object.create(null);
  const profiles: string[] = [];
  for (const name of names) {
    announce(name);
    const recording = await play(await loadWorkload(name, options), { board, profile: options.profile });
    const cost = frameCosts(recording);
    if (cost.frames === 0)
      throw new UserError(`${name}: no frame was measured. It needs a wait of 17 ms or more.`);
    costs.set(name, cost);
    json[name] = options.profile ? { ...cost, profile: recording.profile } : cost;
    if (options.profile) profiles.push(profileTable(name, recording, cost.frames));
  }

  const checks = frameChecks(costs, board.display.kind !== "vga");
  if (options.long) {
    const runs = await longRuns(board, announce);
    json.long = runs;
    checks.push(...longChecks(runs));
  }
  return {
    json,
    tables: [costsTable(costs), ...(checks.length > 0 ? [checksTable(checks)] : []), ...profiles],
  };
}
