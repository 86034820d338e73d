import { regionCostOf } from "../../src/graphics/sending.js";
import { sum } from "../sum.js";
import { Column } from "./guest/bench-plan.js";
import type { Recording } from "./play.js";

/** A panel's window costs three commands and eight bytes of coordinates; a pixel is RGB565. */
const PANEL_BYTES = { region: 11, pixel: 2 };
const PANEL_BYTES_PER_MS = 40_000_000 / 8 / 1000;

/** A board file's `display`, as far as it sets what sending costs. */
export interface PanelWiring {
  readonly kind?: string;
  readonly spi?: string;
}

/** Of a figure that each frame has. */
export interface Spread {
  readonly mean: number;
  readonly p99: number;
  readonly max: number;
}

/** Machine instructions a frame, where they were counted. */
export interface Instructions {
  readonly renderer?: Spread;
  readonly wholeFrame?: Spread;
}

/** What `--json` prints for a workload. */
export interface FrameCosts {
  readonly frames: number;
  readonly computrons: Spread;
  readonly regions: Spread;
  readonly pixelsSent: Spread;
  readonly pixelsChanged: Spread;
  /** Over the whole run; null when nothing changed. */
  readonly sentPerChanged: number | null;
  readonly panelBytes: Spread;
  /** On a 40 MHz wire, with the gaps between transfers. */
  readonly panelMs: Spread;
  readonly allocatedBytes: Spread;
  readonly collections: number;
  /** The most that was live at the end of a frame. */
  readonly peakHeapBytes: number;
}

export function frameCosts(recording: Recording, display: PanelWiring = {}): FrameCosts {
  const { column } = recording;
  const regions = column(Column.Regions);
  const sent = column(Column.PixelsSent);
  const changed = column(Column.PixelsChanged);
  return {
    frames: regions.length,
    computrons: spreadOf(column(Column.Computrons)),
    regions: spreadOf(regions),
    pixelsSent: spreadOf(sent),
    pixelsChanged: spreadOf(changed),
    sentPerChanged: sum(changed) > 0 ? rounded(sum(sent) / sum(changed)) : null,
    panelBytes: spreadOf(sent.map((pixels, frame) => panelBytes(pixels, regions[frame]))),
    panelMs: spreadOf(panelTimes(recording, display)),
    allocatedBytes: spreadOf(column(Column.AllocatedBytes)),
    collections: sum(column(Column.Collections)),
    peakHeapBytes: spreadOf(column(Column.LiveBytes)).max,
  };
}

export function panelBytes(pixels: number, regions: number): number {
  return pixels * PANEL_BYTES.pixel + regions * PANEL_BYTES.region;
}

/** The milliseconds that each frame's pixels and regions take to reach a panel. A VGA port takes none. */
export function panelTimes({ column }: Recording, display: PanelWiring): number[] {
  const regions = column(Column.Regions);
  const pixelMs = display.kind === "vga" ? 0 : PANEL_BYTES.pixel / PANEL_BYTES_PER_MS;
  return column(Column.PixelsSent).map((pixels, frame) =>
    rounded((pixels + regions[frame] * regionCostOf(display)) * pixelMs),
  );
}

/** `p99` is the least value that 99 in 100 do not exceed. */
export function spreadOf(values: readonly number[]): Spread {
  const sorted = values.toSorted((one, other) => one - other);
  const { length } = sorted;
  return {
    mean: rounded(sum(sorted) / length),
    p99: sorted[Math.ceil((length * 99) / 100) - 1],
    max: sorted[length - 1],
  };
}

export function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}
