import { setTimeout as sleep } from "node:timers/promises";
import { asciiJson } from "../../../src/bytes/ascii.js";
import type { Language } from "../../../src/console/language.js";
import type { FrameBuffer } from "../../../src/graphics/frame-buffer.js";
import type { Gamut } from "../../../src/graphics/gamut.js";
import { type DisplayWidth, SCREEN_WIDTH } from "../../../src/graphics/scene-format.js";
import { meets } from "../../../src/link/fields.js";
import {
  type Condition,
  type Figures,
  HOST_TIMEOUT_MS,
  MAX_REQUEST_LENGTH,
  MAX_WAIT_MS,
  UNTIL_STEP_MS,
} from "../../../src/link/messages.js";
import { encodePng } from "../../files/png.js";
import { TargetRefused } from "../../link/line.js";
import type { Link } from "../../link/link.js";
import { UserError } from "../../user-error.js";
import { fieldMismatch, frameMismatch } from "../format/mismatch.js";
import { BUILT_IN_NAMES } from "../format/parse.js";
import type { Step } from "../format/steps.js";
import { Camera } from "./camera.js";
import { Failure } from "./failure.js";
import type { Film } from "./film.js";

/** A board that hears nothing goes back to normal play. */
export const HEARTBEAT_MS = HOST_TIMEOUT_MS / 5;

/** The most game time to ask for at once: a board answers well within its time, and every target is asked alike. */
const SLICE_MS = 500;

export interface StepPlayerOptions {
  readonly wired?: boolean;
  readonly realtime?: boolean;
  /** As if each scenario began with that `language` line. */
  readonly language?: Language;
  /** Of screenshots. */
  readonly width?: DisplayWidth;
  /** Of screenshots and pictures. A checksum is the same in any. */
  readonly gamut?: Gamut;
  readonly film?: Film;
  /** The users' games that were asked for. With these, a look at any other in a built-in game's place is refused. */
  readonly games?: readonly { readonly name: string }[];
  /** Gets the JSON of each `state` line. */
  onState?(json: string): void;
  onScreenshot?(file: string, png: Uint8Array): void;
  /** The checksum that an `expect-frame` should have, in place of its own. */
  wantedFrame?(step: Step & { checksum: string }, actual: string): string;
  /** Called as `timeMs` grows. */
  onTime?(): void;
}

/** Something that a scenario's line or a bot looks at. */
const LOOK = {
  state: { kind: "state", line: 0 },
  picture: { kind: "screenshot", file: "", line: 0 },
} as const;

export const LOOKING: readonly Step["kind"][] = ["expect", "until", "state", "expect-frame", "screenshot"];

/** Runs scenarios on a target, a step at a time. A step that does not hold throws a `Failure`. */
export class StepPlayer {
  /** Game time since `begin`. */
  timeMs = 0;
  /** All that was done since `begin`, so that it can be done again on another target. */
  history: Step[] = [];
  readonly #link: Link;
  readonly #camera: Camera;
  readonly #options: StepPlayerOptions;
  /** Built-in games in whose place the target has a cartridge that was not asked for. */
  #hidden: readonly string[] = [];

  constructor(link: Link, options: StepPlayerOptions = {}) {
    this.#link = link;
    this.#camera = new Camera(link);
    this.#options = options;
  }

  /** Powers a console on, over an empty store. */
  async begin(): Promise<void> {
    const { wired, realtime, language, games } = this.#options;
    const isHidden = (name: string) =>
      this.#link.hello.games.some((game) => game.name === name && game.checksum !== undefined) &&
      games?.every((game) => game.name !== name);
    this.#hidden = BUILT_IN_NAMES.filter(isHidden);
    this.timeMs = 0;
    this.history = [];
    await this.figures();
    await this.#link.request({ kind: "begin", wired, realtime, log: true });
    if (language) await this.run({ kind: "language", language, line: 0 });
  }

  run(step: Step): Promise<void> {
    return this.#recorded(step, () => this.#run(step));
  }

  /** The state, or one field of it. */
  state(path?: string): Promise<unknown> {
    return this.#recorded(LOOK.state, () => this.#field(path));
  }

  /** It is good until the next picture. */
  picture(width: DisplayWidth): Promise<FrameBuffer> {
    return this.#recorded(LOOK.picture, () => this.#camera.take(width, this.#options.gamut));
  }

  /** Checks the last picture. */
  finish(): Promise<void> {
    return this.#recorded(LOOK.picture, () => this.#camera.checkDisplay());
  }

  /** Adds the picture as it is now to the GIF, if one is being made. */
  async shoot(): Promise<void> {
    await this.#options.film?.shoot(this.#camera);
  }

