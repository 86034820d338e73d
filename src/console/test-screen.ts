import { Colour } from "../graphics/palette.js";
import type { Scene } from "../graphics/scene.js";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../graphics/scene-format.js";
import { BUTTON_NAMES, BUTTONS } from "./buttons.js";
import type { Screen } from "./game.js";
import { type Language, translate } from "./language.js";
import { CONSOLE_WORDS } from "./words.js";

/** Each VGA channel's low and high bit can be told apart here: slate is the three low bits, grey the high ones. */
const BARS = Object.freeze([
  Colour.Red,
  Colour.Green,
  Colour.Blue,
  Colour.Yellow,
  Colour.White,
  Colour.Grey,
  Colour.Slate,
]);

interface Watched {
  readonly held: number;
  readonly language: Language;
}

const enum Layout {
  Margin = 26,
  BarWidth = 84,
  LampWidth = 132,
  LampPitch = 152,
  LampTop = 336,
}

/** For someone who has just wired a board: labelled colours, the picture's edges and each button's state. */
export class TestScreen implements Screen {
  #shownHeld = 0;

  constructor(
    private readonly console: Watched,
    private readonly close: () => void,
  ) {}

  press(): void {}

  advance(): void {}

  key(key: string): void {
    if (key === "escape") this.close();
  }

  state(): object {
    const held = Object.entries(BUTTONS).filter(([, button]) => this.console.held & button);
    return { screen: "test", held: held.map(([name]) => name) };
  }

  draw(scene: Scene, fresh: boolean): void {
    const { held } = this.console;
    if (!fresh && held === this.#shownHeld) return;
    this.#shownHeld = held;
    const words = translate(CONSOLE_WORDS, this.console.language);

    // A half-size display shows even screen pixels only, so the border takes in column 638 and row 478 too.
    scene.clear(Colour.White);
    scene.box(1, 1, SCREEN_WIDTH - 3, SCREEN_HEIGHT - 3, Colour.Black);
    scene.centredText(SCREEN_WIDTH / 2, 24, words.testScreen, Colour.White, 2);

    BARS.forEach((colour, index) => {
      const x = Layout.Margin + index * Layout.BarWidth;
      scene.box(x, 76, Layout.BarWidth, 200, colour);
      scene.centredText(x + Layout.BarWidth / 2, 286, words.testColours[index], Colour.White);
    });
    BUTTON_NAMES.forEach((name, index) => {
      const button = BUTTONS[name];
      const x = Layout.Margin + index * Layout.LampPitch;
      const centre = x + Layout.LampWidth / 2;
      const ink = held & button ? Colour.Black : Colour.White;
      scene.box(x, Layout.LampTop, Layout.LampWidth, 64, held & button ? Colour.Green : Colour.Slate);
      scene.centredText(centre, Layout.LampTop + 12, words.testButtons[index], ink);
      scene.centredText(centre, Layout.LampTop + 38, held & button ? words.pressed : words.open, ink);
    });
    scene.centredText(SCREEN_WIDTH / 2, 436, words.testHint, Colour.Grey);
  }
}
