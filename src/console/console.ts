import { FONT_ONLY } from "../graphics/art.js";
import type { Scene } from "../graphics/scene.js";
import type { Sound } from "../sound/sound.js";
import { drawBanner } from "./banner.js";
import { Button, PLAIN_BUTTONS } from "./buttons.js";
import type { ButtonHelp, ListedGame, Screen } from "./game.js";
import { shortName } from "./game-name.js";
import type { Host } from "./host.js";
import { type Language, type Phrase, phrase, say, translate } from "./language.js";
import { Launcher } from "./launcher.js";
import { Menu } from "./menu.js";
import { type MenuRow, menuRows } from "./menu-rows.js";
import { Notice } from "./notice.js";
import { type GameCallbacks, RunningGame } from "./running-game.js";
import { TestScreen } from "./test-screen.js";
import { CONSOLE_WORDS } from "./words.js";

const enum Chord {
  Buttons = Button.Up | Button.Down,
  HoldMs = 1000,
}

const EXPLANATION_LINES = 3;

const NO_GAME: Screen = Object.freeze({ press() {}, advance() {}, draw() {}, state: () => ({}) });

/** The whole console: it routes inputs and time to the game or the menu. It reads no clock and paints nothing. */
export class Console implements GameCallbacks {
  #held = 0;
  #paused = false;
  /** The game, or the menu or test screen that covers it. */
  #active = NO_GAME;
  /** Whether the scene must be laid out anew. */
  #fresh = true;
  #notice: Notice | undefined;
  /** The scene's node count without the banner, or 0 while there is no banner. */
  #nodesUnderBanner = 0;
  /** How long Up and Down have been held together. */
  #chordMs = 0;
  /** Whether a game with a fixed step is on show. It then times the sound and the drawing by its own steps. */
  #stepping = false;
  #sound!: Sound;
  /** Absent after a fault. */
  #game: RunningGame | undefined;
  #entry!: ListedGame;
  #shortName = "";
  #launcher!: Launcher;
  /** How often one screen has replaced another. */
  #screenCount = 0;
  #offersLanguages = false;
  #imposedLanguage: Language | undefined;

  /** `firstGame` is started at power-on, in place of the first of the menu. */
  constructor(
    private readonly host: Host,
    private seed: number,
    private firstGame?: string,
  ) {
    this.powerOn();
  }

  get gameName(): string {
    return this.#entry.name;
  }

  get paused(): boolean {
    return this.#paused;
  }

  /** Whether what is on show does anything with a click. */
  get takesClicks(): boolean {
    const active = this.#active;
    return active instanceof RunningGame ? active.takesClicks : active.click !== undefined;
  }

  get language(): Language {
    return this.#launcher.language;
  }

  /** What `setLanguage` was last given, unless the player has picked a language since. */
  get imposedLanguage(): Language | undefined {
    return this.#imposedLanguage;
  }

  /** Changes whenever something new is on show. See `Game.screen`. */
  get screen(): string {
    return `${this.#screenCount} ${this.#active.screen?.() ?? ""}`;
  }

  /** See `Game.busy`. */
  get busy(): boolean {
    return this.#active.busy?.() ?? false;
  }

  /** See `Game.help`. */
  get help(): ButtonHelp {
    return this.#active.help?.() ?? {};
  }

  get playback(): Sound["playback"] {
    return this.#sound.playback;
  }

  /** The `Button` bits that are down. */
  get held(): number {
    return this.#held;
  }

  /** The bits of `BUTTONS` that what is on show takes, besides Reset. */
  get buttons(): number {
    return this.#active === this.#game ? this.#entry.buttons : PLAIN_BUTTONS;
  }

  /** A game with a pad or two players may hold Up and Down in earnest, so there Reset opens the menu. */
  get resetOpensMenu(): boolean {
    return this.buttons !== PLAIN_BUTTONS && !this.lacks(Button.Reset);
  }

