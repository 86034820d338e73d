import { sum } from "../sum.js";
import { type PanelWiring, panelTimes } from "./frame-costs.js";
import { Column } from "./guest/bench-plan.js";
import { FRAME_COMPUTRONS, PANEL_MS } from "./limits.js";
import type { Recording } from "./play.js";

export const FULL_RATE = 60;
const FRAME_MS = 1000 / FULL_RATE;

/**
 * An estimate of the pictures that a board shows in a slow second of a run. The rules keep their speed, whatever
 * it is. A frame at both its limits, of script and of the panel's time, is taken as just fitting.
 */
export function expectedFrameRate(recording: Recording, display: PanelWiring): number {
  const panel = panelTimes(recording, display);
  const times = recording.column(Column.Computrons).map((computrons, frame) => {
    const share = computrons / FRAME_COMPUTRONS;
    return Math.max(FRAME_MS, share * FRAME_MS, share * (FRAME_MS - PANEL_MS) + panel[frame]);
  });
  const seconds = Array.from({ length: Math.floor(times.length / FULL_RATE) || 1 }, (_, second) =>
    times.slice(second * FULL_RATE, (second + 1) * FULL_RATE),
  );
  // The second in which a level starts says little about play, so the slowest tenth are passed over.
  const rates = seconds
    .map((second) => (1000 * second.length) / sum(second))
    .sort((one, other) => one - other);
  return Math.round(rates[Math.floor(rates.length / 10)]);
}
