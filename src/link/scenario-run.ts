import { BUTTONS, type ButtonName } from "../console/buttons.js";
import { MAX_RECORD_LENGTH } from "../console/host.js";
import { MemoryStore } from "../console/memory-store.js";
import { isWhole } from "../console/saves.js";
import { numberAt, Part } from "../graphics/art.js";
import type { Scene } from "../graphics/scene.js";
import { Field } from "../graphics/scene-format.js";
import { fieldAt, sameJson } from "./fields.js";
import { FrameRate } from "./frame-rate.js";
import type { LinkHost, Rig } from "./link-host.js";
import { Machine } from "./machine.js";
import {
  type Condition,
  type Input,
  MAX_RECORDS,
  MAX_WAIT_MS,
  type Refusal,
  type Request,
  type SceneSummary,
  UNTIL_STEP_MS,
} from "./messages.js";

/** Where a request's outcome goes: at once, or later if it takes a board real time. */
export interface Outcome {
  reply(value: unknown): void;
  refuse(refusal: Refusal): void;
  /** Runs later work, and refuses if it throws. */
  attempt(work: () => void): void;
}

/** One scenario on a target: a console of its own over a store of its own, and the requests that drive it. */
export class ScenarioRun {
  readonly #machine: Machine;
  readonly #scene: Scene;
  readonly #host: LinkHost;
  readonly #rate = new FrameRate();
  readonly #store = new MemoryStore();
  /** The board's rig, where the scenario asked for its jumpers or its clock. */
  readonly #jumpers: Rig | undefined;
  readonly #pacer: Rig | undefined;

  constructor(host: LinkHost, scene: Scene, jumpers?: Rig, pacer?: Rig) {
    this.#machine = new Machine({ store: this.#store, speaker: host.speaker, content: host.content });
    this.#scene = scene;
    this.#host = host;
    this.#jumpers = jumpers;
    this.#pacer = pacer;
  }

  #draw(): void {
    this.#machine.console.draw(this.#scene);
    this.#host.display?.show(this.#scene);
  }

  serve(request: Request, outcome: Outcome): void {
    switch (request.kind) {
      case "wait":
        return this.#wait(request.ms, request.until, outcome);
      case "press":
      case "release":
      case "tap":
        if (this.#jumpers) return this.#sendEdge(this.#jumpers, request.button, request.kind, outcome);
    }
    outcome.reply(this.#answer(request));
  }

  #answer(request: Request): unknown {
    const scene = this.#scene;
    const records = this.#store.records;
    switch (request.kind) {
      case "state": {
        const state = this.#machine.console.state();
        return { value: request.path === undefined ? state : fieldAt(state, request.path) };
      }
      case "scene":
        return this.#summary();
      case "nodes":
        return new Uint8Array(
          scene.nodes.buffer,
          0,
          scene.count * Field.Count * Int16Array.BYTES_PER_ELEMENT,
        );
      case "pool":
        return withoutTrailingZeros(scene.pool);
      case "art":
        return scene.art;
      case "names":
        return Array.from(records.keys());
      case "record":
        return records.get(request.name) ?? null;
      case "store":
        if (request.record.length > MAX_RECORD_LENGTH) throw new RangeError("the record is too long");
        if (records.size >= MAX_RECORDS && !records.has(request.name))
          throw new RangeError("the store is full");
    }
    this.#machine.apply(request as Input);
    return null;
  }

  #summary(): SceneSummary {
    this.#draw();
    const { art, dim } = this.#scene;
    return { dim, art: numberAt(art, Part.Stamp, 4), display: this.#host.display?.readBack?.() };
  }

  #sendEdge(jumpers: Rig, button: ButtonName, kind: "press" | "release" | "tap", outcome: Outcome): void {
    jumpers.sendEdge(BUTTONS[button], kind !== "release", (fault) =>
      outcome.attempt(() => {
        if (fault) return outcome.refuse({ reason: "wiring", detail: fault });
        this.#machine.apply({ kind: kind === "tap" ? "press" : kind, button });
        if (kind === "tap") this.#sendEdge(jumpers, button, "release", outcome);
        else outcome.reply(null);
      }),
    );
  }

  #wait(limitMs: number, until: Condition | undefined, outcome: Outcome): void {
    if (!isWhole(limitMs, 0, MAX_WAIT_MS)) throw new RangeError(`a wait is 0 to ${MAX_WAIT_MS} ms`);
    const holds = () =>
      until !== undefined && sameJson(fieldAt(this.#machine.console.state(), until.path), until.value);
    let passedMs = 0;
    let held = holds();

    const play = (ms: number): boolean => {
      const endMs = Math.min(passedMs + ms, limitMs);
      while (!held && passedMs < endMs) {
        const checkMs = until ? passedMs - (passedMs % UNTIL_STEP_MS) + UNTIL_STEP_MS : endMs;
        this.#pass(Math.min(checkMs, endMs) - passedMs);
        passedMs = Math.min(checkMs, endMs);
        if (passedMs === checkMs || passedMs === limitMs) held = holds();
      }
      return held || passedMs === limitMs;
    };

    const pacer = this.#pacer;
    if (play(pacer ? 0 : limitMs)) return outcome.reply({ ms: passedMs, held });
    let over = false;
    let frameMs = 0;
    const frame = () => {
      // An exception leaves it set.
      over = true;
      const finished = play(frameMs);
      this.#draw();
      if (finished) outcome.reply({ ms: passedMs, held });
      over = finished;
    };
    pacer?.pace((ms) => {
      frameMs = ms;
      outcome.attempt(frame);
      return over;
    });
  }

  /** In real time, the board's clock says when to draw. */
  #pass(ms: number): void {
    const machine = this.#machine;
    if (this.#pacer || !this.#host.display) return machine.advance(ms);
    for (let left = ms; left > 0; ) {
      const step = Math.min(left, this.#rate.msToFrame);
      machine.advance(step);
      left -= step;
      if (this.#rate.pass(step)) this.#draw();
    }
  }
}

function withoutTrailingZeros(bytes: Uint8Array): Uint8Array {
  let length = bytes.length;
  while (length > 0 && bytes[length - 1] === 0) length--;
  return bytes.subarray(0, length);
}
