import { ALL_BUTTON_NAMES, BUTTONS, Button } from "../../../../src/console/buttons.js";
import type { Language } from "../../../../src/console/language.js";
import type { Input } from "../../../../src/link/messages.js";
import { CHORD, Chord } from "./chord.js";
import type { Session } from "./session.js";

/** What live play takes from outside the log. */
export interface Environment {
  /** The wall clock, in milliseconds. */
  now(): number;
  /** 32 new random bits. */
  seed(): number;
  /** The one that the console must speak, if any was asked for. It is set when the player picks one in the menu. */
  language: Language | undefined;
  /** How many cartridges have been dropped on the page. */
  readonly dropped: number;
  /** The game that the page was opened on, if one was asked for. Reset comes back to it. */
  readonly firstGame?: string;
}

/** Passes the player's buttons, keys and clicks to a live session, less those that would do harm unmeant. */
export class LiveInput {
  focused = true;
  /** The `Button` bits that are really down. */
  held = 0;
  /** Those of them that the console must not see until they have come up. */
  #muted = 0;
  readonly #chord = new Chord();

  constructor(private readonly environment: Environment) {}

  /** `live` is absent while no session takes input. */
  hold(held: number, live: Session | undefined): void {
    const pressed = held & ~this.held;
    if (live && pressed & Button.Reset && live.crash) this.boot(live);
    if (live) this.#chord.note(this.held, held, live.mark);
    if (live?.peek(({ busy }) => busy)) this.#muted |= pressed & ~Button.Reset;
    this.#muted &= held;
    this.held = held;
    if (live) this.match(live);
  }

  /** A key or a click. */
  send(live: Session, input: Input): void {
    this.match(live);
    if (!live.peek(({ busy }) => busy)) this.#apply(live, input);
  }

  /** Puts a new console in the place of the session's, and switches it on. */
  boot(live: Session): void {
    const { dropped, language } = this.environment;
    this.#chord.forget();
    live.apply({ kind: "boot", dropped, saves: [] });
    this.reseed(live);
    if (language) live.apply({ kind: "language", language });
    live.apply({ kind: "power-cycle" });
  }

  /** No two starts have the same chance. */
  reseed(live: Session): void {
    live.apply({ kind: "seed", seed: this.environment.seed() });
  }

  /** Call it as live time passes. A whole chord is taken out of the log, and the menu opens where it began. */
  watchChord(live: Session): void {
    const start = this.#chord.completedAt(live.timeMs);
    if (!start) return;
    this.#chord.forget();
    // There Up and Down are the game's own.
    if (live.resetOpensMenu) return;
    this.#muted |= CHORD;
    live.takeBack(start);
    live.apply({ kind: "menu" });
    this.match(live);
  }

  /** The log has moved under the chord. */
  forgetChord(): void {
    this.#chord.forget();
  }

  /** Makes the console's saves and language match the real ones. */
  catchUp(live: Session): void {
    const { language } = this.environment;
    live.catchUpWithSaves();
    if (language && live.peek((console) => console.language !== language))
      live.apply({ kind: "language", language });
  }

  /** As `catchUp`, and its focus and buttons too. */
  match(live: Session): void {
    this.catchUp(live);
    if (live.peek(({ paused }) => paused) === this.focused)
      live.apply({ kind: this.focused ? "resume" : "pause" });
    const wanted = this.focused ? this.held & ~this.#muted : 0;
    const changed = wanted ^ (live.peek(({ held }) => held) ?? wanted);
    // Releases go first, so that a slide from Up to Down never holds both.
    for (const kind of ["release", "press"] as const) {
      const edges = changed & (kind === "press" ? wanted : ~wanted);
      for (const button of ALL_BUTTON_NAMES.filter((name) => edges & BUTTONS[name])) {
        if (kind === "press" && button === "reset" && !live.resetOpensMenu) this.#reset(live);
        else this.#apply(live, { kind, button });
      }
    }
  }

  /** The console starts its first game, as a board does, so a recording needs a line of its own for any other. */
  #reset(live: Session): void {
    const { firstGame: name } = this.environment;
    this.reseed(live);
    this.#apply(live, { kind: "press", button: "reset" });
    if (name !== undefined && name !== live.gameName) live.apply({ kind: "game", name });
  }

  #apply(live: Session, input: Input): void {
    const spoken = () => live.peek(({ language }) => language);
    const before = spoken();
    live.apply(input);
    const after = spoken();
    if (after && after !== before) this.environment.language = after;
  }
}
