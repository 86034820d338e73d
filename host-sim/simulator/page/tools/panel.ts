import { byId, focusScreen, onClick } from "../browser/dom.js";
import type { Screen } from "../cabinet/screen.js";
import type { GameList } from "../games/game-list.js";
import type { KeptCartridges } from "../games/kept-cartridges.js";
import type { Player } from "../history/player.js";
import type { Bindings } from "../input/bindings.js";
import type { Controls } from "../input/controls.js";
import type { Setup } from "../protocol/setup.js";
import type { Preferences } from "../saves/preferences.js";
import { DroppedCartridges } from "./dropped-cartridges.js";
import { acceptFiles } from "./files.js";
import { InsideView } from "./inside.js";
import { offerPictures } from "./pictures.js";
import { Remapping } from "./remapping.js";
import { type ScenarioPlace, ScenarioTools } from "./scenarios.js";
import { offerSending } from "./sending.js";
import { TimeTools } from "./time.js";

/** Keys, and the ids of the buttons that they click while the panel is open. Letters belong to the games. */
const SHORTCUTS = new Map([
  ["F4", "pause"],
  [",", "step-back"],
  [".", "step"],
]);

export interface ToolSettings {
  readonly open: boolean;
  readonly speed: string;
  readonly screen: string;
  readonly outlines: boolean;
  readonly scenario?: ScenarioPlace;
}

export interface PanelParts {
  readonly player: Player;
  readonly gameList: GameList;
  readonly kept: KeptCartridges;
  readonly screen: Screen;
  readonly bindings: Bindings;
  readonly controls: Controls;
  readonly preferences: Preferences;
  readonly setup: Setup;
}

/** The tools, out of sight until they are asked for. */
export class Panel {
  readonly #aside = byId("tools");
  readonly #speed = byId<HTMLSelectElement>("speed");
  readonly #outlines = byId<HTMLInputElement>("show-outlines");
  readonly #time: TimeTools;
  readonly #scenarios: ScenarioTools;
  readonly #inside: InsideView;
  readonly #remapping: Remapping;
  readonly #player: Player;
  readonly #screen: Screen;

  constructor(parts: PanelParts, settings?: ToolSettings) {
    const { player, gameList, kept, screen, bindings, controls, preferences, setup } = parts;
    this.#player = player;
    this.#screen = screen;
    this.#speed.value = settings?.speed ?? "1";
    this.#outlines.checked = settings?.outlines ?? false;
    this.#time = new TimeTools(player);
    this.#scenarios = new ScenarioTools(player, gameList, setup.game);
    this.#inside = new InsideView(player, screen, setup.screens, settings?.screen);
    this.#remapping = new Remapping(bindings, controls);
    offerPictures(player, screen);
    if (setup.server) offerSending(player, gameList, preferences, setup.server.build);
    acceptFiles(new DroppedCartridges(player, gameList, kept), (name, text) => {
      this.#setOpen(true);
      void this.#scenarios.show({ name, text });
    });
    this.#setOpen(settings?.open ?? false);
    if (settings?.scenario) void this.#scenarios.resume(settings.scenario);

    onClick("tools-toggle", () => this.#setOpen(!this.#open));
  }

  get settings(): ToolSettings {
    return {
      open: this.#open,
      speed: this.#speed.value,
      screen: byId<HTMLSelectElement>("board").value,
      outlines: this.#outlines.checked,
      scenario: this.#scenarios.place,
    };
  }

  /** Returns whether the key is one of the panel's. */
  useKey(key: string): boolean {
    const id = key === "F2" ? "tools-toggle" : this.#open && SHORTCUTS.get(key);
    if (id) byId(id).click();
    return Boolean(id);
  }

  refresh(): void {
    if (!this.#open) return;
    this.#time.refresh();
    this.#scenarios.refresh();
    this.#inside.refresh();
    this.#remapping.refresh(this.#player.session.buttons);
    showLog(this.#player.session.printed.join("\n"));
  }

  get #open(): boolean {
    return !this.#aside.hidden;
  }

  #setOpen(open: boolean): void {
    if (!open && this.#aside.contains(document.activeElement)) focusScreen();
    this.#aside.hidden = !open;
    byId("tools-toggle").ariaExpanded = String(open);
    this.#screen.fit();
    this.#inside.setActive(open);
  }
}

/** It follows the latest line, unless the reader has scrolled up. */
function showLog(text: string): void {
  const log = byId("log");
  if (text === log.textContent) return;
  const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 2;
  log.textContent = text;
  if (atEnd) log.scrollTop = log.scrollHeight;
}
