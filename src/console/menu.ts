import { Colour } from "../graphics/palette.js";
import { Character, type Scene } from "../graphics/scene.js";
import { SCREEN_WIDTH } from "../graphics/scene-format.js";
import { Button } from "./buttons.js";
import type { Game, GameEntry, Services } from "./game.js";
import { SETTINGS_RECORD, type Settings } from "./settings.js";
import { ACCEPT_SOUND, CURSOR_SOUND } from "./sound.js";

/** Where the menu can lead. */
export interface MenuExits {
  resume(): void;
  start(game: GameEntry): void;
  test(): void;
}

interface Item {
  /** In the state, for scenarios. */
  readonly name: string;
  readonly label: string;
  /** A best result or a setting's value. */
  detail: string;
  choose(): void;
}

const enum Layout {
  Left = 48,
  Width = 544,
  Top = 112,
  RowHeight = 40,
  /** A longer list turns pages. */
  Rows = 8,
}

const TITLE = "QUADCADE";
const TITLE_ZOOM = 3;
const TITLE_COLOURS = Object.freeze([Colour.Yellow, Colour.Green, Colour.Sky, Colour.Red]);

export class Menu implements Game {
  #changed = true;
  #selected = 0;
  readonly #items: readonly Item[];
  readonly #services: Services & { settings: Settings };

  constructor(games: readonly GameEntry[], services: Services & { settings: Settings }, exits: MenuExits) {
    this.#services = services;
    this.#items = [
      { name: "resume", label: "Resume", detail: "", choose: exits.resume },
      ...games.map((game) => ({
        name: game.name,
        label: game.title,
        detail: game.best?.(services.saves) ?? "",
        choose: () => exits.start(game),
      })),
      this.#toggle("sound", "Sound", "sound"),
      this.#toggle("score-line", "Squash score line", "scoreLine"),
      { name: "test", label: "Test screen", detail: "", choose: exits.test },
    ];
  }

  press(button: Button): void {
    this.#changed = true;
    if (button === Button.Restart) {
      this.#items[this.#selected].choose();
      this.#services.sound.play(ACCEPT_SOUND);
    } else {
      const count = this.#items.length;
      this.#selected = (this.#selected + (button === Button.Down ? 1 : count - 1)) % count;
      this.#services.sound.play(CURSOR_SOUND);
    }
  }

  key(key: string): void {
    if (key === "escape") this.#selected = 0;
    if (key === "escape" || key === "enter") this.press(Button.Restart);
  }

  click(x: number, y: number): void {
    const row = Math.floor((y - Layout.Top) / Layout.RowHeight);
    const index = this.#firstShown() + row;
    const inList = x >= Layout.Left && x < Layout.Left + Layout.Width && row >= 0 && row < Layout.Rows;
    if (!inList || index >= this.#items.length) return;
    this.#selected = index;
    this.press(Button.Restart);
  }

  advance(): void {}

  state(): object {
    const { name, detail } = this.#items[this.#selected];
    return { screen: "list", selected: name, detail };
  }

  draw(scene: Scene, fresh: boolean): void {
    if (!fresh && !this.#changed) return;
    this.#changed = false;
    scene.clear(Colour.Navy);
    const letterWidth = Character.Width * TITLE_ZOOM;
    for (let at = 0; at < TITLE.length; at++) {
      const x = (SCREEN_WIDTH - TITLE.length * letterWidth) / 2 + at * letterWidth;
      scene.text(x, 36, TITLE[at], TITLE_COLOURS[at % TITLE_COLOURS.length], TITLE_ZOOM);
    }
    scene.centredText(SCREEN_WIDTH / 2, 444, "▲▼ choose    Restart: go", Colour.Grey);

    const first = this.#firstShown();
    const rowTop = (index: number) => Layout.Top + (index - first) * Layout.RowHeight;
    scene.box(Layout.Left, rowTop(this.#selected), Layout.Width, Layout.RowHeight - 4, Colour.Blue);
    scene.text(Layout.Left + 12, rowTop(this.#selected) + 10, "▶", Colour.Yellow);
    this.#items.slice(first, first + Layout.Rows).forEach(({ label, detail }, row) => {
      const y = rowTop(first + row) + 10;
      scene.text(Layout.Left + 36, y, label, Colour.White);
      scene.text(
        Layout.Left + Layout.Width - (detail.length + 1) * Character.Width,
        y,
        detail,
        Colour.Yellow,
      );
    });
  }

  #firstShown(): number {
    return this.#selected - (this.#selected % Layout.Rows);
  }

  #toggle(name: string, label: string, setting: keyof Settings): Item {
    const { settings, saves, sound } = this.#services;
    const describe = () => (settings[setting] ? "on" : "off");
    const item = {
      name,
      label,
      detail: describe(),
      choose() {
        settings[setting] = !settings[setting];
        item.detail = describe();
        sound.stop();
        // A second simulator may have stored the other setting since power-on.
        const stored = saves.read(SETTINGS_RECORD) ?? settings;
        saves.write(SETTINGS_RECORD, { ...stored, [setting]: settings[setting] });
      },
    };
    return item;
  }
}
