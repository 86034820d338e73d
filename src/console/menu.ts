import { Colour } from "../graphics/palette.js";
import { Character, type Scene } from "../graphics/scene.js";
import { SCREEN_WIDTH } from "../graphics/scene-format.js";
import { Button } from "./buttons.js";
import type { ButtonHelp, Screen } from "./game.js";
import { translate } from "./language.js";
import type { Launcher } from "./launcher.js";
import type { MenuRow } from "./menu-rows.js";
import { ACCEPT_SOUND, CURSOR_SOUND } from "./sound.js";
import { CONSOLE_WORDS } from "./words.js";

const enum Layout {
  Left = 48,
  Width = 544,
  Top = 112,
  RowHeight = 40,
  /** A longer list scrolls. */
  Rows = 8,
  /** Characters that a row's label and detail share. */
  Columns = 40,
  /** Of the arrows that show where the list goes on. */
  ArrowX = Left + Width + 12,
}

const TITLE = "QUADCADE";
const TITLE_ZOOM = 3;
const TITLE_COLOURS = Object.freeze([Colour.Yellow, Colour.Green, Colour.Sky, Colour.Red]);

export class Menu implements Screen {
  #changed = true;
  #selected = 0;
  #firstShown = 0;

  constructor(
    private rows: readonly MenuRow[],
    private readonly launcher: Launcher,
  ) {}

  /** The cursor stays on the row of the same name. */
  replaceRows(rows: readonly MenuRow[]): void {
    const { name } = this.rows[this.#selected];
    this.rows = rows;
    const index = rows.findIndex((row) => row.name === name);
    this.#select(Math.max(0, index));
  }

  press(button: Button): void {
    this.#changed = true;
    if (button === Button.Restart) {
      this.rows[this.#selected].choose();
      this.launcher.sound.play(ACCEPT_SOUND);
    } else {
      const count = this.rows.length;
      this.#select((this.#selected + (button === Button.Down ? 1 : count - 1)) % count);
      this.launcher.sound.play(CURSOR_SOUND);
    }
  }

  key(key: string): void {
    if (key === "escape") this.#select(0);
    if (key === "escape" || key === "enter") this.press(Button.Restart);
  }

  click(x: number, y: number): void {
    const row = Math.floor((y - Layout.Top) / Layout.RowHeight);
    const index = this.#firstShown + row;
    if (x < Layout.Left || row < 0 || row >= Layout.Rows || index >= this.rows.length) return;
    if (x < Layout.Left + Layout.Width) {
      this.#select(index);
      this.press(Button.Restart);
    } else if (this.rows.length > Layout.Rows) {
      const beyond = this.#firstShown + (row < Layout.Rows / 2 ? -1 : Layout.Rows);
      if (beyond >= 0 && beyond < this.rows.length) this.#select(beyond);
    }
  }

  advance(): void {}

  state(): object {
    const row = this.rows[this.#selected];
    return { screen: "list", selected: row.name, detail: row.detail?.("en") ?? "" };
  }

  help(): ButtonHelp {
    const { previous, next, choose } = translate(CONSOLE_WORDS, this.launcher.language);
    return { up: previous, down: next, restart: choose };
  }

  draw(scene: Scene, fresh: boolean): void {
    if (!fresh && !this.#changed) return;
    this.#changed = false;
    const { language } = this.launcher;
    scene.clear(Colour.Navy);
    const letterWidth = Character.Width * TITLE_ZOOM;
    for (let at = 0; at < TITLE.length; at++) {
      const x = (SCREEN_WIDTH - TITLE.length * letterWidth) / 2 + at * letterWidth;
      scene.text(x, 36, TITLE[at], TITLE_COLOURS[at % TITLE_COLOURS.length], TITLE_ZOOM);
    }
    scene.centredText(SCREEN_WIDTH / 2, 444, translate(CONSOLE_WORDS, language).menuHint, Colour.Grey);

    const first = this.#firstShown;
    const end = first + Layout.Rows;
    const textY = (index: number) => Layout.Top + (index - first) * Layout.RowHeight + 10;
    scene.box(Layout.Left, textY(this.#selected) - 10, Layout.Width, Layout.RowHeight - 4, Colour.Blue);
    scene.text(Layout.Left + 12, textY(this.#selected), "▶", Colour.Yellow);
    this.rows.slice(first, end).forEach((row, at) => {
      const label = row.label(language).slice(0, Layout.Columns);
      const detail = (row.detail?.(language) ?? "").slice(0, Layout.Columns - label.length);
      const detailX = Layout.Left + Layout.Width - (detail.length + 1) * Character.Width;
      scene.text(Layout.Left + 36, textY(first + at), label, Colour.White);
      scene.text(detailX, textY(first + at), detail, Colour.Yellow);
    });
    if (first > 0) scene.text(Layout.ArrowX, textY(first), "▲", Colour.Sky);
    if (end < this.rows.length) scene.text(Layout.ArrowX, textY(end - 1), "▼", Colour.Sky);
  }

  #select(index: number): void {
    this.#changed = true;
    this.#selected = index;
    this.#firstShown = Math.max(Math.min(this.#firstShown, index), index - Layout.Rows + 1);
  }
}
