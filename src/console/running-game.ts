import { Colour } from "../graphics/palette.js";
import type { Scene } from "../graphics/scene.js";
import type { Sound } from "../sound/sound.js";
import { type Button, type Player, Players } from "./buttons.js";
import { FrameRate } from "./frame-rate.js";
import type { ButtonHelp, Game, GameDefinition, Screen } from "./game.js";
import { type GameRuntime, MAX_TURNS } from "./game-runtime.js";
import { LazyList, lazyList } from "./lazy-list.js";

/** What a `RunningGame` asks of the console. */
export interface GameCallbacks {
  /** Has `draw` called now, if the host has a scene. */
  paint(): void;
  /** The game threw. It is not called again. */
  fail(error: unknown): void;
}

/**
 * A game in play. However a host slices time, looks at the state or draws, the game gets the same calls: `advance`
 * each 1/60 s, and one `draw` after that or after an input that it handles. So `x += 1` a step, or `Math.random()`
 * in `draw`, gives one result on every target. A game with `exactTime` gets the host's calls as they come.
 */
export class RunningGame implements Screen {
  /** Absent for a game with `exactTime`. */
  readonly #rate: FrameRate | undefined;
  /** Whether the game has asked for the pad or for players, and so for the calls and arguments that come with them. */
  readonly #hasPlayers: boolean;
  /** Chosen once, since this is on the path of every frame. */
  readonly advance: Screen["advance"];
  #drawn = false;
  /** Since the last step. */
  #owedMs = 0;
  #pressed = 0;
  /** Characters that the font lacks. */
  #reported = "";
  #reportedCut = false;

  constructor(
    private game: Partial<Game>,
    { exactTime, pad, players }: GameDefinition,
    private readonly buttons: number,
    private readonly runtime: GameRuntime,
    private readonly sound: Sound,
    private readonly callbacks: GameCallbacks,
  ) {
    this.#rate = exactTime ? undefined : new FrameRate();
    this.advance = exactTime ? this.step : this.stepThrough;
    this.#hasPlayers = pad === true || players !== undefined;
    if (game.release && !this.#hasPlayers)
      runtime.log("The console calls release only in a game that sets pad or players in defineGame.");
  }

  get fixedStep(): boolean {
    return this.#rate !== undefined;
  }

  get takesClicks(): boolean {
    return this.game.click !== undefined;
  }

  private stepThrough(ms: number, held: number): void {
    const rate = this.#rate as FrameRate;
    for (let left = ms; left > 0; ) {
      const passed = Math.min(left, rate.msToFrame);
      const stepMs = this.#owedMs + passed;
      const due = rate.pass(passed);
      left -= passed;
      this.sound.advance(passed);
      this.#owedMs = due ? 0 : stepMs;
      if (!due) return;
      // A tap between two steps counts in the second.
      this.step(stepMs, held | this.#pressed);
      this.#pressed = 0;
      this.markChanged();
    }
  }

  press(button: Button): void {
    this.#pressed |= button;
    if (this.#hasPlayers) this.edge(this.game.press, button);
    else this.input(this.game.press, button);
  }

  release(button: Button): void {
    if (this.#hasPlayers && button & this.buttons) this.edge(this.game.release, button);
  }

  key(key: string): void {
    this.input(this.game.key, key);
  }

  click(x: number, y: number): void {
    this.input(this.game.click, x, y);
  }

  draw(scene: Scene, fresh: boolean): void {
    if (this.#rate) {
      if (this.#drawn && !fresh) return;
      this.#drawn = true;
    }
    if (fresh) scene.clear(Colour.Black);
    this.runtime.turnsLeft = MAX_TURNS;
    try {
      this.game.draw?.(scene, fresh);
      if (scene.bound) scene.refresh();
    } catch (error) {
      this.stop(error);
    }
    if (scene.missingCharCode || scene.cutText) this.reportText(scene);
  }

  /** Through JSON, so that a value which a board could not send is the same on a desktop. */
  state(only?: string): object {
    return this.guarded(() => this.plainState(only)) ?? {};
  }

  reread(): void {
    this.call(this.game.reread);
  }

  help(): ButtonHelp {
    return this.call(this.game.help) ?? {};
  }

  screen(): string | number {
    return this.call(this.game.screen) ?? "";
  }

  busy(): boolean {
    return this.call(this.game.busy) === true;
  }

  /** Runs other code of the game's. Undefined if it throws. */
  guarded<Result>(code: () => Result): Result | undefined {
    return this.call(code);
  }

  private step(ms: number, held: number): void {
    // A long slice of exact time may turn its loops as often as that many frames may.
    this.runtime.turnsLeft = MAX_TURNS * (1 + (ms >> 5));
    held &= this.buttons;
    try {
      if (this.#hasPlayers) this.game.advance?.(ms, held & Players.Mask, held >> Players.Shift);
      else this.game.advance?.(ms, held);
    } catch (error) {
      this.stop(error);
    }
  }

  private edge(method: ((button: Button, player: Player) => void) | undefined, button: Button): void {
    if (button > Players.Mask) this.input(method, button >> Players.Shift, 2);
    else this.input(method, button, 1);
  }

  private input<A, B>(method: ((a: A, b: B) => void) | undefined, a: A, b?: B): void {
    if (!method) return;
    this.call(method, a, b);
    if (this.#rate) this.markChanged();
  }

  private markChanged(): void {
    this.#drawn = false;
    this.callbacks.paint();
  }

  /** A getter is called only if its field is wanted, and a lazy list stays lazy: either may fill a board's heap. */
  private plainState(only?: string): object {
    const state = (this.game.state?.() ?? {}) as Record<string, unknown>;
    const plain: Record<string, unknown> = Object.create(null);
    for (const name of Object.keys(state)) {
      if (only !== undefined && name !== only) continue;
      const value = state[name];
      const json =
        value instanceof LazyList
          ? lazyList(value.length, (at) => this.guarded(() => asJson(value.at(at)) ?? null))
          : asJson(value);
      if (json !== undefined) plain[name] = json;
    }
    return plain;
  }

  private reportText(scene: Scene): void {
    const { missingCharCode, cutText } = scene;
    scene.missingCharCode = 0;
    scene.cutText = "";
    if (cutText !== "" && !this.#reportedCut) {
      this.#reportedCut = true;
      this.runtime.log(`The text ${JSON.stringify(cutText)} was cut. Give scene.text more columns.`);
    }
    const character = String.fromCharCode(missingCharCode);
    if (missingCharCode === 0 || this.#reported.includes(character)) return;
    this.#reported += character;
    this.runtime.log(`The font has no ${JSON.stringify(character)}, so it is drawn as "?".`);
  }

  /** Takes no rest parameter and no closure, which would be garbage in every frame. */
  private call<A, B, Result>(method: ((a: A, b: B) => Result) | undefined, a?: A, b?: B): Result | undefined {
    this.runtime.turnsLeft = MAX_TURNS;
    try {
      return method?.call(this.game, a as A, b as B);
    } catch (error) {
      this.stop(error);
      return undefined;
    }
  }

  private stop(error: unknown): void {
    this.game = {};
    this.callbacks.fail(error);
  }
}

function asJson(value: unknown): unknown {
  if (typeof value === "string" || typeof value === "boolean") return value;
  return JSON.parse(JSON.stringify({ value })).value;
}
