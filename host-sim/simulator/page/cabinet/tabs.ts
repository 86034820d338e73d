import type { ListedGame } from "../../../../src/console/game.js";
import { distinctTitle } from "../../../../src/console/game-name.js";
import type { Language } from "../../../../src/console/language.js";
import { byId, element, whenChanged } from "../browser/dom.js";

/** A tab for as many games as fit whole, the lit one always, and a list of all of them where some do not. */
export function setUpTabs(choose: (name: string) => void) {
  const strip = byId("tabs");
  const list = byId<HTMLSelectElement>("all-games");
  list.addEventListener("change", () => choose(list.value));
  new ResizeObserver(() => fit(strip)).observe(byId("games"));

  const make = whenChanged((games: readonly ListedGame[], language: Language) => {
    const titles = games.map((game) => distinctTitle(game, games, language, Infinity));
    const tabs = games.map(({ name }, index) => {
      const tab = element("button", titles[index]);
      tab.addEventListener("click", () => choose(name));
      return tab;
    });
    strip.replaceChildren(...tabs);
    list.replaceChildren(...games.map(({ name }, index) => new Option(titles[index], name)));
  });
  return whenChanged((games: readonly ListedGame[], language: Language, lit: string) => {
    make(games, language);
    list.value = lit;
    for (const [index, { name }] of games.entries()) strip.children[index].ariaCurrent = String(name === lit);
    fit(strip);
  });
}

function fit(strip: HTMLElement): void {
  const tabs = [...strip.querySelectorAll("button")];
  const more = byId("more-games");
  more.hidden = true;
  for (const tab of tabs) tab.hidden = false;
  const spare = tabs.filter((tab) => tab.ariaCurrent !== "true");
  for (let count = 1; spare.length > 0 && strip.scrollWidth > strip.clientWidth; count++) {
    (spare.pop() as HTMLElement).hidden = true;
    more.hidden = false;
    more.dataset.count = `+${count}`;
  }
}
