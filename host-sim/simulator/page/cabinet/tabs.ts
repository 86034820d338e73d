import type { ListedGame } from "../../../../src/console/game.js";
import { distinctTitle } from "../../../../src/console/game-name.js";
import { byId, element } from "../browser/dom.js";
import { language } from "../text/words.js";

/** A tab for as many games as fit whole, the lit one always, and a list of all of them where some do not. */
export class Tabs {
  #games: readonly ListedGame[] = [];
  #lit = "";
  #language = language;
  #tabs: HTMLButtonElement[] = [];
  readonly #strip = byId("tabs");
  readonly #list = byId<HTMLSelectElement>("all-games");
  readonly #choose: (name: string) => void;

  constructor(choose: (name: string) => void) {
    this.#choose = choose;
    this.#list.addEventListener("change", () => choose(this.#list.value));
    new ResizeObserver(() => this.#fit()).observe(byId("games"));
  }

  refresh(games: readonly ListedGame[], lit: string): void {
    const remade = games !== this.#games || language !== this.#language;
    if (remade) this.#make(games);
    if (!remade && lit === this.#lit) return;
    this.#lit = this.#list.value = lit;
    games.forEach(({ name }, index) => {
      this.#tabs[index].ariaCurrent = String(name === lit);
    });
    this.#fit();
  }

  #make(games: readonly ListedGame[]): void {
    this.#games = games;
    this.#language = language;
    const titles = games.map((game) => distinctTitle(game, games, language, Infinity));
    this.#tabs = games.map(({ name }, index) => {
      const tab = element("button", titles[index]);
      tab.addEventListener("click", () => this.#choose(name));
      return tab;
    });
    this.#strip.replaceChildren(...this.#tabs);
    this.#list.replaceChildren(...games.map(({ name }, index) => new Option(titles[index], name)));
  }

  #fit(): void {
    const more = byId("more-games");
    more.hidden = true;
    for (const tab of this.#tabs) tab.hidden = false;
    const spare = this.#tabs.filter((tab) => tab.ariaCurrent !== "true");
    const overflows = () => this.#strip.scrollWidth > this.#strip.clientWidth;
    for (let count = 1; spare.length > 0 && overflows(); count++) {
      (spare.pop() as HTMLElement).hidden = true;
      more.hidden = false;
      more.dataset.count = `+${count}`;
    }
  }
}
