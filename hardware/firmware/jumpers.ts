import { ALL_BUTTON_NAMES, BUTTONS, type Button } from "../../src/console/buttons.js";
import { type Control, MENU } from "../input/control.js";
import { type Debouncer, SETTLE_MS, STEADY_MS } from "./debouncer.js";

/** How long a pin has to reach the level that is wanted of it. */
const TIMEOUT_MS = 100;
/** An edge that has arrived is watched this long for the second one that long chatter gives. */
const WATCH_MS = SETTLE_MS + STEADY_MS + 4;

const enum Stage {
  /** For the pin to be at rest: the jumper may only just have let go, at the scenario's start. */
  Waiting,
  Driven,
  Arrived,
}

interface Edge {
  readonly debouncer: Debouncer;
  readonly down: boolean;
  readonly done: (fault?: string) => void;
  stage: Stage;
  stageAt: number;
  fault?: string;
}

/** Sends a scenario's edges through the real pins, and checks that each comes out of the debouncer just once. */
export class Jumpers {
  #edge: Edge | undefined;
  /** The `Button` bits whose jumpers are pulled to ground. */
  #driven = 0;

  constructor(private readonly debouncers: readonly Debouncer[]) {}

  get present(): boolean {
    return this.debouncers.some(({ pin }) => pin.driveJumper !== undefined);
  }

  get busy(): boolean {
    return this.#edge !== undefined;
  }

  /** Lets every jumper go, and forgets an edge that is under way. */
  release(): void {
    this.#edge = undefined;
    this.#driven = 0;
    for (const { pin } of this.debouncers) pin.driveJumper?.(false);
  }

  send(button: Button, down: boolean, now: number, done: (fault?: string) => void): void {
    const debouncer = this.debouncers.find(({ pin }) => pin.button === button);
    // Some boards have no pin for Reset. And pressing a held button makes no edge.
    if (!debouncer?.pin.driveJumper || this.isDriven(button) === down) {
      done();
    } else {
      this.#edge = { debouncer, down, done, stage: Stage.Waiting, stageAt: now };
      this.poll(now);
    }
  }

  /** Takes the debouncers' edges while a scenario runs. */
  onEdge(button: Control, down: boolean, now: number): void {
    const edge = this.#edge;
    if (!edge || edge.stage === Stage.Waiting || button === MENU) return;
    const sent = edge.debouncer.pin.button;
    if (button !== sent) {
      if (down !== this.isDriven(button)) {
        edge.fault ??= `driving ${nameOf(sent)} moved ${nameOf(button)}: the jumpers are crossed`;
      }
    } else if (edge.stage === Stage.Driven) {
      edge.stage = Stage.Arrived;
      edge.stageAt = now;
    } else {
      edge.fault ??= `one edge of ${nameOf(sent)} counted twice: its pin chatters for over ${SETTLE_MS} ms`;
    }
  }

  /** Call it after the debouncers' own `poll`. */
  poll(now: number): void {
    const edge = this.#edge;
    if (!edge) return;
    const { debouncer, stage } = edge;
    const { pin } = debouncer;
    const stageMs = (now - edge.stageAt) >>> 0;
    if (edge.fault || (stage === Stage.Arrived && stageMs >= WATCH_MS)) {
      this.finish(edge, edge.fault);
    } else if (stage === Stage.Waiting && debouncer.settled && debouncer.down !== edge.down) {
      edge.stage = Stage.Driven;
      edge.stageAt = now;
      this.#driven ^= pin.button;
      pin.driveJumper?.(edge.down);
    } else if (stageMs > TIMEOUT_MS) {
      const why = debouncer.down
        ? "stays down without its jumper: it is held, or shorted to ground"
        : "does not follow its jumper: check that the wire joins the two pins";
      this.finish(edge, `${nameOf(pin.button)} ${why}`);
    }
  }

  private isDriven(button: Control): boolean {
    return (this.#driven & button) !== 0;
  }

  private finish(edge: Edge, fault: string | undefined): void {
    this.#edge = undefined;
    edge.done(fault);
  }
}

function nameOf(button: Control): string {
  return `the ${ALL_BUTTON_NAMES.find((name) => BUTTONS[name] === button)} button`;
}
