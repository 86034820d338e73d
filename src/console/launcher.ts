import { Sound } from "../sound/sound.js";
import { BestScore } from "./best-score.js";
import type { GameDefinition, ListedGame, Services } from "./game.js";
import { GameRuntime } from "./game-runtime.js";
import type { Host } from "./host.js";
import { type Language, type Phrase, translate } from "./language.js";
import { Random } from "./random.js";
import { type GameCallbacks, RunningGame } from "./running-game.js";
import { Saves } from "./saves.js";
import { consoleSwitches, type Settings, StoredSwitches } from "./settings.js";
import { CONSOLE_WORDS } from "./words.js";

const NO_CONTENT = new Uint8Array();

interface InPlay {
  readonly entry: ListedGame;
  readonly definition: GameDefinition;
  readonly switches: StoredSwitches;
  readonly best: BestScore;
  readonly game: RunningGame;
}

/** Starts the host's games, and holds all that the console lends to them. It lasts from one power-on to the next. */
export class Launcher {
  readonly games: readonly ListedGame[];
  readonly random: Random;
  readonly switches: StoredSwitches;
  readonly sound: Sound;
  language: Language = "en";
  #inPlay: InPlay | undefined;
  readonly #saves: Saves;
  readonly #host: Host;
  readonly #notify: (notice: Phrase) => void;

  constructor(host: Host, seed: number, notify: (notice: Phrase) => void) {
    this.games = host.games;
    this.random = new Random(seed);
    this.#saves = new Saves(host.store, notify);
    this.switches = consoleSwitches(this.#saves);
    this.sound = new Sound(host.speaker, this.switches.values);
    this.#host = host;
    this.#notify = notify;
  }

  unload(): void {
    this.#inPlay = undefined;
  }

  reread(): void {
    this.switches.read();
    this.#inPlay?.switches.read();
    this.#inPlay?.best.reread();
  }

  /** Throws what the game's top level or its `start` throws. */
  start(entry: ListedGame, callbacks: GameCallbacks): RunningGame {
    const runtime = new GameRuntime(entry.art, this.random, this.#host.log);
    const definition = entry.load(runtime);
    const saves = this.savesOf(entry.saveScope);
    const switches = this.switchesOf(definition, saves);
    const best = this.bestOf(entry, saves);
    const started = definition.start(this.services(entry, saves, switches.values, best));
    if (typeof started !== "object" || !started)
      throw new TypeError("start must return the game: an object with advance, draw and so on");
    const game = new RunningGame(started, definition, entry.buttons, runtime, this.sound, callbacks);
    this.#inPlay = { entry, definition, switches, best, game };
    return game;
  }

  /** The switches of each game whose definition is at hand: the one in play, and those that lie preloaded. */
  gameSwitches(): StoredSwitches[] {
    return this.games.flatMap((entry) => {
      if (entry === this.#inPlay?.entry) return this.#inPlay.switches;
      return entry.preloaded?.options ? this.switchesOf(entry.preloaded, this.savesOf(entry.saveScope)) : [];
    });
  }

  /** The menu's line for a game's best result. */
  describeBest(entry: ListedGame, language: Language): string {
    const inPlay = entry === this.#inPlay?.entry ? this.#inPlay : undefined;
    const definition = inPlay?.definition ?? entry.preloaded;
    const saves = this.savesOf(entry.saveScope);
    if (definition?.best) {
      const describe = () => String(definition.best?.(saves, language) ?? "");
      return inPlay ? (inPlay.game.guarded(describe) ?? "") : describe();
    }
    const { score } = this.bestOf(entry, saves);
    return score > 0 ? translate(CONSOLE_WORDS, language).best(score) : "";
  }

  private savesOf(scope: string | undefined): Saves {
    const { store, saveNames } = this.#host;
    return scope === undefined ? this.#saves : new Saves(store, this.#notify, scope, saveNames);
  }

  private switchesOf({ options = [] }: GameDefinition, saves: Saves): StoredSwitches {
    return new StoredSwitches(saves, options, this.switches.values);
  }

  /** Every game calls this record "best", so it is always kept apart. */
  private bestOf({ name, saveScope }: ListedGame, saves: Saves): BestScore {
    return new BestScore(saveScope === undefined ? this.savesOf(name) : saves);
  }

  private services(entry: ListedGame, saves: Saves, settings: Settings, best: BestScore): Services {
    const launcher = this;
    return {
      random: this.random,
      saves,
      sound: this.sound,
      settings,
      best,
      content: entry.content ?? NO_CONTENT,
      get language() {
        return launcher.language;
      },
      words: (files) => translate(files, this.language),
      notify: this.#notify,
    };
  }
}
