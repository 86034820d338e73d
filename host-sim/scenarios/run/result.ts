import type { Figures } from "../../../src/link/messages.js";
import { tableLines, visible } from "../../wording.js";

export interface Result {
  readonly path: string;
  /** `failed`: an expectation. `error`: a bad file, or the target. `skipped`: not run after another's error. */
  readonly status: "passed" | "failed" | "error" | "skipped";
  /** A fault's starts with its place. */
  readonly message?: string;
  readonly seconds?: number;
  readonly figures?: Figures;
  /** The last of the game's `console.log`, each line with its place. */
  readonly log?: readonly string[];
  /** Where the picture of a failed `expect-frame` was saved. */
  readonly picture?: string;
}

export function placeIn(path: string, line: number): string {
  return `${visible(path)}:${line}`;
}

export function resultText({ path, status, message, seconds = 0, figures }: Result): string {
  const head =
    status === "passed"
      ? `ok ${visible(path)} (${seconds.toFixed(2)} s)`
      : (message ?? `skipped ${visible(path)}`);
  const measured = figuresText(figures);
  return measured ? `${head}\n   ${measured}` : head;
}

export function figuresText(figures: Figures = {}): string {
  return Object.entries(figures)
    .map(([label, value]) => `${label.replace(/[A-Z]/g, (first) => ` ${first.toLowerCase()}`)} ${value}`)
    .join(", ");
}

export function summaryText(results: readonly Result[], target: string): string {
  const words = { passed: "passed", failed: "failed", error: "could not run", skipped: "skipped" };
  const counts = Object.entries(words)
    .map(([status, word]) => [results.filter((result) => result.status === status).length, word])
    .filter(([count]) => count !== 0);
  return `${counts.map((count) => count.join(" ")).join(", ")} on ${target}`;
}

/** A row for each file, and a column for each target. */
export function tableText(columns: readonly { target: string; results: readonly Result[] }[]): string {
  const cells = { passed: "ok", failed: "FAILED", error: "ERROR", skipped: "skipped" };
  const heading = ["", ...columns.map(({ target }) => visible(target))];
  const statuses = (at: number) => columns.map(({ results }) => cells[results[at].status]);
  const rows = columns[0].results.map(({ path }, at) => [visible(path), ...statuses(at)]);
  return tableLines([heading, ...rows]).join("\n");
}
