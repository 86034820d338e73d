import { byId, focusScreen, onClick } from "../browser/dom.js";
import type { Screen } from "../cabinet/screen.js";
import type { GameList } from "../games/game-list.js";
import type { KeptCartridges } from "../games/kept-cartridges.js";
import type { Player } from "../history/player.js";
import type { Bindings } from "../input/bindings.js";
import type { Controls } from "../input/controls.js";
import type { Setup } from "../protocol/setup.js";
import type { Preferences } from "../saves/preferences.js";
import { acceptCartridges } from "./dropped-cartridges.js";
import { acceptFiles } from "./files.js";
import { InsideView } from "./inside.js";
import { offerPictures } from "./pictures.js";
import { offerRemapping } from "./remapping.js";
import { type ScenarioPlace, ScenarioTools } from "./scenarios.js";
import { offerSending } from "./sending.js";
import { offerTimeTools } from "./time.js";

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
export function setUpPanel(parts: PanelParts, settings?: ToolSettings) {
  const { player, gameList, kept, screen, bindings, controls, preferences, setup } = parts;
  const aside = byId("tools");
  const speed = byId<HTMLSelectElement>("speed");
  const outlines = byId<HTMLInputElement>("show-outlines");
  speed.value = settings?.speed ?? "1";
  outlines.checked = settings?.outlines ?? false;
  const refreshTime = offerTimeTools(player);
  const scenarios = new ScenarioTools(player, gameList, setup.game);
  const inside = new InsideView(player, screen, setup.screens, settings?.screen);
  const refreshRemapping = offerRemapping(bindings, controls);
  offerPictures(player, screen);
  if (setup.server) offerSending(player, gameList, preferences, setup.server.build);

  const setOpen = (open: boolean) => {
    if (!open && aside.contains(document.activeElement)) focusScreen();
    aside.hidden = !open;
    byId("tools-toggle").ariaExpanded = String(open);
    screen.fit();
    inside.setActive(open);
  };
  acceptFiles(acceptCartridges(player, gameList, kept), (name, text) => {
    setOpen(true);
    void scenarios.show({ name, text });
  });
  setOpen(settings?.open ?? false);
  if (settings?.scenario) void scenarios.resume(settings.scenario);

  onClick("tools-toggle", () => setOpen(Boolean(aside.hidden)));
  controls.useTool = (key) => {
    const id = key === "F2" ? "tools-toggle" : !aside.hidden && SHORTCUTS.get(key);
    if (id) byId(id).click();
    return Boolean(id);
  };

  return {
    settings: (): ToolSettings => ({
      open: !aside.hidden,
      speed: speed.value,
      screen: screen.choice.name,
      outlines: outlines.checked,
      scenario: scenarios.place,
    }),

    refresh(): void {
      if (aside.hidden) return;
      refreshTime();
      scenarios.refresh();
      inside.refresh();
      refreshRemapping(player.session.buttons);
      showLog(player.session.printed.join("\n"));
    },
  };
}

/** It follows the latest line, unless the reader has scrolled up. */
function showLog(text: string): void {
  const log = byId("log");
  if (text === log.textContent) return;
  const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 2;
  log.textContent = text;
  if (atEnd) log.scrollTop = log.scrollHeight;
}
