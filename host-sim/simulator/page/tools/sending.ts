import { say } from "../../../../src/console/language.js";
import { byId, onClick, showText } from "../browser/dom.js";
import type { GameList } from "../games/game-list.js";
import type { Player } from "../history/player.js";
import type { SendingProgress } from "../protocol/setup.js";
import { language, words } from "../text/words.js";

/** "Send to board". The server does the sending, so an exported page has none of this. */
export function offerSending(player: Player, gameList: GameList): void {
  const port = byId<HTMLInputElement>("port");
  const button = byId("send");
  byId("sending").hidden = false;
  port.addEventListener("focus", async () => {
    const paths: string[] = await fetch("/ports").then(
      (response) => response.json(),
      () => [],
    );
    byId("ports").replaceChildren(...paths.map((path) => new Option(path)));
  });
  onClick("send", async () => {
    if (button.ariaBusy) return;
    const { gameName } = player.session;
    const cartridges = gameList.cartridgesFor(gameName);
    if (cartridges.length === 0) return tell(words.builtIn);
    const title = say(cartridges[0].title, language);
    button.ariaBusy = "true";
    tell(words.sending(title, 0));
    try {
      const body = JSON.stringify({ port: port.value.trim(), cartridges: cartridges.map(gameList.textOf) });
      for await (const news of newsOf(await fetch("/install", { method: "POST", body }))) {
        if ("part" in news) tell(words.sending(title, Math.round(news.part * 100)));
        else if ("port" in news) tell(words.sent(title, news.port), "passed");
        else tell(news.fault, "failed");
      }
    } catch {
      tell(words.serverAway, "failed");
    }
    button.ariaBusy = null;
  });
}

function tell(text: string, outcome = ""): void {
  showText(byId("sent"), text);
  byId("sent").className = outcome;
}

async function* newsOf(response: Response): AsyncGenerator<SendingProgress> {
  if (!response.ok || !response.body) return yield { fault: await response.text() };
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() as string;
    for (const line of lines) yield JSON.parse(line);
  }
}
