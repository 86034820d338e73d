import type { FrameCosts } from "./frame-costs.js";
import type { LongRuns } from "./long-runs.js";
import type { Recording } from "./play.js";
import { type Check, collectionCheck, heapChecks, isMet, latencyCheck } from "./targets.js";

const PROFILE_ROWS = 25;

type Cell = string | number | null | undefined;

/** Names against the left edge, and figures against the right. A heading may take two lines. */
export function table(headings: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const split = headings.map((heading) => ["", ...heading.split("\n")].slice(-2));
  const headRows = [0, 1].map((line) => split.map((lines) => lines[line])).filter((row) => row.some(Boolean));
  const texts = [...headRows, ...rows].map((row) => row.map((cell) => cell?.toLocaleString("en") ?? "-"));
  const widths = headings.map((_, column) => Math.max(...texts.map((row) => row[column].length)));
  const padded = (text: string, column: number) => text[column === 0 ? "padEnd" : "padStart"](widths[column]);
  return texts.map((row) => row.map(padded).join("  ").trimEnd()).join("\n");
}

const COST_COLUMNS: readonly (readonly [heading: string, cell: (costs: FrameCosts) => Cell])[] = [
  ["frames", (costs) => costs.frames],
  ["computrons\nmean", (costs) => Math.round(costs.computrons.mean)],
  ["p99", (costs) => costs.computrons.p99],
  ["max", (costs) => costs.computrons.max],
  ["pixels\nsent", (costs) => Math.round(costs.pixelsSent.mean)],
  ["changed", (costs) => Math.round(costs.pixelsChanged.mean)],
  ["panel\nB, p99", (costs) => costs.panelBytes.p99],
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
    check.most,
    isMet(check) ? "met" : "MISSED",
  ]);
  return table(["Target", "figure", "at most", ""], rows);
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

/** Each function's own computrons: those of built-ins that it calls are included, those of other functions not. */
export function profileTable(name: string, { profile }: Recording, frames: number): string {
  const total = profile.reduce((sum, [, computrons]) => sum + computrons, 0);
  const rows = profile
    .slice(0, PROFILE_ROWS)
    .map(([where, computrons]) => [
      where,
      Math.round(computrons / frames),
      ((100 * computrons) / total).toFixed(1),
    ]);
  return table([`Profile of ${name}`, "computrons\na frame", "%"], rows);
}
