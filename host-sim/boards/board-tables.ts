import type { Board } from "../../hardware/boards/board.js";
import { aligned } from "../wording.js";
import { CHIPS } from "./chips.js";
import { GROUND, POWER, wiringOf } from "./wiring.js";

export function boardsTable(boards: readonly Board[]): string {
  return table(
    ["Name", "Chip", "Display", "Hardware"],
    boards.map((board) => [board.name, CHIPS[board.chip].title, displaySummary(board), board.description]),
  );
}

export function pinSourcesTable(boards: readonly Board[]): string {
  return table(
    ["Name", "Pins read against"],
    boards.flatMap(({ name, pinSources }) => (pinSources ? [[name, pinSources]] : [])),
  );
}

export function displaySummary({ display: { kind, width }, touch }: Board): string {
  return `${kind === "target" ? "Panel" : kind.toUpperCase()} ${width}×${(width * 3) / 4}${touch ? ", touch" : ""}`;
}

export function wiringTable(board: Board): string {
  const { chip, parts, buttons, speaker } = wiringOf(board);
  return table(
    [chip, "Through", "To"],
    [
      ...parts.flatMap(({ name, wires }) =>
        wires.map(({ from, resistor = "", to }) => [from, resistor, `${name}: ${to}`]),
      ),
      ...buttons.map(({ from, name }) => [from, `${name} button`, GROUND]),
      ...buttons.flatMap(({ from, pullUp }) => (pullUp ? [[from, pullUp, POWER]] : [])),
      ...(speaker ? [[speaker.from, `${speaker.resistor}, then a piezo`, GROUND]] : []),
      ...buttons.flatMap(({ from, jumperFrom }) =>
        jumperFrom ? [[jumperFrom, "jumper, for --wired only", from]] : [],
      ),
    ],
  );
}

/** Markdown, aligned so that it also reads well in a terminal. */
function table(headings: string[], rows: string[][]): string {
  const [head, ...body] = aligned([headings, ...rows]);
  const rule = head.map(({ length }) => "-".repeat(length));
  return [head, rule, ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
