import { type Cartridge, openCartridge } from "../../../../src/cartridge/cartridge.js";
import { distinctTitle, idOf, shortName } from "../../../../src/console/game-name.js";
import { say } from "../../../../src/console/language.js";
import { base64Of } from "../../../engines/desktop/base64.js";
import { byId, element, focusScreen } from "../browser/dom.js";
import { notify } from "../browser/notice.js";
import type { GameList } from "../games/game-list.js";
import type { KeptCartridges } from "../games/kept-cartridges.js";
import type { Player } from "../history/player.js";
import { inEachLanguage, language, words } from "../text/words.js";

/** Throws an error for the player to read. */
export type InsertCartridge = (fileName: string, bytes: Uint8Array) => void;

/** Plays a cartridge that is dropped on the page, keeps it for the next visit, and lists it for removal. */
export function acceptCartridges(player: Player, gameList: GameList, kept: KeptCartridges): InsertCartridge {
  /** A console reads its list of games at power-on, so this takes a new one. */
  const play = (name: string | undefined) => {
    player.start(name, true);
    writeList();
    focusScreen();
  };
  const writeList = () => {
    const { dropped } = gameList;
    const rows = dropped.map((cartridge) => {
      const remove = element("button", words.remove);
      remove.addEventListener("click", () => {
        kept.put(gameList.remove(cartridge.name));
        play(gameList.games.find(({ name }) => name === player.own.gameName)?.name);
      });
      return element("p", distinctTitle(cartridge, dropped, language, Infinity), remove);
    });
    byId("dropped-list").replaceChildren(...rows);
    byId("dropped").hidden = rows.length === 0;
  };
  for (const { name, title } of gameList.outdated) {
    kept.put({ name });
    notify(words.dropOutdated(say(title, language)));
  }
  inEachLanguage(writeList);

  return (fileName, bytes) => {
    const cartridge = opened(fileName, bytes);
    const { name, game } = cartridge;
    const listed = gameList.games.findLast((each) =>
      game ? shortName(each.name) === game : each.name === name,
    );
    if (game && !listed) throw new Error(words.gameAbsent(fileName, game));
    const title = say(cartridge.title, language);
    const replaced = !game && listed && say(listed.title, language);
    // With an id and its old title, it is plainly a new version of the same game.
    if (replaced && (replaced !== title || !idOf(name))) notify(words.replaced(title, replaced));
    if (!kept.put(gameList.add(cartridge, base64Of(bytes)))) notify(words.notKept(title));
    play(listed?.name ?? name);
  };
}

function opened(fileName: string, bytes: Uint8Array): Cartridge {
  try {
    const cartridge = openCartridge(bytes);
    if (cartridge.kind === "game") cartridge.readScript();
    return cartridge;
  } catch (error) {
    throw new Error(words.badCartridge(fileName, words.message((error as Error).message)));
  }
}
