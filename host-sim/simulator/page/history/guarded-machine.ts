import type { Console } from "../../../../src/console/console.js";
import type { ListedGame } from "../../../../src/console/game.js";
import type { Scene } from "../../../../src/graphics/scene.js";
import { Machine } from "../../../../src/link/machine.js";
import type { Input } from "../../../../src/link/messages.js";
import { SAVE_NAMES } from "./pinned-saves.js";
import type { SessionStore } from "./session-store.js";

/** What was thrown. `game` is absent if the console itself threw. */
export interface Crash {
  readonly error: unknown;
  readonly game?: ListedGame;
}

const MAX_MESSAGE_LENGTH = 1000;

/** A game can throw anything, even a value that cannot be made into text. */
export function describeThrown(error: unknown): string {
  try {
    return String(error).slice(0, MAX_MESSAGE_LENGTH);
  } catch {
    return "It threw a value.";
  }
}

/** A machine that never throws: a game's exception stops it, as it stops a scenario, and is kept. */
export class GuardedMachine {
  crash: Crash | undefined;
  /** The note that sounds now. */
  hz = 0;
  /** Absent if the first game threw at power-on. */
  #machine: Machine | undefined;
  /** The page asks for the state in every frame, which must not fill the log. */
  #peeking = false;

  constructor(
    readonly games: readonly ListedGame[],
    readonly store: SessionStore,
    private readonly scene: Scene,
    log: (line: string) => void,
  ) {
    this.#guard(() => {
      this.#machine = new Machine({
        store: this.store,
        speaker: { tone: (hz) => (this.hz = hz) },
        games,
        saveNames: SAVE_NAMES,
        scene,
        log: (line) => this.#peeking || log(line),
        onFault: (error, game) => (this.crash ??= { error, game }),
      });
    });
    // In live play another power-on follows, which must read the player's settings.
    this.store.forget();
  }

  /** The game in play, or the one that threw. */
  get gameName(): string {
    return this.#machine?.console.gameName ?? this.games[0].name;
  }

  apply(input: Input): void {
    // The console outlives a game, so the others can be started even if that one is the first.
    if (input.kind === "game" && this.crash?.game) this.crash = undefined;
    this.#guard(() => this.#machine?.apply(input));
  }

  advance(ms: number): void {
    this.#guard(() => this.#machine?.advance(ms));
  }

  draw(): void {
    this.#guard(() => this.#machine?.console.draw(this.scene));
  }

  /** Asks the console something. Undefined once it has stopped. */
  peek<Answer>(ask: (console: Console) => Answer): Answer | undefined {
    this.#peeking = true;
    const answer = this.#guard(() => this.#machine && ask(this.#machine.console));
    this.#peeking = false;
    return answer;
  }

  #guard<Result>(code: () => Result): Result | undefined {
    try {
      return this.crash ? undefined : code();
    } catch (error) {
      this.crash ??= { error };
      return undefined;
    }
  }
}
