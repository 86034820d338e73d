import { type AnyButtonName, BUTTONS, PLAIN_BUTTONS } from "../../../../src/console/buttons.js";
import { byId, element, setText, whenChanged } from "../browser/dom.js";
import type { Session } from "../history/session.js";
import { language, words } from "../text/words.js";
import type { Bindings } from "./bindings.js";
import { namesOf, ownName } from "./button-names.js";
import { keyText } from "./key-names.js";

const ARMS = ["up", "left", "right", "down"];

/** The buttons beside the screen: those that the game in play uses, lit while held, with their keys and what they do. */
export class Deck {
  #shown: AnyButtonName[] = [];
  readonly #remake = whenChanged((buttons: number, _language: string, _keys: string) => this.#make(buttons));

  constructor(private readonly bindings: Bindings) {}

  refresh(session: Session): void {
    const { buttons } = session;
    const keys = namesOf(buttons).map((name) => this.bindings.keysOf(name));
    this.#remake(buttons, language, JSON.stringify(keys));

    const held = session.peek((console) => console.held) ?? 0;
    const given = session.peek(({ help }) => ({ ...help }));
    const reset = session.resetOpensMenu ? words.resetMenuHelp : words.resetHelp;
    const help = { ...given, restart: given?.restart ?? given?.a, reset };
    const active = namesOf(session.activeButtons);
    for (const name of this.#shown) {
      const text = active.includes(name) && help[ownName(name)];
      byId(name).classList.toggle("held", (held & BUTTONS[name]) > 0);
      setText(byId(`${name}-help`), typeof text === "string" ? text : "");
    }
  }

  #make(buttons: number): void {
    const isPlain = buttons === PLAIN_BUTTONS;
    const players = buttons & BUTTONS.up2 ? 2 : 1;
    const all = namesOf(buttons).filter((name) => name !== "reset");
    const own = (player: number) => all.filter((name) => name.endsWith("2") === (player === 2));
    this.#shown = [];
    let wings: HTMLElement[][];
    if (isPlain) {
      wings = [["up", "down"] as const, ["reset", "restart"] as const].map((names) =>
        names.map(this.#control),
      );
    } else if (players === 1) {
      wings = [this.#cross(all), [this.#control("reset"), this.#actions(all)]];
    } else {
      // There is no room for Reset, which in such a game does what Menu does.
      wings = [1, 2].map((player) => [
        element("h2", words.player(player)),
        ...this.#cross(own(player)),
        this.#actions(own(player)),
      ]);
    }
    byId("left-wing").replaceChildren(...wings[0]);
    byId("right-wing").replaceChildren(...wings[1]);
    byId("cabinet").dataset.deck = isPlain ? "plain" : players === 1 ? "pad" : "two";
    const resetKey = keyText(this.bindings.keysOf("reset")[0] ?? "");
    byId("menu-hint").textContent = isPlain ? words.menuHint : words.resetMenuHint(resetKey);
  }

  /** A round button with its captions, all of which take a finger. But Reset ends a game, so only its cap does. */
  readonly #control = (name: AnyButtonName): HTMLElement => {
    const button = this.#button(name);
    const control = name === "reset" ? element("div", button) : button;
    const own = ownName(name);
    control.classList.add("control");
    control.append(element("b", own === "b" ? "" : words[own]), this.#help(name), this.#keys(name));
    return control;
  };

  /** The cross, and its captions. */
  #cross(names: AnyButtonName[]): HTMLElement[] {
    const arms = ARMS.flatMap((arm) => names.filter((name) => ownName(name) === arm));
    const captions = arms.map((name) => element("p", this.#keys(name), this.#help(name)));
    return [group("cross", arms.map(this.#button)), group("legend", captions)];
  }

  #actions(names: AnyButtonName[]): HTMLElement {
    const actions = names.filter((name) => !ARMS.includes(ownName(name)));
    return group("actions", actions.reverse().map(this.#control));
  }

  readonly #button = (name: AnyButtonName): HTMLElement => {
    const button = Object.assign(element("button", element("i")), {
      id: name,
      className: "arcade",
      tabIndex: -1,
    });
    button.dataset.button = ownName(name);
    button.ariaLabel = buttonText(name);
    button.setAttribute("aria-describedby", `${name}-help`);
    this.#shown.push(name);
    return button;
  };

  #help(name: AnyButtonName): HTMLElement {
    const help = Object.assign(element("small"), { id: `${name}-help` });
    help.dataset.for = ownName(name);
    return help;
  }

  #keys(name: AnyButtonName): HTMLElement {
    const keys = [...this.bindings.keysOf(name)];
    // An arm has room for one key, and the second is a French keyboard's.
    if (language === "fr" && ARMS.includes(ownName(name))) keys.reverse();
    const caps = keys.map((key) => element("kbd", keyText(key)));
    return Object.assign(element("span", ...caps), { id: `${name}-keys` });
  }
}

export function buttonText(name: AnyButtonName): string {
  const own = ownName(name);
  return own === name ? words[own] : words.ofSecondPlayer(words[own]);
}

function group(className: string, children: HTMLElement[]): HTMLElement {
  return Object.assign(element("div", ...children), { className });
}
