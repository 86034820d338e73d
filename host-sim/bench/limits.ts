// What the figures must stay within for 60 frames a second on an ESP32. The tests hold the project to these.
import type { FrameCosts, Instructions } from "./frame-costs.js";
import type { FirmwareLoop, GameName, HeapTrend } from "./long-runs.js";

export interface Check {
  readonly figure: string;
  readonly value: number;
  readonly most?: number;
  readonly least?: number;
}

export const isMet = ({ value, most = value, least = value }: Check): boolean =>
  value <= most && value >= least;

/** The estimated budget of any one frame: 1.5 million instructions, at 47 each. See docs/performance.md. */
export const FRAME_COMPUTRONS = 32_000;
export const PANEL_MS = 8;

/** `changed` is the least mean of pixels that a frame changes, so that a still picture passes nothing. */
const FRAME_LIMITS = new Map([
  ["squash", { computrons: 1545, sentPerChanged: 1.05, changed: 90 }],
  ["bowling", { computrons: 10_000, sentPerChanged: 4, changed: 300 }],
  ["tower-defense", { computrons: 17_000, sentPerChanged: 4, changed: 1000 }],
  ["tower-defense-128", { computrons: 27_000, sentPerChanged: 4, changed: 750 }],
  ["crowd", { computrons: 7000, sentPerChanged: 4, changed: 2000 }],
  ["swarm", { computrons: 20_000, sentPerChanged: 4, changed: 1000 }],
  ["scroll", { computrons: 7000, sentPerChanged: 4, changed: 3000 }],
  ["redraw", { computrons: 14_000, sentPerChanged: 4, changed: 1500 }],
]);
const MOST_MEAN_INSTRUCTIONS = [
  ["crowd", "renderer", 180_000],
  ["tower-defense-128", "wholeFrame", 1_048_500],
] as const;
const MOST_COLLECTIONS: Record<GameName, number> = { squash: 0, bowling: 5, "tower-defense": 5 };
/** A store's index grows by a few slots with each record that it has seen, up to a fixed number of records. */
const MOST_HEAP_GROWTH_BYTES = 1024;

/** Those that apply to the workloads that were played. */
export function frameChecks(costs: ReadonlyMap<string, FrameCosts>, hasPanel: boolean): Check[] {
  const checks: Check[] = [];
  for (const [name, { computrons, sentPerChanged, pixelsChanged, panelMs }] of costs) {
    const limits = FRAME_LIMITS.get(name);
    if (!limits) continue;
    const add = (what: string, value: number, limit: Pick<Check, "most" | "least">) =>
      checks.push({ figure: `${name}: ${what}`, value, ...limit });
    add("computrons a frame, p99", computrons.p99, { most: limits.computrons });
    add("computrons in the slowest frame", computrons.max, { most: FRAME_COMPUTRONS });
    add("pixels changed a frame", Math.round(pixelsChanged.mean), { least: limits.changed });
    add("pixels sent ÷ changed", sentPerChanged ?? Number.POSITIVE_INFINITY, { most: limits.sentPerChanged });
    if (hasPanel) add("ms on a 40 MHz panel, p99", panelMs.p99, { most: PANEL_MS });
  }
  return checks;
}

/** They depend on the compiler and the C library, so no test holds them. */
export function instructionChecks(instructions: ReadonlyMap<string, Instructions>): Check[] {
  return MOST_MEAN_INSTRUCTIONS.flatMap(([name, part, most]) => {
    const mean = instructions.get(name)?.[part]?.mean;
    const figure = `${name}: mean instructions, ${part === "renderer" ? "C renderer" : "whole frame"}`;
    return mean === undefined ? [] : { figure, value: Math.round(mean), most };
  });
}

export function collectionCheck(game: GameName, value: number): Check {
  return { figure: `${game}: collections in ten minutes`, value, most: MOST_COLLECTIONS[game] };
}

export function heapChecks(
  run: string,
  { beforeBytes, afterBytes, peakBytes, capBytes }: HeapTrend,
): Check[] {
  return [
    { figure: `${run}: heap growth, bytes`, value: afterBytes - beforeBytes, most: MOST_HEAP_GROWTH_BYTES },
    { figure: `${run}: peak heap, bytes`, value: peakBytes, most: capBytes },
  ];
}

export function latencyCheck({ framesToPicture }: FirmwareLoop): Check {
  return { figure: "frames from a button's edge to the picture", value: framesToPicture, most: 1 };
}
