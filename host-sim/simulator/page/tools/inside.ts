import { FrameBuffer } from "../../../../src/graphics/frame-buffer.js";
import { areaOf, type Region } from "../../../../src/graphics/region.js";
import { sum } from "../../../sum.js";
import { byId, setText } from "../browser/dom.js";
import type { Screen } from "../cabinet/screen.js";
import type { Player } from "../history/player.js";
import type { Session } from "../history/session.js";
import { DESKTOP, type ScreenChoice } from "../protocol/setup.js";
import { inEachLanguage, numberText, words } from "../text/words.js";
import { FRAMES_SHOWN, outline, plot } from "./charts.js";

/** Frames at 60 Hz last 16 or 17 whole milliseconds. */
const LONGEST_FRAME_MS = 17;

/** The live state, the regions redrawn, and the pixels sent in each frame against what the display can take. */
export class InsideView {
  /** A display of its own, shown 60 frames for each second of game time, as a board's is. */
  #meter!: FrameBuffer;
  /** The regions that it repainted, for each of the latest frames. */
  #frames: (readonly Region[])[] = [];
  #measured: Session | undefined;
  #measuredMs = 0;

  constructor(
    private readonly player: Player,
    private readonly screen: Screen,
    choices: readonly ScreenChoice[],
    chosen: string | undefined,
  ) {
    const list = byId<HTMLSelectElement>("board");
    for (const { name, width } of choices) {
      const option = new Option("", name, false, name === chosen);
      const size = `${width}×${(width * 3) / 4}`;
      inEachLanguage(() => (option.text = `${name === DESKTOP.name ? words.desktop : name}, ${size}`));
      list.add(option);
    }
    list.addEventListener("change", () => {
      screen.choose(choices[list.selectedIndex]);
      this.#startAnew();
    });
    screen.choose(choices[list.selectedIndex]);
  }

  /** Nothing is measured while the panel is shut. */
  setActive(active: boolean): void {
    byId("outlines").hidden = true;
    this.player.onBoardFrame = active ? () => this.#measure() : undefined;
    if (active) this.#startAnew();
  }

  refresh(): void {
    const { session } = this.player;
    const sinceMs = session.timeMs - this.#measuredMs;
    if (session !== this.#measured || sinceMs < 0 || sinceMs > LONGEST_FRAME_MS) this.#startAnew();
    setText(byId("state"), stateText(session.state()));
    const limit = this.screen.choice.pixelsPerFrame;
    const sent = this.#frames.map((regions) => sum(regions, areaOf));
    const [last, most] = [sent.at(-1) ?? 0, Math.max(0, ...sent)].map(numberText);
    setText(byId("load"), words.load(last, most, numberText(limit)));
    plot(byId("graph"), sent, limit);

    const outlines = byId<HTMLCanvasElement>("outlines");
    outlines.hidden = !byId<HTMLInputElement>("show-outlines").checked;
    if (!outlines.hidden) outline(outlines, this.#frames, outlines.width / this.#meter.width);
  }

  /** For a new display or a jump in time, whose first picture the game did not cause. */
  #startAnew(): void {
    this.#meter = new FrameBuffer(this.screen.choice.width, this.screen.choice.gamut);
    this.#measure();
    this.#frames = [];
  }

  #measure(): void {
    const { session } = this.player;
    this.#meter.show(session.draw());
    this.#measured = session;
    this.#measuredMs = session.timeMs;
    if (this.#frames.push(this.#meter.regions) > FRAMES_SHOWN) this.#frames.shift();
  }
}

/** JSON with a field on each line, and each object of a list on its own. */
function stateText(state: Record<string, unknown>): string {
  const valueText = (value: unknown) =>
    Array.isArray(value) && typeof value[0] === "object" && !Array.isArray(value[0])
      ? `[\n  ${value.map((item) => JSON.stringify(item)).join(",\n  ")}]`
      : JSON.stringify(value);
  const fields = Object.entries(state);
  return `{${fields.map(([name, value]) => `${JSON.stringify(name)}: ${valueText(value)}`).join(",\n ")}}`;
}
