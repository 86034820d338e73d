// Draws docs/pictures/bowling-sweep.svg. After a change to the physics: node tests/src/games/bowling/plot.js
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { HOOKS, sweep } from "./sweep.js";

export const PLOT_PATH = fileURLToPath(
  new URL("../../../../docs/pictures/bowling-sweep.svg", import.meta.url),
);

const TITLES = ["Hook left", "Straight", "Hook right"];
const [WIDTH, HEIGHT, MIDDLE, PANEL_HEIGHT, INCH, PIN] = [900, 500, 465, 150, 20, 10];

const column = (inches) => Math.round((MIDDLE + inches * INCH) * 10) / 10;

export function plot() {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="13" stroke="none">`,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    ...HOOKS.flatMap((hook, at) => panel(TITLES[at], sweep(hook), (at + 1) * PANEL_HEIGHT - 14)),
    `<text x="${MIDDLE}" y="${HEIGHT - 20}" text-anchor="middle">Release point, in inches right of the lane's middle. Strikes are red.</text>`,
    "</svg>\n",
  ].join("\n");
}

function panel(title, outcomes, floor) {
  const bars = (keep) =>
    runsOf(outcomes)
      .filter(({ pins }) => pins > 0 && keep(pins))
      .map(({ from, to, pins }) => `M${column(from)} ${floor}v${-pins * PIN}H${column(to)}V${floor}z`)
      .join("");
  return [
    `<text x="${column(-21)}" y="${floor - 11 * PIN}" font-weight="bold">${title}: pins felled</text>`,
    ...[0, 5, 10].flatMap((pins) => [
      `<path d="M${column(-21)} ${floor - pins * PIN}H${column(21)}" stroke="#ccc"/>`,
      `<text x="${column(-21.4)}" y="${floor - pins * PIN + 4}" text-anchor="end">${pins}</text>`,
    ]),
    `<path d="${bars((pins) => pins < 10)}" fill="#8ab4dc"/>`,
    `<path d="${bars((pins) => pins === 10)}" fill="#d22"/>`,
    ...[-20, -15, -10, -5, 0, 5, 10, 15, 20].map(
      (inches) => `<text x="${column(inches)}" y="${floor + 16}" text-anchor="middle">${inches}</text>`,
    ),
  ];
}

/** Neighbouring releases that fell the same number of pins make one bar. */
function runsOf(outcomes) {
  const starts = outcomes.filter(({ pins }, at) => pins !== outcomes[at - 1]?.pins);
  return starts.map(({ release, pins }, at) => ({
    from: release,
    to: (starts[at + 1] ?? outcomes.at(-1)).release,
    pins,
  }));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(PLOT_PATH, plot());
