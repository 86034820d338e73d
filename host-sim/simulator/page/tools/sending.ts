import { say } from "../../../../src/console/language.js";
import { byId, showText } from "../browser/dom.js";
import type { GameList } from "../games/game-list.js";
import type { Player } from "../history/player.js";
import type { SendingProgress, SendingRequest } from "../protocol/setup.js";
import { SERVER_AWAY } from "../saves/backends.js";
import type { Preferences } from "../saves/preferences.js";
import { language, words } from "../text/words.js";

/** "Send to board". The server does the sending, so an exported page has none of this. */
export function offerSending(
  player: Player,
  gameList: GameList,
  preferences: Preferences,
  build: string,
): void {
  const port = byId<HTMLInputElement>("port");
  const button = byId("send");
  byId("sending").hidden = false;
  port.value = preferences.port;
  port.addEventListener("change", () => (preferences.port = port.value.trim()));
  port.addEventListener("focus", async () => {
    const paths: string[] = await fetch("/ports").then(
      (response) => response.json(),
      () => [],
    );
    byId("ports").replaceChildren(...paths.map((path) => new Option(path)));
  });
  byId("send-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    if (button.ariaBusy) return;
    const { gameName } = player.session;
    const cartridges = gameList.cartridgesFor(gameName);
    if (cartridges.length === 0) return tell(words.builtIn);
    const title = say(cartridges[0].title, language);
    button.ariaBusy = "true";
    tell(words.sending(title, 0));
    try {
      const sources = cartridges.map(gameList.sourceOf);
      const request: SendingRequest = {
        port: port.value.trim(),
        cartridges: sources.map(({ text }) => text),
        build: sources.every(({ origin }) => origin === "dropped") ? undefined : build,
      };
      const response = await fetch("/install", { method: "POST", body: JSON.stringify(request) });
      for await (const progress of progressOf(response)) {
        if ("part" in progress) tell(words.sending(title, Math.round(progress.part * 100)));
        else if ("port" in progress) tell(sentText(title, progress.port, progress.replaced), "passed");
        else if ("outdated" in progress) tell(words.notSent, "failed");
        else tell(words.message(progress.fault), "failed");
      }
    } catch {
      tell(words.message(SERVER_AWAY), "failed");
    }
    button.ariaBusy = null;
  });
}

function sentText(title: string, port: string, replaced: string | undefined): string {
  return words.sent(title, port) + (replaced ? `\n${words.replaced(title, replaced)}` : "");
}

function tell(text: string, outcome = ""): void {
  showText(byId("sent"), text);
  byId("sent").className = outcome;
}

async function* progressOf(response: Response): AsyncGenerator<SendingProgress> {
  if (!response.ok || !response.body) return yield { fault: await response.text() };
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() as string;
    for (const line of lines) yield JSON.parse(line);
  }
}
