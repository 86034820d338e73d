import { Clock } from "../../../../src/console/clock.js";
import { FrameRate } from "../../../../src/console/frame-rate.js";
import type { Input } from "../../../../src/link/messages.js";
import { type Environment, LiveInput } from "./live-input.js";
import type { Session } from "./session.js";
import { Stepper } from "./stepper.js";

/** Runs a session by the wall clock: along its log while it is rewound, and live at its end. It knows no page. */
export class Player {
  /** The player's own session, or a scenario's. */
  session: Session;
  speed = 1;
  /** Time stands still. Unlike the console's own pause, this leaves no trace in the log. */
  paused = false;
  /** A message hides the screen, so nothing may happen behind it. Any use of the tools or the tabs lifts it. */
  covered = false;
  /** Called for each 1/60 s of game time, as a board would draw, whatever the monitor's rate and the speed. */
  onBoardFrame: (() => void) | undefined;
  /** Called for an input that was ignored because the session is rewound. */
  onRefusal: (() => void) | undefined;
  #wallMs: number;
  /** Game time that is owed, less than a millisecond. */
  #carryMs = 0;
  readonly #clock: Clock;
  readonly #frames = new FrameRate();
  readonly #stepper = new Stepper();
  readonly #input: LiveInput;

  constructor(
    readonly own: Session,
    private readonly environment: Environment,
  ) {
    this.session = own;
    this.#input = new LiveInput(environment);
    this.#wallMs = environment.now();
    this.#clock = new Clock(this.#wallMs);
  }

  get running(): boolean {
    const { rewound, crash } = this.session;
    return !this.paused && !this.covered && (rewound || (this.#input.focused && !crash));
  }

  /** The session, while it takes input. */
  get #live(): Session | undefined {
    return this.session.rewound || this.covered ? undefined : this.session;
  }

  /** Catches up with the wall clock. Inputs do so too, so a tap between two frames has its true length. */
  tick(wallMs = this.environment.now()): void {
    // A frame's time stamp can be earlier than an input that came before it.
    this.#wallMs = Math.max(this.#wallMs, wallMs);
    const elapsedMs = this.#clock.elapsed(this.#wallMs);
    // A moment that was stopped at for a close look must not get the console's own Paused sign.
    if (this.#live && !this.paused) this.#input.match(this.#live);
    else if (this.#live === this.own) this.#input.catchUp(this.own);
    if (!this.running) return;
    const dueMs = this.#carryMs + elapsedMs * this.speed;
    this.#carryMs = dueMs % 1;
    if (this.session.rewound) this.#follow(Math.floor(dueMs));
    else this.#passLive(Math.floor(dueMs));
  }

  /** `held` has the `Button` bits that are down. */
  hold(held: number): void {
    this.tick();
    if (held & ~this.#input.held && this.session.rewound) this.onRefusal?.();
    this.#input.hold(held, this.paused && !this.#input.focused ? undefined : this.#live);
  }

  /** A key or a click. */
  input(input: Input): void {
    this.tick();
    if (this.#live) this.#input.send(this.#live, input);
    else if (this.session.rewound) this.onRefusal?.();
  }

  openMenu(): void {
    this.tick();
    this.covered = false;
    if (this.session.rewound) {
      this.onRefusal?.();
      return;
    }
    if (this.session.crash) this.#input.boot(this.session);
    this.session.apply({ kind: "menu" });
    this.play();
  }

  /** Starts a game with new chance, at the end of the player's own log. With `boot`, on a new console. */
  start(name: string | undefined, boot = false): void {
    const { own } = this;
    this.returnToOwn();
    if (boot || own.crash) this.#input.boot(own);
    else this.#input.reseed(own);
    if (name) own.apply({ kind: "game", name });
    this.play();
  }

  setFocus(focused: boolean): void {
    if (focused === this.#input.focused) return;
    this.tick();
    this.#input.focused = focused;
    this.tick();
  }

  pause(): void {
    this.tick();
    this.paused = true;
  }

  play(): void {
    this.tick();
    this.paused = this.covered = false;
    this.tick();
  }

  toggle(): void {
    if (this.paused) this.play();
    else this.pause();
  }

  /** Goes live at a moment that was rewound to. This alone erases part of a log. */
  playFromHere(): void {
    if (this.session.rewound) this.session.eraseFuture();
    this.play();
  }

  undoErasure(): void {
    this.session.swapErased();
    this.seek(this.session.timeMs);
  }

  /** Stops at a moment. */
  seek(timeMs: number): void {
    this.paused = true;
    this.covered = false;
    this.#input.forgetChord();
    this.session.seek(timeMs);
  }

  stepBack(): void {
    this.seek(this.#stepper.next(this.session.timeMs, -1));
  }

  /** One frame on: along the log while there is one, then live. */
  step(): void {
    const { session } = this;
    const endMs = this.#stepper.next(session.timeMs, 1);
    this.paused = true;
    this.covered = false;
    if (session.rewound) this.#follow(endMs - session.timeMs);
    if (session.timeMs === endMs) return;
    this.#input.match(session);
    this.#passLive(endMs - session.timeMs);
  }

  /** Shows a session's log from its start, and stops at its end. */
  replay(session: Session): void {
    this.tick();
    this.session = session;
    this.seek(0);
    this.paused = !session.rewound;
  }

  /** Leaves a scenario or a replay for the end of the player's own game, stopped. */
  returnToOwn(): void {
    this.tick();
    this.session = this.own;
    this.seek(Infinity);
  }

  #follow(ms: number): void {
    const { session } = this;
    this.#inFrames(Math.min(ms, session.log.lengthMs - session.timeMs), (sliceMs) =>
      session.seek(session.timeMs + sliceMs),
    );
    if (!session.rewound) this.paused = true;
  }

  #passLive(ms: number): void {
    const { session } = this;
    this.#inFrames(ms, (sliceMs) => {
      if (session.crash) return;
      session.advance(sliceMs);
      this.#input.watchChord(session);
    });
  }

  #inFrames(ms: number, pass: (sliceMs: number) => void): void {
    for (let leftMs = ms; leftMs > 0; ) {
      const sliceMs = Math.min(leftMs, this.#frames.msToFrame);
      leftMs -= sliceMs;
      pass(sliceMs);
      if (this.#frames.pass(sliceMs)) this.onBoardFrame?.();
    }
  }
}
