import { numberAt } from "../bytes/little-endian.js";
import { BUTTONS } from "../console/buttons.js";
import { FrameRate } from "../console/frame-rate.js";
import { isWhole } from "../console/saves.js";
import { checkStorable } from "../console/store-limits.js";
import { Part } from "../graphics/art.js";
import type { Scene } from "../graphics/scene.js";
import { Field } from "../graphics/scene-format.js";
import { fieldAt } from "./fields.js";
import type { LinkHost, TestHardware } from "./link-host.js";
import { LogBuffer } from "./log-buffer.js";
import { Machine } from "./machine.js";
import {
  type ButtonInput,
  type Condition,
  type Input,
  MAX_RECORDS,
  MAX_WAIT_MS,
  type Request,
  type SceneSummary,
} from "./messages.js";
import { ScenarioStore } from "./scenario-store.js";
import type { Outcome } from "./service.js";
import { Wait } from "./wait.js";

/** One scenario on a target: a console of its own over a store of its own, and the requests that drive it. */
export class ScenarioRun {
  /** Only where the host asked for it. */
  readonly log: LogBuffer | undefined;
  /** The game whose exception ended the scenario. */
  faultyGame: string | undefined;
  readonly #machine: Machine;
  readonly #scene: Scene;
  readonly #host: LinkHost;
  readonly #rate = new FrameRate();
  readonly #store = new ScenarioStore();
  /** The board's hardware, where the scenario asked for its jumpers or its clock. */
  readonly #jumpers: TestHardware | undefined;
  readonly #pacer: TestHardware | undefined;

  constructor(host: LinkHost, scene: Scene, asked: Request & { kind: "begin" }, hardware?: TestHardware) {
    const log = asked.log ? new LogBuffer() : undefined;
    this.log = log;
    this.#machine = new Machine({
      store: this.#store,
      speaker: host.speaker,
      games: host.games,
      scene,
      onStart: host.onStart,
      log: log && ((line) => log.add(line)),
      onFault: (error, game) => {
        this.faultyGame = game.name;
        throw error;
      },
    });
    this.#scene = scene;
    this.#host = host;
    this.#jumpers = asked.wired ? hardware : undefined;
    this.#pacer = asked.realtime ? hardware : undefined;
  }

  state(path?: string): object {
    return this.#machine.state(path);
  }

  /** Draws each 1/60 s of game time, with a display or without, unless the board's own clock says when. */
  advance(ms: number): void {
    for (let left = ms; left > 0; ) {
      const step = Math.min(left, this.#rate.msToFrame);
      this.#machine.advance(step);
      left -= step;
      if (this.#rate.pass(step) && !this.#pacer) this.#draw();
    }
  }

  #draw(): void {
    this.#machine.console.draw(this.#scene);
    this.#host.display?.show(this.#scene);
  }

  serve(request: Request, outcome: Outcome): void {
    if (request.kind === "wait") this.#wait(request.ms, request.until, outcome);
    else if (request.kind === "store") this.#put(request, outcome);
    else if (this.#jumpers && "button" in request) this.#sendEdge(this.#jumpers, request, outcome);
    else outcome.reply(this.#answer(request));
  }

  #put(input: Input & { kind: "store" }, outcome: Outcome): void {
    checkStorable(input.name, input.record);
    const { names } = this.#store;
    if (names.length >= MAX_RECORDS && !names.includes(input.name)) outcome.refuse({ reason: "full" });
    else outcome.reply(this.#answer(input));
  }

  #answer(request: Request): unknown {
    const scene = this.#scene;
    switch (request.kind) {
      case "state": {
        const state = this.state(request.path);
        return { value: request.path === undefined ? state : fieldAt(state, request.path) };
      }
      case "scene":
        return this.#summary(request.readBack);
      case "nodes":
        return new Uint8Array(
          scene.nodes.buffer,
          0,
          scene.count * Field.Count * Int16Array.BYTES_PER_ELEMENT,
        );
      case "pool":
        return scene.pool.subarray(0, scene.poolUsed);
      case "colours":
        return scene.colours;
      case "art":
        return scene.art;
      case "log":
        return this.log?.take() ?? null;
      case "names":
        return this.#store.names;
      case "record":
        return this.#store.read(request.name) ?? null;
    }
    this.#machine.apply(request as Input);
    return null;
  }

  #summary(readBack = false): SceneSummary {
    this.#draw();
    const { art, dim } = this.#scene;
    return {
      dim,
      art: numberAt(art, Part.Stamp, 4),
      display: readBack ? this.#host.display?.readBack?.() : undefined,
    };
  }

  #sendEdge(jumpers: TestHardware, { kind, button }: ButtonInput, outcome: Outcome): void {
    jumpers.sendEdge(BUTTONS[button], kind !== "release", (fault) => {
      if (fault) return outcome.refuse({ reason: "wiring", detail: fault });
      try {
        this.#machine.apply({ kind: kind === "tap" ? "press" : kind, button });
      } catch (error) {
        return outcome.fail(error);
      }
      if (kind === "tap") this.#sendEdge(jumpers, { kind: "release", button }, outcome);
      else outcome.reply(null);
    });
  }

  #wait(ms: number, until: Condition | undefined, outcome: Outcome): void {
    if (!isWhole(ms, 0, MAX_WAIT_MS)) throw new RangeError(`a wait is 0 to ${MAX_WAIT_MS} ms`);
    const wait = new Wait(this, ms, until);
    const pacer = this.#pacer;
    while (!pacer && !wait.over) this.#play(wait, this.#rate.msToFrame);
    if (wait.over) outcome.reply(wait.result());
    else pacer?.pace((frameMs) => this.#playFrame(wait, frameMs, outcome));
  }

  #play(wait: Wait, ms: number): void {
    wait.play(ms);
    if (this.log?.needsFetching) wait.cutShort();
  }

  /** A frame in real time. Returns whether the request has been answered. */
  #playFrame(wait: Wait, ms: number, outcome: Outcome): boolean {
    try {
      this.#play(wait, ms);
      this.#draw();
      if (wait.over) outcome.reply(wait.result());
      return wait.over;
    } catch (error) {
      outcome.fail(error);
      return true;
    }
  }
}
