import type { Store } from "../../src/console/host.js";
import { isLanguage, type Phrase, say } from "../../src/console/language.js";
import { Saves } from "../../src/console/saves.js";
import { consoleSwitches } from "../../src/console/settings.js";
import type { LinkService } from "../../src/link/service.js";
import { STORE_LANGUAGE } from "./requests.js";

/** Stores the player's language, as the menu's row does. `stop` ends play, so that it starts again in that one. */
export function languageService(player: { readonly store: Store }, stop: () => void): LinkService {
  return {
    kinds: [STORE_LANGUAGE],
    serve({ language }, outcome) {
      if (!isLanguage(language)) {
        outcome.refuse({ reason: "declined", detail: "The board's firmware does not speak that language." });
        return;
      }
      stop();
      let notice: Phrase | undefined;
      const saves = new Saves(player.store, (said) => {
        notice = said;
      });
      consoleSwitches(saves).storeLanguage(language);
      if (consoleSwitches(saves).language === language) outcome.reply(null);
      else outcome.refuse({ reason: "declined", detail: `The board says: ${say(notice ?? "", "en")}` });
    },
  };
}
