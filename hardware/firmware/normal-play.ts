import { openCartridge } from "../../src/cartridge/cartridge.js";
import { Button, PLAIN_BUTTONS } from "../../src/console/buttons.js";
import { Console } from "../../src/console/console.js";
import type { ListedGame } from "../../src/console/game.js";
import type { Host } from "../../src/console/host.js";
import { type Language, say } from "../../src/console/language.js";
import { MemoryStore } from "../../src/console/memory-store.js";
import { Saves } from "../../src/console/saves.js";
import { consoleSwitches } from "../../src/console/settings.js";
import type { Scene } from "../../src/graphics/scene.js";
import { boardButtons } from "../boards/board-buttons.js";
import type { InstallHost } from "../installing/install-service.js";
import { boardGames, installedCartridges } from "./board-games.js";
import type { Devices } from "./devices.js";
import type { Diagnosis } from "./diagnosis.js";
import { describeFailure, detailOf, FAILURE_RECORD, type Failure, memoryHint } from "./failure.js";
import { LivePlay } from "./live-play.js";
import { type Peripherals, SILENCE } from "./peripherals.js";
import type { RestartLog } from "./restart-log.js";
import { drawSafeMode } from "./screens.js";

/** Long enough for a game's first step. */
const TRIAL_MS = 17;

/** What a board shows while no host is using it: the games, with the last failure over them, or safe mode. */
export class NormalPlay implements InstallHost {
  games: readonly ListedGame[];
  /** There is none in safe mode, or once a host has stopped it. */
  live: LivePlay | undefined;
  /** False from `stop` until the host's session ends. */
  mayResume = true;
  #stopped = true;
  /** The game to start with when play goes on. */
  #latest: string | undefined;
  /** The last one since power-on, and whether the player has yet to be told. */
  #failure: Failure | undefined;
  #failureUnreported = false;

  constructor(
    private readonly devices: Devices,
    private readonly peripherals: Peripherals,
    private readonly restartLog: RestartLog,
    private readonly scene: Scene,
  ) {
    this.games = boardGames(devices, []);
    if (!restartLog.safeMode) this.reloadGames();

    // Why the last run ended, or else why a part did not open.
    const failure = restartLog.failure ?? peripherals.failure;
    if (!failure) return;
    const { board } = devices;
    const hint = failure.cause === "full-heap" && board ? memoryHint(board.xsMemoryKiB) : undefined;
    this.recordFailure({ ...failure, detail: failure.detail ?? hint });
    this.#failureUnreported = true;
  }

  get store(): Host["store"] {
    return this.peripherals.store;
  }

  readonly onStart = ({ name }: ListedGame): void => this.restartLog.note({ game: name });

  resumeIfDue(): void {
    if (!this.#stopped || !this.mayResume) return;
    this.#stopped = false;
    this.peripherals.silence();
    if (this.restartLog.safeMode) this.showSafeMode();
    else this.startPlay();
  }

  /** Stops play until the host's session ends. */
  stop(): void {
    this.mayResume = false;
    if (this.#stopped) return;
    this.#stopped = true;
    this.live = undefined;
    this.peripherals.silence();
    this.restartLog.settle();
    this.releaseGame();
  }

  tryOut(bytes: Uint8Array): void {
    const cartridge = openCartridge(bytes);
    const name = cartridge.game ?? cartridge.name;
    const games = boardGames(this.devices, [cartridge]).filter((game) => game.name === name);
    try {
      if (games.length > 0) this.playOneStep(games);
    } finally {
      this.releaseGame();
    }
  }

  reloadGames(latest?: Uint8Array): void {
    const store = this.peripherals.cartridges;
    if (store)
      this.peripherals.attempt("cartridges", () => {
        this.games = boardGames(this.devices, installedCartridges(store));
      });
    const cartridge = latest && openCartridge(latest);
    this.#latest = cartridge?.game ?? cartridge?.name;
  }

  diagnosis(): Diagnosis {
    const devices = this.devices;
    const failure = this.#failure ?? this.saves().read(FAILURE_RECORD);
    return {
      board: devices.board,
      freeBytes: devices.freeBytes?.(),
      safeMode: this.restartLog.safeMode,
      failure: failure && { ...failure, recent: failure === this.#failure },
      faults: this.peripherals.faults,
    };
  }

  private startPlay(): void {
    const devices = this.devices;
    const host: Host = {
      store: this.store,
      speaker: this.peripherals.speaker,
      games: this.gamesToPlay(),
      scene: this.scene,
      buttons: devices.board ? boardButtons(devices.board) : PLAIN_BUTTONS | Button.Reset,
      language: devices.language,
      onStart: this.onStart,
      onFault: (error, { name }) =>
        this.recordFailure({ cause: "exception", game: name, detail: detailOf(error) }),
    };
    this.live = new LivePlay(host, devices.seed(), devices.ticks() | 0);
    const { console } = this.live;
    const latest = this.games.find(({ name }) => name === this.#latest);
    if (latest) {
      console.startGame(latest.name);
      console.showWayToMenu();
    } else if (this.#failureUnreported) console.explain({ en: this.reason("en"), fr: this.reason("fr") });
    this.#latest = undefined;
    this.#failureUnreported = false;
  }

  /** The console starts with the first, which must not be a game that has just taken the chip down. */
  private gamesToPlay(): readonly ListedGame[] {
    const { games } = this;
    const [first] = games;
    return first.name === this.restartLog.failure?.game ? [...games.slice(1), first] : games;
  }

  private showSafeMode(): void {
    const language = consoleSwitches(this.saves()).language ?? this.devices.language ?? "en";
    this.peripherals.attempt("display", () => {
      drawSafeMode(this.scene, this.reason(language), language);
      this.peripherals.show(this.scene);
    });
  }

  private playOneStep(games: readonly ListedGame[]): void {
    const scene = this.scene;
    const onFault = (error: unknown) => {
      throw error;
    };
    const host = { store: new MemoryStore(), speaker: SILENCE, games, scene, onStart: this.onStart, onFault };
    const console = new Console(host, this.devices.seed());
    console.advance(TRIAL_MS);
    console.draw(scene);
  }

  /** Nothing may point into a cartridge's flash while that is written. */
  private releaseGame(): void {
    this.scene.shrink();
    this.devices.engine.tidy?.();
    this.restartLog.note({});
  }

  /** A player knows a game by its title. */
  private reason(language: Language): string {
    const failure = this.#failure;
    if (!failure) return "";
    const title = this.games.find(({ name }) => name === failure.game)?.title;
    return describeFailure({ ...failure, game: title ? say(title, language) : failure.game }, language);
  }

  /** The store writes nothing for a record that it has, so a failure at each start does not wear the flash. */
  private recordFailure(failure: Failure): void {
    this.#failure = failure;
    this.peripherals.attempt("saves", () => this.saves().write(FAILURE_RECORD, failure));
  }

  private saves(): Saves {
    return new Saves(this.store, () => {});
  }
}
