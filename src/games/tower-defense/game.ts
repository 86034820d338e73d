import {
  Button,
  type ButtonHelp,
  defineGame,
  FULL_DIM,
  type Game,
  LOSS_SOUND,
  type Scene,
  type Services,
  WIN_SOUND,
} from "../../index.js";
import { Campaign } from "./campaign/campaign.js";
import { Action, List } from "./controls/controls.js";
import { menuItemAt } from "./controls/places.js";
import { SaveMenu } from "./controls/save-menu.js";
import { bestResult, pinSave, SaveSlots } from "./controls/save-slots.js";
import { LevelPlay } from "./level-play.js";
import { Outcome } from "./rules/battle.js";
import { type Phase, report } from "./state.js";
import { levelTitle, WORDS } from "./text/words.js";
import { LevelView } from "./view/level-view.js";
import { drawLossBanner, drawResult, drawSaves, drawTitle, drawVictory } from "./view/screens.js";

const enum Screen {
  Saves,
  Title,
  Level,
  Result,
  Lost,
  Victory,
}

/** A transition fades out, pauses on a card or two, and fades in. */
const enum Transition {
  None,
  FadeOut,
  Card,
  FadeIn,
}

const enum Timing {
  DimStepMs = 80,
  FadeMs = 4 * DimStepMs,
  CardMs = 1300,
}

/** Leads from the saves through a campaign's levels. */
class TowerDefense implements Game {
  #transition = Transition.None;
  #screen = Screen.Saves;
  #play: LevelPlay | undefined;
  #view: LevelView | undefined;
  /** Whether the scene must be laid out anew. */
  #stale = true;
  /** The wave of this attempt that was last offered to the save. Counts from 0, as `#level` does. */
  #recordedWave = 0;
  #msLeft = 0;
  /** The card that the fade leads to. */
  #card = Screen.Title;
  #menu: SaveMenu | undefined;
  #level = 0;
  readonly #campaign: Campaign;
  readonly #slots: SaveSlots;

  constructor(private readonly services: Services) {
    this.#campaign = new Campaign(services.content);
    this.#slots = new SaveSlots(services, this.#campaign);
    this.openSaves();
  }

