import { LANGUAGES, type Language } from "../../../../src/console/language.js";
import { byId, focusScreen, onClick, showText } from "../browser/dom.js";
import { notify } from "../browser/notice.js";
import type { GameList } from "../games/game-list.js";
import type { Player } from "../history/player.js";
import type { PersistentSaves } from "../saves/persistent-saves.js";
import type { Preferences } from "../saves/preferences.js";
import { inEachLanguage, language, numberText, PAGE_WORDS, words } from "../text/words.js";
import { outlineOf } from "./logo.js";
import { setUpTabs } from "./tabs.js";

/** The console's case: its name, the choice of games, the settings and the signs. The result refreshes it. */
export function setUpCabinet(
  player: Player,
  list: GameList,
  preferences: Preferences,
  saves: PersistentSaves,
) {
  const refreshTabs = setUpTabs((name) => chooseGame(player, name));
  byId("logo").setAttribute("d", outlineOf("QUADCADE"));

  const thenPlay = (id: string, action: () => void) =>
    onClick(id, () => {
      action();
      focusScreen();
    });
  thenPlay("badge", () => player.toggle());
  thenPlay("play-from-here", () => {
    player.playFromHere();
    notify(words.erasedHint);
  });
  thenPlay("back-to-now", () => player.seek(Infinity));
  player.onRefusal = () => notify(words.rewoundHint);

  const volume = byId<HTMLInputElement>("volume");
  volume.addEventListener("input", () => (preferences.volume = volume.valueAsNumber));
  const languages = byId<HTMLSelectElement>("language");
  languages.append(...LANGUAGES.map((each) => new Option(PAGE_WORDS[each].languageName, each)));
  languages.addEventListener("change", () => (preferences.language = languages.value as Language));
  inEachLanguage(() => (languages.value = byId("languages").dataset.code = language));

  return (): void => {
    const { session, paused, speed } = player;
    refreshTabs(list.games, language, session.gameName);
    volume.valueAsNumber = preferences.volume;

    const pace = speed === 1 ? "" : words.speedBadge(numberText(speed));
    showText(byId("badge"), session.rewound || session.crash ? "" : paused ? words.stopped : pace);
    byId("rewound").hidden = !session.rewound;
    const { waiting } = saves;
    showText(byId("waiting"), waiting ? words.waiting(waiting.count, words.message(waiting.reason)) : "");
  };
}

/** The lit tab leaves its game as it is. */
function chooseGame(player: Player, name: string): void {
  const { own } = player;
  if (name !== player.session.gameName || player.session.crash) {
    player.returnToOwn();
    if (name !== own.gameName || own.crash) player.start(name);
    else player.play();
  }
  player.covered = false;
  focusScreen();
}
