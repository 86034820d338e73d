import { sum } from "../sum.js";
import { tableLines } from "../wording.js";
import type { Comparison } from "./compare.js";
import { DRAWING_FIGURES } from "./compare.js";
import type { FrameCosts, Instructions, Spread } from "./frame-costs.js";
import { type Check, collectionCheck, heapChecks, isMet, latencyCheck } from "./limits.js";
import type { LongRuns } from "./long-runs.js";
import type { BoardTimes } from "./on-board.js";
import type { Recording } from "./play.js";

const COSTLIEST_SHOWN = 20;
const ALLOCATORS_SHOWN = 10;

type Cell = string | number | null | undefined;

/** Names against the left edge, and figures against the right. A heading may take two lines. */
export function table(headings: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const split = headings.map((heading) => ["", ...heading.split("\n")].slice(-2));
  const headRows = [0, 1].map((line) => split.map((lines) => lines[line])).filter((row) => row.some(Boolean));
  const texts = [...headRows, ...rows].map((row) => row.map((cell) => cell?.toLocaleString("en") ?? "-"));
  return tableLines(texts, (column) => column > 0).join("\n");
}

const COST_COLUMNS: readonly (readonly [heading: string, cell: (costs: FrameCosts) => Cell])[] = [
  ["frames", (costs) => costs.frames],
  ["computrons\nmean", (costs) => Math.round(costs.computrons.mean)],
  ["p99", (costs) => costs.computrons.p99],
  ["max", (costs) => costs.computrons.max],
  ["pixels\nsent", (costs) => Math.round(costs.pixelsSent.mean)],
  ["changed", (costs) => Math.round(costs.pixelsChanged.mean)],
  ["panel\nms, p99", (costs) => costs.panelMs.p99],
  ["allocated\nB", (costs) => costs.allocatedBytes.mean],
  ["peak\nheap, B", (costs) => costs.peakHeapBytes],
];

export function costsTable(costs: ReadonlyMap<string, FrameCosts>): string {
  return table(
    ["A frame of", ...COST_COLUMNS.map(([heading]) => heading)],
    [...costs].map(([name, each]) => [name, ...COST_COLUMNS.map(([, cell]) => cell(each))]),
  );
}

export function checksTable(checks: readonly Check[]): string {
  const rows = checks.map((check) => [
    check.figure,
    check.value,
    check.most ?? `≥ ${check.least}`,
    isMet(check) ? "met" : "MISSED",
  ]);
  return table(["Target", "figure", "limit", ""], rows);
}

export function longChecks(runs: LongRuns): Check[] {
  const collections = Object.entries(runs.collectionsInTenMinutes) as Parameters<typeof collectionCheck>[];
  return [
    ...collections.map((entry) => collectionCheck(...entry)),
    ...heapChecks("1,000 switches", runs.heapAfter1000Switches),
    ...heapChecks("an hour of random buttons", runs.heapAfterRandomHour),
    latencyCheck(runs),
  ];
}

/** The figures that have no target. */
export function longTable({ idleComputrons }: LongRuns): string {
  const what = "computrons a frame of the firmware's loop, with Squash at rest";
  return table(["Also", "figure"], [[what, idleComputrons]]);
}

/** The functions that compute the most, then those others that allocate the most. */
export function profileTable(name: string, { profile }: Recording, frames: number): string {
  const total = sum(profile, ({ computrons }) => computrons);
  const allocators = profile
    .filter(({ allocatedBytes }) => allocatedBytes > 0)
    .sort((one, other) => other.allocatedBytes - one.allocatedBytes);
  const shown = new Set([...profile.slice(0, COSTLIEST_SHOWN), ...allocators.slice(0, ALLOCATORS_SHOWN)]);
  const rows = [...shown].map(({ name, computrons, allocatedBytes }) => [
    name,
    Math.round(computrons / frames),
    ((100 * computrons) / total).toFixed(1),
    allocatedBytes,
  ]);
  return table([`Profile of ${name}`, "computrons\na frame", "%", "allocated\nin all, B"], rows);
}

export function instructionsTable(instructions: ReadonlyMap<string, Instructions>): string {
  const cells = (spread?: Spread) => [spread && Math.round(spread.mean), spread?.p99];
  return table(
    ["Instructions in a frame of", "The C renderer\nmean", "p99", "whole frame\nmean", "p99"],
    [...instructions].map(([name, { renderer, wholeFrame }]) => [
      name,
      ...cells(renderer),
      ...cells(wholeFrame),
    ]),
  );
}

export function comparisonTable(comparison: Comparison): string {
  const rows = Object.entries(comparison).flatMap(([scene, standings]) =>
    Object.entries(standings).map(([contender, standing]) => [
      `${scene}: ${contender}`,
      ...DRAWING_FIGURES.flatMap((figure) => [
        Math.round(standing[figure]),
        `×${standing.ratios[figure].toFixed(2)}`,
      ]),
    ]),
  );
  const headings = ["instructions", "pixels sent", "panel, B", "RAM, B"].flatMap((heading) => [heading, ""]);
  return table(["Drawing a frame", ...headings], rows);
}

const BOARD_COLUMNS = {
  frames: "frames",
  framesPerSecond: "frames\na second",
  meanFrameMs: "ms a frame\nmean",
  p99FrameMs: "p99",
  worstFrameMs: "max",
  freeBytes: "free\nbytes",
};

export function boardTable(times: ReadonlyMap<string, BoardTimes>): string {
  const rows: Cell[][] = [];
  const notes: string[] = [];
  for (const [name, figures] of times) {
    if (typeof figures === "string") notes.push(`Skipped ${name}: ${figures}`);
    else rows.push([name, ...Object.keys(BOARD_COLUMNS).map((label) => figures[label])]);
  }
  return [table(["On the board", ...Object.values(BOARD_COLUMNS)], rows), ...notes].join("\n");
}
