import type { Board } from "../../hardware/boards/board.js";
import { STEADY_MS } from "../../hardware/firmware/debouncer.js";
import { heapBytes } from "../engines/xs/board-memory.js";
import { loadResource } from "../packing/campaigns/resource.js";
import { packagePath } from "../paths.js";
import { sum } from "../sum.js";
import { spreadOf } from "./frame-costs.js";
import { Column, type PlanStep } from "./guest/bench-plan.js";
import { play, type Workload } from "./play.js";
import {
  bowler,
  durationOf,
  edges,
  firstPart,
  GAME_BUTTONS,
  hold,
  monkey,
  squashPlayer,
  switcher,
  wait,
} from "./players.js";
import { scenarioWorkload } from "./workloads.js";

const MINUTE_MS = 60_000;
const RUN_MS = 10 * MINUTE_MS;
const CAMPAIGN_WIN = "tests/scenarios/tower-defense/campaign.scenario";

function byPlayer(steps: PlanStep[], subject: Workload["subject"] = "console"): Workload {
  return { subject, steps, cartridges: [loadResource().bytes] };
}

/** Each as it is really played, with its saves and, in Tower Defense, its new levels. */
const TEN_MINUTES = {
  squash: async () => byPlayer(squashPlayer(RUN_MS)),
  bowling: async () => byPlayer(bowler(RUN_MS)),
  async "tower-defense"() {
    const campaign = await scenarioWorkload(packagePath(CAMPAIGN_WIN));
    return { ...campaign, steps: firstPart(campaign.steps, RUN_MS) };
  },
};

export type GameName = keyof typeof TEN_MINUTES;
export const GAME_NAMES = Object.keys(TEN_MINUTES) as GameName[];

/** Once the first frame is up. */
export async function steadyCollections(game: GameName, board: Board): Promise<number> {
  const { column } = await play(await TEN_MINUTES[game](), { board });
  return sum(column(Column.Collections).slice(1));
}

export interface HeapTrend {
  /** What is live just after a Reset: one that follows a warm-up, and one at the end. */
  readonly beforeBytes: number;
  readonly afterBytes: number;
  readonly peakBytes: number;
  readonly capBytes: number;
}

export function heapAfterSwitches(board: Board): Promise<HeapTrend> {
  return heapTrend("console", switcher(30), switcher(1000), board);
}

export function heapAfterRandomButtons(board: Board, minutes = 60): Promise<HeapTrend> {
  return heapTrend("firmware", monkey(MINUTE_MS), monkey(minutes * MINUTE_MS), board);
}

async function heapTrend(subject: Workload["subject"], warmUp: PlanStep[], run: PlanStep[], board: Board) {
  const reset = [...edges("release", ...GAME_BUTTONS), wait(100), ...hold(50, "reset"), wait(100)];
  const start = [...warmUp, ...reset];
  const steps = [...start, ...run, ...reset];
  const { column } = await play(byPlayer(steps, subject), { board });
  const live = column(Column.LiveBytes);
  const startMs = durationOf(start);
  return {
    beforeBytes: live[column(Column.TimeMs).findLastIndex((ms) => ms <= startMs)],
    afterBytes: live[live.length - 1],
    peakBytes: spreadOf(live).max,
    capBytes: heapBytes(board.xsMemoryKiB),
  };
}

export interface FirmwareLoop {
  /** The most frames from an edge that has outlasted a spike to a changed picture: 1 is the next frame. */
  readonly framesToPicture: number;
  /** The whole loop with a game at rest: pins, clock, serial port and an idle frame. */
  readonly idleComputrons: number;
}

/** Presses Restart on Squash's still first screen, at each millisecond of the frames' 50 ms cycle. */
export async function firmwareLoop(board: Board): Promise<FirmwareLoop> {
  const steps: PlanStep[] = [];
  const edgesMs = Array.from({ length: 50 }, () => {
    steps.push(...hold(50, "reset"), wait(201));
    const edgeMs = durationOf(steps);
    steps.push(...hold(50, "restart"), wait(100));
    return edgeMs;
  });
  const { column } = await play(byPlayer(steps, "firmware"), { board });
  const [times, changed] = [column(Column.TimeMs), column(Column.PixelsChanged)];
  const nextFrames = edgesMs.map((edgeMs) => times.findIndex((ms) => ms >= edgeMs + STEADY_MS));
  const delays = nextFrames.map((next) => 1 + changed.slice(next).findIndex((pixels) => pixels > 0));
  return {
    framesToPicture: Math.max(...delays.map((frames) => frames || Number.POSITIVE_INFINITY)),
    idleComputrons: column(Column.Computrons)[nextFrames[0] - 1],
  };
}

export interface LongRuns extends FirmwareLoop {
  readonly collectionsInTenMinutes: Record<GameName, number>;
  readonly heapAfter1000Switches: HeapTrend;
  readonly heapAfterRandomHour: HeapTrend;
}

export async function longRuns(board: Board, announce: (what: string) => void): Promise<LongRuns> {
  const collectionsInTenMinutes = {} as Record<GameName, number>;
  for (const game of GAME_NAMES) {
    announce(`ten minutes of ${game}`);
    collectionsInTenMinutes[game] = await steadyCollections(game, board);
  }
  announce("1,000 switches between games");
  const heapAfter1000Switches = await heapAfterSwitches(board);
  announce("an hour of random buttons");
  const heapAfterRandomHour = await heapAfterRandomButtons(board);
  return {
    collectionsInTenMinutes,
    heapAfter1000Switches,
    heapAfterRandomHour,
    ...(await firmwareLoop(board)),
  };
}