  /** What the target has measured since `begin` or the last call. */
  figures(): Promise<Figures> {
    return this.#link.request({ kind: "figures" });
  }

  /** Keeps a board's session open while this computer is at other `work`. A fault waits for the next step. */
  async idle<Result>(work: Promise<Result>): Promise<Result> {
    const done = work.then(
      () => true,
      () => true,
    );
    while (!(await Promise.race([done, sleep(HEARTBEAT_MS, false, { ref: false })]))) await this.beat();
    return work;
  }

  /** A request that changes nothing. Make one at least every `HEARTBEAT_MS`. */
  async beat(): Promise<void> {
    await this.#link.request({ kind: "names" }).catch(() => {});
  }

  async #recorded<Result>(step: Step, action: () => Promise<Result>): Promise<Result> {
    this.history.push(step);
    try {
      if (this.#hidden.length > 0 && LOOKING.includes(step.kind)) await this.#checkGame();
      return await action();
    } catch (error) {
      // What a game logged just before it threw is what its author wants most.
      if (error instanceof TargetRefused && error.refusal.game) await this.#link.fetchLog();
      throw error;
    }
  }

  async #checkGame(): Promise<void> {
    const game = await this.#field("game");
    if (typeof game !== "string" || !this.#hidden.includes(game)) return;
    throw new UserError(
      `${this.#link.line.label} has another game in the place of the built-in "${game}", so that would be tested. Take it off with \`quadcade remove ${game}\`, or name its folder with --with to test it.`,
    );
  }

  async #run(step: Step): Promise<void> {
    const { onState, onScreenshot, width = SCREEN_WIDTH, gamut } = this.#options;
    switch (step.kind) {
      case "wait":
        await this.#wait(step.ms);
        break;
      case "until":
        if (!(await this.#until(step.ms, step))) await this.#expect(step);
        break;
      case "expect":
        await this.#expect(step);
        break;
      case "state": {
        const state = await this.#field();
        onState?.(JSON.stringify(state));
        break;
      }
      case "expect-frame":
        await this.#expectFrame(step);
        break;
      case "screenshot": {
        const picture = await this.#camera.take(width, gamut);
        onScreenshot?.(step.file, encodePng(picture));
        break;
      }
      default: {
        const { line: _, ...input } = step;
        await this.#link.request(input);
      }
    }
  }

  async #field(path?: string): Promise<unknown> {
    return (await this.#link.request({ kind: "state", path })).value;
  }

  async #expect(step: Step & Condition): Promise<void> {
    const actual = await this.#field(step.path);
    if (!meets(actual, step)) throw new Failure(fieldMismatch(step, actual, this.timeMs), step.value, actual);
  }

  async #expectFrame(step: Step & { checksum: string }): Promise<void> {
    const picture = await this.#camera.take(SCREEN_WIDTH);
    const actual = picture.checksum();
    const checksum = this.#options.wantedFrame?.(step, actual) ?? step.checksum;
    if (actual !== checksum) {
      const message = frameMismatch({ ...step, checksum }, actual, this.timeMs);
      throw new Failure(message, checksum, actual, encodePng(picture));
    }
    await this.#camera.checkDisplay();
  }

  /** Returns whether the condition came to hold. */
  async #until(ms: number, { path, test, value }: Condition): Promise<boolean> {
    const until = { path, test, value };
    if (asciiJson({ kind: "wait", ms: MAX_WAIT_MS, until }).length <= MAX_REQUEST_LENGTH)
      return this.#wait(ms, until);
    // Slower, and the same: this end looks at the moments at which the target would.
    for (let left = ms; left > 0; left -= UNTIL_STEP_MS) {
      if (meets(await this.#field(path), until)) return true;
      await this.#wait(Math.min(left, UNTIL_STEP_MS));
    }
    return false;
  }

  async #wait(ms: number, until?: Condition): Promise<boolean> {
    const { film, onTime } = this.#options;
    for (let left = ms; left > 0; ) {
      if (film && film.msToShot <= 0) await this.shoot();
      // Slices are whole steps of an `until`, so slicing does not move the moments at which it looks.
      const slice = Math.ceil((film?.msToShot ?? SLICE_MS) / UNTIL_STEP_MS) * UNTIL_STEP_MS;
      const reply = await this.#link.request({ kind: "wait", ms: Math.min(left, slice), until });
      left -= reply.ms;
      this.timeMs += reply.ms;
      film?.pass(reply.ms);
      onTime?.();
      if (reply.held) return true;
    }
    return false;
  }
}