  press(button: Button): void {
    if (this.#transition !== Transition.None) return;
    if (this.#screen === Screen.Level) this.#play?.controls.press(button);
    else if (this.#screen === Screen.Saves) this.#menu?.press(button);
    else if (button === Button.Restart) this.goOn();
  }

  key(key: string): void {
    const play = this.#play;
    if (key === "enter") this.press(Button.Restart);
    else if (key === "left") this.press(Button.Up);
    else if (key === "right") this.press(Button.Down);
    else if (this.#transition === Transition.None && !play) this.#menu?.key(key);
    else if (key === "escape") this.escape();
    else if (this.#transition === Transition.None && this.#screen === Screen.Level && play) {
      play.key(key);
      this.follow(play);
    }
  }

  click(x: number, y: number): void {
    if (this.#transition !== Transition.None) return;
    if (this.#screen === Screen.Level) this.#play?.click(x, y);
    else if (this.#menu) this.#menu.choose(menuItemAt(this.#menu.items, x, y));
    else this.goOn();
  }

  advance(ms: number, held: number): void {
    let rest = ms;
    while (rest > 0) {
      if (this.#transition !== Transition.None) {
        const passed = Math.min(rest, this.#msLeft);
        rest -= passed;
        this.#msLeft -= passed;
        if (this.#msLeft === 0) this.continueTransition();
        else this.prepareLevel();
      } else if (this.#screen === Screen.Level && this.#play) {
        rest = this.#play.advance(rest, held);
        this.follow(this.#play);
      } else {
        if (this.#menu) this.#menu.openMs += rest;
        return;
      }
    }
  }

  draw(scene: Scene, fresh: boolean): void {
    const stale = fresh || this.#stale || this.#menu?.stale;
    if (stale) this.layOut(scene);
    scene.dim = this.#transition === Transition.None ? 0 : this.dim();
    // A fade starts in the dark, so a level's layout and its first update need not share a frame.
    if (!stale || scene.dim < FULL_DIM) this.#view?.update();
  }

  state(): object {
    return Object.assign(report(this.phase(), this.#level + 1, this.#play), this.#menu?.state());
  }

  help(): ButtonHelp {
    const { previous: up, next: down, actions } = this.services.words(WORDS);
    const controls = this.#play?.controls;
    if (this.busy()) return {};
    if (this.#screen === Screen.Lost) return { restart: actions[Action.Retry] };
    if (this.#screen === Screen.Victory) return { restart: actions[Action.Leave] };
    return { up, down, restart: actions[controls ? controls.action : Action.Choose] };
  }

  /** The next merchant's offers take the place of the last one's, so they too are a new screen. */
  screen(): string {
    const controls = this.#play?.controls;
    return `${this.phase()} ${this.#menu?.pagesShown ?? controls?.trade}`;
  }

  busy(): boolean {
    return this.#transition !== Transition.None;
  }

  reread(): void {
    if (this.busy() || this.#play) this.#slots.reread();
    else this.#menu?.reread();
  }

  private phase(): Phase {
    if (this.#transition !== Transition.None) return "transition";
    if (this.#screen === Screen.Saves) return "saves";
    if (this.#screen === Screen.Lost) return "lost";
    if (this.#screen === Screen.Victory) return "won";
    return this.#play?.controls.list === List.None ? "playing" : "shop";
  }

  private openSaves(): void {
    this.#transition = Transition.None;
    this.#play = undefined;
    this.#level = 0;
    this.show(Screen.Saves);
    this.#menu = new SaveMenu(this.#campaign, this.#slots, this.services.sound, (level) => {
      this.#level = level - 1;
      this.fadeTo(Screen.Title);
    });
  }

  private escape(): void {
    if (this.#play?.battle.outcome !== Outcome.Open || !this.#play.controls.cancel()) this.openSaves();
  }

  /** From a loss or the victory. */
  private goOn(): void {
    if (this.#screen === Screen.Lost) this.fadeTo(Screen.Title);
    else this.openSaves();
  }

  /** Saves a new wave, and ends the level at its outcome. */
  private follow({ battle, controls }: LevelPlay): void {
    const level = this.#level + 1;
    if (battle.waves.index !== this.#recordedWave) {
      this.#recordedWave = battle.waves.index;
      this.#slots.record({ level, wave: battle.waves.index + 1, won: false });
    }
    if (battle.outcome === Outcome.Open) return;

    const won = battle.outcome === Outcome.Won;
    if (won && this.onLastLevel()) this.#slots.record({ level, wave: battle.waves.count, won });
    else if (won) this.#slots.record({ level: level + 1, wave: 1, won: false });
    controls.close();
    this.services.sound.play(won ? WIN_SOUND : LOSS_SOUND);
    this.fadeTo(Screen.Result);
  }

  private onLastLevel(): boolean {
    return this.#level + 1 === this.#campaign.levelCount;
  }

  private fadeTo(card: Screen): void {
    this.#card = card;
    this.begin(Transition.FadeOut, Timing.FadeMs);
  }

  /** A large level's start is the work of several frames, so a transition's idle ones do what they can ahead. */
  private prepareLevel(): void {
    // Its first frames may have a save or a screen to pay for.
    if (this.#msLeft > Timing.FadeMs - Timing.DimStepMs || this.#transition === Transition.FadeIn) return;
    if (this.#screen === Screen.Title) this.#play?.layout.tileImages();
    else if (this.#card === Screen.Title) this.#campaign.readAhead(this.#level);
    else if (this.#play?.battle.outcome === Outcome.Won && !this.onLastLevel())
      this.#campaign.readAhead(this.#level + 1);
  }

  private continueTransition(): void {
    if (this.#transition === Transition.FadeIn) this.#transition = Transition.None;
    else if (this.#transition === Transition.FadeOut) this.showCard(this.#card);
    else if (this.#screen === Screen.Title) this.fadeIn(Screen.Level);
    else if (this.#play?.battle.outcome === Outcome.Lost) this.fadeIn(Screen.Lost);
    else if (this.onLastLevel()) this.fadeIn(Screen.Victory);
    else {
      this.#level++;
      this.showCard(Screen.Title);
    }
  }

  private showCard(card: Screen): void {
    this.show(card);
    this.begin(Transition.Card, Timing.CardMs);
    if (card !== Screen.Title) return;
    this.#menu = undefined;
    this.#play = new LevelPlay(this.#campaign.level(this.#level), this.services, this.#play);
    this.#recordedWave = 0;
  }

  private fadeIn(screen: Screen): void {
    this.show(screen);
    this.begin(Transition.FadeIn, Timing.FadeMs);
  }

  private begin(transition: Transition, ms: number): void {
    this.#transition = transition;
    this.#msLeft = ms;
  }

  private show(screen: Screen): void {
    this.#screen = screen;
    this.#view = undefined;
    this.#stale = true;
  }

  private dim(): number {
    if (this.#transition === Transition.Card) return 0;
    const stepsLeft = ((this.#msLeft - 1) / Timing.DimStepMs) | 0;
    return this.#transition === Transition.FadeIn ? stepsLeft + 1 : FULL_DIM - stepsLeft;
  }

  private layOut(scene: Scene): void {
    const play = this.#play;
    const campaign = this.#campaign;
    const words = this.services.words(WORDS);
    this.#stale = false;
    if (this.#menu) {
      this.#menu.stale = false;
      drawSaves(scene, words, this.#menu);
    }
    if (!play) return;

    const level = words.level(this.#level + 1, campaign.levelCount);
    const title = levelTitle(words, play.battle.level.name);
    if (this.#screen === Screen.Title) drawTitle(scene, level, title);
    else if (this.#screen === Screen.Result) drawResult(scene, words, play.battle);
    else if (this.#screen === Screen.Victory) drawVictory(scene, words, campaign.name);
    else this.#view = new LevelView(scene, play, words, `${level} ${title}`);
    if (this.#screen === Screen.Lost) drawLossBanner(scene, words);
  }
}

export default defineGame({
  name: "tower-defense",
  title: "Tower Defense",
  exactTime: true,
  start: (services: Services) => new TowerDefense(services),
  best: bestResult,
  pinSave,
});
