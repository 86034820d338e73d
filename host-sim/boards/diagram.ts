import type { Board } from "../../hardware/boards/board.js";
import { type Button, GROUND, type Part, POWER, type Wire, type Wiring, wiringOf } from "./wiring.js";

/** The columns of the drawing, from left to right. */
const enum X {
  GroundRail = 30,
  Part = 110,
  Junction = 190,
  LeftResistor = 255,
  ChipLeft = 320,
  ChipRight = 510,
  RightResistor = 585,
  Merge = 660,
  DisplayLeft = 700,
  DisplayRight = 850,
  Width = 870,
}

const TOP = 50;
const HEADING = 56;
const FIRST_ROW = TOP + HEADING;
const PART_GAP = 14;
const ROW = 34;

const STYLE = `
text { font: 14px sans-serif; fill: #222; text-anchor: middle }
.start { text-anchor: start } .end { text-anchor: end } .bold { font-weight: bold; font-size: 16px }
path, rect, circle { fill: none; stroke: #222; stroke-width: 2 }
.solid { fill: #fff } .dot { fill: #222 } .chip { fill: #e6eefa } .display { fill: #fdf4dc }
.power { stroke: #c22 } .jumper { stroke: #27a; stroke-dasharray: 6 4 } .paper { fill: #fff; stroke: none }`;

/** The board's wiring as an SVG picture. The only user's text in it is the name, which needs no escaping. */
export function wiringDiagram(board: Board): string {
  const wiring = wiringOf(board);
  const left = drawControls(wiring);
  const right = drawParts(wiring.parts);
  const bottom = Math.max(left.bottom, right.bottom);
  const hasJumpers = wiring.buttons.some(({ jumperFrom }) => jumperFrom);
  const advice = board.assembled
    ? "The parts on the right are on the board as it is sold."
    : "Find each pin by its label, not by its place here.";
  const jumpers = hasJumpers ? " The dashed jumpers are only for --wired tests." : "";
  const height = bottom + 44;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${X.Width}" height="${height}" viewBox="0 0 ${X.Width} ${height}">`,
    `<title>Wiring of ${board.name}</title>`,
    `<style>${STYLE}\n</style>`,
    box(0, 0, X.Width, height, "paper"),
    text(X.GroundRail, 30, board.name, "start bold"),
    ...namedBox(wiring.chip, [X.ChipLeft, X.ChipRight], TOP, bottom, "chip"),
    ...right.shapes,
    ...left.shapes,
    text(X.GroundRail, bottom + 28, advice + jumpers, "start"),
    "</svg>\n",
  ].join("\n");
}

/** The display and the other parts, one under another. */
function drawParts(parts: readonly Part[]): { shapes: string[]; bottom: number } {
  const shapes: string[] = [];
  let bottom = TOP - PART_GAP;
  for (const { name, wires } of parts) {
    const top = bottom + PART_GAP;
    bottom = top + HEADING + ROW * wires.length - 10;
    shapes.push(
      ...namedBox(name, [X.DisplayLeft, X.DisplayRight], top, bottom, "display"),
      ...wires.flatMap((wire, index) => drawWire(wire, top + HEADING + ROW * index, wires[index - 1])),
    );
  }
  return { shapes, bottom };
}

/** A wire to the same terminal as the one above it joins that wire. */
function drawWire({ from, resistor, to }: Wire, y: number, above: Wire | undefined): string[] {
  const route =
    above?.to === to
      ? [path(`M${X.ChipRight} ${y}H${X.Merge}v${-ROW}`), dot(X.Merge, y - ROW)]
      : [
          path(`M${X.ChipRight} ${y}H${X.DisplayLeft}`, from === POWER ? "power" : ""),
          text(X.DisplayLeft + 10, y + 5, to, "start"),
        ];
  return [
    text(X.ChipRight - 10, y + 5, from, "end"),
    ...route,
    ...drawResistor(X.RightResistor, y, resistor),
  ];
}

/** The buttons and the piezo, each between its pin and one ground rail. */
function drawControls({ buttons, speaker }: Wiring): { shapes: string[]; bottom: number } {
  const shapes: string[] = [];
  const railJoints: number[] = [];
  let y = FIRST_ROW - ROW;
  const nextPin = (name: string) => {
    y += ROW;
    shapes.push(text(X.ChipLeft + 10, y + 5, name, "start"));
  };
  const branch = (rise: number, style: string) =>
    shapes.push(path(`M${X.ChipLeft} ${y}H${X.Junction}v${rise}`, style), dot(X.Junction, y + rise));

  for (const button of buttons) {
    if (button.pullUp) {
      nextPin(POWER);
      branch(ROW, "power");
      shapes.push(...drawResistor(X.LeftResistor, y, button.pullUp));
    }
    nextPin(button.from);
    railJoints.push(y);
    shapes.push(...drawButton(button, y));
    if (button.jumperFrom) {
      nextPin(button.jumperFrom);
      branch(-ROW, "jumper");
    } else {
      y += ROW / 2;
    }
  }
  if (speaker) {
    nextPin(speaker.from);
    railJoints.push(y);
    shapes.push(...drawPiezo(speaker, y));
  }
  if (railJoints.length === 0) return { shapes, bottom: y };
  nextPin(GROUND);
  shapes.push(path(`M${X.ChipLeft} ${y}H${X.GroundRail}V${railJoints[0]}`));
  shapes.push(...railJoints.slice(1).map((joint) => dot(X.GroundRail, joint)));
  return { shapes, bottom: y + 24 };
}

function drawButton({ name }: Button, y: number): string[] {
  return [
    path(
      `M${X.GroundRail} ${y}H${X.Part - 14}m28 0H${X.ChipLeft}M${X.Part - 18} ${y - 9}h36m-18 0v-7m-6 0h12`,
    ),
    circle(X.Part - 14, y, 3, "solid"),
    circle(X.Part + 14, y, 3, "solid"),
    text(X.Part + 24, y - 8, name, "start"),
  ];
}

function drawPiezo({ resistor, to }: Wire, y: number): string[] {
  return [
    path(`M${X.GroundRail} ${y}H${X.ChipLeft}`),
    circle(X.Part, y, 14, "solid"),
    dot(X.Part, y),
    text(X.Part + 24, y - 8, to, "start"),
    ...drawResistor(X.LeftResistor, y, resistor),
  ];
}

function drawResistor(x: number, y: number, value: string | undefined): string[] {
  return value ? [box(x - 30, y - 11, 60, 22, "solid"), text(x, y + 5, value)] : [];
}

function namedBox(name: string, [left, right]: number[], top: number, bottom: number, style: string) {
  return [
    box(left, top, right - left, bottom - top, style),
    text((left + right) / 2, top + 26, name, "bold"),
  ];
}

const classOf = (style: string) => (style ? ` class="${style}"` : "");
const path = (steps: string, style = "") => `<path${classOf(style)} d="${steps}"/>`;
const dot = (x: number, y: number) => circle(x, y, 3, "dot");
const circle = (x: number, y: number, radius: number, style: string) =>
  `<circle${classOf(style)} cx="${x}" cy="${y}" r="${radius}"/>`;
const box = (x: number, y: number, width: number, height: number, style: string) =>
  `<rect${classOf(style)} x="${x}" y="${y}" width="${width}" height="${height}"/>`;
const text = (x: number, y: number, words: string, style = "") =>
  `<text${classOf(style)} x="${x}" y="${y}">${words}</text>`;
