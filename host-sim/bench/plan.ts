import { readFile } from "node:fs/promises";
import { openCartridge } from "../../src/cartridge/cartridge.js";
import { withCartridges } from "../../src/cartridge/with-cartridges.js";
import { MemoryStore } from "../../src/console/memory-store.js";
import { GAMES } from "../../src/games/list.js";
import { FrameBuffer } from "../../src/graphics/frame-buffer.js";
import { Scene } from "../../src/graphics/scene.js";
import { Machine } from "../../src/link/machine.js";
import { placeOf } from "../engines/desktop/place.js";
import { nodeEngine } from "../engines/node-engine.js";
import { Replay } from "../scenarios/format/replay.js";
import type { Step } from "../scenarios/format/steps.js";
import type { ScenarioFile } from "../scenarios/run/scenario-files.js";
import { UserError } from "../user-error.js";
import { visible } from "../wording.js";
import type { PlanStep } from "./guest/bench-plan.js";

/** With no look at the state, an `until` is taken to last this long at most. */
const BLIND_UNTIL_MS = 10_000;
const LONGEST_FRAME_MS = 17;

const MARKER = /^\s*#\s*bench\s*:\s*(start|stop)\s*$/i;

export interface MarkedScenario {
  readonly path: string;
  readonly steps: readonly Step[];
  /** Whether a line is after `# bench: start` and before `# bench: stop`. With no start, the file begins so. */
  isMeasured(line: number): boolean;
}

export async function readMarkedScenario({ path, steps, faults }: ScenarioFile): Promise<MarkedScenario> {
  if (faults.length > 0) throw new UserError(faults.join("\n"));
  const lines = (await readFile(path, "utf8")).split(/\r\n?|\n/);
  const markers = lines.map((line) => MARKER.exec(line)?.[1].toLowerCase());
  let on = !markers.includes("start");
  const measured = markers.map((marker) => {
    if (marker) on = marker === "start";
    return on;
  });
  return { path, steps, isMeasured: (line) => measured[line - 1] };
}

/** Plays the scenario on Node, to check its expectations and to learn how long each `until` takes. */
export function planScenario(
  { path, steps, isMeasured }: MarkedScenario,
  cartridges: readonly Uint8Array[],
): PlanStep[] {
  const scene = new Scene();
  const opened = cartridges.map((bytes) => openCartridge(bytes));
  const machine = new Machine({
    store: new MemoryStore(),
    speaker: { tone() {} },
    games: withCartridges(GAMES, opened, nodeEngine()),
    scene,
    onFault(error, game) {
      const place = opened.flatMap((each) => (each.name === game.name && placeOf(error, each)) || []).at(0);
      throw new UserError(visible(`${place ? `${place.file}:${place.line}` : game.name}: ${error}`));
    },
  });
  const picture = new FrameBuffer();
  const plan: PlanStep[] = [];
  let measuring = true;

  function add(step: PlanStep): void {
    const on = isMeasured(replay.step?.line ?? 0);
    if (on !== measuring) plan.push({ kind: "measure", on });
    measuring = on;
    // One long wait, as on a board: an `until` looks at the state between frames, and so would cut them up.
    const last = plan.at(-1);
    if (step.kind !== "wait" || last?.kind !== "wait") plan.push(step);
    else plan[plan.length - 1] = { kind: "wait", ms: last.ms + step.ms };
  }

  const replay: Replay = new Replay(steps, {
    apply(input) {
      machine.apply(input);
      add(input);
    },
    advance(ms) {
      machine.advance(ms);
      add({ kind: "wait", ms });
    },
    state: (path) => machine.state(path),
    frameChecksum() {
      machine.console.draw(scene);
      picture.show(scene);
      return picture.checksum();
    },
  });
  replay.advance(Number.POSITIVE_INFINITY);
  if (replay.failure) throw new UserError(`${path}:${replay.failure.line}: ${replay.failure.message}`);
  return plan;
}

/** A scenario's inputs and waits, for a game that must not run on Node. */
export function blindPlan(steps: readonly Step[]): PlanStep[] {
  return steps.flatMap((step): PlanStep | [] => {
    if (step.kind === "until") return { kind: "wait", ms: Math.min(step.ms, BLIND_UNTIL_MS) };
    const looks = step.kind === "expect" || step.kind === "expect-frame" || step.kind === "state";
    return looks || step.kind === "screenshot" ? [] : step;
  });
}

/** The same plan, in which only the frames that end at these times are measured. */
export function measuringOnly(steps: readonly PlanStep[], endsMs: readonly number[]): PlanStep[] {
  const marks = endsMs
    .flatMap((ms) => [[ms - LONGEST_FRAME_MS, true] as const, [ms, false] as const])
    .reverse();
  const plan: PlanStep[] = [{ kind: "measure", on: false }];
  let nowMs = 0;
  const waitUntil = (ms: number) => {
    if (ms > nowMs) plan.push({ kind: "wait", ms: ms - nowMs });
    nowMs = Math.max(ms, nowMs);
  };
  for (const step of steps) {
    const endMs = nowMs + (step.kind === "wait" ? step.ms : 0);
    for (let mark = marks.at(-1); mark && mark[0] <= endMs; marks.pop(), mark = marks.at(-1)) {
      waitUntil(mark[0]);
      plan.push({ kind: "measure", on: mark[1] });
    }
    waitUntil(endMs);
    if (step.kind !== "wait" && step.kind !== "measure") plan.push(step);
  }
  return plan;
}