  /** Takes one bit of `BUTTONS`. */
  press(button: Button): void {
    if (this.#held & button) return;
    this.#held |= button;
    if (button & this.buttons) this.listener().press(button);
    else if (button === Button.Reset && this.resetOpensMenu && !this.#paused) this.openMenu();
    else if (button === Button.Reset) this.powerOn();
  }

  release(button: Button): void {
    if (!(this.#held & button)) return;
    this.#held &= ~button;
    if (button & Chord.Buttons) this.#chordMs = 0;
    if (!this.#paused) this.#active.release?.(button);
  }

  /** See `Game.key`. */
  key(key: string): void {
    this.listener().key?.(key);
  }

  click(x: number, y: number): void {
    this.listener().click?.(x, y);
  }

  /** What losing focus does: every button comes up, and game time stands still. */
  pause(): void {
    for (let button = 1; this.#held !== 0; button <<= 1) this.release(button);
    this.#paused = true;
    this.#sound.stopEffect();
    this.holdTune();
  }

  resume(): void {
    this.#paused = false;
    this.holdTune();
  }

  /** Restarts chance from `seed`, now and at each later Reset or start of a game by name. */
  setSeed(seed: number): void {
    this.seed = seed;
    this.#launcher.random.restart(seed);
  }

  /** Speaks `language`, whatever is stored, until the player picks another in the menu. It stores nothing. */
  setLanguage(language: Language): void {
    this.#launcher.language = this.#imposedLanguage = language;
    this.#offersLanguages = true;
    this.showAgain();
  }

  /** Takes in what another simulator has stored, apart from its language. */
  reread(): void {
    this.#launcher.reread();
    this.#game?.reread();
    this.showAgain();
  }

  /** With `first`, Reset comes back to this game from now on. */
  startGame(name: string, first = false): void {
    const entry = this.find(name);
    if (first) this.firstGame = name;
    this.#launcher.random.restart(this.seed);
    this.start(entry);
  }

  /** Tells the player how to leave a game in which Up and Down do not. */
  showWayToMenu(): void {
    if (this.resetOpensMenu) this.notify(phrase(CONSOLE_WORDS, (words) => words.resetOpensMenu));
  }

  /** What holding Up and Down does, at once. */
  openMenu(): void {
    if (!(this.#active instanceof Menu)) this.activate(new Menu(this.menuRows(), this.#launcher));
  }

  /** Shows a line over the picture. */
  notify(notice: Phrase): void {
    this.#notice = new Notice(notice, 1);
  }

  /** Opens the menu, with up to three lines on what went wrong. */
  explain(reason: Phrase): void {
    this.openMenu();
    this.#notice = new Notice(reason, EXPLANATION_LINES);
  }

  /** Lets `ms` whole milliseconds pass. */
  advance(ms: number): void {
    if (this.#paused) return;
    const held = this.#held;
    if ((held & Chord.Buttons) === Chord.Buttons && this.holdChord(ms)) return;
    if (!this.#stepping) this.#sound.advance(ms);
    if (this.#notice) this.#notice = this.#notice.after(ms);
    this.#active.advance(ms, held);
  }

  /** Brings `scene` up to date. Hand it the same scene each time. */
  draw(scene: Scene): void {
    if (this.#nodesUnderBanner > 0) {
      scene.truncate(this.#nodesUnderBanner);
      this.#nodesUnderBanner = 0;
    }
    if (this.#fresh) this.layOut(scene);
    else this.#active.draw(scene, false);
    if (this.#paused || this.#notice) this.drawBanner(scene);
  }

  /**
   * The game's state, or of its fields `only` that one. `menu`, `sounding`, `paused` and `notice` are there only while they apply.
   */
  state(only?: string): Record<string, unknown> {
    const state: Record<string, unknown> = { game: this.#shortName, ...this.#game?.state(only) };
    if (this.#active !== this.#game) state.menu = this.#active.state();
    const sounding = (only ?? "sounding") === "sounding" && this.#sound.sounding;
    if (sounding) state.sounding ??= sounding;
    if (this.#paused) state.paused = true;
    if (this.#notice) state.notice = say(this.#notice.text, "en");
    return state;
  }

  private layOut(scene: Scene): void {
    this.#fresh = false;
    scene.gameArt = this.#active === this.#game ? this.#entry.art : FONT_ONLY;
    this.#active.draw(scene, true);
  }

  private drawBanner(scene: Scene): void {
    const { language } = this;
    this.#nodesUnderBanner = scene.count;
    if (this.#paused) drawBanner(scene, translate(CONSOLE_WORDS, language).paused, 1);
    else if (this.#notice) drawBanner(scene, say(this.#notice.text, language), this.#notice.maxLines);
  }

  paint(): void {
    const { scene } = this.host;
    if (scene && this.#stepping) this.draw(scene);
  }

  private holdTune(): void {
    this.#sound.holdTune(this.#paused || this.#active !== this.#game);
  }

  private lacks(buttons: number): boolean {
    return (buttons & ~(this.host.buttons ?? buttons)) !== 0;
  }

  /** Where an input goes. */
  private listener(): Screen {
    if (this.#paused) return NO_GAME;
    if (this.#notice) this.#notice.seen = true;
    return this.#active;
  }

  /** Returns whether the menu opens within `ms`. It has then let all of that time pass. */
  private holdChord(ms: number): boolean {
    const msToMenu = Chord.HoldMs - this.#chordMs;
    if (msToMenu === 0 || this.resetOpensMenu) return false;
    this.#chordMs += Math.min(ms, msToMenu);
    if (ms < msToMenu) return false;
    this.advance(msToMenu);
    this.openMenu();
    this.advance(ms - msToMenu);
    return true;
  }

  private powerOn(): void {
    this.#paused = false;
    this.#chordMs = 0;
    this.#notice = undefined;
    const launcher = new Launcher(this.host, this.seed, (notice) => this.notify(notice));
    const chosen = this.#imposedLanguage ?? launcher.switches.language ?? this.host.language;
    launcher.language = chosen ?? "en";
    this.#offersLanguages = chosen !== undefined;
    this.#launcher = launcher;
    this.#sound = launcher.sound;
    this.startFirst();
  }

  private startFirst(): void {
    const { games } = this.#launcher;
    this.start(games.find(({ name }) => name === this.firstGame) ?? games[0]);
  }

  private find(name: string): ListedGame {
    const entry = this.#launcher.games.find((game) => game.name === name);
    if (!entry) throw new RangeError(`there is no game called "${name}"`);
    return entry;
  }

  private start(entry: ListedGame): void {
    // Let go of the old game first: a board's heap cannot hold two.
    this.dropGame();
    this.#entry = entry;
    this.#shortName = shortName(entry.name);
    this.host.onStart?.(entry);
    try {
      this.#game = this.#launcher.start(entry, this);
    } catch (error) {
      this.fail(error);
      return;
    }
    this.activate(this.#game);
  }

  private dropGame(): void {
    this.#sound.reset();
    this.#game = undefined;
    this.#active = NO_GAME;
    this.#stepping = false;
    this.#launcher.unload();
    this.host.scene?.shrink();
    this.#nodesUnderBanner = 0;
  }

  /** A game's fault ends that game alone. */
  fail(error: unknown): void {
    const entry = this.#entry;
    this.dropGame();
    this.host.onFault?.(error, entry);
    const reason = error instanceof Error ? `${error.name}: ${error.message}` : "It threw a value.";
    this.explain(
      phrase(CONSOLE_WORDS, (words, language) => words.stopped(say(entry.title, language), reason)),
    );
  }

  private showAgain(): void {
    const active = this.#active;
    if (active instanceof Menu) active.replaceRows(this.menuRows());
    this.#fresh = true;
    this.paint();
  }

  private menuRows(): MenuRow[] {
    const launcher = this.#launcher;
    const switchLanguage = (language: Language) => {
      launcher.language = language;
      this.#imposedLanguage = undefined;
      launcher.switches.storeLanguage(language);
    };
    return menuRows(launcher, {
      // After a fault there is nothing to resume.
      resume: () => (this.#game ? this.activate(this.#game) : this.startFirst()),
      start: (name) => {
        this.start(this.find(name));
        this.showWayToMenu();
      },
      lacks: (buttons) => this.lacks(buttons),
      test: () => this.activate(new TestScreen(this, () => this.openMenu())),
      switchLanguage: this.#offersLanguages ? switchLanguage : undefined,
    });
  }

  private activate(screen: Screen): void {
    this.#active = screen;
    this.#stepping = screen === this.#game && this.#game.fixedStep;
    this.holdTune();
    this.#fresh = true;
    this.#screenCount++;
    this.paint();
  }
}
