import { FrameBuffer } from "../../../src/graphics/frame-buffer.js";
import { areaOf } from "../../../src/graphics/region.js";
import { byId, contextOf, setText } from "../dom.js";
import type { Player } from "../player.js";
import type { Screen } from "../screen.js";
import type { ScreenChoice } from "../setup.js";

const FRAMES_SHOWN = 120;
/** The graph's scale is logarithmic: a ball is a hundred pixels, and a whole screen 300,000. */
const DECADES = 6;
const WITHIN = "#23875a";
const OVER = "#ff4d5e";
const LIMIT = "#ffd23f";
const GRID = "#b4afd6";
/** Not in the console's palette, so it shows on any picture. */
const OUTLINE = "#ff00ff";

/** The live state, the regions redrawn, and the pixels sent in each frame against what the display can take. */
export class InsideView {
  /** A display of its own, shown 60 frames for each second of game time, as a board's is. */
  #meter!: FrameBuffer;
  #sent: number[] = [];
  readonly #player: Player;
  readonly #screen: Screen;

  constructor(player: Player, screen: Screen, choices: readonly ScreenChoice[], chosen: string | undefined) {
    this.#player = player;
    this.#screen = screen;
    const list = byId<HTMLSelectElement>("board");
    for (const { name, width } of choices) {
      list.add(new Option(`${name}, ${width}×${(width * 3) / 4}`, name, false, name === chosen));
    }
    list.addEventListener("change", () => {
      screen.choose(choices[list.selectedIndex]);
      this.setActive(true);
    });
    screen.choose(choices[list.selectedIndex]);
  }

  /** Nothing is measured while the panel is shut. */
  setActive(active: boolean): void {
    byId("outlines").hidden = true;
    this.#player.onBoardFrame = active ? () => this.#measure() : undefined;
    this.#meter = new FrameBuffer(this.#screen.choice.width);
    this.#sent = [];
    // Its first picture is a whole one, which the game did not cause.
    if (active) this.#meter.show(this.#player.session.draw());
    this.#meter.regions = [];
  }

  refresh(state: Record<string, unknown>): void {
    setText(byId("state"), stateText(state));
    const limit = this.#screen.choice.pixelsPerFrame;
    const [last, most] = [this.#sent.at(-1) ?? 0, Math.max(0, ...this.#sent)].map(countText);
    setText(byId("load"), `Pixels sent: ${last}; peak ${most}; limit ${countText(limit)}`);
    this.#plot(byId("graph"), limit);
    this.#outline(byId("outlines"));
  }

  #measure(): void {
    this.#meter.show(this.#player.session.draw());
    const pixels = this.#meter.regions.reduce((sum, region) => sum + areaOf(region), 0);
    if (this.#sent.push(pixels) > FRAMES_SHOWN) this.#sent.shift();
  }

  #plot(canvas: HTMLCanvasElement, limit: number): void {
    const { width, height } = canvas;
    const context = contextOf(canvas);
    const yOf = (pixels: number) => Math.round(height * (1 - Math.log10(pixels + 1) / DECADES));
    context.clearRect(0, 0, width, height);
    const barWidth = width / FRAMES_SHOWN;
    this.#sent.forEach((pixels, frame) => {
      context.fillStyle = pixels > limit ? OVER : WITHIN;
      context.fillRect(width - (this.#sent.length - frame) * barWidth, yOf(pixels), barWidth - 2, height);
    });
    const rule = (pixels: number, colour: string) => {
      context.fillStyle = colour;
      context.fillRect(0, yOf(pixels), width, 2);
      context.fillText(countText(pixels), 8, yOf(pixels) + 22);
    };
    context.font = "20px sans-serif";
    rule(1000, GRID);
    rule(10, GRID);
    rule(limit, LIMIT);
  }

  #outline(canvas: HTMLCanvasElement): void {
    canvas.hidden = !byId<HTMLInputElement>("show-outlines").checked;
    if (canvas.hidden) return;
    const context = contextOf(canvas);
    const scale = canvas.width / this.#meter.width;
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.strokeStyle = OUTLINE;
    for (const { left, top, right, bottom } of this.#meter.regions) {
      context.strokeRect(
        left * scale + 0.5,
        top * scale + 0.5,
        (right - left) * scale - 1,
        (bottom - top) * scale - 1,
      );
    }
  }
}

/** JSON with a field on each line, and each object of a list on its own. */
function stateText(state: Record<string, unknown>): string {
  const valueText = (value: unknown) =>
    Array.isArray(value) && typeof value[0] === "object" && !Array.isArray(value[0])
      ? `[\n  ${value.map((item) => JSON.stringify(item)).join(",\n  ")}]`
      : JSON.stringify(value);
  const fields = Object.entries(state).filter(([, value]) => value !== undefined);
  return `{${fields.map(([name, value]) => `${JSON.stringify(name)}: ${valueText(value)}`).join(",\n ")}}`;
}

function countText(count: number): string {
  return count.toLocaleString("en");
}
